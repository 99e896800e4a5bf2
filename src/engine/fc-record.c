#include "fc-schema.h"

static void *member_of(const FcField *field, const void *record)
{
    return (char *)record + field->offset;
}

const char **fc_record_unknown(const FcSchema *schema, const void *record)
{
    return (const char **)(void *)((char *)record + schema->unknown_offset);
}

void fc_record_init(const FcSchema *schema, void *record)
{
    memset(record, 0, schema->size);
    for (const FcField *field = schema->fields; field->name; field++) {
        if (field->type == FC_FIELD_RECORD)
            fc_record_init(field->record, member_of(field, record));
        else if (field->type <= FC_FIELD_FLAGS)
            *(int *)member_of(field, record) = field->fallback;
    }
}

static gboolean values_equal(FcFieldType type, FcValue a, FcValue b)
{
    if (type == FC_FIELD_TEXT)
        return g_strcmp0(a.text, b.text) == 0;
    if (type == FC_FIELD_DICE)
        return memcmp(&a.dice, &b.dice, sizeof a.dice) == 0;
    return a.number == b.number;
}

gboolean fc_field_is_default(const FcField *field, const void *record)
{
    if (field->type != FC_FIELD_RECORD) {
        FcValue fallback;
        memset(&fallback, 0, sizeof fallback);
        fallback.number = field->fallback;
        return values_equal(field->type, fc_field_get(field, record), fallback);
    }
    const void *inner = member_of(field, record);
    for (const FcField *part = field->record->fields; part->name; part++)
        if (!fc_field_is_default(part, inner))
            return FALSE;
    return !*fc_record_unknown(field->record, inner);
}

gboolean fc_record_equal(const FcSchema *schema, const void *a, const void *b)
{
    if (a == b)
        return TRUE;
    for (const FcField *field = schema->fields; field->name; field++) {
        if (field->type == FC_FIELD_RECORD
                ? !fc_record_equal(field->record, member_of(field, a), member_of(field, b))
                : !values_equal(field->type, fc_field_get(field, a), fc_field_get(field, b)))
            return FALSE;
    }
    return g_strcmp0(*fc_record_unknown(schema, a), *fc_record_unknown(schema, b)) == 0;
}

static size_t pack_text(const char **text, char *room, size_t used)
{
    if (!*text)
        return used;
    size_t size = strlen(*text) + 1;
    if (room)
        *text = memcpy(room + used, *text, size);
    return used + size;
}

/* Moves the record's text into the room, or only measures it where the room is NULL. */
static size_t pack_record(const FcSchema *schema, const void *record, char *room, size_t used)
{
    for (const FcField *field = schema->fields; field->name; field++) {
        if (field->type == FC_FIELD_RECORD)
            used = pack_record(field->record, member_of(field, record), room, used);
        else if (field->type == FC_FIELD_TEXT)
            used = pack_text(member_of(field, record), room, used);
    }
    return pack_text(fc_record_unknown(schema, record), room, used);
}

/* The text follows the record in one allocation, so releasing it needs no schema. */
void *fc_record_share(const FcSchema *schema, const void *record)
{
    char *shared = g_atomic_rc_box_alloc(pack_record(schema, record, NULL, schema->size));
    memcpy(shared, record, schema->size);
    pack_record(schema, shared, shared, schema->size);
    return shared;
}

void *fc_record_ref(const void *shared)
{
    return g_atomic_rc_box_acquire((void *)shared);
}

void fc_record_unref(void *shared)
{
    g_atomic_rc_box_release(shared);
}
