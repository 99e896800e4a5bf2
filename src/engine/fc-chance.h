#pragma once

#include <glib.h>

/* A probability, with impossibility and certainty known from integer bounds: a double cannot tell
 * 20^-2100 from zero. All zeros is the empty sum, ready for fc_chance_add(). */
typedef struct {
    double value;
    gboolean possible;
    gboolean avoidable;
} FcChance;

static inline FcChance fc_chance_known(gboolean happens)
{
    return (FcChance){happens ? 1 : 0, happens, !happens};
}

/* Adds one of a set of exclusive cases, which has the given weight above zero. */
static inline void fc_chance_add(FcChance *sum, double weight, FcChance part)
{
    sum->value += weight * part.value;
    sum->possible |= part.possible;
    sum->avoidable |= part.avoidable;
}

static inline FcChance fc_chance_against(FcChance chance)
{
    return (FcChance){1 - chance.value, chance.avoidable, chance.possible};
}

/* The number to report, free of rounding at both ends. */
static inline double fc_chance_value(FcChance chance)
{
    return !chance.possible ? 0 : !chance.avoidable ? 1 : CLAMP(chance.value, 0, 1);
}
