#include "fc-solver.h"

#include "fc-landing-edit.h"
#include "fc-party.h"
#include "fc-situation.h"

#include <glib/gi18n.h>

/* A chance that equals the limit may differ from it in its last digits. */
#define TIE 1e-12

/* Wider than any creature can jump by either rule set. */
#define WIDEST_GAP FC_FEET(2000)

const FcChoice fc_perils[] = {
    {"drop", N_("Anyone at 0 HP")},
    {"death", N_("Anyone killed")},
    {NULL, NULL},
};

static const FcVerdict *first_of(const GPtrArray *members)
{
    return members->pdata[0];
}

gboolean fc_solver_applies_to(const FcVerdict *verdict)
{
    return verdict->kind == FC_VERDICT_FALL || fc_verdict_crosses_gap(verdict);
}

static FcChance chance_of_peril(const FcVerdict *member, FcPeril peril, FcLength height,
                                gboolean reacting)
{
    FcCreature faller = *member->creature;
    FcFall fall = member->fall;
    if (!reacting)
        faller.reaction = FC_REACTION_NONE;
    fall.faller = &faller;
    fall.height = height;
    g_autoptr(FcRuling) ruling = fc_ruling_new(&member->rules, &faller);
    fc_fall_write(&fall, ruling, &ruling->steps);
    g_autoptr(FcOdds) odds = fc_odds_new(ruling, FC_ODDS_ACTOR_ONLY);
    return peril == FC_PERIL_DEATH ? odds->harm[0].killed : odds->harm[0].zero_hp;
}

static FcChance chance_of_crossing(const FcVerdict *member, FcLength gap)
{
    FcJump jump = member->jump;
    jump.gap = gap < fc_gap_narrowest(member->creature) ? 0 : gap;
    jump.floor = NULL; /* a fall never gets across, whatever it lands on */
    g_autoptr(FcRuling) ruling = fc_ruling_new(&member->rules, member->creature);
    if (fc_jump_write(&jump, ruling).bar != FC_JUMP_POSSIBLE)
        return fc_chance_known(FALSE);
    g_autoptr(FcOdds) odds = fc_odds_new(ruling, FC_ODDS_ACTOR_ONLY);
    return odds->gets_across;
}

FcChance fc_solver_chance(const FcVerdict *member, FcPeril peril, FcLength size)
{
    return member->kind == FC_VERDICT_FALL ? chance_of_peril(member, peril, size, TRUE)
                                           : chance_of_crossing(member, size);
}

static FcChance chance_for_any(const GPtrArray *members, FcPeril peril, FcLength height,
                               gboolean reacting)
{
    FcChance any = fc_chance_known(FALSE);
    for (guint i = 0; i < members->len; i++)
        any = fc_chance_of_either(any, chance_of_peril(members->pdata[i], peril, height, reacting));
    return any;
}

FcChance fc_solver_party_chance(const GPtrArray *members, FcPeril peril, FcLength size)
{
    if (first_of(members)->kind == FC_VERDICT_FALL)
        return chance_for_any(members, peril, size, TRUE);
    FcChance worst = fc_chance_known(TRUE);
    for (guint i = 0; i < members->len; i++) {
        FcChance chance = chance_of_crossing(members->pdata[i], size);
        if (fc_chance_value(chance) < fc_chance_value(worst))
            worst = chance;
    }
    return worst;
}

static gboolean breaks(const GPtrArray *members, FcGoal goal, FcLength height, gboolean reacting)
{
    FcChance chance = chance_for_any(members, goal.peril, height, reacting);
    return goal.limit > 0 ? fc_chance_value(chance) > goal.limit + TIE : chance.possible;
}

/* Without reactions, risk only grows with height, and it is never less than the real risk. So
 * halving finds a height below which the limit surely holds. */
