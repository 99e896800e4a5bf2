/* Designs backwards: from the risk that the GM wants to the depth of a pit or the width of a gap.
 * The members are the verdicts of a party check, all falls or all long jumps. */
#pragma once

#include "fc-verdict.h"

/* In percent, until the GM names another limit. */
#define FC_USUAL_RISK 25
#define FC_USUAL_RISK_OF_DEATH 1
#define FC_USUAL_SUCCESS 60

typedef enum {
    FC_PERIL_DROP,
    FC_PERIL_DEATH,
} FcPeril;

extern const FcChoice fc_perils[];

/* The limit is the greatest chance that anyone meets the peril, or the least of getting across. */
typedef struct {
    double limit;
    FcPeril peril; /* of a pit */
} FcGoal;

typedef enum {
    FC_SOLVED,
    FC_SOLVED_NO_LIMIT,
    FC_SOLVED_NONE_IS_SAFE,
} FcSolved;

typedef struct {
    FcSolved status;
    FcLength size;      /* the greatest in whole feet, or tenths of a metre, below the next */
    FcLength broken_at; /* the least at which the limit is broken */
} FcSolution;

gboolean fc_solver_applies_to(const FcVerdict *verdict);

/* The member's chance of the peril from this height, or of getting across this gap. */
FcChance fc_solver_chance(const FcVerdict *member, FcPeril peril, FcLength size);

/* What the limit is on: that anyone meets the peril, or that the worst jumper gets across. */
FcChance fc_solver_party_chance(const GPtrArray *members, FcPeril peril, FcLength size);

FcSolution fc_solve(const GPtrArray *members, FcGoal goal);

/* Resizes the terrain of a copy of the verdict's scene. */
void fc_solution_apply(FcScene *scene, const FcVerdict *selected, FcLength size);
