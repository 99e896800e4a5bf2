#include "fc-party.h"
#include "fc-solver.h"
#include "fc-test.h"

#define SEARCHED_FEET 260

static FcSolution solve_for(Fall fall, double limit)
{
    g_autoptr(FcVerdict) verdict = rule_on_fall(fall);
    g_autoptr(GPtrArray) members = fc_party_check(verdict);
    return fc_solve(members, (FcGoal){limit, FC_PERIL_DROP});
}

static void test_known_pits(void)
{
    g_assert_cmpint(solve_for((Fall){"next-fall", "medium", 10}, 0.25).size, ==, FC_FEET(59));
    g_assert_cmpint(solve_for((Fall){"eor", "medium", 10}, 0.25).size, ==, FC_FEET(49));
    g_assert_cmpint(solve_for((Fall){"next-fall", "tiny", 10}, 0.25).size, ==, FC_FEET(274));
    g_assert_cmpint(
        solve_for((Fall){"eor", "medium", 10, NULL, ",'defences':['immune']"}, 0.25).status, ==,
        FC_SOLVED_NO_LIMIT);
    g_assert_cmpint(solve_for((Fall){"eor", "medium", 10, ",'hazard':'9d10'"}, 0.25).status, ==,
                    FC_SOLVED_NONE_IS_SAFE);
}

/* By resizing the real terrain and checking the party there. */
static gboolean breaks_limit(const FcVerdict *selected, FcLength size, double limit, FcPeril peril)
{
    g_autoptr(FcScene) resized = fc_scene_copy(selected->scene);
    fc_solution_apply(resized, selected, size);
    g_autoptr(FcVerdict) verdict = rule_on_first(resized);
    g_autoptr(GPtrArray) members = fc_party_check(verdict);
    if (selected->kind == FC_VERDICT_FALL) {
        g_assert_cmpint(verdict->fall.height, ==, size);
        double all_safe = 1;
        for (guint i = 0; i < members->len; i++) {
            const FcHarm *harm = &((const FcVerdict *)members->pdata[i])->odds->harm[0];
            all_safe *= 1 - fc_chance_value(peril == FC_PERIL_DEATH ? harm->killed : harm->zero_hp);
        }
        return 1 - all_safe > limit;
    }
    for (guint i = 0; i < members->len; i++) {
        const FcVerdict *member = members->pdata[i];
        if (!member->odds || fc_chance_value(member->odds->gets_across) < limit)
            return TRUE;
    }
    return FALSE;
}

static void test_agrees_with_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int solved[2] = {0};
    for (int i = 0; i < 200; i++) {
        g_autoptr(FcScene) scene = random_scene(random);
        g_autoptr(FcVerdict) selected = rule_on_first(scene);
        if (!fc_solver_applies_to(selected))
            continue;
        g_autoptr(GPtrArray) members = fc_party_check(selected);
        double limit = g_rand_double_range(random, 0.02, 0.8);
        FcPeril peril = i % 3 ? FC_PERIL_DROP : FC_PERIL_DEATH;
        FcSolution solution = fc_solve(members, (FcGoal){limit, peril});
        gboolean is_pit = selected->kind == FC_VERDICT_FALL;

        int feet = is_pit ? 1 : SEARCHED_FEET;
        for (guint m = 0; !is_pit && m < members->len; m++)
            feet =
                MIN(feet, fc_ceil_div(fc_gap_narrowest(((FcVerdict *)members->pdata[m])->creature),
                                      FC_FOOT));
        int first = feet;
        while (feet <= SEARCHED_FEET && !breaks_limit(selected, FC_FEET(feet), limit, peril))
            feet++;
        if (feet > SEARCHED_FEET) {
            g_assert_true(solution.status == FC_SOLVED_NO_LIMIT ||
                          solution.size >= FC_FEET(SEARCHED_FEET));
        } else if (feet == first) {
            g_assert_cmpint(solution.status, ==, FC_SOLVED_NONE_IS_SAFE);
        } else {
            g_assert_cmpint(solution.size, ==, FC_FEET((gint64)feet - 1));
            solved[is_pit]++;
        }
    }
    g_assert_cmpint(MIN(solved[0], solved[1]), >, 15);
}

static void test_at_least_one_drops(void)
{
    g_autoptr(FcScene) scene = scene_of(
        "'terrain':[{'id':'g','left':-9,'right':90,'top':0,'bottom':-1}],'creatures':["
        "{'id':'a','x':0,'y':10,'stats':{'name':'A','size':'huge','max_hp':1}},"
        "{'id':'b','x':50,'y':0,'party':true,'stats':{'name':'B','size':'medium','max_hp':4}},"
        "{'id':'c','x':60,'y':0,'party':true,'stats':{'name':'C','size':'small','max_hp':4}}]");
    g_autoptr(FcVerdict) selected = rule_on_first(scene);
    g_autoptr(GPtrArray) members = fc_party_check(selected);
    g_assert_cmpuint(members->len, ==, 2);
    assert_chance(fc_party_chance_that_any_drops(members), 1 - 0.5 * 0.75);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/solver/known-pits", test_known_pits);
    g_test_add_func("/solver/agrees-with-brute-force", test_agrees_with_brute_force);
    g_test_add_func("/solver/at-least-one-drops", test_at_least_one_drops);
    return g_test_run();
}
