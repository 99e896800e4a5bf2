/* Forgiving look-ups, for files whose shapes vary. Any node may be NULL. */
#pragma once

#include "fc-json.h"

/* The member at a path such as "speed.fly". NULL where it is missing or null. */
JsonNode *fc_json_at(JsonNode *node, const char *path);
JsonNode *fc_json_atf(JsonNode *node, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A list's items or an object's values, borrowed; any other value is a list of one. */
GPtrArray *fc_json_items(JsonNode *node);

/* A number, or text that starts with one ("+5", "40 ft."). Otherwise NAN. */
double fc_json_leading_number(JsonNode *node);
gboolean fc_json_is_true(JsonNode *node);
gboolean fc_json_is_word(JsonNode *node, const char *word);

/* Whether any text inside the node holds the word, in any case. */
gboolean fc_json_mentions(JsonNode *node, const char *word);
