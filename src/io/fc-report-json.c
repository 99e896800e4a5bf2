#include "fc-report-json.h"

#include "fc-impact.h"
#include "fc-json.h"

static JsonObject *add_object(JsonObject *parent, const char *name)
{
    JsonObject *object = json_object_new();
    json_object_set_object_member(parent, name, object);
    return object;
}

static void set_optional(JsonObject *object, const char *name, int number)
{
    if (number == FC_UNSET)
        json_object_set_null_member(object, name);
    else
        json_object_set_int_member(object, name, number);
}

static void set_chance(JsonObject *object, const char *name, FcChance chance)
{
    fc_json_set_number(object, name, fc_chance_value(chance));
}

static void write_harm(JsonObject *object, const FcHarm *harm)
{
    JsonObject *damage = add_object(object, "damage");
    json_object_set_int_member(damage, "min", harm->min);
    json_object_set_int_member(damage, "max", harm->max);
    fc_json_set_number(damage, "mean", harm->mean);

    JsonObject *chance = add_object(object, "chance");
    set_chance(chance, "prone", harm->prone);
    set_chance(chance, "zero_hp", harm->zero_hp);
    set_chance(chance, "killed", harm->killed);
}

static void write_fall(JsonObject *object, const FcVerdict *verdict)
{
    const FcFallFacts *facts = &verdict->fall_facts;
    fc_json_set_number(object, "height", fc_length_to_feet(verdict->fall.height));
    json_object_set_string_member(object, "onto", verdict->fall.onto->id);
    json_object_set_int_member(object, "rounds", facts->rounds);
    json_object_set_string_member(object, "dice",
                                  facts->dice.count ? fc_dice_text(facts->dice).text : NULL);
    set_optional(object, "terminal_dc", facts->terminal_dc);
    json_object_set_string_member(object, "reaction", fc_reactions[facts->reaction].id);
    write_harm(object, &verdict->odds->harm[0]);

    JsonArray *targets = json_array_new();
    for (int subject = 1; subject < fc_ruling_n_subjects(verdict->ruling); subject++) {
        const FcCreature *target = fc_ruling_subject(verdict->ruling, subject);
        JsonObject *entry = json_object_new();
        json_object_set_string_member(entry, "id", target->id);
        json_object_set_int_member(entry, "dc",
                                   fc_impact_dc(&verdict->rules, verdict->creature, target));
        write_harm(entry, &verdict->odds->harm[subject]);
        json_array_add_object_element(targets, entry);
    }
    json_object_set_array_member(object, "targets", targets);
}

static void write_long_jump(JsonObject *object, const FcVerdict *verdict)
{
    static const char *const outcomes[] = {"land", "prone", "cling", "stunned", "fall"};
    const FcJumpFacts *facts = &verdict->jump_facts;
    fc_json_set_number(object, "gap", fc_length_to_feet(verdict->jump.gap));
    fc_json_set_number(object, "rise", fc_length_to_feet(verdict->jump.rise));
    json_object_set_boolean_member(object, "possible", facts->bar == FC_JUMP_POSSIBLE);
    if (facts->bar == FC_JUMP_BLOCKED)
        json_object_set_string_member(object, "blocked_by", verdict->jump.obstacle->id);
    if (facts->bar != FC_JUMP_POSSIBLE)
        return;

    json_object_set_string_member(
        object, "approach",
        facts->approach == FC_APPROACH_AUTO ? NULL : fc_approaches[facts->approach].id);
    set_optional(object, "dc", facts->check ? facts->check->dc : FC_UNSET);
    set_optional(object, "high_dc", facts->check ? facts->check->second_dc : FC_UNSET);
    json_object_set_boolean_member(object, "running_start", facts->running_start);
    json_object_set_boolean_member(object, "needs_run", facts->needs_run);
    fc_json_set_number(object, "mean_damage", verdict->odds->harm[0].mean);

    JsonObject *chance = add_object(object, "chance");
    for (size_t i = 0; i < G_N_ELEMENTS(outcomes); i++)
        set_chance(chance, outcomes[i], verdict->odds->outcomes[i]);
    set_chance(chance, "zero_hp", verdict->odds->harm[0].zero_hp);
    set_chance(chance, "killed", verdict->odds->harm[0].killed);
}

static void write_jump(JsonObject *object, const FcVerdict *verdict)
{
    const FcCheck *check = verdict->jump_facts.check;
    if (verdict->jump_facts.kind == FC_JUMP_LONG) {
        write_long_jump(object, verdict);
        return;
    }
    set_optional(object, "dc", check ? check->dc : FC_UNSET);
    set_chance(add_object(object, "chance"), "success", verdict->odds->gets_across);
}

JsonObject *fc_report_entry(const FcVerdict *verdict)
{
    static const char *const states[] = {"clinging", "standing", "held", "bottomless", "falling"};
    JsonObject *entry = json_object_new();
    json_object_set_string_member(entry, "id", verdict->creature->id);
    json_object_set_string_member(entry, "state", states[verdict->place.state]);
    if (verdict->kind == FC_VERDICT_FALL)
        write_fall(add_object(entry, "fall"), verdict);
    else
        json_object_set_null_member(entry, "fall");
    if (verdict->kind == FC_VERDICT_JUMP)
        write_jump(add_object(entry, "jump"), verdict);
    else
        json_object_set_null_member(entry, "jump");
    return entry;
}
