#include "fc-rules.h"

#include "fc-block.h"
#include "fc-error.h"

#include <glib/gi18n.h>

#define SIZE_RULE(member) FC_FIELD(FcSizeRule, member)
#define OPTIONAL_HEIGHT FC_FIELD_LENGTH, 0, FC_MAX_HEIGHT, FC_UNSET

static const FcField size_rule_fields[] = {
    {SIZE_RULE(dice), N_("Dice for each step"), FC_FIELD_DICE, .dice_limit = {100, FC_MAX_SIDES}},
    {SIZE_RULE(step), N_("Step"), FC_FIELD_LENGTH, FC_FOOT, FC_FEET(1000), FC_FEET(10)},
    {SIZE_RULE(first_height), N_("No damage below"), FC_FIELD_LENGTH, 0, FC_MAX_HEIGHT},
    {SIZE_RULE(doubling_height), N_("Doubled beyond"), OPTIONAL_HEIGHT},
    {SIZE_RULE(cap), N_("Most dice"), FC_FIELD_WHOLE, 1, FC_MAX_POOL, FC_UNSET},
    {SIZE_RULE(terminal_height), N_("Terminal height"), OPTIONAL_HEIGHT},
    {SIZE_RULE(terminal_height_times_275), N_("Terminal height, read as 275 times"),
     OPTIONAL_HEIGHT},
    {SIZE_RULE(terminal_dc), N_("Terminal save DC"), FC_FIELD_WHOLE, 1, 99, 20},
    {0},
};

static gboolean check_pool(const void *record, GError **error)
{
    if (fc_size_rule_dice(record, FC_MAX_HEIGHT).count <= FC_MAX_POOL)
        return TRUE;
    return fc_refuse_limit(
        error, _("the longest fall would roll more than the limit of %d dice; give it a cap"),
        FC_MAX_POOL);
}

const FcSchema fc_size_rule_schema = {FC_SCHEMA(FcSizeRule, size_rule_fields), .check = check_pool};

#define SIZE(id, size)                                                                             \
    id, offsetof(FcSizeTable, of[size]), .type = FC_FIELD_RECORD, .required = TRUE,                \
                                         .record = &fc_size_rule_schema

static const FcField size_table_fields[] = {
    {SIZE("tiny", FC_SIZE_TINY)},
    {SIZE("small", FC_SIZE_SMALL)},
    {SIZE("medium", FC_SIZE_MEDIUM)},
    {SIZE("large", FC_SIZE_LARGE)},
    {SIZE("huge", FC_SIZE_HUGE)},
    {SIZE("gargantuan", FC_SIZE_GARGANTUAN)},
    {0},
};

static const FcSchema size_table_schema = {FC_SCHEMA(FcSizeTable, size_table_fields)};

const FcChoice fc_impacts[] = {
    {"size-table", N_("Size table")},
    {"split", N_("Split the damage")},
    {"none", N_("No effect")},
    {NULL, NULL},
};

#define SET(member) FC_FIELD(FcRuleSet, member)

static const FcField rule_set_fields[] = {
    {SET(id), .type = FC_FIELD_TEXT, .max = FC_MAX_NAME},
    {SET(name), N_("Name"), FC_FIELD_TEXT, .max = FC_MAX_NAME, .required = TRUE},
    {SET(credit), N_("Credit"), FC_FIELD_TEXT, .max = 1000},
    {SET(sizes), .type = FC_FIELD_RECORD, .required = TRUE, .record = &size_table_schema},
    {SET(soft_ground), N_("Soft ground takes off"), FC_FIELD_LENGTH, 0, FC_FEET(1000)},
    {SET(soft_water_depth), N_("Water is soft from a depth of"), OPTIONAL_HEIGHT},
    {SET(controlled_falls), N_("Controlled falls"), FC_FIELD_SWITCH},
    {SET(water_check_dc), N_("Water check DC"), FC_FIELD_WHOLE, 1, 99, FC_UNSET},
    {SET(water_check_shortens), N_("A made water check takes off"), FC_FIELD_LENGTH, 0,
     FC_FEET(1000), FC_FEET(10)},
    {SET(reactions), N_("Reactions"), FC_FIELD_FLAGS,
     .choices = fc_reactions + FC_REACTION_SLOW_FALL},
    {SET(impact), N_("Landing on others"), FC_FIELD_CHOICE, .choices = fc_impacts},
    {SET(killed_at_half), N_("Killed at half the maximum"), FC_FIELD_SWITCH},
    {SET(concentration_cap), N_("Highest concentration DC"), FC_FIELD_WHOLE, 10, 99, FC_UNSET},
    {SET(teleport_advice), N_("Advice on teleporting"), FC_FIELD_SWITCH},
    {0},
};

