/* Reads a ruling for its exact odds. */
#pragma once

#include "fc-ruling.h"

typedef struct {
    int min;
    int max;
    double mean;
    FcChance prone;
    FcChance zero_hp;
    FcChance killed;
} FcHarm;

typedef struct {
    FcChance outcomes[FC_N_OUTCOMES];
    FcChance gets_across;
    GArray *paths; /* the damage of subject 0 along each way through the ruling */
    FcHarm harm[]; /* for each subject in its scope */
} FcOdds;

/* For how many of the subjects. */
typedef enum {
    FC_ODDS_ACTOR_ONLY = 1,
    FC_ODDS_LISTED = 25, /* as many as the window lists */
    FC_ODDS_EVERYONE = G_MAXINT,
} FcOddsScope;

FcOdds *fc_odds_new(const FcRuling *ruling, FcOddsScope scope);
void fc_odds_free(FcOdds *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcOdds, fc_odds_free)

/* The mean damage of subject 0 after some steps and then some more. */
double fc_odds_mean_after(const FcRuling *ruling, const FcSteps *steps, const FcSteps *more);

#define FC_HISTOGRAM_BARS 64

/* The damage of subject 0 in bars of equal width. No bar straddles the split. */
typedef struct {
    int first;
    int bar_width;
    int n_bars;
    double bars[FC_HISTOGRAM_BARS];
} FcHistogram;

FcHistogram fc_odds_histogram(const FcOdds *self, int split);
