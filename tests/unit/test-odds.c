/* Properties that hold for any ruling, on seeded scenes. */

#include "fc-play.h"
#include "fc-report-text.h"
#include "fc-test.h"

#include <math.h>

#define PLAYS 4000
#define MAX_SUBJECTS 3

static void assert_is_chance(FcChance chance)
{
    g_assert_cmpfloat(chance.value, >=, 0);
    g_assert_cmpfloat(chance.value, <=, 1 + 1e-12);
    g_assert_true(chance.possible || chance.avoidable);
}

static void test_chances_sum_to_one(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 1500; i++) {
        g_autoptr(FcScene) scene = random_scene(random);
        g_autoptr(FcVerdict) verdict = rule_on_first(scene);
        g_autofree char *report = fc_report_text(verdict);
        g_assert_null(strstr(report, "{}"));
        if (!verdict->odds)
            continue;
        double outcomes = 0;
        for (int outcome = 0; outcome < FC_N_OUTCOMES; outcome++) {
            assert_is_chance(verdict->odds->outcomes[outcome]);
            outcomes += verdict->odds->outcomes[outcome].value;
        }
        assert_near(outcomes, 1);

        FcHistogram histogram =
            fc_odds_histogram(verdict->odds, fc_creature_damage_to_drop(verdict->creature));
        double bars = 0;
        g_assert_cmpint(histogram.n_bars, <=, FC_HISTOGRAM_BARS);
        for (int bar = 0; bar < histogram.n_bars; bar++) {
            g_assert_cmpfloat(histogram.bars[bar], >=, 0);
            bars += histogram.bars[bar];
        }
        g_assert_cmpfloat_with_epsilon(bars, 1, verdict->odds->harm[0].max < 60 ? 1e-9 : 1e-3);
        for (int subject = 0; subject < fc_ruling_n_subjects(verdict->ruling); subject++) {
            assert_is_chance(verdict->odds->harm[subject].zero_hp);
            g_assert_cmpfloat(verdict->odds->harm[subject].killed.value, <=,
                              verdict->odds->harm[subject].zero_hp.value + 1e-12);
        }
    }
}

static void assert_frequency(int count, FcChance chance)
{
    double expected = fc_chance_value(chance);
    if (!chance.possible || !chance.avoidable)
        g_assert_cmpint(count, ==, chance.possible ? PLAYS : 0);
    g_assert_cmpfloat_with_epsilon(count, expected * PLAYS,
                                   5 * sqrt(expected * (1 - expected) * PLAYS) + 3);
}

typedef struct {
    double sum;
    double squares;
    int prone;
    int dropped;
    int killed;
} Tally;

static void assert_plays_agree(const FcVerdict *verdict, GRand *random)
{
    Tally tallies[MAX_SUBJECTS] = {0};
    int outcomes[FC_N_OUTCOMES] = {0};
    int n_subjects = fc_ruling_n_subjects(verdict->ruling);
    for (int i = 0; i < PLAYS; i++) {
        g_autoptr(FcPlay) play = fc_play_new(verdict->ruling);
        while (fc_play_next_roll(play))
            fc_play_roll(play, random);
        outcomes[play->outcome]++;
        for (int subject = 0; subject < n_subjects; subject++) {
            const FcFate *fate = &play->fates[subject];
            g_assert_cmpint(fate->damage, >=, verdict->odds->harm[subject].min);
            g_assert_cmpint(fate->damage, <=, verdict->odds->harm[subject].max);
            tallies[subject].sum += fate->damage;
            tallies[subject].squares += (double)fate->damage * fate->damage;
            tallies[subject].prone += fate->prone;
            tallies[subject].dropped += fate->hp == 0;
            tallies[subject].killed += fate->killed;
        }
    }
    for (int outcome = 0; outcome < FC_N_OUTCOMES; outcome++)
        assert_frequency(outcomes[outcome], verdict->odds->outcomes[outcome]);
    for (int subject = 0; subject < n_subjects; subject++) {
        const FcHarm *harm = &verdict->odds->harm[subject];
        double mean = tallies[subject].sum / PLAYS;
        g_assert_cmpfloat_with_epsilon(
            mean, harm->mean,
            5 * sqrt((tallies[subject].squares / PLAYS - mean * mean) / PLAYS) + 0.05);
        assert_frequency(tallies[subject].prone, harm->prone);
        assert_frequency(tallies[subject].dropped, harm->zero_hp);
        assert_frequency(tallies[subject].killed, harm->killed);
    }
}

