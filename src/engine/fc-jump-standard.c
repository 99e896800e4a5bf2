/* Jumping by the standard 5E rules. */

#include "fc-jump-private.h"

#define RUN_UP (FC_RUN_UP_SQUARES * FC_SQUARE)
#define HURDLE_DC 10

static FcLength covered(const FcStats *stats, int feet, gboolean running)
{
    return FC_FEET(MAX(0, feet) * stats->jump_multiplier / (running ? 1 : 2));
}

static FcLength greatest_lift(const FcStats *stats, gboolean running)
{
    return covered(stats, 3 + fc_ability_modifier(stats->str), running);
}

static FcLength arms_reach(const FcStats *stats)
{
    return fc_stats_height(stats) * 3 / 2;
}

void fc_standard_write_high(const FcJump *jump, FcRuling *ruling, FcJumpFacts *facts)
{
    const FcStats *stats = &jump->jumper->stats;
    facts->running_start = jump->plan.squares_moved >= FC_RUN_UP_SQUARES;
    facts->reach = fc_jump_reach_with(facts->with, arms_reach(stats));
    facts->lift = MAX(0, facts->height - facts->reach);

    FcLength most = greatest_lift(stats, facts->running_start);
    fc_steps_add_note(&ruling->steps,
                      (FcNote){facts->running_start ? FC_NOTE_RUNNING_LIFT : FC_NOTE_STANDING_LIFT,
                               {most, most + facts->reach}});
    fc_steps_add_outcome(&ruling->steps, facts->lift <= most ? FC_OUTCOME_LAND : FC_OUTCOME_SHORT);
}

static void write_hurdle(const FcJump *jump, FcRuling *ruling, FcJumpFacts *facts)
{
    FcRoll roll = {FC_ROLL_JUMP, .d20 = fc_creature_d20(jump->jumper, FC_TEST_ATHLETICS)};
    fc_steps_add_note(&ruling->steps, (FcNote){FC_NOTE_RISE_NEEDS_CHECK, {jump->rise}});
    FcStep *step = fc_steps_add_check(&ruling->steps, roll, HURDLE_DC + jump->plan.dc_adjust);
    fc_jump_write_outcome(jump, ruling, &step->branches[FC_BAND_MADE], FC_OUTCOME_LAND);
    fc_jump_write_outcome(jump, ruling, &step->branches[FC_BAND_MISSED], FC_OUTCOME_CLING);
    facts->check = &step->check;
    facts->lift = MAX(facts->lift, jump->rise);
}

void fc_standard_write_long(const FcJump *jump, FcRuling *ruling, FcJumpFacts *facts)
{
    const FcStats *stats = &jump->jumper->stats;
    FcSteps *steps = &ruling->steps;
    facts->running_start = jump->room >= RUN_UP;
    facts->run_up = facts->running_start ? FC_RUN_UP_SQUARES : 0;
    facts->movement = facts->run_up * FC_SQUARE + jump->gap;
    facts->needs_run = facts->movement > stats->speed;
    facts->range = covered(stats, stats->str, facts->running_start);
    facts->reach = arms_reach(stats);
    facts->lift = MIN(jump->gap, facts->range) / 4;
    fc_steps_add_note(
        steps, (FcNote){facts->running_start ? FC_NOTE_RUNNING_RANGE : FC_NOTE_STANDING_RANGE,
                        {facts->range}});

    FcLength highest = greatest_lift(stats, facts->running_start) + facts->reach;
    if (jump->gap > facts->range) {
        fc_steps_add_note(steps, (FcNote){FC_NOTE_GAP_TOO_LONG, {jump->gap}});
        fc_jump_write_outcome(jump, ruling, steps, FC_OUTCOME_FALL);
    } else if (jump->rise <= 0) {
        fc_jump_write_outcome(jump, ruling, steps, FC_OUTCOME_LAND);
    } else if (jump->rise <= facts->range / 4) {
        write_hurdle(jump, ruling, facts);
    } else if (jump->rise <= highest) {
        facts->lift = MAX(facts->lift, jump->rise - facts->reach);
        fc_steps_add_note(steps, (FcNote){FC_NOTE_RISE_WITHIN_REACH, {jump->rise, highest}});
        fc_jump_write_outcome(jump, ruling, steps, FC_OUTCOME_CLING);
    } else {
        fc_steps_add_note(steps, (FcNote){FC_NOTE_RISE_OUT_OF_REACH, {jump->rise, highest}});
        fc_jump_write_outcome(jump, ruling, steps, FC_OUTCOME_FALL);
    }
}
