#include "fc-odds.h"

/* Bars for totals rarer than this would be less than a pixel high. */
#define VISIBLE_SHARE_OF_PEAK 1e-4

typedef struct {
    double weight;
    FcDistribution *damage;
} Part;

/* One way through the ruling. A branch only changes the weight, so paths share distributions. */
typedef struct {
    int subject;
    double weight;
    const FcDistribution *damage;
    FcChance prone;
    gboolean dropped;
    FcOutcome outcome;
} Path;

/* Where to go on when a branch ends. */
typedef struct Resume {
    const FcStep *step;
    const struct Resume *outer;
} Resume;

typedef struct {
    const FcRuling *ruling;
    FcOddsScope scope;
    FcOdds *odds;
} Reader;

static void walk(const Reader *reader, const FcStep *step, const Resume *resume, Path path);

static void finish_path(const Reader *reader, const Path *path)
{
    const FcCreature *creature = fc_ruling_subject(reader->ruling, path->subject);
    FcOdds *odds = reader->odds;
    FcHarm *harm = &odds->harm[path->subject];
    int to_drop = path->dropped ? 0 : fc_creature_damage_to_drop(creature);
    int to_kill = fc_rules_damage_to_kill(reader->ruling->rules, creature);

    harm->min = MIN(harm->min, path->damage->min);
    harm->max = MAX(harm->max, path->damage->max);
    harm->mean += path->weight * fc_distribution_mean(path->damage);
    fc_chance_add(&harm->prone, path->weight, path->prone);
    fc_chance_add(&harm->zero_hp, path->weight, fc_distribution_at_least(path->damage, to_drop));
    fc_chance_add(&harm->killed, path->weight, fc_distribution_at_least(path->damage, to_kill));
    if (path->subject != 0)
        return;

    for (FcOutcome outcome = 0; outcome < FC_N_OUTCOMES; outcome++)
        fc_chance_add(&odds->outcomes[outcome], path->weight,
                      fc_chance_known(path->outcome == outcome));
    fc_chance_add(&odds->gets_across, path->weight,
                  fc_chance_known(path->outcome <= FC_OUTCOME_CLING));
    Part part = {path->weight, fc_distribution_ref(path->damage)};
    g_array_append_val(odds->paths, part);
}

static FcDistribution *distribution_of_roll(const FcRoll *roll)
{
    return roll->dice.count ? fc_distribution_of_dice(roll->dice)
                            : fc_distribution_of_d20(roll->d20);
}

static FcDistribution *distribution_of_amount(const FcAmount *amount)
{
    g_autoptr(FcDistribution) sum = fc_distribution_of_dice((FcDice){0});
    for (int i = 0; i < amount->n_rolls; i++) {
        g_autoptr(FcDistribution) roll = distribution_of_roll(&amount->rolls[i]);
        g_autoptr(FcDistribution) before = sum;
        sum = fc_distribution_add(before, 1, roll);
    }
    return fc_distribution_scale(sum, (FcScale){amount->bonus, 1, amount->divisor});
}

static FcDistribution *apply_amount(const FcDistribution *damage, int sign, const FcAmount *amount)
{
    FcDice dice = amount->rolls[0].dice;
    if (sign > 0 && amount->n_rolls == 1 && dice.count && fc_dice_min(dice) >= 0 &&
        amount->bonus == 0 && amount->divisor == 1)
        return fc_distribution_add_dice(damage, dice);

    g_autoptr(FcDistribution) change = distribution_of_amount(amount);
    g_autoptr(FcDistribution) sum = fc_distribution_add(damage, sign, change);
    return fc_distribution_scale(sum, (FcScale){0, 1, 1});
}

static void walk_branches(const Reader *reader, const FcStep *step, const Resume *resume, Path path)
{
    Resume after = {step->next, resume};
    double weights[FC_N_BANDS] = {0};
    for (int face = 1; face <= FC_D20_FACES; face++)
        weights[fc_check_band(&step->check, face)] +=
            fc_d20_face_chance(step->check.roll.d20, face);

    for (int band = 0; band < FC_N_BANDS; band++) {
        Path branch = path;
        branch.weight *= weights[band];
        if (weights[band] > 0)
            walk(reader, step->branches[band].first, &after, branch);
    }
}

