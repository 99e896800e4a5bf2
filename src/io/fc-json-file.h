/* The one way in for JSON. Long lists are parsed an item at a time, because the cost of one tree
 * for a whole file grows faster than the file does. */
#pragma once

#include "fc-json.h"

/* The name of the list that is the whole document. */
#define FC_ROOT_LIST ""

typedef struct {
    JsonNode *root; /* its long lists are left empty */

    /*< private >*/
    GBytes *bytes;
    GHashTable *lists;
    JsonParser *parser;
} FcJsonFile;

/* The names, which end with NULL, are those of the root's members that may be long lists. */
FcJsonFile *fc_json_file_open(GBytes *bytes, const char *const *long_lists, GError **error);
void fc_json_file_free(FcJsonFile *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcJsonFile, fc_json_file_free)

guint fc_json_file_n_items(const FcJsonFile *self, const char *list);
JsonNode *fc_json_file_parse_item(const FcJsonFile *self, const char *list, guint position,
                                  GError **error);

/* A small document, whole. */
JsonNode *fc_json_parse(const char *text, GError **error);
