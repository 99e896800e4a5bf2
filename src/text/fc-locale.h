#pragma once

#include "fc-length.h"

/* The first thing that each program does. */
void fc_locale_init(void);

/* How the user types a length in this locale. */
FcNotation fc_locale_notation(FcUnits units);
