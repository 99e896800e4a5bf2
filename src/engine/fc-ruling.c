#include "fc-ruling.h"

#define BAND_WIDTH 5

FcRuling *fc_ruling_new(const FcRules *rules, const FcCreature *actor)
{
    FcRuling *self = g_new0(FcRuling, 1);
    self->rules = rules;
    self->subjects = g_ptr_array_new();
    fc_ruling_add_subject(self, actor);
    return self;
}

void fc_ruling_free(FcRuling *self)
{
    fc_steps_clear(&self->steps);
    g_ptr_array_unref(self->subjects);
    g_free(self);
}

int fc_ruling_add_subject(FcRuling *self, const FcCreature *creature)
{
    g_ptr_array_add(self->subjects, (gpointer)creature);
    return fc_ruling_n_subjects(self) - 1;
}

static void collect_checks(const FcSteps *steps, guint *seen, GPtrArray *checks)
{
    for (FcStep *step = steps->first; step; step = step->next) {
        if (step->kind == FC_STEP_CHECK) {
            const FcRoll *roll = &step->check.roll;
            if (!(seen[roll->subject] >> roll->name & 1))
                g_ptr_array_add(checks, step);
            seen[roll->subject] |= 1U << roll->name;
        }
        for (int band = 0; band < FC_N_BANDS; band++)
            collect_checks(&step->branches[band], seen, checks);
    }
}

GPtrArray *fc_ruling_list_checks(const FcRuling *self)
{
    g_autofree guint *seen = g_new0(guint, self->subjects->len);
    GPtrArray *checks = g_ptr_array_new();
    collect_checks(&self->steps, seen, checks);
    return checks;
}

FcStep *fc_steps_add(FcSteps *steps, FcStepKind kind)
{
    FcStep *step = g_new(FcStep, 1);
    *step = (FcStep){.kind = kind};
    *(steps->last ? &steps->last->next : &steps->first) = step;
    steps->last = step;
    return step;
}

void fc_steps_add_note(FcSteps *steps, FcNote note)
{
    if (steps)
        fc_steps_add(steps, FC_STEP_NOTE)->note = note;
}

FcStep *fc_steps_add_check(FcSteps *steps, FcRoll roll, int dc)
{
    FcStep *step = fc_steps_add(steps, FC_STEP_CHECK);
    step->check = (FcCheck){.roll = roll, .dc = dc, .multiplier = 1, .second_dc = FC_UNSET};
    return step;
}

void fc_steps_add_scale(FcSteps *steps, FcScaleCause cause, int times, int over)
{
    FcStep *step = fc_steps_add(steps, FC_STEP_SCALE);
    step->scale.by = (FcScale){0, times, over};
    step->scale.cause = cause;
}

void fc_steps_add_dice(FcSteps *steps, FcStepKind add_or_reduce, FcRoll roll)
{
    fc_steps_add(steps, add_or_reduce)->amount = (FcAmount){{roll}, .n_rolls = 1, .divisor = 1};
}

void fc_steps_add_defences(FcSteps *steps, const FcStats *stats)
{
    if (stats->defences & FC_DEFENCE_IMMUNE) {
        fc_steps_add_scale(steps, FC_SCALE_IMMUNE, 0, 1);
        return;
    }
    if (stats->defences & FC_DEFENCE_RESISTANT)
        fc_steps_add_scale(steps, FC_SCALE_RESISTANT, 1, 2);
    if (stats->defences & FC_DEFENCE_VULNERABLE)
        fc_steps_add_scale(steps, FC_SCALE_VULNERABLE, 2, 1);
}

void fc_steps_add_outcome(FcSteps *steps, FcOutcome outcome)
{
    fc_steps_add(steps, FC_STEP_OUTCOME)->outcome = outcome;
}

void fc_steps_clear(FcSteps *steps)
{
    while (steps->first) {
        FcStep *step = steps->first;
        steps->first = step->next;
        for (int band = 0; band < FC_N_BANDS; band++)
            fc_steps_clear(&step->branches[band]);
        g_free(step);
    }
    steps->last = NULL;
}

int fc_check_total(const FcCheck *check, int face)
{
    return (face + check->roll.d20.bonus) * check->multiplier;
}

FcBand fc_check_band(const FcCheck *check, int face)
{
    int miss = check->dc - fc_check_total(check, face);
    if (check->second_dc != FC_UNSET)
        miss = MAX(miss, check->second_dc - (face + check->roll.d20.bonus + check->second_bonus));
    int worst = check->graded ? FC_BAND_MISSED_BY_MORE : FC_BAND_MISSED;
    return (FcBand)CLAMP(fc_ceil_div(miss, BAND_WIDTH), FC_BAND_MADE, worst);
}

FcChance fc_check_chance(const FcCheck *check, FcBand band)
{
    FcChance chance = {0};
    for (int face = 1; face <= FC_D20_FACES; face++)
        fc_chance_add(&chance, fc_d20_face_chance(check->roll.d20, face),
                      fc_chance_known(fc_check_band(check, face) == band));
    return chance;
}

int fc_check_lowest_face(const FcCheck *check)
{
    for (int face = 1; face <= FC_D20_FACES; face++)
        if (fc_check_band(check, face) == FC_BAND_MADE)
            return face;
    return 0;
}
