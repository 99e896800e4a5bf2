/* Open5e has four shapes: replies of its v1 and v2 APIs, and the fixtures behind each. */

#include "fc-import-entry.h"

#include <glib/gi18n.h>

static JsonNode *body_of(JsonNode *node)
{
    return fc_json_member(node, "fields") ? fc_json_member(node, "fields") : node;
}

static gboolean recognises(JsonNode *node)
{
    JsonNode *body = body_of(node);
    return body && JSON_NODE_HOLDS_OBJECT(body) &&
           (json_object_has_member(json_node_get_object(body), "strength_save") ||
            (fc_json_member(body, "slug") && fc_json_member(body, "strength")) ||
            fc_json_member(body, "ability_scores") ||
            fc_json_member(body, "ability_score_strength"));
}

static JsonNode *either(JsonNode *first, JsonNode *second)
{
    return first ? first : second;
}

/* The v1 fixture keeps some objects as JSON inside a string. */
static JsonNode *embedded_object(JsonNode *body, const char *name)
{
    const char *text = fc_json_string(fc_json_atf(body, "%s_json", name));
    JsonNode *plain = fc_json_member(body, name);
    return text ? fc_json_parse(text, NULL) : plain ? json_node_ref(plain) : NULL;
}

static JsonNode *score(JsonNode *body, const char *ability)
{
    return either(
        fc_json_atf(body, "ability_scores.%s", ability),
        either(fc_json_atf(body, "ability_score_%s", ability), fc_json_at(body, ability)));
}

static JsonNode *save(JsonNode *body, const char *ability)
{
    return either(either(fc_json_atf(body, "saving_throws_all.%s", ability),
                         fc_json_atf(body, "saving_throws.%s", ability)),
                  either(fc_json_atf(body, "saving_throw_%s", ability),
                         fc_json_atf(body, "%s_save", ability)));
}

static JsonNode *skill(JsonNode *body, JsonNode *skills, const char *name)
{
    return either(either(fc_json_atf(body, "skill_bonuses_all.%s", name),
                         fc_json_atf(body, "skill_bonuses.%s", name)),
                  either(fc_json_atf(body, "skill_bonus_%s", name), fc_json_member(skills, name)));
}

/* Some entries store 0 for "none". Proficiency adds at least 2, so few modifiers can end at 0. */
static void read_bonus(FcEntry *entry, FcTest test, JsonNode *node)
{
    int modifier = fc_stats_bonus(&entry->stats, test);
    if (fc_json_leading_number(node) == 0 && modifier > -2 && modifier != 0)
        fc_entry_remark(entry,
                        _("%s is given as 0, which its score rules out, so the modifier is used"),
                        fc_choice_label(fc_tests, test));
    else
        fc_entry_read(entry, fc_tests[test].id, node);
}

/* The v2 lists name plain bludgeoning even for a conditional defence; only the prose tells. */
static void read_defence(FcEntry *entry, JsonNode *holder, FcDefence defence, const char *name,
                         const char *nonmagical_flag)
{
    JsonNode *prose = fc_json_atf(holder, "%s_display", name);
    if (fc_json_mentions(prose, "bludgeoning"))
        fc_entry_read_defence(entry, defence, prose);
    else if (!fc_json_mentions(prose, "magic") &&
             !(nonmagical_flag && fc_json_is_true(fc_json_at(holder, nonmagical_flag))))
        fc_entry_read_defence(entry, defence, fc_json_at(holder, name));
}

static gboolean read_creature(FcEntry *entry, JsonNode *node, GError **error)
{
    JsonNode *body = body_of(node);
    g_autoptr(JsonNode) skills = embedded_object(body, "skills");
    g_autoptr(JsonNode) speed = embedded_object(body, "speed");
    JsonNode *speeds = either(speed, body);
    JsonNode *defences = either(fc_json_at(body, "resistances_and_immunities"), body);

    fc_entry_read_size(entry, either(fc_json_at(body, "size.key"), fc_json_at(body, "size")));
    fc_entry_read_scores(entry, score(body, "strength"), score(body, "dexterity"),
                         score(body, "constitution"));
    read_bonus(entry, FC_TEST_ATHLETICS, skill(body, skills, "athletics"));
    read_bonus(entry, FC_TEST_ACROBATICS, skill(body, skills, "acrobatics"));
    read_bonus(entry, FC_TEST_DEX_SAVE, save(body, "dexterity"));
    read_bonus(entry, FC_TEST_CON_SAVE, save(body, "constitution"));
    fc_entry_read(entry, "speed", fc_json_at(speeds, "walk"));
    fc_entry_read(entry, "fly_speed", fc_json_at(speeds, "fly"));
    entry->stats.hover = fc_json_is_true(fc_json_at(speeds, "hover"));
    read_defence(entry, defences, FC_DEFENCE_RESISTANT, "damage_resistances",
                 "nonmagical_attack_resistance");
    read_defence(entry, defences, FC_DEFENCE_IMMUNE, "damage_immunities",
                 "nonmagical_attack_immunity");
    read_defence(entry, defences, FC_DEFENCE_VULNERABLE, "damage_vulnerabilities", NULL);
    entry->stats.prone_immune =
        fc_json_mentions(fc_json_at(defences, "condition_immunities"), "prone");
    return fc_entry_read_hit_points(entry, fc_json_leading_number(fc_json_at(body, "hit_points")),
                                    error);
}

const FcImportFormat fc_format_open5e = {"Open5e", recognises, read_creature};
