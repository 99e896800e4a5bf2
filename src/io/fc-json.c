#include "fc-json.h"

#include <math.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

JsonNode *fc_json_parse(const char *text, gsize length, GError **error)
{
    gsize mark = strlen(BYTE_ORDER_MARK);
    if (length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0) {
        text += mark;
        length -= mark;
    }
    g_autoptr(JsonParser) parser = json_parser_new();
    if (!fc_json_guard(text, length, error) ||
        !json_parser_load_from_data(parser, text, (gssize)length, error))
        return NULL;
    return json_parser_steal_root(parser);
}

JsonNode *fc_json_parse_bytes(GBytes *bytes, GError **error)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    return fc_json_parse(length ? text : "", length, error);
}

char *fc_json_print(JsonObject *object, gboolean pretty)
{
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autoptr(JsonGenerator) generator = json_generator_new();
    json_generator_set_pretty(generator, pretty);
    json_generator_set_root(generator, root);
    GString *text = json_generator_to_gstring(generator, g_string_new(NULL));
    if (memchr(text->str, '\x1f', text->len)) { /* json-glib 1.6 leaves this one unescaped */
        g_auto(GStrv) parts = g_strsplit(text->str, "\x1f", -1);
        g_string_free(text, TRUE);
        return g_strjoinv("\\u001f", parts);
    }
    return g_string_free(text, FALSE);
}

JsonNode *fc_json_member(JsonNode *node, const char *name)
{
    if (!node || !JSON_NODE_HOLDS_OBJECT(node))
        return NULL;
    JsonNode *member = json_object_get_member(json_node_get_object(node), name);
    return member && !JSON_NODE_HOLDS_NULL(member) ? member : NULL;
}

const char *fc_json_string(JsonNode *node)
{
    return node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node)
                                                                   : NULL;
}

gboolean fc_json_is_number(JsonNode *node)
{
    GType type = node ? json_node_get_value_type(node) : G_TYPE_INVALID;
    return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE;
}

void fc_json_set_number(JsonObject *object, const char *name, double number)
{
    if (number == floor(number))
        json_object_set_int_member(object, name, (gint64)number);
    else
        json_object_set_double_member(object, name, number);
}
