/* The worked examples of the two house rules on falling, and the words for them. */

#include "fc-summary.h"
#include "fc-test.h"
#include "fc-working.h"

#define WATER ",'surface':'water'"

static void assert_dice(Fall fall, const char *expected)
{
    g_autoptr(FcVerdict) verdict = rule_on_fall(fall);
    g_assert_cmpstr(fc_dice_text(verdict->fall_facts.dice).text, ==, expected);
}

static double mean_of(Fall fall)
{
    g_autoptr(FcVerdict) verdict = rule_on_fall(fall);
    return verdict->odds->harm[0].mean;
}

static int terminal_dc_of(Fall fall)
{
    g_autoptr(FcVerdict) verdict = rule_on_fall(fall);
    return verdict->fall_facts.terminal_dc;
}

static void assert_working(Fall fall, const char *expected)
{
    g_autoptr(FcVerdict) verdict = rule_on_fall(fall);
    g_autofree char *working = fc_working_text(verdict, "");
    assert_holds(working, expected);
}

static void test_next_fall_sizes(void)
{
    static const struct {
        const char *dice;
        double mean;
        double terminal;
    } sizes[] = {{"", 0, 275},        {"10d4", 25, 2640},    {"20d6", 70, 5280},
                 {"30d8", 135, 7920}, {"40d10", 220, 10560}, {"50d12", 325, 13200}};
    for (FcSize size = 0; size < FC_N_SIZES; size++) {
        Fall fall = {"next-fall", fc_sizes[size].id, sizes[size].terminal};
        assert_dice(fall, sizes[size].dice);
        assert_near(mean_of(fall), sizes[size].mean);
        g_assert_cmpint(terminal_dc_of(fall), ==, size == FC_SIZE_TINY ? 15 : 20);
        fall.height--;
        g_assert_cmpint(terminal_dc_of(fall), ==, FC_UNSET);
    }
}

static void test_next_fall_olympic_diver(void)
{
    Fall dive = {"next-fall", "medium", 32, WATER, ",'acrobatics':17", ",'descent':'jump'"};
    assert_dice(dive, "");
    dive.height = 33;
    assert_dice(dive, "2d6");
    assert_working(
        dive, "Deep water takes off 5 ft: 28 ft.\nThat is beyond its passive Acrobatics of 27 ft");
}

static void test_next_fall_soft_ground_and_rounds(void)
{
    assert_dice((Fall){"next-fall", "medium", 200}, "20d6");
    assert_dice((Fall){"next-fall", "medium", 14, ",'surface':'mud'"}, "");
    assert_dice((Fall){"next-fall", "medium", 15, ",'surface':'feathers'"}, "1d6");
    g_autoptr(FcVerdict) one = rule_on_fall((Fall){"next-fall", "medium", 500});
    g_autoptr(FcVerdict) floated =
        rule_on_fall((Fall){"next-fall", "medium", 1101, .creature = ",'feather_fall':true"});
    g_assert_cmpint(one->fall_facts.rounds, ==, 1);
    g_assert_cmpint(floated->fall_facts.rounds, ==, 12);
}

static void test_terminal_save_drops_but_never_kills(void)
{
    g_autoptr(FcVerdict) verdict = rule_on_fall((Fall){"next-fall", "tiny", 275});
    assert_chance(verdict->odds->harm[0].zero_hp, 0.7);
    g_assert_false(verdict->odds->harm[0].killed.possible);
}

static void test_eor_table(void)
{
    static const struct {
        double first;
        const char *at_first;
        double doubling;
        const char *ten_beyond;
    } sizes[] = {{15, "1d4", 60, "8d4"},   {10, "1d6", 30, "5d6"},    {20, "2d8", 40, "6d8"},
                 {10, "1d10", 60, "8d10"}, {20, "4d12", 90, "22d12"}, {30, "6d20", 60, "16d20"}};
    for (FcSize size = 0; size < FC_N_SIZES; size++) {
        assert_dice((Fall){"eor", fc_sizes[size].id, sizes[size].first - 0.1}, "");
        assert_dice((Fall){"eor", fc_sizes[size].id, sizes[size].first}, sizes[size].at_first);
        assert_dice((Fall){"eor", fc_sizes[size].id, sizes[size].doubling + 10},
                    sizes[size].ten_beyond);
    }
    assert_dice((Fall){"eor", "medium", 30}, "3d8");
    assert_dice((Fall){"eor", "gargantuan", 264000}, "105588d20");
}

static void test_eor_water(void)
{
    Fall fall = {"eor", "medium", 30, WATER, .creature = ",'reaction':'none'"};
    assert_near(mean_of(fall), 0.55 * 9 + 0.45 * 13.5);
    assert_working(fall, "Made: Roll 2d8 bludgeoning.\n  Missed: Roll 3d8 bludgeoning.");
}

