#include "fc-impact.h"

#define STEP_ASIDE_DC 15
#define SPLIT_DC 15

static const FcImpactRow size_table[] = {
    {10, {1, 1, -1, 8}, {1, 2, -1, 8}}, /* the faller is smaller */
    {13, {1, 1, 0, 0}, {1, 2, 0, 0}},   /* the same size */
    {15, {1, 1, 2, 8}, {1, 2, 1, 8}},   /* one size larger, and so on */
    {17, {1, 1, 4, 8}, {1, 2, 1, 8}},   {20, {2, 1, 0, 0}, {1, 1, 0, 0}},
    {22, {2, 1, 2, 10}, {1, 1, 1, 10}}, {25, {3, 1, 0, 0}, {2, 1, 0, 0}},
};

static int sizes_larger(const FcCreature *a, const FcCreature *b)
{
    return (int)a->stats.size - (int)b->stats.size;
}

const FcImpactRow *fc_impact_row(int faller_larger_by)
{
    return &size_table[MAX(0, faller_larger_by + 1)];
}

static const FcImpactRow *row_for(const FcCreature *faller, const FcCreature *target)
{
    return fc_impact_row(sizes_larger(faller, target));
}

int fc_impact_dc(const FcRules *rules, const FcCreature *faller, const FcCreature *target)
{
    return fc_rules_impact(rules) == FC_IMPACT_SPLIT ? SPLIT_DC : row_for(faller, target)->dc;
}

int fc_impact_step_aside_dc(const FcFall *fall)
{
    gboolean is_aimed = fall->descent == FC_DESCENT_ATTACK && fall->faller->spends_action;
    return fc_rules_impact(fall->rules) == FC_IMPACT_SIZE_TABLE && !is_aimed ? STEP_ASIDE_DC
                                                                             : FC_UNSET;
}

gboolean fc_impact_is_alike(const FcCreature *a, const FcCreature *b)
{
    FcD20 first = fc_creature_d20(a, FC_TEST_DEX_SAVE);
    FcD20 second = fc_creature_d20(b, FC_TEST_DEX_SAVE);
    return a->stats.size == b->stats.size && a->stats.defences == b->stats.defences &&
           first.bonus == second.bonus && first.edge == second.edge;
}

static const FcCreature *split_target(const FcFall *fall)
{
    const FcCreature *nearest = NULL;
    for (int i = 0; i < fall->n_underneath; i++) {
        const FcCreature *other = fall->underneath[i];
        if (other->stats.size != FC_SIZE_TINY &&
            (!nearest || ABS(other->x - fall->faller->x) < ABS(nearest->x - fall->faller->x)))
            nearest = other;
    }
    return fall->faller->stats.size != FC_SIZE_TINY ? nearest : NULL;
}

FcTargets fc_impact_add_targets(const FcFall *fall, FcRuling *ruling)
{
    int first = fc_ruling_n_subjects(ruling);
    FcImpact impact = fc_rules_impact(fall->rules);
    if (impact == FC_IMPACT_SIZE_TABLE) {
        for (int i = 0; i < fall->n_underneath; i++)
            fc_ruling_add_subject(ruling, fall->underneath[i]);
    } else if (impact == FC_IMPACT_SPLIT && split_target(fall)) {
        fc_ruling_add_subject(ruling, split_target(fall));
    }
    return (FcTargets){first, fc_ruling_n_subjects(ruling) - first};
}

static FcSteps *add_target(FcSteps *steps, int subject)
{
    FcStep *step = fc_steps_add(steps, FC_STEP_TARGET);
    step->target = subject;
    return &step->branches[0];
}

static void write_spared(FcSteps *steps)
{
    fc_steps_add_scale(steps, FC_SCALE_SPARED, 0, 1);
}

