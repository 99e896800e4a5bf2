#include "fc-import-entry.h"

#include "fc-error.h"
#include "fc-plain-text.h"

#include <glib/gi18n.h>
#include <math.h>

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
