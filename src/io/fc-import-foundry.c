#include "fc-error.h"
#include "fc-foundry-actor.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean recognises(JsonNode *node)
{
    return fc_json_member(node, "type") && fc_json_member(fc_foundry_system(node), "abilities");
}

static double modifier_of(const FcActor *actor, const char *ability)
{
    double score = fc_actor_number(actor, 10, "abilities.%s.value", ability);
    return floor(((score >= 1 ? score : 10) - 10) / 2);
}

static double save_of(const FcActor *actor, const char *ability)
{
    double share = fc_actor_has_flag(actor, "diamondSoul")
                       ? 1
                       : fc_actor_number(actor, 0, "abilities.%s.proficient", ability);
    return modifier_of(actor, ability) + floor(actor->proficiency * share) +
           fc_actor_number(actor, 0, "abilities.%s.bonuses.save", ability) +
           fc_actor_number(actor, 0, "bonuses.abilities.save");
}

static double skill_of(const FcActor *actor, const char *skill, const char *usual_ability)
{
    const char *chosen = fc_json_string(fc_json_atf(actor->system, "skills.%s.ability", skill));
    const char *ability = chosen && *chosen ? chosen : usual_ability;
    double trained =
        floor(actor->proficiency * fc_actor_number(actor, 0, "skills.%s.value", skill));
    if (fc_actor_has_flag(actor, "remarkableAthlete"))
        trained = MAX(trained, fc_ceil_div(actor->proficiency, 2));
    else if (fc_actor_has_flag(actor, "jackOfAllTrades"))
        trained = MAX(trained, fc_floor_div(actor->proficiency, 2));
    return modifier_of(actor, ability) + trained +
           fc_actor_number(actor, 0, "skills.%s.bonuses.check", skill) +
           fc_actor_number(actor, 0, "abilities.%s.bonuses.check", ability) +
           fc_actor_number(actor, 0, "bonuses.abilities.check") +
           fc_actor_number(actor, 0, "bonuses.abilities.skill");
}

static double faces_of(JsonNode *die)
{
    const char *text = fc_json_string(die);
    return text && strchr(text, 'd') ? g_ascii_strtod(strchr(text, 'd') + 1, NULL)
                                     : fc_json_leading_number(die);
}

static double class_hit_points(const FcActor *actor, JsonNode *class)
{
    JsonNode *system = fc_foundry_system(class);
    JsonNode *die = fc_json_at(system, "hd.denomination");
    double faces = faces_of(die ? die : fc_json_member(system, "hitDice"));
    g_autoptr(GPtrArray) advancements = fc_json_items(fc_json_member(system, "advancement"));
    for (guint i = 0; i < advancements->len; i++) {
        if (!fc_json_is_word(fc_json_member(advancements->pdata[i], "type"), "HitPoints"))
            continue;
        double total = 0;
        double constitution = modifier_of(actor, "con");
        for (int level = 1; level <= fc_foundry_class_levels(class); level++) {
            JsonNode *gain = fc_json_atf(advancements->pdata[i], "value.%d", level);
            double rolled = fc_json_is_word(gain, "max")   ? faces
                            : fc_json_is_word(gain, "avg") ? faces / 2 + 1
                                                           : fc_json_leading_number(gain);
            total += rolled + constitution < 1 ? 1 : rolled + constitution;
        }
        return total;
    }
    return NAN;
}

static double hit_points_of(const FcActor *actor)
{
    double total = fc_json_leading_number(fc_json_at(actor->system, "attributes.hp.max"));
    if (isnan(total) || total < 1) {
        total = actor->level
                    ? actor->level * fc_actor_number(actor, 0, "attributes.hp.bonuses.level") +
                          fc_actor_number(actor, 0, "attributes.hp.bonuses.overall")
                    : NAN;
        for (guint i = 0; i < actor->items->len; i++)
            if (fc_json_is_word(fc_json_member(actor->items->pdata[i], "type"), "class"))
                total += class_hit_points(actor, actor->items->pdata[i]);
    }
    if (!isnan(total))
        return total + fc_actor_number(actor, 0, "attributes.hp.tempmax");
    fc_entry_remark(actor->entry, "%s",
                    _("its maximum hit points are not stated, so its current ones are used"));
    return fc_json_leading_number(fc_json_at(actor->system, "attributes.hp.value"));
}

