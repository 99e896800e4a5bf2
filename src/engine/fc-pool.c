/* The distribution of a pool of like dice, in time that grows with the result's width alone.
 * Both methods fill the lower half and mirror it. */

#include "fc-distribution.h"

#include <math.h>

/* Up to here the rarest total, sides^-count, is still a normal double. */
#define MAX_BITS_FOR_RECURRENCE 900
#define WINDOW_DEVIATIONS 8.5
#define NEGLIGIBLE_TERM 1e-18
#define MAX_TERMS 64

static void mirror_lower_half(FcDistribution *pool)
{
    for (int i = 0; i < pool->count / 2; i++)
        pool->chances[pool->count - 1 - i] = pool->chances[i];
}

/* The chances are the coefficients of f = ((1 - x^s) / (s (1 - x)))^n. Comparing coefficients in
 * f' / f gives each from three earlier ones, which is stable for as long as they grow. */
static FcDistribution *by_recurrence(FcDice dice)
{
    int min = fc_dice_min(dice);
    int max = fc_dice_max(dice);
    int n = dice.count;
    int s = dice.sides;
    FcDistribution *pool = fc_distribution_new(min, max, min, max);
    double *a = pool->chances;

    a[0] = pow(s, -n);
    for (int k = 1; k <= (pool->count - 1) / 2; k++) {
        double sum = (k - 1 + n) * a[k - 1];
        if (k >= s)
            sum += (k - s - n * s) * a[k - s];
        if (k > s)
            sum += (n * s - n - k + s + 1) * a[k - s - 1];
        a[k] = sum / k;
    }
    mirror_lower_half(pool);
    return pool;
}

/* The characteristic function of the centred pool. Raising a number near 1 to a vast power
 * magnifies its rounding, so this works with its distance from 1. */
static double characteristic(FcDice dice, double frequency)
{
    double below_one = 0;
    for (int face = 0; face < dice.sides; face++) {
        double sine = sin(frequency * (face - (dice.sides - 1) / 2.0) / 2);
        below_one += 2 * sine * sine / dice.sides;
    }
    return below_one < 1 ? exp(dice.count * log1p(-below_one)) : 0;
}

/* Treats the window as one period of a cosine series, of which about 24 terms matter. */
static FcDistribution *by_inversion(FcDice dice)
{
    int min = fc_dice_min(dice);
    int max = fc_dice_max(dice);
    double deviation = sqrt(dice.count * (dice.sides * dice.sides - 1.0) / 12);
    int trimmed = MAX(0, (int)((max - min) / 2.0 - WINDOW_DEVIATIONS * deviation));
    FcDistribution *pool = fc_distribution_new(min, max, min + trimmed, max - trimmed);
    double base_frequency = 2 * G_PI / pool->count;

    double terms[MAX_TERMS] = {0.5};
    int n_terms = 1;
    for (; n_terms < MAX_TERMS && terms[n_terms - 1] > NEGLIGIBLE_TERM; n_terms++)
        terms[n_terms] = characteristic(dice, n_terms * base_frequency);

    for (int i = 0; i <= (pool->count - 1) / 2; i++) {
        double cosine = cos(base_frequency * (i - (pool->count - 1) / 2.0));
        double next = 0;
        double after_next = 0;
        for (int term = n_terms - 1; term > 0; term--) { /* Clenshaw's summation */
            double current = terms[term] - after_next + 2 * cosine * next;
            after_next = next;
            next = current;
        }
        pool->chances[i] = MAX(0, (terms[0] - after_next + cosine * next) * 2 / pool->count);
    }
    mirror_lower_half(pool);
    return pool;
}

FcDistribution *fc_distribution_of_dice(FcDice dice)
{
    if (dice.count == 0)
        dice.sides = 1;
    if (dice.count * log2(dice.sides) <= MAX_BITS_FOR_RECURRENCE)
        return by_recurrence(dice);
    return by_inversion(dice);
}
