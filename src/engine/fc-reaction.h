#pragma once

#include "fc-fall.h"

#define FC_SLOW_FALL_LEVEL 4
#define FC_PERFECT_LANDING_HEIGHT FC_FEET(30)

/* Chooses the faller's one reaction, given the steps so far, and writes it after them. */
void fc_reaction_write(const FcFall *fall, const FcRuling *ruling, FcSteps *steps,
                       FcFallFacts *facts);

/* Whether a ki point would add to a Perfect Landing. */
gboolean fc_reaction_takes_ki(const FcRules *rules, const FcStats *stats);
