#include "fc-error.h"
#include "fc-import-entry.h"
#include "fc-plain-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_COPY_DEPTH 16

/* An entry, then the one that it is a copy of, and so on. */
typedef struct {
    JsonNode *nodes[MAX_COPY_DEPTH];
    int count;
} Lineage;

static gboolean recognises(JsonNode *node)
{
    return fc_json_member(node, "source") &&
           (fc_json_member(node, "str") || fc_json_member(node, "_copy"));
}

static gboolean trace_lineage(FcEntry *entry, JsonNode *node, Lineage *lineage, GError **error)
{
    while (lineage->count < MAX_COPY_DEPTH) {
        lineage->nodes[lineage->count++] = node;
        const char *original = fc_json_string(fc_json_at(node, "_copy.name"));
        if (!original)
            return TRUE;
        g_autofree char *quoted = fc_excerpt(original);
        if (fc_json_at(node, "_copy._mod") || fc_json_at(node, "_copy._templates") ||
            fc_json_at(node, "_copy._trait"))
            fc_entry_remark(entry,
                            _("it is a changed copy of “%s”, and only the values that it states "
                              "itself replace those"),
                            quoted);
        JsonNode *parent = fc_bestiary_find(entry->bestiary, original);
        if (!parent || parent == node)
            return fc_refuse(error, _("it is a copy of “%s”, which is not in this file"), quoted);
        node = parent;
    }
    return fc_refuse(error, _("it is a copy of a copy of itself"));
}

/* A member that is there but null hides the original's. */
static JsonNode *inherited(const Lineage *lineage, const char *name)
{
    for (int i = 0; i < lineage->count; i++)
        if (json_object_has_member(json_node_get_object(lineage->nodes[i]), name))
            return fc_json_member(lineage->nodes[i], name);
    return NULL;
}

static void read_speeds(FcEntry *entry, JsonNode *speed)
{
    JsonNode *walk = speed && JSON_NODE_HOLDS_VALUE(speed) ? speed : fc_json_member(speed, "walk");
    JsonNode *fly = fc_json_member(speed, "fly");
    JsonNode *condition = fc_json_member(fly, "condition");
    fc_entry_read(entry, "speed",
                  fc_json_member(walk, "number") ? fc_json_member(walk, "number") : walk);
    if (fly && json_node_get_value_type(fly) == G_TYPE_BOOLEAN)
        entry->stats.fly_speed = fc_json_is_true(fly) ? entry->stats.speed : 0;
    else
        fc_entry_read(entry, "fly_speed",
                      fc_json_member(fly, "number") ? fc_json_member(fly, "number") : fly);

    entry->stats.hover =
        fc_json_is_true(fc_json_member(speed, "canHover")) || fc_json_mentions(condition, "hover");
    if (condition && !fc_json_is_word(condition, "(hover)"))
        fc_entry_remark(entry, "%s", _("its fly speed has a condition, which is taken to hold"));
}

/* An object in the list is a group of types, which counts only if nothing qualifies it. */
static void read_defence(FcEntry *entry, FcDefence defence, JsonNode *list, const char *name)
{
    fc_entry_read_defence(entry, defence, list);
    g_autoptr(GPtrArray) groups = fc_json_items(list);
    for (guint i = 0; i < groups->len; i++) {
        JsonNode *group = groups->pdata[i];
        gboolean qualified = fc_json_member(group, "note") || fc_json_member(group, "preNote") ||
                             fc_json_member(group, "special") ||
                             fc_json_is_true(fc_json_member(group, "cond"));
        if (!qualified && fc_json_member(group, name))
            read_defence(entry, defence, fc_json_member(group, name), name);
        else if (qualified && fc_json_mentions(group, "bludgeoning") &&
                 !fc_json_mentions(group, "magic"))
            fc_entry_remark_on_condition(entry);
    }
}

/* Prose such as "5 + 10 for each level" has a number in it, but that is not the total. */
static double hit_points_of(JsonNode *hp)
{
    const char *special = fc_json_string(fc_json_member(hp, "special"));
    if (fc_json_member(hp, "average"))
        return fc_json_leading_number(fc_json_member(hp, "average"));
    if (special)
        return special[strspn(special, "0123456789 ")]
                   ? NAN
                   : fc_json_leading_number(fc_json_member(hp, "special"));
    return fc_json_leading_number(hp);
}

static gboolean is_immune_to_prone(JsonNode *conditions)
{
    g_autoptr(GPtrArray) items = fc_json_items(conditions);
    for (guint i = 0; i < items->len; i++)
        if (fc_json_is_word(items->pdata[i], "prone"))
            return TRUE;
    return FALSE;
}

static gboolean read_monster(FcEntry *entry, JsonNode *node, GError **error)
{
    Lineage lineage = {0};
    if (!trace_lineage(entry, node, &lineage, error))
        return FALSE;
    fc_entry_read_size(entry, inherited(&lineage, "size"));
    fc_entry_read_scores(entry, inherited(&lineage, "str"), inherited(&lineage, "dex"),
                         inherited(&lineage, "con"));
    fc_entry_read(entry, "athletics", fc_json_member(inherited(&lineage, "skill"), "athletics"));
    fc_entry_read(entry, "acrobatics", fc_json_member(inherited(&lineage, "skill"), "acrobatics"));
    fc_entry_read(entry, "dex_save", fc_json_member(inherited(&lineage, "save"), "dex"));
    fc_entry_read(entry, "con_save", fc_json_member(inherited(&lineage, "save"), "con"));
    read_speeds(entry, inherited(&lineage, "speed"));
    read_defence(entry, FC_DEFENCE_RESISTANT, inherited(&lineage, "resist"), "resist");
    read_defence(entry, FC_DEFENCE_IMMUNE, inherited(&lineage, "immune"), "immune");
    read_defence(entry, FC_DEFENCE_VULNERABLE, inherited(&lineage, "vulnerable"), "vulnerable");
    entry->stats.prone_immune = is_immune_to_prone(inherited(&lineage, "conditionImmune"));
    return fc_entry_read_hit_points(entry, hit_points_of(inherited(&lineage, "hp")), error);
}

const FcImportFormat fc_format_5etools = {"5etools", recognises, read_monster};
