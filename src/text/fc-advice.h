/* Reminders that change no odds. */
#pragma once

#include "fc-rounds.h"
#include "fc-verdict.h"

/* A line each. */
char *fc_advice_text(const FcVerdict *verdict);

/* "3 rounds to the ground". Empty unless a fall is long. */
char *fc_countdown_text(const FcRound *round);
