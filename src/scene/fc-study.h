/* A solution, with each member's chance sampled over the sizes around it. */
#pragma once

#include "fc-solver.h"

#define FC_STUDY_SAMPLES 120
#define FC_STUDY_MAX_MEMBERS 8

typedef struct {
    GPtrArray *members;
    FcGoal goal;
    FcSolution solution;
    FcLength range;
    int n_lines; /* for the members, and one more after them for the party */
    float lines[FC_STUDY_MAX_MEMBERS + 1][FC_STUDY_SAMPLES];
} FcStudy;

/* Solves and samples, which may be slow. Takes the members. */
FcStudy *fc_study_new(GPtrArray *members, FcGoal goal);
void fc_study_free(FcStudy *self);

static inline const FcVerdict *fc_study_member(const FcStudy *self, int index)
{
    return self->members->pdata[index];
}