static FcLength first_height_in_doubt(const GPtrArray *members, FcGoal goal)
{
    FcLength safe = 0;
    FcLength risky = FC_SQUARE;
    while (!breaks(members, goal, risky, FALSE)) {
        if (risky == FC_MAX_HEIGHT)
            return FC_UNSET;
        safe = risky;
        risky = MIN(2 * risky, FC_MAX_HEIGHT);
    }
    while (risky - safe > 1) {
        FcLength middle = safe + (risky - safe) / 2;
        *(breaks(members, goal, middle, FALSE) ? &risky : &safe) = middle;
    }
    return risky;
}

static FcLength next_change_for_any(const GPtrArray *members, FcLength height)
{
    FcLength next = FC_UNSET;
    for (guint i = 0; i < members->len; i++) {
        const FcVerdict *member = members->pdata[i];
        FcLength change = fc_fall_next_change(&member->fall, FC_WATCH_RULING, height,
                                              next != FC_UNSET ? next : FC_MAX_HEIGHT);
        next = change != FC_UNSET ? change : next;
    }
    return next;
}

static FcLength first_broken_height(const GPtrArray *members, FcGoal goal)
{
    FcLength height = first_height_in_doubt(members, goal);
    while (height != FC_UNSET && !breaks(members, goal, height, TRUE))
        height = next_change_for_any(members, height);
    return height;
}

static FcLength narrowest_for_any(const GPtrArray *members)
{
    FcLength narrowest = WIDEST_GAP;
    for (guint i = 0; i < members->len; i++)
        narrowest = MIN(narrowest, fc_gap_narrowest(((FcVerdict *)members->pdata[i])->creature));
    return narrowest;
}

/* Past the next step of the rules, or where the gap starts to count for a larger member. */
static FcLength next_gap_change(const GPtrArray *members, FcLength gap)
{
    FcLength step = fc_jump_gap_step(&first_of(members)->rules);
    FcLength next = fc_ceil_div(gap, step) * step + 1;
    for (guint i = 0; i < members->len; i++) {
        FcLength narrowest = fc_gap_narrowest(((FcVerdict *)members->pdata[i])->creature);
        next = narrowest > gap ? MIN(next, narrowest) : next;
    }
    return next;
}

static FcLength first_broken_gap(const GPtrArray *members, FcGoal goal)
{
    for (FcLength gap = narrowest_for_any(members); gap <= WIDEST_GAP && goal.limit > 0;
         gap = next_gap_change(members, gap))
        if (fc_chance_value(fc_solver_party_chance(members, goal.peril, gap)) < goal.limit - TIE)
            return gap;
    return FC_UNSET;
}

FcSolution fc_solve(const GPtrArray *members, FcGoal goal)
{
    gboolean is_pit = first_of(members)->kind == FC_VERDICT_FALL;
    FcLength broken = is_pit ? first_broken_height(members, goal) : first_broken_gap(members, goal);
    if (broken == FC_UNSET)
        return (FcSolution){FC_SOLVED_NO_LIMIT};

    FcLength unit =
        first_of(members)->scene->settings->units == FC_UNITS_METRES ? FC_METRE / 10 : FC_FOOT;
    FcLength size = (broken - 1) / unit * unit;
    gboolean found = is_pit ? size > 0 : size >= narrowest_for_any(members);
    return (FcSolution){found ? FC_SOLVED : FC_SOLVED_NONE_IS_SAFE, found ? size : 0, broken};
}

void fc_solution_apply(FcScene *scene, const FcVerdict *selected, FcLength size)
{
    if (selected->kind == FC_VERDICT_FALL) {
        FcCreature faller = *selected->creature;
        faller.fallen = 0;
        fc_scene_put_creature(scene, &faller);
        fc_landing_set_level(scene, selected->fall.onto->id, faller.y - size);
        return;
    }
    FcSituation wanted = fc_situation_of(selected);
    wanted.gap = size;
    fc_situation_apply(scene, selected, &wanted);
}
