/* What the reader of each format works with. */
#pragma once

#include "fc-bestiary.h"
#include "fc-creature.h"
#include "fc-json-lookup.h"

typedef struct {
    FcStats stats;
    GPtrArray *remarks;
    FcBestiary *bestiary;
} FcEntry;

typedef struct {
    const char *name;
    gboolean (*recognises)(JsonNode *node);
    gboolean (*read)(FcEntry *entry, JsonNode *node, GError **error);
} FcImportFormat;

extern const FcImportFormat fc_format_5e_database;
extern const FcImportFormat fc_format_open5e;
extern const FcImportFormat fc_format_foundry;
extern const FcImportFormat fc_format_5etools;

void fc_entry_remark(FcEntry *entry, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sets a field of the stats, in feet for a length. NAN leaves it; a value out of range is brought
 * into it, with a remark. */
void fc_entry_set(FcEntry *entry, const char *name, double value);

/* The same from a node, with a remark where it holds no number. */
void fc_entry_read(FcEntry *entry, const char *name, JsonNode *node);

void fc_entry_read_scores(FcEntry *entry, JsonNode *str, JsonNode *dex, JsonNode *con);
void fc_entry_read_size(FcEntry *entry, JsonNode *node);
gboolean fc_entry_read_hit_points(FcEntry *entry, double hit_points, GError **error);

/* From prose such as "cold; bludgeoning from nonmagical attacks", or from a list of it. */
void fc_entry_read_defence(FcEntry *entry, FcDefence defence, JsonNode *node);
void fc_entry_remark_on_condition(FcEntry *entry);