static FcSteps *add_save(FcSteps *steps, const FcRuling *ruling, int subject, FcRollName name,
                         int dc)
{
    FcD20 d20 = fc_creature_d20(fc_ruling_subject(ruling, subject), FC_TEST_DEX_SAVE);
    return fc_steps_add_check(steps, (FcRoll){name, subject, .d20 = d20}, dc)->branches;
}

static void write_blow(FcSteps *steps, int subject, FcBlow blow)
{
    if (blow.times != blow.over)
        fc_steps_add_scale(steps, FC_SCALE_IMPACT, blow.times, blow.over);
    if (blow.dice != 0)
        fc_steps_add_dice(steps, blow.dice > 0 ? FC_STEP_ADD : FC_STEP_REDUCE,
                          (FcRoll){FC_ROLL_IMPACT_DICE, subject, {ABS(blow.dice), blow.sides, 0}});
}

static void write_size_table(const FcFall *fall, const FcRuling *ruling, int subject,
                             FcSteps *steps)
{
    const FcCreature *target = fc_ruling_subject(ruling, subject);
    const FcImpactRow *row = row_for(fall->faller, target);
    FcSteps *body = add_target(steps, subject);
    FcSteps *hit = body;
    if (fc_impact_step_aside_dc(fall) != FC_UNSET) {
        FcSteps *golden_rule = add_save(body, ruling, subject, FC_ROLL_STEP_ASIDE, STEP_ASIDE_DC);
        write_spared(&golden_rule[FC_BAND_MADE]);
        hit = &golden_rule[FC_BAND_MISSED];
    }
    FcSteps *save = add_save(hit, ruling, subject, FC_ROLL_IMPACT_SAVE, row->dc);
    write_blow(&save[FC_BAND_MADE], subject, row->made);
    write_blow(&save[FC_BAND_MISSED], subject, row->failed);
    fc_steps_add_defences(body, &target->stats);
}

static void write_split(const FcFall *fall, const FcRuling *ruling, int subject, FcSteps *steps)
{
    const FcCreature *target = fc_ruling_subject(ruling, subject);
    FcSteps *save = add_save(steps, ruling, subject, FC_ROLL_IMPACT_SAVE, SPLIT_DC);
    write_spared(add_target(&save[FC_BAND_MADE], subject));

    FcSteps *hit = add_target(&save[FC_BAND_MISSED], subject);
    fc_steps_add_scale(hit, FC_SCALE_IMPACT, 1, 2);
    fc_steps_add_defences(hit, &target->stats);
    if (!target->stats.prone_immune && sizes_larger(target, fall->faller) < 2)
        fc_steps_add(hit, FC_STEP_PRONE);
    fc_steps_add_scale(&save[FC_BAND_MISSED], FC_SCALE_SHARED, 1, 2);
}

static FcNoteKind why_no_targets(const FcFall *fall)
{
    if (fc_rules_impact(fall->rules) == FC_IMPACT_NONE)
        return FC_NOTE_NO_IMPACT_RULE;
    return fall->faller->stats.size == FC_SIZE_TINY ? FC_NOTE_TINY_HITS_NOBODY
                                                    : FC_NOTE_ONLY_TINY_UNDERNEATH;
}

void fc_impact_write(const FcFall *fall, const FcRuling *ruling, FcTargets targets,
                     gboolean has_dice, FcSteps *steps)
{
    if (fall->n_underneath > 0 && targets.count == 0)
        fc_steps_add_note(steps, (FcNote){why_no_targets(fall)});
    else if (targets.count > 0 && !has_dice)
        fc_steps_add_note(steps, (FcNote){FC_NOTE_NO_DICE_NO_IMPACT});

    for (int subject = targets.first; subject < targets.first + targets.count; subject++) {
        if (!has_dice)
            write_spared(add_target(steps, subject));
        else if (fc_rules_impact(fall->rules) == FC_IMPACT_SPLIT)
            write_split(fall, ruling, subject, steps);
        else
            write_size_table(fall, ruling, subject, steps);
    }
}
