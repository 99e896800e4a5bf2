#include "fc-creature.h"

#include "fc-block.h"
#include "fc-error.h"

#include <glib/gi18n.h>

const FcChoice fc_descents[] = {
    {"fall", N_("Falls")},
    {"jump", N_("Jumps down")},
    {"attack", N_("Dives to attack")},
    {NULL, NULL},
};

static const FcChoice supports[] = {
    {"none", N_("None, or pinned")},
    {"held", N_("Held aloft")},
    {"tumbling", N_("Knocked prone")},
    {NULL, NULL},
};

const FcChoice fc_reactions[] = {
    {"best", N_("Best")},
    {"none", N_("None")},
    {"slow-fall", N_("Slow Fall")},
    {"perfect-landing", N_("Perfect Landing")},
    {"water-entry", N_("Water Entry")},
    {"tumble", N_("Tumble")},
    {NULL, NULL},
};

static const FcChoice jump_kinds[] = {
    {"long", N_("Long jump")},
    {"high", N_("High jump")},
    {NULL, NULL},
};

const FcChoice fc_approaches[] = {
    {"auto", N_("Automatic")},
    {"clear", N_("Clear it")},
    {"grab", N_("Grab the edge")},
    {NULL, NULL},
};

const FcChoice fc_reaches_with[] = {
    {"hands", N_("Its hands")},
    {"feet", N_("Its feet")},
    {"weapon", N_("Weapon")},
    {"reach-weapon", N_("Reach weapon")},
    {NULL, NULL},
};

const FcChoice fc_conditions[] = {
    {"prone", N_("Prone")},
    {"stunned", N_("Stunned")},
    {"dead", N_("Dead")},
    {NULL, NULL},
};

const FcChoice fc_tests[] = {
    {"athletics", N_("Athletics")},
    {"acrobatics", N_("Acrobatics")},
    {"dex_save", N_("Dexterity save")},
    {"con_save", N_("Constitution save")},
    {NULL, NULL},
};

static const FcChoice skills[] = {
    {"athletics", N_("Athletics")},
    {"acrobatics", N_("Acrobatics")},
    {NULL, NULL},
};

#define PLAN(member) FC_FIELD(FcJumpPlan, member)

static const FcField jump_fields[] = {
    {PLAN(kind), .type = FC_FIELD_CHOICE, .fallback = FC_JUMP_NONE, .required = TRUE,
     .choices = jump_kinds},
    {PLAN(to), .type = FC_FIELD_TEXT, .max = FC_MAX_NAME},
    {PLAN(approach), N_("Approach"), FC_FIELD_CHOICE, .choices = fc_approaches},
    {PLAN(height), N_("Height to reach"), FC_FIELD_LENGTH, 0, FC_MAX_HEIGHT, FC_UNSET},
    {PLAN(with), N_("Reach it with"), FC_FIELD_CHOICE, .choices = fc_reaches_with},
    {PLAN(squares_moved), N_("Squares moved"), FC_FIELD_WHOLE, 0, 99, 2},
    {PLAN(skill), N_("Skill"), FC_FIELD_CHOICE, .choices = skills},
    {PLAN(dc_adjust), N_("DC adjustment"), FC_FIELD_BONUS, -FC_MAX_BONUS, FC_MAX_BONUS},
    {0},
};

static gboolean check_jump(const void *record, GError **error)
{
    const FcJumpPlan *plan = record;
    if (plan->kind == FC_JUMP_LONG && !plan->to)
        return fc_refuse(error, _("a long jump needs “to”, the id of a block"));
    if (plan->kind == FC_JUMP_HIGH && plan->height == FC_UNSET)
        return fc_refuse(error, _("a high jump needs “height”"));
    return TRUE;
}

const FcSchema fc_jump_plan_schema = {FC_SCHEMA(FcJumpPlan, jump_fields), .check = check_jump};

/* The fields that play changes, which a creature and its start both have. */
/* clang-format off */
#define PLAYED_FIELDS(Record, no_x)                                                                \
    {FC_FIELD(Record, x), N_("Position"), FC_FIELD_LENGTH, -FC_MAX_COORDINATE, FC_MAX_COORDINATE,  \
     (no_x), .required = TRUE},                                                                    \
    {FC_FIELD(Record, y), N_("Level of its feet"), FC_FIELD_LENGTH, -FC_MAX_COORDINATE,            \
     FC_MAX_COORDINATE, .required = TRUE},                                                         \
    {FC_FIELD(Record, hp), N_("Hit points"), FC_FIELD_WHOLE, 0, FC_MAX_HP, FC_UNSET},              \
    {FC_FIELD(Record, temp_hp), N_("Temporary HP"), FC_FIELD_WHOLE, 0, FC_MAX_HP},                 \
    {FC_FIELD(Record, conditions), N_("Conditions"), FC_FIELD_FLAGS, .choices = fc_conditions},    \
    {FC_FIELD(Record, clinging), N_("Clinging"), FC_FIELD_SWITCH},                                 \
    {FC_FIELD(Record, fallen), N_("Already fallen"), FC_FIELD_LENGTH, 0, FC_MAX_HEIGHT},           \
    {FC_FIELD(Record, descent), N_("Descent"), FC_FIELD_CHOICE, .choices = fc_descents},           \
    {FC_FIELD(Record, support), N_("Support"), FC_FIELD_CHOICE, .choices = supports,               \
     .hint = N_("A flier may be held aloft, tumble when knocked prone, or drop with its wings pinned")},                                      \
    {FC_FIELD(Record, feather_fall), N_("Feather Fall"), FC_FIELD_SWITCH},                         \
    {FC_FIELD(Record, spend_ki), N_("Spends a ki point"), FC_FIELD_SWITCH,                         \
     .hint = N_("A monk of level 2 or 3 adds the Martial Arts die to a Perfect Landing")},         \
    {FC_FIELD(Record, jump), .type = FC_FIELD_RECORD, .record = &fc_jump_plan_schema}