static void test_eor_perfect_landing(void)
{
    Fall monk = {"eor", "medium", 30, NULL, ",'dex':16,'monk_level':2", ",'spend_ki':true"};
    assert_working(monk, "DC 15 · Dexterity save +3.\n  Made: Take off 1d8 + 1d4 + 3.");
    monk.creature = ",'reaction':'perfect-landing'";
    monk.height = 31;
    assert_working(monk, "No Perfect Landing: the fall is too long for it.");
    assert_near(mean_of(monk), 13.5);
}

static void test_attack_forgoes_landing_well(void)
{
    Fall attack = {"eor", "medium", 30, WATER, ",'monk_level':5", ",'descent':'attack'"};
    assert_near(mean_of(attack), 13.5);
    assert_working(attack, "Diving to attack gives up");
}

static void test_defences_come_in_order(void)
{
    g_autoptr(FcVerdict) verdict = rule_on_fall(
        (Fall){"4e", "medium", 10, ",'hazard':'1d1+2'", ",'defences':['vulnerable','resistant']"});
    g_assert_cmpint(verdict->odds->harm[0].min, ==, 3);
    g_assert_cmpint(verdict->odds->harm[0].max, ==, 13);
    assert_chance(verdict->odds->harm[0].prone, 0.9);
}

static FcVerdict *land_on(const char *faller, const char *target)
{
    g_autoptr(FcScene) scene = scene_of(
        "'rules':{'fall':'eor'},'terrain':[{'id':'g','left':-50,'right':50,'top':0,'bottom':-5}],'"
        "creatures':["
        "{'id':'a','x':0,'y':30,'descent':'attack','stats':{'name':'A','size':'%s','max_hp':9}},"
        "{'id':'b','x':0,'y':0,'stats':{'name':'B','size':'%s','max_hp':9}}]",
        faller, target);
    return rule_on_first(scene);
}

static void test_eor_impact_table(void)
{
    static const struct {
        const char *faller;
        const char *target;
        int dc;
        const char *stakes;
    } rows[] = {
        {"small", "large", 10, "missed: 3d6 − 1d8; made: 3d6 ÷ 2 − 1d8"},
        {"medium", "medium", 13, "missed: 3d8; made: 3d8 ÷ 2"},
        {"large", "medium", 15, "missed: 3d10 + 2d8; made: 3d10 ÷ 2 + 1d8"},
        {"huge", "medium", 17, "missed: 6d12 + 4d8; made: 6d12 ÷ 2 + 1d8"},
        {"large", "tiny", 20, "missed: 3d10 × 2; made: 3d10"},
        {"gargantuan", "small", 22, "missed: 6d20 × 2 + 2d10; made: 6d20 + 1d10"},
        {"gargantuan", "tiny", 25, "missed: 6d20 × 3; made: 6d20 × 2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(FcVerdict) verdict = land_on(rows[i].faller, rows[i].target);
        g_autoptr(GPtrArray) checks = fc_ruling_list_checks(verdict->ruling);
        g_assert_cmpuint(checks->len, ==,
                         1); /* an attack that spends its action has no Golden Rule */
        const FcStep *save = checks->pdata[0];
        g_autofree char *stakes = fc_save_stakes_text(verdict, save);
        g_assert_cmpint(save->check.dc, ==, rows[i].dc);
        g_assert_cmpstr(stakes, ==, rows[i].stakes);
    }
}

static void test_line_for_chat(void)
{
    g_autoptr(FcVerdict) verdict = rule_on_fall((Fall){"next-fall", "medium", 50});
    g_autofree char *line = fc_summary_line(verdict);
    g_assert_cmpstr(line, ==, "A falls 50 ft onto stone: 5d6 (5 to 30, average 17.5); 15.2% drops");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/fall/next-fall-sizes", test_next_fall_sizes);
    g_test_add_func("/fall/next-fall-olympic-diver", test_next_fall_olympic_diver);
    g_test_add_func("/fall/next-fall-soft-ground-and-rounds",
                    test_next_fall_soft_ground_and_rounds);
    g_test_add_func("/fall/terminal-save-drops-but-never-kills",
                    test_terminal_save_drops_but_never_kills);
    g_test_add_func("/fall/eor-table", test_eor_table);
    g_test_add_func("/fall/eor-water", test_eor_water);
    g_test_add_func("/fall/eor-perfect-landing", test_eor_perfect_landing);
    g_test_add_func("/fall/attack-forgoes-landing-well", test_attack_forgoes_landing_well);
    g_test_add_func("/fall/defences-come-in-order", test_defences_come_in_order);
    g_test_add_func("/fall/eor-impact-table", test_eor_impact_table);
    g_test_add_func("/fall/line-for-chat", test_line_for_chat);
    return g_test_run();
}
