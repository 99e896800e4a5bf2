#include "fc-record-json.h"
#include "fc-rule-sets.h"

static JsonArray *write_flags(const FcChoice *choices, int flags)
{
    JsonArray *words = json_array_new();
    for (int bit = 0; choices[bit].id; bit++)
        if (flags >> bit & 1)
            json_array_add_string_element(words, choices[bit].id);
    return words;
}

static void write_inner(const FcField *field, const void *inner, FcWriteMode mode,
                        JsonObject *object)
{
    int built_in = field->record == &fc_rule_set_schema ? fc_rule_set_position(inner) : -1;
    if (built_in > 0)
        json_object_set_string_member(object, field->name, fc_rule_set_built_in(built_in)->id);
    if (built_in >= 0)
        return;

    g_autoptr(JsonObject) members = json_object_new();
    fc_record_write(field->record, inner, mode, members);
    if (field->required || json_object_get_size(members) > 0)
        json_object_set_object_member(object, field->name, g_steal_pointer(&members));
}

static void write_value(const FcField *field, FcValue value, JsonObject *object)
{
    if (field->type == FC_FIELD_TEXT) {
        if (value.text)
            json_object_set_string_member(object, field->name, value.text);
    } else if (field->type == FC_FIELD_DICE) {
        if (value.dice.count)
            json_object_set_string_member(object, field->name, fc_dice_text(value.dice).text);
    } else if (value.number == FC_UNSET) {
        return;
    } else if (field->type == FC_FIELD_LENGTH) {
        fc_json_set_number(object, field->name, fc_length_to_feet(value.number));
    } else if (field->type == FC_FIELD_SWITCH) {
        json_object_set_boolean_member(object, field->name, value.number);
    } else if (field->type == FC_FIELD_CHOICE) {
        json_object_set_string_member(object, field->name, field->choices[value.number].id);
    } else if (field->type == FC_FIELD_FLAGS) {
        json_object_set_array_member(object, field->name,
                                     write_flags(field->choices, value.number));
    } else {
        json_object_set_int_member(object, field->name, value.number);
    }
}

static void restore_member(JsonObject *unknown, const char *name, JsonNode *node, gpointer object)
{
    json_object_set_member(object, name, json_node_copy(node));
}

void fc_record_write(const FcSchema *schema, const void *record, FcWriteMode mode,
                     JsonObject *object)
{
    for (const FcField *field = schema->fields; field->name; field++) {
        if (mode == FC_WRITE_CHANGED && !field->required && fc_field_is_default(field, record))
            continue;
        if (field->type == FC_FIELD_RECORD)
            write_inner(field, (const char *)record + field->offset, mode, object);
        else
            write_value(field, fc_field_get(field, record), object);
    }

    const char *unknown = *fc_record_unknown(schema, record);
    g_autoptr(JsonNode) kept = unknown ? json_from_string(unknown, NULL) : NULL;
    if (kept)
        json_object_foreach_member(json_node_get_object(kept), restore_member, object);
}
