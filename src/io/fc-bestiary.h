/* The entries of another tool's file: one creature, a list, or a reply that holds a list. */
#pragma once

#include "fc-json-file.h"

typedef struct FcBestiary FcBestiary;

FcBestiary *fc_bestiary_open(GBytes *bytes, GError **error);
void fc_bestiary_free(FcBestiary *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcBestiary, fc_bestiary_free)

JsonNode *fc_bestiary_get_root(const FcBestiary *self);
guint fc_bestiary_n_entries(const FcBestiary *self);
JsonNode *fc_bestiary_parse_entry(const FcBestiary *self, guint position);

/* NULL where it has none. */
const char *fc_bestiary_name_of(JsonNode *entry);

/* The first entry with this name, in any case, or NULL. It lasts as long as the bestiary. */
JsonNode *fc_bestiary_find(FcBestiary *self, const char *name);