/* Returns the new damage where the step changes it. */
static FcDistribution *take_step(const Reader *reader, const FcStep *step, Path *path)
{
    switch (step->kind) {
    case FC_STEP_DAMAGE:
        return fc_distribution_of_dice(step->damage.dice);
    case FC_STEP_SCALE:
        return fc_distribution_scale(path->damage, step->scale.by);
    case FC_STEP_ADD:
        return apply_amount(path->damage, 1, &step->amount);
    case FC_STEP_REDUCE:
        return apply_amount(path->damage, -1, &step->amount);
    case FC_STEP_TARGET:
        if (step->target < (int)reader->scope)
            walk(reader, step->branches[0].first, NULL,
                 (Path){step->target, path->weight, path->damage, fc_chance_known(FALSE)});
        break;
    case FC_STEP_PRONE_IF_HURT:
        if (path->prone.avoidable)
            path->prone = fc_distribution_at_least(path->damage, 1);
        break;
    case FC_STEP_PRONE:
        path->prone = fc_chance_known(TRUE);
        break;
    case FC_STEP_DROP:
        path->dropped = TRUE;
        break;
    case FC_STEP_OUTCOME:
        path->outcome = step->outcome;
        break;
    case FC_STEP_NOTE:
    case FC_STEP_CLIMB_UP:
    case FC_STEP_CHECK:
    case FC_STEP_FALL:
        break;
    }
    return NULL;
}

static void walk(const Reader *reader, const FcStep *step, const Resume *resume, Path path)
{
    g_autoptr(FcDistribution) owned = NULL;
    for (;; step = step->next) {
        for (; !step && resume; resume = resume->outer)
            step = resume->step;
        if (!step || step->kind == FC_STEP_CHECK || step->kind == FC_STEP_FALL)
            break;
        FcDistribution *changed = take_step(reader, step, &path);
        if (changed) {
            g_clear_pointer(&owned, fc_distribution_unref);
            path.damage = owned = changed;
        }
    }

    if (!step)
        finish_path(reader, &path);
    else if (step->kind == FC_STEP_CHECK)
        walk_branches(reader, step, resume, path);
    else
        walk(reader, step->branches[0].first, &(Resume){step->next, resume}, path);
}

static FcOdds *read_steps(const FcRuling *ruling, FcOddsScope scope, const FcStep *first,
                          const FcStep *then)
{
    size_t n_subjects = MIN(ruling->subjects->len, (guint)scope);
    FcOdds *self = g_malloc0(sizeof *self + n_subjects * sizeof(FcHarm));
    self->paths = g_array_new(FALSE, FALSE, sizeof(Part));
    for (size_t i = 0; i < n_subjects; i++)
        self->harm[i].min = G_MAXINT;

    g_autoptr(FcDistribution) unhurt = fc_distribution_of_dice((FcDice){0});
    walk(&(Reader){ruling, scope, self}, first, &(Resume){then, NULL},
         (Path){0, 1, unhurt, fc_chance_known(FALSE)});
    return self;
}

FcOdds *fc_odds_new(const FcRuling *ruling, FcOddsScope scope)
{
    return read_steps(ruling, scope, ruling->steps.first, NULL);
}

void fc_odds_free(FcOdds *self)
{
    for (guint i = 0; i < self->paths->len; i++)
        fc_distribution_unref(g_array_index(self->paths, Part, i).damage);
    g_array_unref(self->paths);
    g_free(self);
}

double fc_odds_mean_after(const FcRuling *ruling, const FcSteps *steps, const FcSteps *more)
{
    g_autoptr(FcOdds) odds = read_steps(ruling, FC_ODDS_ACTOR_ONLY, steps->first, more->first);
    return odds->harm[0].mean;
}

static void widen_to_visible(const FcDistribution *damage, int *first, int *last)
{
    double peak = 0;
    for (int i = 0; i < damage->count; i++)
        peak = MAX(peak, damage->chances[i]);
    for (int i = 0; i < damage->count; i++) {
        if (damage->chances[i] >= peak * VISIBLE_SHARE_OF_PEAK) {
            *first = MIN(*first, damage->first + i);
            *last = MAX(*last, damage->first + i);
        }
    }
}

FcHistogram fc_odds_histogram(const FcOdds *self, int split)
{
    int first = self->harm[0].min;
    int last = self->harm[0].max;
    int room = FC_HISTOGRAM_BARS - 1; /* one bar is spent on lining up with the split */
    if (last - first >= room) {
        first = G_MAXINT;
        last = 0;
        for (guint i = 0; i < self->paths->len; i++)
            widen_to_visible(g_array_index(self->paths, Part, i).damage, &first, &last);
    }

    FcHistogram histogram = {.bar_width = fc_ceil_div(last - first + 1, room)};
    /* Doubled damage has only even totals, which bars of odd width would show as a comb. */
    if (histogram.bar_width > 1)
        histogram.bar_width += histogram.bar_width % 2;
    histogram.first =
        split + fc_floor_div(first - split, histogram.bar_width) * histogram.bar_width;
    histogram.n_bars = (last - histogram.first) / histogram.bar_width + 1;

    for (guint i = 0; i < self->paths->len; i++) {
        const Part *part = &g_array_index(self->paths, Part, i);
        int end = MIN(last + 1, part->damage->first + part->damage->count);
        for (int value = MAX(first, part->damage->first); value < end; value++)
            histogram.bars[(value - histogram.first) / histogram.bar_width] +=
                part->weight * part->damage->chances[value - part->damage->first];
    }
    return histogram;
}
