#include "fc-import-entry.h"

#include "fc-error.h"

#include <glib/gi18n.h>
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

void fc_entry_remark(FcEntry *entry, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *remark = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *name = fc_excerpt(entry->stats.name);
    g_ptr_array_add(entry->remarks, g_strdup_printf("%s: %s", name, remark));
}

void fc_entry_set(FcEntry *entry, const char *name, double value)
{
    if (isnan(value))
        return;
    FcField field = fc_schema_find(&fc_stats_schema, name);
    double stored = field.type == FC_FIELD_LENGTH ? fc_length_from_feet(value) : floor(value);
    if (stored < field.min || stored > field.max)
        fc_entry_remark(entry, _("%s of %g is out of range, so the nearest allowed value is used"),
                        _(field.label), value);
    fc_field_set(&field, &entry->stats, (FcValue){(int)CLAMP(stored, field.min, field.max)});
}

void fc_entry_read(FcEntry *entry, const char *name, JsonNode *node)
{
    double value = fc_json_leading_number(node);
    if (node && isnan(value) && !fc_json_is_word(node, ""))
        fc_entry_remark(entry, _("%s is not a number, so it is left out"),
                        _(fc_schema_find(&fc_stats_schema, name).label));
    fc_entry_set(entry, name, value);
}

void fc_entry_read_scores(FcEntry *entry, JsonNode *str, JsonNode *dex, JsonNode *con)
{
    const char *names[] = {"str", "dex", "con"};
    JsonNode *nodes[] = {str, dex, con};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        double score = fc_json_leading_number(nodes[i]);
        if (score >= 1)
            fc_entry_set(entry, names[i], score);
        else
            fc_entry_remark(entry, _("%s is missing or 0, so 10 is guessed"),
                            _(fc_schema_find(&fc_stats_schema, names[i]).label));
    }
}

void fc_entry_read_size(FcEntry *entry, JsonNode *node)
{
    static const char *const spellings[FC_N_SIZES] = {
        " tiny t fine f diminutive d ",
        " small s sm ",
        " medium m med ",
        " large l lg ",
        " huge h ",
        " gargantuan g grg colossal c titanic ",
    };
    g_autoptr(GPtrArray) sizes = fc_json_items(node);
    const char *text = sizes->len ? fc_json_string(sizes->pdata[0]) : NULL;
    g_autofree char *lower = g_strstrip(g_ascii_strdown(text ? text : "", -1));
    int length = (int)strcspn(lower, " ,/.");
    g_autofree char *word = g_strdup_printf(" %.*s ", length, lower);
    for (FcSize size = 0; size < FC_N_SIZES; size++) {
        if (!strstr(spellings[size], word))
            continue;
        entry->stats.size = size;
        if (sizes->len > 1 || (lower[length] && lower[length + 1]))
            fc_entry_remark(entry, _("it has several sizes, so the first is used: %s"),
                            fc_choice_label(fc_sizes, size));
        return;
    }
    fc_entry_remark(entry, "%s", _("its size is missing or unknown, so Medium is guessed"));
}

gboolean fc_entry_read_hit_points(FcEntry *entry, double hit_points, GError **error)
{
    if (isnan(hit_points) || hit_points < 1)
        return fc_refuse(error, _("it gives no number of hit points"));
    fc_entry_set(entry, "max_hp", hit_points);
    return TRUE;
}

/* Any word that is not a type of damage qualifies the whole clause. */
static gboolean is_unconditional(const char *clause)
{
    static const char *const plain[] = {
        "",       "and",     "or",      "damage",    "acid",     "bludgeoning",
        "cold",   "fire",    "force",   "lightning", "necrotic", "piercing",
        "poison", "psychic", "radiant", "slashing",  "thunder",  NULL,
    };
    g_auto(GStrv) words = g_strsplit_set(clause, " ,.&/\t\n", -1);
    for (char **word = words; *word; word++)
        if (!g_strv_contains(plain, *word))
            return FALSE;
    return TRUE;
}

void fc_entry_read_defence(FcEntry *entry, FcDefence defence, JsonNode *node)
{
    g_autoptr(GPtrArray) items = fc_json_items(node);
    for (guint i = 0; i < items->len; i++) {
        JsonNode *key = fc_json_member(items->pdata[i], "key");
        key = key ? key : fc_json_member(items->pdata[i], "index");
        const char *text = fc_json_string(key ? key : items->pdata[i]);
        g_autofree char *lower = g_ascii_strdown(text ? text : "", -1);
        g_auto(GStrv) clauses = g_strsplit(lower, ";", -1);
        for (char **clause = clauses; *clause; clause++) {
            if (!strstr(*clause, "bludgeoning"))
                continue;
            if (is_unconditional(*clause))
                entry->stats.defences |= (int)defence;
            else if (!strstr(*clause, "magic"))
                fc_entry_remark_on_condition(entry);
        }
    }
}

void fc_entry_remark_on_condition(FcEntry *entry)
{
    fc_entry_remark(entry, "%s",
                    _("a defence against bludgeoning has a condition, so it is left out"));
}
