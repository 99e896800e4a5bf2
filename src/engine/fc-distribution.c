#include "fc-distribution.h"

static int last_of(const FcDistribution *self)
{
    return self->first + self->count - 1;
}

FcDistribution *fc_distribution_new(int min, int max, int first, int last)
{
    int count = last - first + 1;
    FcDistribution *self = g_rc_box_alloc0(sizeof *self + sizeof(double) * (size_t)count);
    self->min = min;
    self->max = max;
    self->first = first;
    self->count = count;
    return self;
}

FcDistribution *fc_distribution_ref(const FcDistribution *self)
{
    return g_rc_box_acquire((FcDistribution *)self);
}

void fc_distribution_unref(FcDistribution *self)
{
    g_rc_box_release(self);
}

FcDistribution *fc_distribution_of_d20(FcD20 d20)
{
    int min = 1 + d20.bonus;
    int max = FC_D20_FACES + d20.bonus;
    FcDistribution *self = fc_distribution_new(min, max, min, max);
    for (int face = 1; face <= FC_D20_FACES; face++)
        self->chances[face - 1] = fc_d20_face_chance(d20, face);
    return self;
}

FcDistribution *fc_distribution_scale(const FcDistribution *self, FcScale scale)
{
    if (scale.offset == 0 && scale.times == scale.over && self->min >= 0)
        return fc_distribution_ref(self);

    FcDistribution *scaled = fc_distribution_new(
        fc_scale_apply(scale, self->min), fc_scale_apply(scale, self->max),
        fc_scale_apply(scale, self->first), fc_scale_apply(scale, last_of(self)));
    if (scaled->count == 1) {
        scaled->chances[0] = 1;
        return scaled;
    }
    for (int i = 0; i < self->count; i++)
        scaled->chances[fc_scale_apply(scale, self->first + i) - scaled->first] += self->chances[i];
    return scaled;
}

static void add_weighted(double *restrict sums, const double *restrict chances, int count,
                         double weight)
{
    for (int i = 0; i < count; i++)
        sums[i] += weight * chances[i];
}

FcDistribution *fc_distribution_add(const FcDistribution *self, int sign,
                                    const FcDistribution *other)
{
    FcDistribution *sum =
        sign > 0 ? fc_distribution_new(self->min + other->min, self->max + other->max,
                                       self->first + other->first, last_of(self) + last_of(other))
                 : fc_distribution_new(self->min - other->max, self->max - other->min,
                                       self->first - last_of(other), last_of(self) - other->first);
    for (int i = 0; i < other->count; i++)
        add_weighted(sum->chances + (sign > 0 ? i : other->count - 1 - i), self->chances,
                     self->count, other->chances[i]);
    return sum;
}

/* Each sum over a window of one die's width is the tail of one block plus the head of the next.
 * A running sum that subtracts would be shorter, but leaves negative chances in the tails. */
static void add_one_die(double *chances, int count_after, int sides)
{
    double tails[FC_MAX_SIDES + 1] = {0};
    double block[FC_MAX_SIDES] = {0};
    double face_chance = 1.0 / sides;

    for (int start = 0; start < count_after; start += sides) {
        int width = MIN(sides, count_after - start);
        double head = 0;
        for (int i = 0; i < width; i++) {
            block[i] = chances[start + i];
            head += block[i];
            chances[start + i] = (head + tails[i + 1]) * face_chance;
        }
        for (int i = width - 1; i > 0; i--)
            tails[i] = tails[i + 1] + block[i];
    }
}

FcDistribution *fc_distribution_add_dice(const FcDistribution *self, FcDice dice)
{
    FcDistribution *sum =
        fc_distribution_new(self->min + fc_dice_min(dice), self->max + fc_dice_max(dice),
                            self->first + fc_dice_min(dice), last_of(self) + fc_dice_max(dice));
    memcpy(sum->chances, self->chances, sizeof(double) * (size_t)self->count);
    for (int die = 1; die <= dice.count; die++)
        add_one_die(sum->chances, self->count + die * (dice.sides - 1), dice.sides);
    return sum;
}

double fc_distribution_mean(const FcDistribution *self)
{
    double above_first = 0;
    for (int i = 0; i < self->count; i++)
        above_first += i * self->chances[i];
    return self->first + above_first;
}

FcChance fc_distribution_at_least(const FcDistribution *self, int threshold)
{
    FcChance chance = {1, threshold <= self->max, threshold > self->min};
    if (threshold > self->first) {
        chance.value = 0;
        for (int i = self->count - 1; i >= threshold - self->first; i--)
            chance.value += self->chances[i];
    }
    return chance;
}
