/* Landing on creatures. */
#pragma once

#include "fc-fall.h"

/* A run of a ruling's subjects. */
typedef struct {
    int first;
    int count;
} FcTargets;

/* Adds those of the creatures underneath who make a save to the ruling's subjects. */
FcTargets fc_impact_add_targets(const FcFall *fall, FcRuling *ruling);

void fc_impact_write(const FcFall *fall, const FcRuling *ruling, FcTargets targets,
                     gboolean has_dice, FcSteps *steps);

/* The DC of the save that decides the target's damage. */
int fc_impact_dc(const FcRules *rules, const FcCreature *faller, const FcCreature *target);

/* That of the Golden Rule's save before it, or FC_UNSET where none is made. */
int fc_impact_step_aside_dc(const FcFall *fall);

/* Whether two targets get the same saves and take the same damage. */
gboolean fc_impact_is_alike(const FcCreature *a, const FcCreature *b);

/* The faller's roll is scaled, and then the dice are added or, if negative, taken off. */
typedef struct {
    int times;
    int over;
    int dice;
    int sides;
} FcBlow;

typedef struct {
    int dc;
    FcBlow failed;
    FcBlow made;
} FcImpactRow;

/* The row of the size table for a difference in sizes. */
const FcImpactRow *fc_impact_row(int faller_larger_by);
