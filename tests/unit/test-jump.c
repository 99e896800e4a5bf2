/* Every table row and example of Zyraen's rules, and the arcs that are drawn for them. */

#include "fc-advice.h"
#include "fc-arc.h"
#include "fc-summary.h"
#include "fc-test.h"

#include <math.h>

typedef struct {
    double gap;
    double rise;
    double room; /* 2.5 where it is not given */
    const char *plan;
    const char *stats;
    const char *rules;
} Leap;

#define OR_EMPTY(text) ((text) ? (text) : "")

static FcVerdict *leap(Leap jump)
{
    g_autoptr(FcScene) scene =
        scene_of("'rules':{'jump':'zyraen' "
                 "%s},'terrain':[{'id':'near','left':-50,'right':0,'top':0,'bottom':-60},"
                 "{'id':'far','left':%f,'right':99,'top':%f,'bottom':-60},{'id':'floor','left':-50,"
                 "'right':99,'top':-60,'bottom':-70}],"
                 "'creatures':[{'id':'a','x':%f,'y':0,'stats':{'name':'A','size':'medium','max_hp':"
                 "20 %s},'jump':{'kind':'long','to':'far' %s}}]",
                 OR_EMPTY(jump.rules), jump.gap, jump.rise, jump.room > 0 ? -jump.room : -2.5,
                 OR_EMPTY(jump.stats), OR_EMPTY(jump.plan));
    return rule_on_first(scene);
}

static FcCheck check_of(FcVerdict *verdict)
{
    FcCheck check =
        verdict->jump_facts.check ? *verdict->jump_facts.check : (FcCheck){.dc = FC_UNSET};
    fc_verdict_unref(verdict);
    return check;
}

static FcVerdict *spring(double height, const char *with, int squares, const char *stats)
{
    g_autoptr(FcScene) scene =
        scene_of("'terrain':[{'id':'g','left':-9,'right':9,'top':0,'bottom':-1}],'creatures':[{'id'"
                 ":'a','x':0,'y':0,"
                 "'stats':{'name':'A','size':'medium','max_hp':9 "
                 "%s},'jump':{'kind':'high','height':%f,'with':'%s','squares_moved':%d}}]",
                 stats, height, with, squares);
    return rule_on_first(scene);
}

static void test_long_jump_table(void)
{
    static const double free_heights[] = {1, 1.5, 2, 2.5};
    for (int squares = 1; squares <= 4; squares++) {
        double free_height = free_heights[squares - 1];
        g_assert_cmpint(check_of(leap((Leap){5 * squares})).dc, ==, 10 * (gint64)squares);
        g_assert_cmpint(check_of(leap((Leap){5 * squares, free_height})).dc, ==,
                        10 * (gint64)squares);
        g_assert_cmpint(check_of(leap((Leap){5 * squares, free_height + 0.1})).dc, ==,
                        10 * (gint64)squares + 5);
    }
}

static void test_two_squares_two_feet_up(void)
{
    g_autoptr(FcVerdict) verdict = leap((Leap){10, 2});
    g_autofree char *parts = fc_summary_detail(verdict);
    g_assert_cmpint(verdict->jump_facts.check->dc, ==, 25);
    g_assert_cmpstr(parts, ==, "20 for 2 squares, 5 for the rise");
}

static void test_running_start_doubles_the_check(void)
{
    FcCheck running = check_of(leap((Leap){10, .room = 10, .stats = ",'athletics':3"}));
    g_assert_cmpint(fc_check_total(&running, 7), ==, 20);
    g_assert_cmpint(check_of(leap((Leap){10, .room = 9.9})).multiplier, ==, 1);
}

static void test_speed_must_reach_the_landing(void)
{
    g_autoptr(FcVerdict) walks = leap((Leap){25});
    g_autoptr(FcVerdict) runs = leap((Leap){35});
    g_autoptr(FcVerdict) cannot = leap((Leap){40});
    g_assert_false(walks->jump_facts.needs_run);
    g_assert_true(runs->jump_facts.needs_run);
    g_assert_cmpint(cannot->jump_facts.bar, ==, FC_JUMP_TOO_SLOW);
}

static void test_acrobatics_and_the_gms_adjustment(void)
{
    FcCheck check = check_of(leap(
        (Leap){5, .plan = ",'skill':'acrobatics','dc_adjust':-3", .stats = ",'acrobatics':9"}));
    g_assert_cmpint(check.roll.d20.bonus, ==, 5);
    g_assert_cmpint(check.dc, ==, 7);
}

static void test_high_jump_table(void)
{
    static const int dcs[] = {8, 16, 25, 35, 45, 55};
    for (int feet = 1; feet <= 6; feet++)
        g_assert_cmpint(check_of(spring(feet, "feet", 0, "")).dc, ==, dcs[feet - 1]);
    for (int squares = 0; squares <= 3; squares++)
        g_assert_cmpint(check_of(spring(1, "feet", squares, "")).roll.d20.bonus, ==,
                        squares == 1 || squares == 2 ? 5 : 0);
}

static void test_reach_and_weapons(void)
{
    g_assert_cmpint(check_of(spring(8, "hands", 0, ",'height':6")).dc, ==, FC_UNSET);
    g_assert_cmpint(check_of(spring(9, "hands", 0, ",'height':5")).dc, ==, 16);
    g_assert_cmpint(check_of(spring(10, "hands", 0, ",'height':6")).dc, ==, 16);
    g_assert_cmpint(check_of(spring(15, "reach-weapon", 0, "")).dc, ==, 16);

    g_autoptr(FcVerdict) sword = spring(10, "weapon", 0, "");
    g_autofree char *advice = fc_advice_text(sword);
    g_assert_cmpint(sword->jump_facts.check->dc, ==, 16);
    assert_holds(advice, "always provokes");
    assert_holds(advice, "the standard action and the interrupt");
}

