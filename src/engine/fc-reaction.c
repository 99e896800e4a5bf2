#include "fc-reaction.h"

#include "fc-odds.h"

#define REACTION_DC 15
#define SLOW_FALL_PER_LEVEL 5
#define FIRST_KI_LEVEL 2

/* Means that are equal may differ in their last digits. */
#define RELATIVE_TIE 1e-11

static FcReactionBar bar_to(const FcFall *fall, FcReaction reaction)
{
    const FcStats *stats = &fall->faller->stats;
    if (!fc_rule_set_offers(&fall->rules->fall, reaction))
        return FC_BAR_NOT_IN_RULES;
    if (reaction == FC_REACTION_SLOW_FALL && stats->monk_level < FC_SLOW_FALL_LEVEL)
        return FC_BAR_NOT_A_MONK;
    if (reaction == FC_REACTION_PERFECT_LANDING &&
        fc_fall_free_height(fall) > FC_PERFECT_LANDING_HEIGHT)
        return FC_BAR_TOO_HIGH;
    if (reaction == FC_REACTION_WATER_ENTRY && fc_block_is_solid(fall->onto))
        return FC_BAR_NOT_WATER;
    if (reaction == FC_REACTION_TUMBLE && !stats->trained_acrobatics)
        return FC_BAR_UNTRAINED;
    if (fc_creature_hp(fall->faller) == 0)
        return FC_BAR_AT_ZERO_HP;
    return fc_fall_forgoes_landing(fall) ? FC_BAR_ATTACKING : FC_BAR_NONE;
}

gboolean fc_reaction_takes_ki(const FcRules *rules, const FcStats *stats)
{
    return fc_rule_set_offers(&rules->fall, FC_REACTION_PERFECT_LANDING) &&
           stats->monk_level >= FIRST_KI_LEVEL && stats->monk_level < FC_SLOW_FALL_LEVEL;
}

static void write_perfect_landing(const FcFall *fall, FcSteps *steps)
{
    const FcCreature *faller = fall->faller;
    const FcStats *stats = &faller->stats;
    FcAmount amount = {{{FC_ROLL_LANDING_DIE, .dice = {1, 8, 0}}},
                       .n_rolls = 1,
                       .bonus = fc_ability_modifier(stats->dex),
                       .divisor = 1};
    if (faller->spend_ki && fc_reaction_takes_ki(fall->rules, stats))
        amount.rolls[amount.n_rolls++] =
            (FcRoll){FC_ROLL_MARTIAL_ARTS, .dice = {1, stats->martial_arts_die, 0}};

    FcRoll roll = {FC_ROLL_LANDING_SAVE, .d20 = fc_creature_d20(faller, FC_TEST_DEX_SAVE)};
    FcStep *save = fc_steps_add_check(steps, roll, REACTION_DC);
    fc_steps_add(&save->branches[FC_BAND_MADE], FC_STEP_REDUCE)->amount = amount;
}

static void write_effect(const FcFall *fall, FcReaction reaction, FcSteps *steps)
{
    const FcCreature *faller = fall->faller;
    if (reaction == FC_REACTION_SLOW_FALL) {
        fc_steps_add(steps, FC_STEP_REDUCE)->amount =
            (FcAmount){.bonus = SLOW_FALL_PER_LEVEL * faller->stats.monk_level, .divisor = 1};
    } else if (reaction == FC_REACTION_PERFECT_LANDING) {
        write_perfect_landing(fall, steps);
    } else if (reaction == FC_REACTION_WATER_ENTRY) {
        FcRoll roll = {FC_ROLL_WATER_ENTRY, .d20 = fc_creature_either_skill(faller, REACTION_DC)};
        FcStep *check = fc_steps_add_check(steps, roll, REACTION_DC);
        fc_steps_add_scale(&check->branches[FC_BAND_MADE], FC_SCALE_REACTION, 1, 2);
    } else if (reaction == FC_REACTION_TUMBLE) {
        FcRoll roll = {FC_ROLL_TUMBLE, .d20 = fc_creature_d20(faller, FC_TEST_ACROBATICS)};
        fc_steps_add(steps, FC_STEP_REDUCE)->amount =
            (FcAmount){{roll}, .n_rolls = 1, .divisor = 2};
    }
}

static FcReaction weigh_open_reactions(const FcFall *fall, const FcRuling *ruling,
                                       const FcSteps *steps, FcFallFacts *facts)
{
    double *means = facts->reaction_means;
    FcReaction best = FC_REACTION_NONE;
    for (FcReaction reaction = FC_REACTION_NONE; reaction < FC_N_REACTIONS; reaction++) {
        if (facts->bars[reaction] != FC_BAR_NONE)
            continue;
        g_auto(FcSteps) effect = {0};
        write_effect(fall, reaction, &effect);
        means[reaction] = fc_odds_mean_after(ruling, steps, &effect);
        if (means[reaction] < means[best] * (1 - RELATIVE_TIE))
            best = reaction;
    }
    return best;
}

void fc_reaction_write(const FcFall *fall, const FcRuling *ruling, FcSteps *steps,
                       FcFallFacts *facts)
{
    gboolean any_open = FALSE;
    for (FcReaction reaction = FC_REACTION_SLOW_FALL; reaction < FC_N_REACTIONS; reaction++) {
        facts->bars[reaction] = bar_to(fall, reaction);
        any_open |= facts->bars[reaction] == FC_BAR_NONE;
    }
    facts->reaction = FC_REACTION_NONE;
    if (facts->dice.count == 0)
        return;

    FcReaction wanted = fall->faller->reaction;
    FcReaction best =
        any_open ? weigh_open_reactions(fall, ruling, steps, facts) : FC_REACTION_NONE;
    if (facts->bars[wanted] != FC_BAR_NONE)
        fc_steps_add_note(
            steps, (FcNote){FC_NOTE_REACTION_CLOSED, {(int)wanted, (int)facts->bars[wanted]}});
    else
        facts->reaction = wanted == FC_REACTION_BEST ? best : wanted;

    if (facts->reaction != FC_REACTION_NONE) {
        fc_steps_add_note(steps, (FcNote){FC_NOTE_REACTION_USED, {(int)facts->reaction}});
        write_effect(fall, facts->reaction, steps);
    }
}