static void read_movement(const FcActor *actor)
{
    JsonNode *racial = NULL;
    for (guint i = 0; i < actor->items->len; i++)
        if (fc_json_is_word(fc_json_member(actor->items->pdata[i], "type"), "race"))
            racial = fc_json_member(fc_foundry_system(actor->items->pdata[i]), "movement");
    JsonNode *units = fc_json_at(actor->system, "attributes.movement.units");
    double feet = fc_json_is_word(units ? units : fc_json_member(racial, "units"), "m")
                      ? (double)FC_METRE / FC_FOOT
                      : 1;

    double walk = fc_actor_evaluate(actor, fc_json_member(racial, "walk"));
    if (isnan(walk) && actor->level > 0 && !fc_json_at(actor->system, "attributes.movement.walk")) {
        fc_entry_remark(actor->entry, "%s",
                        _("its speed is not stated, so the usual one is guessed"));
        walk = 30 / feet;
    }
    fc_entry_set(actor->entry, "speed",
                 feet * fc_actor_number(actor, walk, "attributes.movement.walk"));
    double fly = fc_actor_evaluate(actor, fc_json_member(racial, "fly"));
    fc_entry_set(actor->entry, "fly_speed",
                 feet * fc_actor_number(actor, fly, "attributes.movement.fly"));
    actor->entry->stats.hover = fc_json_is_true(fc_json_member(racial, "hover")) ||
                                fc_actor_number(actor, 0, "attributes.movement.hover") > 0;
}

static void read_defence(const FcActor *actor, FcDefence defence, const char *trait)
{
    static const char *const bypasses[] = {"mgc", "sil", "ada"};
    g_autofree char *types = g_strdup_printf("traits.%s.value", trait);
    g_autofree char *exceptions = g_strdup_printf("traits.%s.bypasses", trait);
    gboolean holds =
        fc_actor_set_holds(actor, types, "bludgeoning") || fc_actor_set_holds(actor, types, "all");
    for (size_t i = 0; i < G_N_ELEMENTS(bypasses); i++)
        holds = holds && !fc_actor_set_holds(actor, exceptions, bypasses[i]);
    if (holds)
        actor->entry->stats.defences |= (int)defence;
    fc_entry_read_defence(actor->entry, defence,
                          fc_json_atf(actor->system, "traits.%s.custom", trait));
}

static void read_monk(const FcActor *actor)
{
    JsonNode *monk = fc_actor_find_class(actor, "monk");
    if (!monk)
        return;
    JsonNode *die = fc_foundry_scale(monk, "die");
    die = die ? die : fc_foundry_scale(monk, "martial-arts");
    fc_entry_set(actor->entry, "monk_level", fc_foundry_class_levels(monk));
    fc_entry_set(actor->entry, "martial_arts_die",
                 faces_of(fc_json_member(die, fc_json_member(die, "faces") ? "faces" : "die")));
}

static void read_abilities(const FcActor *actor)
{
    static const char *const abilities[] = {"str", "dex", "con"};
    FcEntry *entry = actor->entry;
    fc_entry_read_scores(entry, fc_json_at(actor->system, "abilities.str.value"),
                         fc_json_at(actor->system, "abilities.dex.value"),
                         fc_json_at(actor->system, "abilities.con.value"));
    for (size_t i = 0; i < G_N_ELEMENTS(abilities); i++) {
        double score = fc_actor_number(actor, NAN, "abilities.%s.value", abilities[i]);
        fc_entry_set(entry, abilities[i], score >= 1 ? score : NAN);
    }
    fc_entry_set(entry, "athletics", skill_of(actor, "ath", "str"));
    fc_entry_set(entry, "acrobatics", skill_of(actor, "acr", "dex"));
    fc_entry_set(entry, "dex_save", save_of(actor, "dex"));
    fc_entry_set(entry, "con_save", save_of(actor, "con"));
}

static gboolean read_actor(FcEntry *entry, JsonNode *node, GError **error)
{
    JsonNode *type = fc_json_member(node, "type");
    if (!fc_json_is_word(type, "npc") && !fc_json_is_word(type, "character"))
        return fc_refuse(error, _("it is neither a monster nor a character"));

    g_auto(FcActor) actor = fc_actor_open(entry, node);
    fc_entry_read_size(entry, fc_json_at(actor.system, "traits.size"));
    read_abilities(&actor);
    read_movement(&actor);
    read_monk(&actor);
    read_defence(&actor, FC_DEFENCE_RESISTANT, "dr");
    read_defence(&actor, FC_DEFENCE_IMMUNE, "di");
    read_defence(&actor, FC_DEFENCE_VULNERABLE, "dv");
    entry->stats.prone_immune = fc_actor_set_holds(&actor, "traits.ci.value", "prone");
    if (fc_actor_number(&actor, 0, "traits.dm.amount.bludgeoning") != 0 ||
        fc_actor_number(&actor, 0, "attributes.hp.dt") != 0)
        fc_entry_remark(entry, "%s", _("its damage threshold or flat damage modifier is left out"));
    return fc_entry_read_hit_points(entry, hit_points_of(&actor), error);
}

const FcImportFormat fc_format_foundry = {"Foundry VTT", recognises, read_actor};
