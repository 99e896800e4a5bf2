/* Played results as words. */
#pragma once

#include "fc-turn.h"

/* "Ogre: Impact save", naming the creature only where asked to or where it is a target. */
char *fc_roll_heading(const FcPlay *play, const FcRoll *roll, gboolean always_name);

/* "3 + 5 + 1 = 9", "12 + 2 = 14 against DC 15: missed" */
char *fc_rolled_text(const FcRolled *rolled);

/* "Wizard takes 17: 22 → 5 HP, prone. Concentration DC 10." */
char *fc_fate_text(const FcResult *result, int subject);

/* The whole result on one line, for the log and for a chat. */
char *fc_result_line(const FcResult *result, int most_fates);

/* Adds a line for each result of a finished turn. */
void fc_turn_write_log(const FcTurn *turn, FcScene *scene);
