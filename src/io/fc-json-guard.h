#pragma once

#include <glib.h>

#define FC_MAX_JSON_DEPTH 64
#define FC_MAX_JSON_VALUES 1000000

/* A bracket or a comma of an outer list: one that is the whole document, or a member of it. */
typedef struct {
    const char *at;
    const char *key; /* from its opening quote; NULL for the whole document */
    gsize key_length;
} FcJsonMark;

/* Refuses whatever json-glib would crash on, misread or let pass, naming the line. The array,
 * which may be NULL, gets each FcJsonMark. */
gboolean fc_json_guard(const char *text, gsize length, GArray *marks, GError **error);
