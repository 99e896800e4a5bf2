/* Zyraen's jump DCs. */

#include "fc-jump-private.h"

#define DC_PER_SQUARE 10
#define DC_PER_HALF_FOOT 5
#define DC_PER_FOOT_BEYOND_TABLE 10
#define HALF_FOOT (FC_FOOT / 2)
#define MOVING_BONUS 5
#define RUNNING_SQUARES 2
#define HOLD_ON_DC 10
#define WORTH_CLEARING 0.75

int fc_zyraen_long_dc(int squares)
{
    return DC_PER_SQUARE * squares;
}

FcLength fc_zyraen_free_height(int squares)
{
    return HALF_FOOT * (1 + squares);
}

int fc_zyraen_high_dc(int feet)
{
    static const int table[FC_HIGH_JUMP_TABLE_FEET] = {8, 16, 25, 35, 45};
    int beyond = MAX(0, feet - FC_HIGH_JUMP_TABLE_FEET);
    return table[feet - beyond - 1] + beyond * DC_PER_FOOT_BEYOND_TABLE;
}

static int high_jump_dc(const FcJump *jump, FcLength lift, FcSteps *notes)
{
    int feet = fc_ceil_div(lift, FC_FEET(jump->jumper->stats.jump_multiplier));
    if (feet > FC_HIGH_JUMP_TABLE_FEET)
        fc_steps_add_note(notes, (FcNote){FC_NOTE_BEYOND_TABLE});
    return fc_zyraen_high_dc(feet) + jump->plan.dc_adjust;
}

static int moving_bonus(int squares_moved, FcSteps *notes)
{
    if (squares_moved < 1 || squares_moved > 2)
        return 0;
    fc_steps_add_note(notes, (FcNote){FC_NOTE_MOVING_BONUS});
    return MOVING_BONUS;
}

static FcD20 jump_d20(const FcJump *jump, FcSteps *notes)
{
    FcD20 d20 = fc_creature_d20(jump->jumper, jump->plan.skill);
    int multiplier = jump->jumper->stats.jump_multiplier;
    if (jump->plan.skill == FC_TEST_ACROBATICS) {
        d20.bonus -= jump->rules->acrobatics_penalty;
        fc_steps_add_note(notes,
                          (FcNote){FC_NOTE_ACROBATICS_INSTEAD, {jump->rules->acrobatics_penalty}});
    }
    if (multiplier > 1)
        fc_steps_add_note(notes, (FcNote){FC_NOTE_MAGIC, {multiplier}});
    return d20;
}

void fc_zyraen_write_high(const FcJump *jump, FcRuling *ruling, FcJumpFacts *facts)
{
    FcSteps *steps = &ruling->steps;
    facts->reach = fc_jump_reach_with(facts->with, fc_stats_standing_reach(&jump->jumper->stats));
    facts->lift = MAX(0, facts->height - facts->reach);
    if (facts->lift == 0) {
        fc_steps_add_note(steps, (FcNote){FC_NOTE_NO_LIFT_NEEDED, {facts->height, facts->reach}});
        return;
    }
    fc_steps_add_note(steps, (FcNote){FC_NOTE_LIFT, {facts->height, facts->reach, facts->lift}});
    int dc = high_jump_dc(jump, facts->lift, steps);
    FcD20 d20 = jump_d20(jump, steps);
    d20.bonus += moving_bonus(jump->plan.squares_moved, steps);
    facts->check = fc_jump_write_high_check(steps, d20, dc);
}

static void plan_movement(const FcJump *jump, FcSteps *notes, FcJumpFacts *facts)
{
    int walked = jump->jumper->stats.speed / FC_SQUARE;
    int leap = facts->squares + 1;
    facts->budget = walked + RUNNING_SQUARES;
    if (leap > facts->budget) {
        facts->bar = FC_JUMP_TOO_SLOW;
        return;
    }
    int room = CLAMP(jump->room / FC_SQUARE, 0, FC_RUN_UP_SQUARES);
    facts->run_up = MIN(room, facts->budget - leap);
    facts->running_start = facts->run_up == FC_RUN_UP_SQUARES;
    facts->needs_run = facts->run_up + leap > walked;
    facts->movement = (facts->run_up + leap) * FC_SQUARE;

    FcNoteKind start = facts->running_start        ? FC_NOTE_RUNNING_START
                       : room == FC_RUN_UP_SQUARES ? FC_NOTE_NO_SPEED_FOR_RUN_UP
                                                   : FC_NOTE_STANDING_START;
    fc_steps_add_note(notes, (FcNote){start, {jump->room}});
}

static void price_clearing(const FcJump *jump, FcJumpFacts *facts)
{
    facts->free_height = fc_zyraen_free_height(facts->squares);
    facts->extra_half_feet = MAX(0, fc_ceil_div(jump->rise - facts->free_height, HALF_FOOT));
    facts->gap_dc = fc_zyraen_long_dc(facts->squares);
    facts->rise_dc = DC_PER_HALF_FOOT * facts->extra_half_feet;
    facts->lift = facts->free_height + HALF_FOOT * facts->extra_half_feet;
}

