#include "fc-fall.h"

#include "fc-impact.h"
#include "fc-reaction.h"

#define FLOATED_PER_ROUND FC_FEET(60)
#define FALLEN_PER_ROUND FC_FEET(500)

static const FcSizeRule *size_rule(const FcFall *fall)
{
    return &fall->rules->fall.sizes.of[fall->faller->stats.size];
}

FcLength fc_fall_free_height(const FcFall *fall)
{
    return fall->faller->feather_fall ? MAX(0, fall->height - FC_FEATHER_FALL_RANGE) : fall->height;
}

gboolean fc_fall_forgoes_landing(const FcFall *fall)
{
    return fall->descent == FC_DESCENT_ATTACK &&
           fc_rules_impact(fall->rules) == FC_IMPACT_SIZE_TABLE;
}

FcLength fc_fall_round_length(const FcCreature *faller, FcLength fallen)
{
    if (faller->feather_fall && fallen < FC_FEATHER_FALL_RANGE)
        return MIN(FLOATED_PER_ROUND, FC_FEATHER_FALL_RANGE - fallen);
    return FALLEN_PER_ROUND;
}

int fc_fall_rounds(const FcCreature *faller, FcLength fallen, FcLength left)
{
    FcLength floated = faller->feather_fall ? CLAMP(FC_FEATHER_FALL_RANGE - fallen, 0, left) : 0;
    return fc_ceil_div(floated, FLOATED_PER_ROUND) + fc_ceil_div(left - floated, FALLEN_PER_ROUND);
}

static FcLength shorten(FcSteps *notes, FcNoteKind why, FcLength distance, FcLength by)
{
    if (by == 0 || distance == 0)
        return distance;
    FcLength left = MAX(0, distance - by);
    fc_steps_add_note(notes, (FcNote){why, {by, left}});
    return left;
}

static FcLength after_ground(const FcFall *fall, FcSteps *notes, FcLength distance)
{
    const FcRuleSet *set = &fall->rules->fall;
    if (set->soft_ground == 0 || distance == 0)
        return distance;
    if (fc_surface_is_soft(fall->onto->surface))
        return shorten(notes, FC_NOTE_SOFT_GROUND, distance, set->soft_ground);

    if (fc_block_is_solid(fall->onto) || set->soft_water_depth == FC_UNSET)
        fc_steps_add_note(notes, (FcNote){FC_NOTE_HARD_GROUND, {distance}});
    else if (fc_block_depth(fall->onto) < set->soft_water_depth)
        fc_steps_add_note(notes,
                          (FcNote){FC_NOTE_SHALLOW_WATER, {set->soft_water_depth, distance}});
    else
        return shorten(notes, FC_NOTE_DEEP_WATER, distance, set->soft_ground);
    return distance;
}

static FcLength after_control(const FcFall *fall, FcSteps *notes, FcLength distance)
{
    if (fc_fall_forgoes_landing(fall)) {
        fc_steps_add_note(notes, (FcNote){FC_NOTE_ATTACK_FORGOES});
        return distance;
    }
    if (!fall->rules->fall.controlled_falls || fall->descent == FC_DESCENT_FALL || distance == 0)
        return distance;

    FcD20 acrobatics = fc_creature_d20(fall->faller, FC_TEST_ACROBATICS);
    FcLength safe = FC_FEET(MAX(0, 10 + acrobatics.bonus + 5 * acrobatics.edge));
    if (distance <= safe) {
        fc_steps_add_note(notes, (FcNote){FC_NOTE_WITHIN_SAFE, {safe}});
        return 0;
    }
    if (fall->rules->controlled_fall == FC_CONTROLLED_SUBTRACT)
        return shorten(notes, FC_NOTE_SAFE_SUBTRACTED, distance, safe);
    fc_steps_add_note(notes, (FcNote){FC_NOTE_BEYOND_SAFE, {safe, distance}});
    return distance;
}

/* The distance that the dice come from. Its reasons go to the notes, if there are any. */
static FcLength counted_distance(const FcFall *fall, FcSteps *notes)
{
    const FcStats *stats = &fall->faller->stats;
    FcLength distance = fc_fall_free_height(fall);
    if (fall->faller->feather_fall)
        fc_steps_add_note(notes,
                          (FcNote){FC_NOTE_FEATHER_FALL, {fall->height - distance, distance}});
    distance = shorten(notes, FC_NOTE_SHORTENED, distance, stats->fall_shortened_by);
    if (fall->tumbling)
        distance = shorten(notes, FC_NOTE_TUMBLING_FLIER, distance, stats->fly_speed);
    return after_control(fall, notes, after_ground(fall, notes, distance));
}

FcDice fc_fall_dice(const FcFall *fall)
{
    return fc_size_rule_dice(size_rule(fall), counted_distance(fall, NULL));
}

/* The dice after a made water check, which are the usual ones where there is no such check. */
static FcDice eased_dice(const FcFall *fall, FcLength distance)
{
    const FcRuleSet *set = &fall->rules->fall;
    if (set->water_check_dc != FC_UNSET && !fc_block_is_solid(fall->onto) &&
        !fc_fall_forgoes_landing(fall))
        distance = MAX(0, distance - set->water_check_shortens);
    return fc_size_rule_dice(size_rule(fall), distance);
}

