#pragma once

#include "fc-d20.h"
#include "fc-dice.h"

/* The chances of each value of a whole number. Immutable once built, and shared by reference.
 * The bounds are exact; values outside the stored window have a chance below 1e-16 in all. */
typedef struct {
    int min;
    int max;
    int first;
    int count;
    double chances[];
} FcDistribution;

/* All chances start at zero. */
FcDistribution *fc_distribution_new(int min, int max, int first, int last);
FcDistribution *fc_distribution_ref(const FcDistribution *self);
void fc_distribution_unref(FcDistribution *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcDistribution, fc_distribution_unref)

FcDistribution *fc_distribution_of_dice(FcDice dice);
FcDistribution *fc_distribution_of_d20(FcD20 d20);

/* max(0, value + offset) * times / over, rounded down. */
typedef struct {
    int offset;
    int times;
    int over;
} FcScale;

static inline int fc_scale_apply(FcScale scale, int value)
{
    return MAX(0, value + scale.offset) * scale.times / scale.over;
}

FcDistribution *fc_distribution_scale(const FcDistribution *self, FcScale scale);

/* self + sign * other, for independent values. It may be negative. */
FcDistribution *fc_distribution_add(const FcDistribution *self, int sign,
                                    const FcDistribution *other);

/* The same as adding the dice's own distribution, at a cost that ignores their sides. */
FcDistribution *fc_distribution_add_dice(const FcDistribution *self, FcDice dice);

double fc_distribution_mean(const FcDistribution *self);
FcChance fc_distribution_at_least(const FcDistribution *self, int threshold);
