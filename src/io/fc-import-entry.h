/* What the reader of each format works with. */
#pragma once

#include "fc-creature.h"
#include "fc-json.h"

typedef struct {
    FcStats stats;
    GPtrArray *remarks;
    GHashTable *siblings; /* the file's entries by lower-case name */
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
