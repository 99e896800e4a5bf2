#pragma once

#include "fc-ruling.h"

#define FC_FEATHER_FALL_RANGE FC_FEET(600)

typedef struct {
    const FcRules *rules;
    const FcCreature *faller;
    FcLength height;
    const FcBlock *onto;
    FcDescent descent;
    gboolean tumbling;
    const FcCreature *const *underneath;
    int n_underneath;
} FcFall;

typedef struct {
    FcDice dice; /* before any water check */
    int rounds;
    int terminal_dc; /* or FC_UNSET */
    FcReaction reaction;
    FcReactionBar bars[FC_N_REACTIONS];
    double reaction_means[FC_N_REACTIONS]; /* before defences; known where there was a choice */
} FcFallFacts;

/* Writes the whole fall at the end of the steps, which belong to the ruling. */
FcFallFacts fc_fall_write(const FcFall *fall, FcRuling *ruling, FcSteps *steps);

FcDice fc_fall_dice(const FcFall *fall);

typedef enum {
    FC_WATCH_DICE,
    FC_WATCH_RULING,
} FcWatch;

/* The least height above the given one, up to the limit, where that may change; or FC_UNSET. */
FcLength fc_fall_next_change(const FcFall *fall, FcWatch watch, FcLength above, FcLength limit);

/* How far it falls in the round that starts after this much of its fall. */
FcLength fc_fall_round_length(const FcCreature *faller, FcLength fallen);

/* How many rounds the rest of a fall takes. */
int fc_fall_rounds(const FcCreature *faller, FcLength fallen, FcLength left);

/* The part of the height that Feather Fall does not carry. */
FcLength fc_fall_free_height(const FcFall *fall);

/* An attack under the size table gives up every way of landing well. */
gboolean fc_fall_forgoes_landing(const FcFall *fall);
