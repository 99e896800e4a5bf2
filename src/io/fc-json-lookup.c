#include "fc-json-lookup.h"

#include <math.h>

#define MAX_PATH 128

JsonNode *fc_json_at(JsonNode *node, const char *path)
{
    char names[MAX_PATH];
    char *rest = names;
    g_strlcpy(names, path, sizeof names);
    while (node && rest)
        node = fc_json_member(node, strsep(&rest, "."));
    return node;
}

JsonNode *fc_json_atf(JsonNode *node, const char *format, ...)
{
    char path[MAX_PATH];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    return fc_json_at(node, path);
}

GPtrArray *fc_json_items(JsonNode *node)
{
    GPtrArray *items = g_ptr_array_new();
    if (node && JSON_NODE_HOLDS_VALUE(node))
        g_ptr_array_add(items, node);
    g_autoptr(GList) values =
        !node                          ? NULL
        : JSON_NODE_HOLDS_ARRAY(node)  ? json_array_get_elements(json_node_get_array(node))
        : JSON_NODE_HOLDS_OBJECT(node) ? json_object_get_values(json_node_get_object(node))
                                       : NULL;
    for (GList *value = values; value; value = value->next)
        g_ptr_array_add(items, value->data);
    return items;
}

double fc_json_leading_number(JsonNode *node)
{
    if (fc_json_is_number(node))
        return json_node_get_double(node);
    const char *text = fc_json_string(node);
    if (!text)
        return NAN;
    gboolean has_minus_sign = g_str_has_prefix(text, "−") || g_str_has_prefix(text, "–");
    const char *start = has_minus_sign ? g_utf8_next_char(text) : text;
    char *end = NULL;
    double number = g_ascii_strtod(start, &end);
    gboolean is_dice = *end == 'd' && g_ascii_isdigit(end[1]);
    return end == start || is_dice || !isfinite(number) ? NAN : has_minus_sign ? -number : number;
}

gboolean fc_json_is_word(JsonNode *node, const char *word)
{
    if (!fc_json_string(node))
        return FALSE;
    g_autofree char *text = g_strstrip(g_strdup(fc_json_string(node)));
    return g_ascii_strcasecmp(text, word) == 0;
}

gboolean fc_json_is_true(JsonNode *node)
{
    if (node && json_node_get_value_type(node) == G_TYPE_BOOLEAN)
        return json_node_get_boolean(node);
    return fc_json_is_word(node, "true") || fc_json_leading_number(node) > 0;
}

gboolean fc_json_mentions(JsonNode *node, const char *word)
{
    if (!node || JSON_NODE_HOLDS_VALUE(node)) {
        g_autofree char *text =
            fc_json_string(node) ? g_ascii_strdown(fc_json_string(node), -1) : NULL;
        return text && strstr(text, word);
    }
    g_autoptr(GPtrArray) items = fc_json_items(node);
    for (guint i = 0; i < items->len; i++)
        if (fc_json_mentions(items->pdata[i], word))
            return TRUE;
    return FALSE;
}
