#include "fc-jump-private.h"
#include "fc-odds.h"

FcFall fc_jump_fall(const FcJump *jump)
{
    return (FcFall){jump->rules, jump->jumper, jump->drop, jump->floor, FC_DESCENT_FALL};
}

static void write_fall(const FcFall *fall, FcRuling *ruling, FcSteps *steps)
{
    FcStep *step = fc_steps_add(steps, FC_STEP_FALL);
    step->fall.height = fall->height;
    step->fall.onto = fall->onto;
    step->fall.dice = fc_fall_write(fall, ruling, &step->branches[0]).dice;
}

static gboolean earns_mercy(const FcJump *jump)
{
    if (!jump->rules->mercy || !jump->floor)
        return jump->rules->mercy;
    FcFall fall = fc_jump_fall(jump);
    g_autoptr(FcRuling) trial = fc_ruling_new(jump->rules, jump->jumper);
    fc_fall_write(&fall, trial, &trial->steps);
    g_autoptr(FcOdds) odds = fc_odds_new(trial, FC_ODDS_ACTOR_ONLY);
    return odds->harm[0].zero_hp.possible;
}

void fc_jump_write_outcome(const FcJump *jump, FcRuling *ruling, FcSteps *steps, FcOutcome outcome)
{
    if (outcome == FC_OUTCOME_FALL && earns_mercy(jump))
        outcome = FC_OUTCOME_STUNNED;
    fc_steps_add_outcome(steps, outcome);
    if (outcome == FC_OUTCOME_PRONE && !jump->jumper->stats.prone_immune)
        fc_steps_add(steps, FC_STEP_PRONE);

    if (outcome == FC_OUTCOME_FALL && !jump->floor) {
        fc_steps_add_note(steps, (FcNote){FC_NOTE_BOTTOMLESS});
    } else if (outcome == FC_OUTCOME_FALL) {
        FcFall fall = fc_jump_fall(jump);
        write_fall(&fall, ruling, steps);
    } else if (jump->rise < 0) {
        FcFall fall = {jump->rules, jump->jumper, -jump->rise, jump->far,
                       outcome == FC_OUTCOME_LAND ? FC_DESCENT_JUMP : FC_DESCENT_FALL};
        write_fall(&fall, ruling, steps);
    }
}

FcCheck *fc_jump_write_high_check(FcSteps *steps, FcD20 d20, int dc)
{
    FcStep *step = fc_steps_add_check(steps, (FcRoll){FC_ROLL_JUMP, .d20 = d20}, dc);
    fc_steps_add_outcome(&step->branches[FC_BAND_MADE], FC_OUTCOME_LAND);
    fc_steps_add_outcome(&step->branches[FC_BAND_MISSED], FC_OUTCOME_SHORT);
    return &step->check;
}

FcLength fc_jump_reach_with(FcReachWith with, FcLength hands)
{
    if (with == FC_WITH_FEET)
        return 0;
    return hands + (with == FC_WITH_REACH_WEAPON ? FC_REACH_WEAPON_LENGTH : 0);
}

void fc_jump_write_clamber(const FcCreature *climber, const FcBlock *block, FcSteps *steps)
{
    FcRoll roll = {FC_ROLL_CLAMBER, .d20 = fc_creature_d20(climber, FC_TEST_ATHLETICS)};
    FcSteps *made = &fc_steps_add_check(steps, roll, block->climb_dc)->branches[FC_BAND_MADE];
    fc_steps_add(made, FC_STEP_CLIMB_UP);
    if (!climber->stats.prone_immune)
        fc_steps_add(made, FC_STEP_PRONE);
}

static FcJumpFacts write_high(const FcJump *jump, FcRuling *ruling)
{
    FcJumpFacts facts = {
        .kind = FC_JUMP_HIGH, .height = jump->plan.height, .with = jump->plan.with};
    if (jump->rules->jump == FC_JUMP_RULES_SRD)
        fc_standard_write_high(jump, ruling, &facts);
    else
        fc_zyraen_write_high(jump, ruling, &facts);
    return facts;
}

static FcJumpFacts write_without_gap(const FcJump *jump, FcRuling *ruling)
{
    fc_steps_add_note(&ruling->steps, (FcNote){FC_NOTE_NO_GAP});
    if (jump->rise <= 0) {
        fc_jump_write_outcome(jump, ruling, &ruling->steps, FC_OUTCOME_LAND);
        return (FcJumpFacts){.kind = FC_JUMP_LONG};
    }
    FcJump upward = *jump;
    upward.plan.height = jump->rise;
    upward.plan.with = FC_WITH_HANDS;
    upward.plan.squares_moved = FC_RUN_UP_SQUARES;
    return write_high(&upward, ruling);
}

FcJumpFacts fc_jump_write(const FcJump *jump, FcRuling *ruling)
{
    if (jump->plan.kind == FC_JUMP_HIGH)
        return write_high(jump, ruling);
    if (jump->gap == 0)
        return write_without_gap(jump, ruling);

    FcJumpFacts facts = {.kind = FC_JUMP_LONG, .squares = fc_ceil_div(jump->gap, FC_SQUARE)};
    if (jump->obstacle)
        facts.bar = FC_JUMP_BLOCKED;
    else if (jump->rules->jump == FC_JUMP_RULES_SRD)
        fc_standard_write_long(jump, ruling, &facts);
    else
        fc_zyraen_write_long(jump, ruling, &facts);
    return facts;
}

FcLength fc_jump_gap_step(const FcRules *rules)
{
    return rules->jump == FC_JUMP_RULES_SRD ? FC_FOOT : FC_SQUARE;
}
