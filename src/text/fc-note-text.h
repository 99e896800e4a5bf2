#pragma once

#include "fc-ruling.h"

char *fc_note_text(const FcNote *note, const FcRules *rules, FcUnits units);

const char *fc_reaction_bar_text(FcReactionBar bar);

/* "1d6 for each 10 ft, at most 20d6" */
char *fc_size_rule_text(const FcSizeRule *rule, FcUnits units);