/* DC 20 with no bonus: 20 makes it, 15 to 19 miss by up to 5, and 10 to 14 by up to 10. */
static void test_failing_the_dc(void)
{
    g_autoptr(FcVerdict) clings = leap((Leap){10});
    assert_chance(clings->odds->outcomes[FC_OUTCOME_LAND], 0.05);
    assert_chance(clings->odds->outcomes[FC_OUTCOME_CLING], 0.25 + 0.25 * 0.55);
    assert_chance(clings->odds->outcomes[FC_OUTCOME_FALL], 0.45 + 0.25 * 0.45);

    g_autoptr(FcVerdict) sprawls = leap((Leap){10, .rules = ",'near_miss':'prone'"});
    assert_chance(sprawls->odds->outcomes[FC_OUTCOME_PRONE], 0.25 + 0.25 * 0.55);
    assert_chance(sprawls->odds->outcomes[FC_OUTCOME_CLING], 0.25 * 0.45);

    g_autoptr(FcVerdict) spared = leap((Leap){10, .rules = ",'mercy':true"});
    assert_chance(spared->odds->outcomes[FC_OUTCOME_STUNNED], 0.45 + 0.25 * 0.45);
    g_assert_false(spared->odds->outcomes[FC_OUTCOME_FALL].possible);
}

static void test_too_high_to_clear(void)
{
    static const int high_dcs[] = {FC_UNSET, 8, 16};
    for (int rise = 8; rise <= 10; rise++) {
        FcCheck check = check_of(leap((Leap){10, rise}));
        g_assert_cmpint(check.dc, ==, 20);
        g_assert_cmpint(check.second_dc, ==, high_dcs[rise - 8]);
    }
}

static void assert_clear_of_blocks(const FcScene *scene, const FcArc *arc)
{
    for (int sample = 0; sample <= 200; sample++) {
        FcPoint at = fc_arc_point_at(arc, sample / 200.0);
        for (int i = 0; i < fc_scene_n_blocks(scene); i++) {
            const FcBlock *block = fc_scene_block(scene, i);
            g_assert_false(at.x > block->left + 1 && at.x < block->right - 1 &&
                           at.y > block->bottom + 1 && at.y < block->top - 1);
        }
    }
}

static void test_arcs_are_true_to_the_rules(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int drawn = 0; drawn < 300;) {
        g_autoptr(FcScene) scene = random_scene(random);
        g_autoptr(FcVerdict) jump = rule_on_first(scene);
        if (!jump->odds || !fc_verdict_crosses_gap(jump) || !jump->odds->gets_across.possible)
            continue;
        FcArc arc = fc_arc_of_outcome(jump, fc_arc_aim(jump));
        FcArc miss = fc_arc_of_outcome(jump, FC_OUTCOME_FALL);
        double top = -INFINITY;
        for (int i = 0; i < arc.n_points; i++)
            top = MAX(top, arc.points[i].y);
        assert_near(arc.points[0].x, jump->gap.near_edge);
        g_assert_cmpfloat(top, >=, jump->gap.near.top + jump->jump_facts.lift);
        assert_near(fc_arc_end(&arc).y +
                        (fc_arc_aim(jump) == FC_OUTCOME_CLING ? jump->jump_facts.reach : 0),
                    MAX(jump->gap.far.top,
                        fc_arc_aim(jump) == FC_OUTCOME_CLING ? jump->jump_facts.reach : 0));
        assert_clear_of_blocks(scene, &arc);
        assert_clear_of_blocks(scene, &miss);
        drawn++;
    }
}

static void test_arc_clears_a_pillar_in_the_gap(void)
{
    g_autoptr(FcScene) scene =
        scene_of("'terrain':[{'id':'near','left':-50,'right':0,'top':0,'bottom':-60},{'id':'far','"
                 "left':15,'right':40,'top':-30,'bottom':-60},"
                 "{'id':'pillar','left':10,'right':13,'top':-1,'bottom':-60}],"
                 "'creatures':[{'id':'a','x':-12,'y':0,'stats':{'name':'A','size':'medium','max_hp'"
                 ":9},'jump':{'kind':'long','to':'far'}}]");
    g_autoptr(FcVerdict) jump = rule_on_first(scene);
    FcArc arc = fc_arc_of_outcome(jump, FC_OUTCOME_LAND);
    assert_clear_of_blocks(scene, &arc);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/jump/long-jump-table", test_long_jump_table);
    g_test_add_func("/jump/two-squares-two-feet-up", test_two_squares_two_feet_up);
    g_test_add_func("/jump/running-start-doubles-the-check", test_running_start_doubles_the_check);
    g_test_add_func("/jump/speed-must-reach-the-landing", test_speed_must_reach_the_landing);
    g_test_add_func("/jump/acrobatics-and-the-gms-adjustment",
                    test_acrobatics_and_the_gms_adjustment);
    g_test_add_func("/jump/high-jump-table", test_high_jump_table);
    g_test_add_func("/jump/reach-and-weapons", test_reach_and_weapons);
    g_test_add_func("/jump/failing-the-dc", test_failing_the_dc);
    g_test_add_func("/jump/too-high-to-clear", test_too_high_to_clear);
    g_test_add_func("/jump/arcs-are-true-to-the-rules", test_arcs_are_true_to_the_rules);
    g_test_add_func("/jump/arc-clears-a-pillar-in-the-gap", test_arc_clears_a_pillar_in_the_gap);
    return g_test_run();
}
