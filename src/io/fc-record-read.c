#include "fc-error.h"
#include "fc-plain-text.h"
#include "fc-record-json.h"
#include "fc-rule-sets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_WARNINGS 20
#define MAX_KEY_COMPARED 32

FcReader fc_reader_new(GPtrArray *warnings)
{
    return (FcReader){g_string_new(NULL), g_string_chunk_new(1024), warnings};
}

void fc_reader_clear(FcReader *reader)
{
    g_string_free(reader->path, TRUE);
    g_string_chunk_free(reader->texts);
}

gboolean fc_reader_blame(const FcReader *reader, GError **error)
{
    if (reader->path->len > 0)
        g_prefix_error(error, "%s: ", reader->path->str);
    return FALSE;
}

static void enter(FcReader *reader, const char *name)
{
    if (reader->path->len > 0)
        g_string_append_c(reader->path, '.');
    g_string_append(reader->path, name);
}

static void letters_of(const char *key, char *letters)
{
    for (int count = 0; *key && count < MAX_KEY_COMPARED; key++)
        if (!strchr("_- ", *key))
            letters[count++] = g_ascii_tolower(*key);
}

/* The same but for case and separators, or for one letter added, lost, changed or swapped. */
static gboolean looks_like(const char *key, const char *name)
{
    char first[MAX_KEY_COMPARED + 3] = "";
    char second[MAX_KEY_COMPARED + 3] = "";
    letters_of(key, first);
    letters_of(name, second);
    const char *a = first;
    const char *b = second;
    for (; *a && *a == *b; a++)
        b++;
    if (!*a && !*b)
        return TRUE;
    return strlen(second) > 3 &&
           (g_str_equal(a + 1, b + 1) || g_str_equal(a + 1, b) || g_str_equal(a, b + 1) ||
            (a[0] == b[1] && a[1] == b[0] && g_str_equal(a + 2, b + 2)));
}

static gboolean is_field(const FcSchema *schema, const char *key)
{
    for (const FcField *field = schema->fields; field->name; field++)
        if (g_str_equal(field->name, key))
            return TRUE;
    return FALSE;
}

static void warn_if_misspelt(FcReader *reader, const FcSchema *schema, const char *key)
{
    if (!reader->warnings || reader->warnings->len >= MAX_WARNINGS)
        return;
    for (const FcField *field = schema->fields; field->name; field++) {
        if (looks_like(key, field->name)) {
            g_autofree char *quoted = fc_excerpt(key);
            g_ptr_array_add(reader->warnings,
                            g_strdup_printf(_("%s%s%s is kept but not used; did you mean “%s”?"),
                                            reader->path->str, reader->path->len ? "." : "", quoted,
                                            field->name));
            return;
        }
    }
}

static const char *keep_unknown(FcReader *reader, const FcSchema *schema, JsonObject *object,
                                const char *const *handled)
{
    JsonObject *unknown = NULL;
    JsonObjectIter members;
    const char *key = NULL;
    JsonNode *value = NULL;
    json_object_iter_init_ordered(&members, object);
    while (json_object_iter_next_ordered(&members, &key, &value)) {
        if (is_field(schema, key) || (handled && g_strv_contains(handled, key)))
            continue;
        warn_if_misspelt(reader, schema, key);
        unknown = unknown ? unknown : json_object_new();
        json_object_set_member(unknown, key, json_node_copy(value));
    }
    g_autofree char *text = unknown ? fc_json_print(unknown, FALSE) : NULL;
    return text ? g_string_chunk_insert(reader->texts, text) : NULL;
}

static gboolean read_number(const FcField *field, double number, FcValue *value, GError **error)
{
    if (field->type == FC_FIELD_LENGTH)
        value->number = fc_length_from_feet(number);
    else if (number != floor(number))
        return fc_refuse(error, _("%g is not a whole number"), number);
    else
        value->number = (int)CLAMP(number, -G_MAXINT, G_MAXINT);
    return fc_field_check(field, value->number, FC_UNITS_FEET, error);
}