static void test_played_rolls_agree_with_the_odds(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    int jumps = 0;
    int impacts = 0;
    for (int i = 0; i < 200; i++) {
        g_autoptr(FcScene) scene = random_scene(random);
        g_autoptr(FcVerdict) verdict = rule_on_first(scene);
        if (!verdict->odds)
            continue;
        assert_plays_agree(verdict, random);
        jumps += verdict->kind == FC_VERDICT_JUMP;
        impacts += fc_ruling_n_subjects(verdict->ruling) > 1;
    }
    g_autoptr(FcVerdict) terminal = rule_on_fall((Fall){"next-fall", "tiny", 300});
    assert_plays_agree(terminal, random);
    g_assert_cmpint(jumps, >, 50);
    g_assert_cmpint(impacts, >, 20);
}

static void test_typed_rolls_must_be_possible(void)
{
    g_autoptr(FcVerdict) verdict = rule_on_fall((Fall){
        "4e", "medium", 30, NULL, ",'trained_acrobatics':true,'acrobatics':4", ",'temp_hp':5"});
    g_autoptr(FcPlay) play = fc_play_new(verdict->ruling);
    g_autoptr(GError) error = NULL;
    g_assert_false(fc_play_enter(play, 31, &error));
    g_assert_cmpstr(error->message, ==, "3d10 cannot give 31, only 3 to 30");
    g_assert_true(fc_play_enter(play, 20, NULL));
    g_assert_false(fc_play_enter(play, 21, NULL));
    g_assert_true(fc_play_enter(play, 11, NULL));
    g_assert_null(fc_play_next_roll(play));
    g_assert_cmpint(play->fates[0].damage, ==, 13);
    g_assert_cmpint(play->fates[0].temp_hp, ==, 0);
    g_assert_cmpint(play->fates[0].hp, ==, 14);
}

static void test_each_die_can_be_typed(void)
{
    const FcRoll dice = {.dice = {3, 6, 2}};
    const FcRoll d20 = {.d20 = {.edge = FC_EDGE_DISADVANTAGE}};
    int value = 0;
    g_assert_true(fc_roll_parse(&dice, "3 + 5 6", &value, NULL));
    g_assert_cmpint(value, ==, 16);
    g_assert_true(fc_roll_parse(&d20, "17 4", &value, NULL));
    g_assert_cmpint(value, ==, 4);
    g_assert_false(fc_roll_parse(&dice, "3 5", &value, NULL));
    g_assert_false(fc_roll_parse(&dice, "3 5 7", &value, NULL));
    g_assert_false(fc_roll_parse(&dice, "", &value, NULL));
}

static void test_brief_verdict_has_the_same_odds(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    int with_targets = 0;
    for (int i = 0; i < 400; i++) {
        g_autoptr(FcScene) scene = random_scene(random);
        g_autoptr(FcVerdict) full = rule_on_first(scene);
        g_autoptr(FcVerdict) brief = fc_verdict_new_brief(scene, full->creature);
        if (!full->odds)
            continue;
        with_targets += fc_ruling_n_subjects(full->ruling) > 1;
        assert_near(brief->odds->harm[0].mean, full->odds->harm[0].mean);
        assert_chance(brief->odds->harm[0].zero_hp, fc_chance_value(full->odds->harm[0].zero_hp));
    }
    g_assert_cmpint(with_targets, >, 40);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/odds/chances-sum-to-one", test_chances_sum_to_one);
    g_test_add_func("/odds/played-rolls-agree-with-the-odds",
                    test_played_rolls_agree_with_the_odds);
    g_test_add_func("/odds/typed-rolls-must-be-possible", test_typed_rolls_must_be_possible);
    g_test_add_func("/odds/each-die-can-be-typed", test_each_die_can_be_typed);
    g_test_add_func("/odds/brief-verdict-has-the-same-odds", test_brief_verdict_has_the_same_odds);
    return g_test_run();
}
