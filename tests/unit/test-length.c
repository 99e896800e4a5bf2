#include "fc-phrase.h"
#include "fc-test.h"

static const FcNotation english = {FC_UNITS_FEET, '.'};
static const FcNotation german = {FC_UNITS_METRES, ','};

static FcLength parse(const char *text, FcNotation notation)
{
    FcLength length = 0;
    return fc_length_parse(text, notation, &length, NULL) ? length : FC_UNSET;
}

static void test_reads_lengths_as_typed(void)
{
    static const struct {
        const char *text;
        double feet;
    } cases[] = {
        {"35", 35},         {" 35 FT ", 35}, {"5'6\"", 5.5},    {"5′ 6″", 5.5},  {"5'6", 5.5},
        {"5 ft 6 in", 5.5}, {"9 m", 30},     {"1,5 m", 5},      {"2 mi", 10560}, {"5,280 ft", 5280},
        {"−2.5", -2.5},     {".5", 0.5},     {"3 squares", 15}, {"1.5km", 5000}, {"0,125", 0.125},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpint(parse(cases[i].text, english), ==, fc_length_from_feet(cases[i].feet));
}

static void test_follows_the_locale(void)
{
    g_assert_cmpint(parse("1,5", german), ==, FC_FEET(5));
    g_assert_cmpint(parse("1.5 m", german), ==, FC_FEET(5));
    g_assert_cmpint(parse("1,500 m", german), ==, FC_FEET(5));
    g_assert_cmpint(parse("1.500 m", german), ==, FC_FEET(5000));
    g_assert_cmpint(parse("1,500", (FcNotation){FC_UNITS_FEET, 0}), ==, FC_UNSET);
}

static void test_refuses_what_is_no_length(void)
{
    static const char *const texts[] = {"",          "ft",     "1.2.3", "5 5", "9 m 5",
                                        "5 parsecs", "6\" 5'", "--3",   "1e5", "nan"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_assert_cmpint(parse(texts[i], english), ==, FC_UNSET);
}

static void test_never_rounds_onto_a_rule(void)
{
    g_assert_cmpstr(fc_length_text(fc_length_from_feet(19.6), FC_UNITS_FEET).text, ==, "19.6 ft");
    g_assert_cmpstr(fc_length_text(FC_FEET(20) - 1, FC_UNITS_FEET).text, ==, "19.99 ft");
    g_assert_cmpstr(fc_length_text(FC_FEET(20), FC_UNITS_METRES).text, ==, "6 m");
    g_assert_cmpstr(fc_length_text(FC_FEET(20) - 1, FC_UNITS_METRES).text, !=, "6 m");
    g_assert_cmpstr(fc_length_text(FC_FEET(20) - 1, FC_UNITS_METRES).text, !=, "6.00 m");
}

static void test_chances_keep_their_bounds(void)
{
    g_assert_cmpstr(fc_chance_text((FcChance){0, TRUE, TRUE}).text, ==, "<0.1%");
    g_assert_cmpstr(fc_chance_text((FcChance){1, TRUE, TRUE}).text, ==, ">99.9%");
    g_assert_cmpstr(fc_chance_text((FcChance){1e-17, FALSE, TRUE}).text, ==, "0%");
    g_assert_cmpstr(fc_chance_text((FcChance){0.9999999, TRUE, FALSE}).text, ==, "100%");
    g_assert_cmpstr(fc_chance_text((FcChance){0.855, TRUE, TRUE}).text, ==, "85.5%");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/length/reads-lengths-as-typed", test_reads_lengths_as_typed);
    g_test_add_func("/length/follows-the-locale", test_follows_the_locale);
    g_test_add_func("/length/refuses-what-is-no-length", test_refuses_what_is_no_length);
    g_test_add_func("/length/never-rounds-onto-a-rule", test_never_rounds_onto_a_rule);
    g_test_add_func("/length/chances-keep-their-bounds", test_chances_keep_their_bounds);
    return g_test_run();
}