static gboolean read_scalar(FcReader *reader, const FcField *field, JsonNode *node, FcValue *value,
                            GError **error)
{
    if (!JSON_NODE_HOLDS_VALUE(node))
        return fc_refuse(error, _("it must be a single value, not a list or an object"));
    if (fc_json_is_number(node) && field->type <= FC_FIELD_LENGTH)
        return read_number(field, json_node_get_double(node), value, error);

    const char *text = fc_json_string(node);
    if (fc_json_is_number(node)) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_formatd(digits, sizeof digits, "%.15g", json_node_get_double(node));
        text = g_string_chunk_insert(reader->texts, digits);
    } else if (!text) {
        text = json_node_get_boolean(node) ? "true" : "false";
    }
    return fc_field_parse(field, text, (FcNotation){FC_UNITS_FEET}, value, error);
}

static gboolean read_value(FcReader *reader, const FcField *field, JsonNode *node, FcValue *value,
                           GError **error)
{
    if (field->type != FC_FIELD_FLAGS || !JSON_NODE_HOLDS_ARRAY(node))
        return read_scalar(reader, field, node, value, error);
    JsonArray *words = json_node_get_array(node);
    for (guint i = 0; i < json_array_get_length(words); i++) {
        FcValue flag = {0};
        if (!read_scalar(reader, field, json_array_get_element(words, i), &flag, error))
            return FALSE;
        value->number |= flag.number;
    }
    return TRUE;
}

static gboolean refuse_missing(const FcField *field, JsonNode *object, GError **error)
{
    g_autoptr(GList) keys = json_object_get_members(json_node_get_object(object));
    for (GList *key = keys; key; key = key->next) {
        if (!g_str_equal(key->data, field->name) && looks_like(key->data, field->name)) {
            g_autofree char *quoted = fc_excerpt(key->data);
            return fc_refuse(error, _("missing; is “%s” meant to be “%s”?"), quoted, field->name);
        }
    }
    g_autofree char *allowed = field->choices ? fc_choices_list(field->choices) : NULL;
    return allowed ? fc_refuse(error, _("missing; it must be one of: %s"), allowed)
                   : fc_refuse(error, _("missing; it is required"));
}

static gboolean read_field(FcReader *reader, const FcField *field, JsonNode *object, void *record,
                           GError **error)
{
    JsonNode *node = fc_json_member(object, field->name);
    const char *text = fc_json_string(node);
    void *member = (char *)record + field->offset;
    if (!node)
        return refuse_missing(field, object, error) || fc_reader_blame(reader, error);

    if (field->record == &fc_rule_set_schema && text) {
        const FcRuleSet *built_in = fc_rule_set_find(text, error);
        if (built_in)
            *(FcRuleSet *)member = *built_in;
        return built_in || fc_reader_blame(reader, error);
    }
    if (field->type == FC_FIELD_RECORD)
        return fc_reader_read(reader, field->record, node, NULL, member, error);

    FcValue value = {0};
    if (!read_value(reader, field, node, &value, error))
        return fc_reader_blame(reader, error);
    fc_field_set(field, record, value);
    return TRUE;
}

static gboolean is_given(JsonNode *node)
{
    const char *text = fc_json_string(node);
    return node && (!text || *text);
}

gboolean fc_reader_read_field(FcReader *reader, const FcField *field, JsonNode *object,
                              void *record, GError **error)
{
    gsize outer_path = reader->path->len;
    if (!field->required && !is_given(fc_json_member(object, field->name)))
        return TRUE;
    enter(reader, field->name);
    gboolean done = read_field(reader, field, object, record, error);
    g_string_truncate(reader->path, outer_path);
    return done;
}

gboolean fc_reader_read(FcReader *reader, const FcSchema *schema, JsonNode *node,
                        const char *const *handled, void *record, GError **error)
{
    fc_record_init(schema, record);
    if (!JSON_NODE_HOLDS_OBJECT(node))
        return fc_refuse(error, _("it must be an object in { }")) || fc_reader_blame(reader, error);

    for (const FcField *field = schema->fields; field->name; field++)
        if (!fc_reader_read_field(reader, field, node, record, error))
            return FALSE;
    *fc_record_unknown(schema, record) =
        keep_unknown(reader, schema, json_node_get_object(node), handled);
    return !schema->check || schema->check(record, error) || fc_reader_blame(reader, error);
}
