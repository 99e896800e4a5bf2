#include "fc-study.h"

static FcLength range_to_show(const FcStudy *study)
{
    gboolean is_pit = fc_study_member(study, 0)->kind == FC_VERDICT_FALL;
    FcLength step = is_pit ? FC_FEET(60) : FC_FEET(30);
    FcLength interest = study->solution.status == FC_SOLVED ? study->solution.broken_at * 3 / 2
                        : is_pit                            ? FC_FEET(240)
                                                            : step;
    return MIN(fc_ceil_div(interest, step) * step, FC_MAX_HEIGHT);
}

FcStudy *fc_study_new(GPtrArray *members, FcGoal goal)
{
    FcStudy *self = g_new0(FcStudy, 1);
    self->members = members;
    self->goal = goal;
    self->solution = fc_solve(members, goal);
    self->range = range_to_show(self);
    self->n_lines = (int)MIN(members->len, FC_STUDY_MAX_MEMBERS);
    for (int i = 0; i < FC_STUDY_SAMPLES; i++) {
        FcLength size = (FcLength)((i + 0.5) * self->range / FC_STUDY_SAMPLES);
        for (int line = 0; line < self->n_lines; line++)
            self->lines[line][i] = (float)fc_chance_value(
                fc_solver_chance(fc_study_member(self, line), goal.peril, size));
        self->lines[self->n_lines][i] =
            (float)fc_chance_value(fc_solver_party_chance(members, goal.peril, size));
    }
    return self;
}

void fc_study_free(FcStudy *self)
{
    g_ptr_array_unref(self->members);
    g_free(self);
}