static gboolean is_terminal(const FcFall *fall)
{
    FcLength terminal = fc_rules_terminal_height(fall->rules, fall->faller->stats.size);
    return terminal != FC_UNSET && fc_fall_free_height(fall) >= terminal;
}

/* A count that grows with the height, and does so wherever the watched thing changes. */
static int severity(const FcFall *fall, FcLength height, FcWatch watch)
{
    FcFall moved = *fall;
    moved.height = height;
    int count = fc_fall_dice(&moved).count;
    if (watch == FC_WATCH_RULING)
        count += eased_dice(&moved, counted_distance(&moved, NULL)).count + is_terminal(&moved) +
                 (fc_fall_free_height(&moved) > FC_PERFECT_LANDING_HEIGHT);
    return count;
}

FcLength fc_fall_next_change(const FcFall *fall, FcWatch watch, FcLength above, FcLength limit)
{
    int before = severity(fall, above, watch);
    if (above >= limit || severity(fall, limit, watch) == before)
        return FC_UNSET;
    while (limit - above > 1) {
        FcLength middle = above + (limit - above) / 2;
        *(severity(fall, middle, watch) == before ? &above : &limit) = middle;
    }
    return limit;
}

static void write_damage(FcSteps *steps, FcDice dice)
{
    fc_steps_add(steps, FC_STEP_DAMAGE)->damage = (FcRoll){FC_ROLL_FALL_DAMAGE, .dice = dice};
}

static void write_damage_and_impact(const FcFall *fall, FcRuling *ruling, FcSteps *steps,
                                    FcLength distance)
{
    const FcRuleSet *set = &fall->rules->fall;
    FcDice dice = fc_size_rule_dice(size_rule(fall), distance);
    FcDice eased = eased_dice(fall, distance);
    FcTargets targets = fc_impact_add_targets(fall, ruling);

    if (eased.count == dice.count) {
        write_damage(steps, dice);
        fc_impact_write(fall, ruling, targets, dice.count > 0, steps);
        return;
    }

    FcRoll roll = {FC_ROLL_WATER_CHECK,
                   .d20 = fc_creature_either_skill(fall->faller, set->water_check_dc)};
    FcSteps *branches = fc_steps_add_check(steps, roll, set->water_check_dc)->branches;
    write_damage(&branches[FC_BAND_MADE], eased);
    write_damage(&branches[FC_BAND_MISSED], dice);
    if (eased.count > 0) {
        fc_impact_write(fall, ruling, targets, TRUE, steps);
    } else {
        fc_impact_write(fall, ruling, targets, FALSE, &branches[FC_BAND_MADE]);
        fc_impact_write(fall, ruling, targets, TRUE, &branches[FC_BAND_MISSED]);
    }
}

static int write_terminal_save(const FcFall *fall, FcSteps *steps)
{
    FcLength terminal = fc_rules_terminal_height(fall->rules, fall->faller->stats.size);
    if (terminal == FC_UNSET)
        return FC_UNSET;
    if (!is_terminal(fall)) {
        fc_steps_add_note(steps, (FcNote){FC_NOTE_BELOW_TERMINAL, {terminal}});
        return FC_UNSET;
    }
    if (fall->faller->stats.defences & FC_DEFENCE_IMMUNE) {
        fc_steps_add_note(steps, (FcNote){FC_NOTE_IMMUNE_AT_TERMINAL});
        return FC_UNSET;
    }
    fc_steps_add_note(steps, (FcNote){FC_NOTE_AT_TERMINAL, {terminal}});
    FcRoll roll = {FC_ROLL_TERMINAL_SAVE, .d20 = fc_creature_d20(fall->faller, FC_TEST_CON_SAVE)};
    FcStep *save = fc_steps_add_check(steps, roll, size_rule(fall)->terminal_dc);
    fc_steps_add(&save->branches[FC_BAND_MISSED], FC_STEP_DROP);
    return save->check.dc;
}

FcFallFacts fc_fall_write(const FcFall *fall, FcRuling *ruling, FcSteps *steps)
{
    const FcStats *stats = &fall->faller->stats;
    fc_steps_add_note(steps, (FcNote){FC_NOTE_DICE_RULE, {(int)stats->size}});
    FcLength distance = counted_distance(fall, steps);
    FcFallFacts facts = {
        .dice = fc_size_rule_dice(size_rule(fall), distance),
        .rounds = fc_fall_rounds(fall->faller, 0, fall->height),
    };

    write_damage_and_impact(fall, ruling, steps, distance);
    fc_reaction_write(fall, ruling, steps, &facts);
    if (facts.dice.count > 0) {
        fc_steps_add_defences(steps, stats);
        if (stats->prone_immune)
            fc_steps_add_note(steps, (FcNote){FC_NOTE_PRONE_IMMUNE});
        else
            fc_steps_add(steps, FC_STEP_PRONE_IF_HURT);
    }
    if (fall->onto->hazard.count > 0)
        fc_steps_add_dice(steps, FC_STEP_ADD, (FcRoll){FC_ROLL_HAZARD, .dice = fall->onto->hazard});
    facts.terminal_dc = write_terminal_save(fall, steps);
    return facts;
}
