#include "fc-import-entry.h"

static gboolean recognises(JsonNode *node)
{
    return fc_json_member(node, "index") && fc_json_member(node, "proficiencies");
}

static void read_proficiencies(FcEntry *entry, JsonNode *list)
{
    static const char *const indexes[] = {"skill-athletics", "skill-acrobatics", "saving-throw-dex",
                                          "saving-throw-con"};
    g_autoptr(GPtrArray) items = fc_json_items(list);
    for (guint i = 0; i < items->len; i++)
        for (FcTest test = 0; test < FC_TEST_PLAIN; test++)
            if (fc_json_is_word(fc_json_at(items->pdata[i], "proficiency.index"), indexes[test]))
                fc_entry_read(entry, fc_tests[test].id, fc_json_at(items->pdata[i], "value"));
}

static gboolean read_monster(FcEntry *entry, JsonNode *node, GError **error)
{
    fc_entry_read_size(entry, fc_json_at(node, "size"));
    fc_entry_read_scores(entry, fc_json_at(node, "strength"), fc_json_at(node, "dexterity"),
                         fc_json_at(node, "constitution"));
    read_proficiencies(entry, fc_json_at(node, "proficiencies"));
    fc_entry_read(entry, "speed", fc_json_at(node, "speed.walk"));
    fc_entry_read(entry, "fly_speed", fc_json_at(node, "speed.fly"));
    entry->stats.hover = fc_json_is_true(fc_json_at(node, "speed.hover")) ||
                         fc_json_mentions(fc_json_at(node, "speed.fly"), "hover");
    fc_entry_read_defence(entry, FC_DEFENCE_RESISTANT, fc_json_at(node, "damage_resistances"));
    fc_entry_read_defence(entry, FC_DEFENCE_IMMUNE, fc_json_at(node, "damage_immunities"));
    fc_entry_read_defence(entry, FC_DEFENCE_VULNERABLE, fc_json_at(node, "damage_vulnerabilities"));
    entry->stats.prone_immune = fc_json_mentions(fc_json_at(node, "condition_immunities"), "prone");
    return fc_entry_read_hit_points(entry, fc_json_leading_number(fc_json_at(node, "hit_points")),
                                    error);
}

const FcImportFormat fc_format_5e_database = {"5e-database", recognises, read_monster};