static FcApproach choose_approach(const FcJump *jump, const FcJumpFacts *facts,
                                  const FcCheck *clearing)
{
    if (jump->plan.approach != FC_APPROACH_AUTO)
        return jump->plan.approach;
    /* A sum of twentieths may fall a hair short of three in four. */
    gboolean likely = fc_check_chance(clearing, FC_BAND_MADE).value > WORTH_CLEARING - 1e-9;
    return facts->extra_half_feet <= 1 || likely ? FC_APPROACH_CLEAR : FC_APPROACH_GRAB;
}

static void price_grabbing(const FcJump *jump, FcSteps *notes, FcJumpFacts *facts, FcCheck *check)
{
    FcLength excess = jump->rise - facts->reach;
    check->dc -= facts->rise_dc;
    facts->rise_dc = 0;
    facts->extra_half_feet = 0;
    facts->lift = MAX(facts->free_height, excess);
    if (excess <= 0) {
        fc_steps_add_note(notes, (FcNote){FC_NOTE_GRAB_WITHIN_REACH, {facts->reach}});
        return;
    }
    fc_steps_add_note(notes, (FcNote){FC_NOTE_GRAB_ABOVE_REACH, {facts->reach, excess}});
    check->second_dc = high_jump_dc(jump, excess, notes);
    check->second_bonus = moving_bonus(facts->run_up, notes);
}

/* After a success or a narrow miss, clambering up needs no roll. */
static void write_narrow(const FcJump *jump, FcRuling *ruling, FcSteps *steps, FcOutcome outcome)
{
    fc_jump_write_outcome(jump, ruling, steps, outcome);
    if (outcome == FC_OUTCOME_CLING)
        fc_steps_add(steps, FC_STEP_CLIMB_UP);
}

static void write_bands(const FcJump *jump, FcRuling *ruling, FcApproach approach, FcSteps *bands)
{
    gboolean clearing = approach == FC_APPROACH_CLEAR;
    gboolean sprawls = clearing && jump->rules->near_miss == FC_NEAR_MISS_PRONE;
    FcOutcome near_miss = sprawls ? FC_OUTCOME_PRONE : FC_OUTCOME_CLING;

    write_narrow(jump, ruling, &bands[FC_BAND_MADE], clearing ? FC_OUTCOME_LAND : FC_OUTCOME_CLING);
    write_narrow(jump, ruling, &bands[FC_BAND_MISSED], near_miss);

    FcRoll roll = {FC_ROLL_HOLD_ON, .d20 = {FC_TEST_PLAIN}};
    FcSteps *save = fc_steps_add_check(&bands[FC_BAND_MISSED_BY_10], roll, HOLD_ON_DC)->branches;
    write_narrow(jump, ruling, &save[FC_BAND_MADE], near_miss);
    fc_jump_write_outcome(jump, ruling, &save[FC_BAND_MISSED],
                          sprawls ? FC_OUTCOME_CLING : FC_OUTCOME_FALL);
    if (sprawls)
        fc_jump_write_clamber(jump->jumper, jump->far, &save[FC_BAND_MISSED]);

    fc_jump_write_outcome(jump, ruling, &bands[FC_BAND_MISSED_BY_MORE], FC_OUTCOME_FALL);
}

void fc_zyraen_write_long(const FcJump *jump, FcRuling *ruling, FcJumpFacts *facts)
{
    const FcStats *stats = &jump->jumper->stats;
    FcSteps *steps = &ruling->steps;
    plan_movement(jump, steps, facts);
    if (facts->bar != FC_JUMP_POSSIBLE)
        return;

    facts->reach = fc_stats_standing_reach(stats);
    price_clearing(jump, facts);
    FcCheck check = {
        .roll = {FC_ROLL_JUMP, .d20 = jump_d20(jump, steps)},
        .dc = facts->gap_dc + facts->rise_dc + jump->plan.dc_adjust,
        .multiplier = (facts->running_start ? 2 : 1) * stats->jump_multiplier,
        .graded = TRUE,
        .second_dc = FC_UNSET,
    };
    facts->approach = choose_approach(jump, facts, &check);
    if (facts->approach == FC_APPROACH_GRAB)
        price_grabbing(jump, steps, facts, &check);
    else if (jump->rise > 0)
        fc_steps_add_note(steps, (FcNote){facts->rise_dc > 0 ? FC_NOTE_ABOVE_FREE_HEIGHT
                                                             : FC_NOTE_WITHIN_FREE_HEIGHT,
                                          {jump->rise, facts->free_height}});

    FcStep *step = fc_steps_add(steps, FC_STEP_CHECK);
    step->check = check;
    facts->check = &step->check;
    write_bands(jump, ruling, facts->approach, step->branches);
}
