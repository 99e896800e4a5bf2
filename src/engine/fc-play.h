/* Reads a ruling by playing it, one roll at a time, with random or typed dice. */
#pragma once

#include "fc-ruling.h"

#define FC_MAX_SHOWN_DICE 100

typedef struct {
    const FcRoll *roll;
    const FcCheck *check; /* NULL where the roll chose no branch */
    int value;            /* the dice's total, or the face of the d20 that counts */
    int n_faces;          /* 0 where it was typed, or has too many dice to show */
    guint8 faces[FC_MAX_SHOWN_DICE];
} FcRolled;

typedef struct {
    int damage;
    gboolean prone;
    gboolean dropped;
    FcReaction reaction; /* or FC_REACTION_BEST where it used none */
    int causes;          /* a bit for each FcScaleCause that changed its damage */
    /* The rest is known once the play is over. */
    int hp;
    int temp_hp;
    gboolean killed;
} FcFate;

/* Borrows its ruling. */
typedef struct {
    const FcRuling *ruling;
    GArray *rolled;
    FcFate *fates; /* for each subject */
    FcOutcome outcome;
    gboolean climbed_up;
    /*< private >*/
    GArray *frames;
    int rolls_taken; /* by the step in hand */
    int sum;
} FcPlay;

FcPlay *fc_play_new(const FcRuling *ruling);
void fc_play_free(FcPlay *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcPlay, fc_play_free)

/* NULL once the play is over. */
const FcRoll *fc_play_next_roll(const FcPlay *self);

/* NULL where the next roll chooses no branch. */
const FcCheck *fc_play_next_check(const FcPlay *self);

/* What can be entered for a roll: the dice's total, or the face of the d20 that counts. */
void fc_roll_range(const FcRoll *roll, int *min, int *max);

gboolean fc_play_enter(FcPlay *self, int value, GError **error);
/* A total, or each die with blanks or plus signs between: the value to enter for the roll. */
gboolean fc_roll_parse(const FcRoll *roll, const char *text, int *value, GError **error);

void fc_play_roll(FcPlay *self, GRand *random);
