#include "fc-test.h"

static const FcDice limit = {40, 20, 99};

static void test_reads_dice(void)
{
    static const char *const pairs[][2] = {
        {"2d10", "2d10"}, {" 1D6 + 2 ", "1d6+2"}, {"d8", "1d8"}, {"3d4-1", "3d4-1"}, {" ", ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        FcDice dice = {0};
        g_assert_true(fc_dice_parse(pairs[i][0], limit, &dice, NULL));
        g_assert_cmpstr(fc_dice_text(dice).text, ==, pairs[i][1]);
    }
}

static void test_refuses_bad_dice(void)
{
    static const char *const texts[] = {"7",    "2d",      "0d6",     "41d6",
                                        "1d21", "1d6+100", "1d6+1d4", "99999999999999999999d6"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_assert_false(fc_dice_parse(texts[i], limit, &(FcDice){0}, NULL));
}

static double chance_of(const FcDistribution *distribution, int value)
{
    int index = value - distribution->first;
    return index >= 0 && index < distribution->count ? distribution->chances[index] : 0;
}

/* Adding one die at a time shares nothing with either way of working out a pool. */
static void test_pools_match_die_by_die(void)
{
    static const FcDice pools[] = {{1, 2},     {1, 20},  {3, 1},    {2, 6, 3}, {20, 6},
                                   {50, 12},   {96, 8},  {208, 20}, {209, 20}, {135, 100},
                                   {136, 100}, {550, 6}, {900, 2},  {901, 2},  {570, 3}};
    g_autoptr(FcDistribution) zero = fc_distribution_of_dice((FcDice){0});
    for (size_t i = 0; i < G_N_ELEMENTS(pools); i++) {
        g_autoptr(FcDistribution) pool = fc_distribution_of_dice(pools[i]);
        g_autoptr(FcDistribution) reference = fc_distribution_add_dice(zero, pools[i]);
        double error = 0;
        for (int value = reference->min; value <= reference->max; value++) {
            g_assert_cmpfloat(chance_of(pool, value), >=, 0);
            error += ABS(chance_of(pool, value) - chance_of(reference, value));
        }
        g_assert_cmpfloat(error, <, 1e-11);
    }
}

static void test_known_chances(void)
{
    g_autoptr(FcDistribution) pair = fc_distribution_of_dice((FcDice){2, 6});
    g_autoptr(FcDistribution) five = fc_distribution_of_dice((FcDice){5, 6});
    assert_near(chance_of(pair, 7), 6 / 36.0);
    assert_chance(fc_distribution_at_least(five, 22), 1182 / 7776.0);
    assert_chance(fc_d20_chance((FcD20){.bonus = 2, .edge = FC_EDGE_ADVANTAGE}, 15), 1 - 0.6 * 0.6);
    assert_chance(fc_d20_chance((FcD20){.bonus = 2, .edge = FC_EDGE_DISADVANTAGE}, 15), 0.4 * 0.4);
}

static void test_vast_pools_have_the_right_moments(void)
{
    static const FcDice pools[] = {{2100, 20}, {105588, 20}, {FC_MAX_POOL, FC_MAX_SIDES}};
    for (size_t i = 0; i < G_N_ELEMENTS(pools); i++) {
        g_autoptr(FcDistribution) pool = fc_distribution_of_dice(pools[i]);
        double mean = pools[i].count * (pools[i].sides + 1) / 2.0;
        double total = 0;
        double variance = 0;
        for (int index = 0; index < pool->count; index++) {
            total += pool->chances[index];
            variance +=
                pool->chances[index] * (pool->first + index - mean) * (pool->first + index - mean);
        }
        assert_near(total, 1);
        assert_near(fc_distribution_mean(pool) / mean, 1);
        assert_near(variance / (pools[i].count * (pools[i].sides * pools[i].sides - 1.0) / 12), 1);
        g_assert_true(fc_distribution_at_least(pool, pool->max).possible);
        g_assert_true(fc_distribution_at_least(pool, pool->min + 1).avoidable);
    }
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/dice/reads-dice", test_reads_dice);
    g_test_add_func("/dice/refuses-bad-dice", test_refuses_bad_dice);
    g_test_add_func("/dice/pools-match-die-by-die", test_pools_match_die_by_die);
    g_test_add_func("/dice/known-chances", test_known_chances);
    g_test_add_func("/dice/vast-pools-have-the-right-moments",
                    test_vast_pools_have_the_right_moments);
    return g_test_run();
}
