/* One table of fields for each kind of record. Files, forms and command-line options all take
 * their names, ranges and defaults from it. */
#pragma once

#include "fc-dice.h"
#include "fc-error.h"
#include "fc-length.h"

#include <stddef.h>

/* A number that is not given: it is derived from others, or its rule is off. */
#define FC_UNSET G_MININT

typedef enum {
    FC_FIELD_WHOLE,
    FC_FIELD_BONUS,
    FC_FIELD_LENGTH,
    FC_FIELD_SWITCH,
    FC_FIELD_CHOICE,
    FC_FIELD_FLAGS, /* one bit for each choice; this and all above are stored as an int */
    FC_FIELD_DICE,
    FC_FIELD_TEXT,
    FC_FIELD_RECORD,
} FcFieldType;

typedef struct {
    const char *id;
    const char *label; /* untranslated */
} FcChoice;

typedef struct FcSchema FcSchema;

typedef struct {
    const char *name;
    size_t offset;
    const char *label; /* untranslated */
    FcFieldType type;
    int min;
    int max; /* for text, in characters */
    int fallback;
    gboolean required;
    FcDice dice_limit;
    const FcChoice *choices; /* ends with a NULL id */

    const FcSchema *record;
    const char *hint; /* untranslated */
} FcField;

struct FcSchema {
    size_t size;
    const FcField *fields; /* ends with a NULL name */
    size_t unknown_offset; /* of the text that keeps what a file held besides these fields */
    gboolean (*check)(const void *record, GError **error); /* for rules across fields */
};

#define FC_FIELD(Record, member) .name = #member, .offset = offsetof(Record, member)
#define FC_SCHEMA(Record, table)                                                                   \
    .size = sizeof(Record), .fields = (table), .unknown_offset = offsetof(Record, unknown)

typedef union {
    int number;
    FcDice dice;
    const char *text;
} FcValue;

/* Finds a field by a path such as "stats.size". The copy's offset is from the outermost record. */
FcField fc_schema_find(const FcSchema *schema, const char *path);

FcValue fc_field_get(const FcField *field, const void *record);
void fc_field_set(const FcField *field, void *record, FcValue value);
gboolean fc_field_is_default(const FcField *field, const void *record);

/* Refuses a number outside the field's range, naming the range. */
gboolean fc_field_check(const FcField *field, int number, FcUnits units, GError **error);

/* Reads typed text; a text value borrows it. Flags are separated by commas. */
gboolean fc_field_parse(const FcField *field, const char *text, FcNotation notation, FcValue *value,
                        GError **error);

char *fc_choices_list(const FcChoice *choices);
const char *fc_choice_label(const FcChoice *choices, int index);

/* A record on the stack borrows its text. A shared one owns its text and never changes. */
void fc_record_init(const FcSchema *schema, void *record);
gboolean fc_record_equal(const FcSchema *schema, const void *a, const void *b);
const char **fc_record_unknown(const FcSchema *schema, const void *record);
void *fc_record_share(const FcSchema *schema, const void *record);
void *fc_record_ref(const void *shared);
void fc_record_unref(void *shared);
