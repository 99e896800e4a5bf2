#include "fc-json.h"

#include <math.h>

/* json-glib 1.6 writes 1e-8 as "1e-08.0", which is not JSON, and 19.6 as 19.600000000000001. */
static const char *mend_number(GString *mended, const char *at)
{
    size_t length = strspn(at, "0123456789+-.e");
    double number = g_ascii_strtod(at, NULL);
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (!memchr(at, '.', length) || (number == floor(number) && !memchr(at, 'e', length)))
        g_string_append_len(mended, at, (gssize)length);
    else if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.15g", number), NULL) ==
             number)
        g_string_append(mended, digits);
    else
        g_string_append(mended, g_ascii_dtostr(digits, sizeof digits, number));
    return at + length;
}

/* It also leaves U+001F unescaped. */
static const char *mend_string(GString *mended, const char *at)
{
    g_string_append_c(mended, *at++);
    for (; *at != '"'; at++) {
        if (*at == '\\')
            g_string_append_c(mended, *at++);
        if (*at == '\x1f')
            g_string_append(mended, "\\u001f");
        else
            g_string_append_c(mended, *at);
    }
    g_string_append_c(mended, *at);
    return at + 1;
}

char *fc_json_print(JsonObject *object, gboolean pretty)
{
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, object);
    g_autofree char *text = json_to_string(root, pretty);
    GString *mended = g_string_sized_new(strlen(text));
    for (const char *at = text; *at;) {
        if (*at == '"')
            at = mend_string(mended, at);
        else if (*at == '-' || g_ascii_isdigit(*at))
            at = mend_number(mended, at);
        else
            g_string_append_c(mended, *at++);
    }
    return g_string_free(mended, FALSE);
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