/* clang-format on */

/* This keeps every height within the one that pools of dice are bounded for. */
static gboolean check_fallen(FcLength y, FcLength fallen, GError **error)
{
    if (y + fallen <= FC_MAX_COORDINATE)
        return TRUE;
    return fc_refuse_limit(error, _("with “fallen”, the fall starts above the limit of %s"),
                           fc_length_text(FC_MAX_COORDINATE, FC_UNITS_FEET).text);
}

static gboolean check_start(const void *record, GError **error)
{
    const FcStart *start = record;
    return check_fallen(start->y, start->fallen, error);
}

static gboolean check_creature(const void *record, GError **error)
{
    const FcCreature *creature = record;
    return check_fallen(creature->y, creature->fallen, error);
}

static const FcField start_fields[] = {PLAYED_FIELDS(FcStart, FC_UNSET), {0}};

const FcSchema fc_start_schema = {FC_SCHEMA(FcStart, start_fields), .check = check_start};

static const FcChoice colours[FC_N_TOKEN_COLOURS + 1] = {
    {"purple", N_("Purple")}, {"teal", N_("Teal")},   {"orange", N_("Orange")},
    {"green", N_("Green")},   {"pink", N_("Pink")},   {"blue", N_("Blue")},
    {"red", N_("Red")},       {"olive", N_("Olive")},
};

#define CREATURE(member) FC_FIELD(FcCreature, member)

static const FcField creature_fields[] = {
    {CREATURE(id), .type = FC_FIELD_TEXT, .max = FC_MAX_NAME, .required = TRUE},
    {CREATURE(stats), .type = FC_FIELD_RECORD, .required = TRUE, .record = &fc_stats_schema},
    PLAYED_FIELDS(FcCreature, 0),
    {CREATURE(token_colour), N_("Colour"), FC_FIELD_CHOICE, .fallback = FC_UNSET,
     .choices = colours},
    {CREATURE(party), N_("In the party"), FC_FIELD_SWITCH},
    {CREATURE(hidden), N_("Hidden from players"), FC_FIELD_SWITCH},
    {CREATURE(spends_action), N_("Spends its action"), FC_FIELD_SWITCH, .fallback = TRUE,
     .hint = N_("Otherwise each target first gets a save to step aside")},
    {CREATURE(reaction), N_("Reaction"), FC_FIELD_CHOICE, .choices = fc_reactions},
    {CREATURE(advantage), N_("Advantage on"), FC_FIELD_FLAGS, .choices = fc_tests},
    {CREATURE(disadvantage), N_("Disadvantage on"), FC_FIELD_FLAGS, .choices = fc_tests},
    {CREATURE(start), .type = FC_FIELD_RECORD, .record = &fc_start_schema},
    {0},
};

const FcSchema fc_creature_schema = {FC_SCHEMA(FcCreature, creature_fields),
                                     .check = check_creature};

int fc_creature_colour(const FcCreature *creature)
{
    return creature->token_colour != FC_UNSET
               ? creature->token_colour
               : (int)(g_str_hash(creature->id) % FC_N_TOKEN_COLOURS);
}

FcJumpPlan fc_jump_plan_none(void)
{
    FcJumpPlan plan;
    fc_record_init(&fc_jump_plan_schema, &plan);
    return plan;
}

void fc_jump_plan_aim_long(FcJumpPlan *plan, const char *block)
{
    plan->kind = FC_JUMP_LONG;
    plan->to = block;
    plan->height = FC_UNSET;
}

void fc_jump_plan_aim_high(FcJumpPlan *plan, FcLength height)
{
    plan->kind = FC_JUMP_HIGH;
    plan->to = NULL;
    plan->height = CLAMP(height, 0, FC_MAX_HEIGHT);
}

int fc_creature_hp(const FcCreature *creature)
{
    return creature->hp != FC_UNSET ? creature->hp : creature->stats.max_hp;
}

FcD20 fc_creature_d20(const FcCreature *creature, FcTest test)
{
    int edge = (creature->advantage >> test & 1) - (creature->disadvantage >> test & 1);
    return (FcD20){test, fc_stats_bonus(&creature->stats, test), (FcEdge)edge};
}

FcD20 fc_creature_either_skill(const FcCreature *creature, int dc)
{
    FcD20 athletics = fc_creature_d20(creature, FC_TEST_ATHLETICS);
    FcD20 acrobatics = fc_creature_d20(creature, FC_TEST_ACROBATICS);
    return fc_d20_chance(acrobatics, dc).value > fc_d20_chance(athletics, dc).value ? acrobatics
                                                                                    : athletics;
}

int fc_creature_damage_to_drop(const FcCreature *creature)
{
    int hp = fc_creature_hp(creature);
    return hp > 0 ? hp + creature->temp_hp : 0;
}

static void copy_played_fields(FcCreature *creature, gboolean to_start)
{
    for (const FcField *kept = start_fields; kept->name; kept++) {
        if (kept->type == FC_FIELD_RECORD)
            continue;
        FcField live = fc_schema_find(&fc_creature_schema, kept->name);
        if (to_start)
            fc_field_set(kept, &creature->start, fc_field_get(&live, creature));
        else
            fc_field_set(&live, creature, fc_field_get(kept, &creature->start));
    }
}

void fc_creature_mark_start(FcCreature *creature)
{
    copy_played_fields(creature, TRUE);
    creature->start.jump = creature->jump;
}

void fc_creature_return_to_start(FcCreature *creature)
{
    copy_played_fields(creature, FALSE);
    creature->jump = creature->start.jump;
}
