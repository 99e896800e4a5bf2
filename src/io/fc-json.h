/* The one way in and out for JSON. */
#pragma once

#include <json-glib/json-glib.h>

#define FC_MEBIBYTE ((gsize)1024 * 1024)
#define FC_MAX_SCENE_BYTES (16 * FC_MEBIBYTE)
#define FC_MAX_IMPORT_BYTES (64 * FC_MEBIBYTE)
#define FC_MAX_JSON_DEPTH 64
#define FC_MAX_JSON_VALUES 1000000

/* Refuses whatever json-glib would crash on, misread or let pass, naming the line. */
gboolean fc_json_guard(const char *text, gsize length, GError **error);

JsonNode *fc_json_parse(const char *text, gsize length, GError **error);
JsonNode *fc_json_parse_bytes(GBytes *bytes, GError **error);

/* Takes the object. */
char *fc_json_print(JsonObject *object, gboolean pretty);

/* NULL where the member is missing or null, or the node is no object. */
JsonNode *fc_json_member(JsonNode *node, const char *name);

/* NULL where the node is no string. */
const char *fc_json_string(JsonNode *node);

gboolean fc_json_is_number(JsonNode *node);

/* A whole number is written without a point. */
void fc_json_set_number(JsonObject *object, const char *name, double number);
