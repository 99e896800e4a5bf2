/* Reminders that change no odds. */
#pragma once

#include "fc-verdict.h"

/* A line each. */
char *fc_advice_text(const FcVerdict *verdict);

/* "3 rounds to the ground", for those of the creatures that are in a long fall. Otherwise empty. */
char *fc_countdown_text(const FcScene *scene, const GPtrArray *ids);
