/* Reads and prints the nodes of json-glib. */
#pragma once

#include <json-glib/json-glib.h>

/* Takes the object. */
char *fc_json_print(JsonObject *object, gboolean pretty);

/* NULL where the member is missing or null, or the node is no object. */
JsonNode *fc_json_member(JsonNode *node, const char *name);

/* NULL where the node is no string. */
const char *fc_json_string(JsonNode *node);
gboolean fc_json_is_number(JsonNode *node);

/* A whole number is written without a point. */
void fc_json_set_number(JsonObject *object, const char *name, double number);
