/* The small pieces that sentences about a ruling are made of. */
#pragma once

#include "fc-ruling.h"

typedef struct {
    char text[64];
} FcPhrase;

FcPhrase fc_phrase(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Only the impossible reads 0%, and only the certain 100%. */
FcPhrase fc_chance_text(FcChance chance);
FcPhrase fc_mean_text(double mean);
FcPhrase fc_bonus_text(int bonus);

/* "… and 3 more" */
FcPhrase fc_more_text(int count);

/* "onto stone", "into water" */
const char *fc_landing_text(const FcBlock *block);

/* "Athletics +5 with advantage" */
char *fc_d20_text(FcD20 d20);

/* "DC 20", or "DC 20 and 16" */
FcPhrase fc_dc_text(const FcCheck *check);

const char *fc_roll_title(FcRollName name);
const char *fc_outcome_title(FcOutcome outcome);

/* Adds the separator unless the text is still empty. */
void fc_text_append(GString *text, const char *separator, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