const FcSchema fc_rule_set_schema = {FC_SCHEMA(FcRuleSet, rule_set_fields)};

const FcChoice fc_jump_rules[] = {
    {"zyraen", N_("Zyraen Jump DCs")},
    {"srd", N_("5E Jumping")},
    {NULL, NULL},
};

static const FcChoice controlled_falls[] = {
    {"threshold", N_("All or nothing")},
    {"subtract", N_("Subtract")},
    {NULL, NULL},
};

static const FcChoice terminal_readings[] = {
    {"miles", N_("In miles")},
    {"times-275", N_("275 times the cap")},
    {NULL, NULL},
};

static const FcChoice near_misses[] = {
    {"cling", N_("Clings")},
    {"prone", N_("Lands prone")},
    {NULL, NULL},
};

#define OPTION(member) FC_FIELD(FcRules, member)

static const FcField rules_fields[] = {
    {OPTION(fall), .type = FC_FIELD_RECORD, .record = &fc_rule_set_schema},
    {OPTION(jump), N_("Jump rules"), FC_FIELD_CHOICE, .choices = fc_jump_rules},
    {OPTION(impact), N_("Landing on others"), FC_FIELD_CHOICE, .fallback = FC_IMPACT_AUTOMATIC,
     .choices = fc_impacts},
    {OPTION(controlled_fall), N_("Controlled falls"), FC_FIELD_CHOICE, .choices = controlled_falls,
     .hint = N_("Whether a fall beyond the safe distance counts in full, or less that distance")},
    {OPTION(terminal_height), N_("Terminal height"), FC_FIELD_CHOICE, .choices = terminal_readings,
     .hint = N_("The author gives heights in miles, and a formula that yields far greater ones")},
    {OPTION(near_miss), N_("A near miss"), FC_FIELD_CHOICE, .choices = near_misses},
    {OPTION(mercy), N_("Mercy"), FC_FIELD_SWITCH,
     .hint = N_("A jumper who could be dropped by the fall clings on, stunned, instead")},
    {OPTION(acrobatics_penalty), N_("Acrobatics penalty"), FC_FIELD_WHOLE, 0, FC_MAX_BONUS, 4},
    {0},
};

const FcSchema fc_rules_schema = {FC_SCHEMA(FcRules, rules_fields)};

FcDice fc_size_rule_dice(const FcSizeRule *rule, FcLength distance)
{
    if (distance < rule->first_height)
        return (FcDice){0};
    int units = distance / rule->step;
    if (rule->doubling_height != FC_UNSET)
        units += MAX(0, distance - rule->doubling_height) / rule->step;
    int count = units * rule->dice.count;
    if (rule->cap != FC_UNSET)
        count = MIN(count, rule->cap);
    return (FcDice){count, count ? rule->dice.sides : 0, 0};
}

gboolean fc_rule_set_offers(const FcRuleSet *set, FcReaction reaction)
{
    return reaction < FC_REACTION_SLOW_FALL ||
           (set->reactions >> (reaction - FC_REACTION_SLOW_FALL) & 1);
}

FcImpact fc_rules_impact(const FcRules *rules)
{
    return rules->impact != FC_IMPACT_AUTOMATIC ? rules->impact : rules->fall.impact;
}

FcLength fc_rules_terminal_height(const FcRules *rules, FcSize size)
{
    const FcSizeRule *rule = &rules->fall.sizes.of[size];
    if (rules->terminal_height == FC_TERMINAL_TIMES_275 &&
        rule->terminal_height_times_275 != FC_UNSET)
        return rule->terminal_height_times_275;
    return rule->terminal_height;
}

int fc_rules_damage_to_kill(const FcRules *rules, const FcCreature *creature)
{
    return creature->temp_hp + fc_creature_hp(creature) +
           creature->stats.max_hp / (rules->fall.killed_at_half ? 2 : 1);
}

int fc_rules_concentration_dc(const FcRules *rules, int damage)
{
    int dc = MAX(10, damage / 2);
    return rules->fall.concentration_cap != FC_UNSET ? MIN(dc, rules->fall.concentration_cap) : dc;
}
