#include "fc-import.h"
#include "fc-library.h"
#include "fc-test.h"

static FcImport *import_file(const char *name, guint n_creatures, guint n_remarks)
{
    g_autoptr(GError) error = NULL;
    FcImport *import =
        fc_import_load(g_test_get_filename(G_TEST_DIST, "data", "import", name, NULL), &error);
    g_assert_no_error(error);
    g_assert_cmpuint(import->creatures->len, ==, n_creatures);
    g_assert_cmpuint(import->remarks->len, ==, n_remarks);
    return import;
}

static void test_5e_database(void)
{
    g_autoptr(FcImport) import = import_file("5e-database.json", 2, 1);
    const FcStats *goat = import->creatures->pdata[0];
    const FcStats *wisp = import->creatures->pdata[1];
    g_assert_cmpint(goat->athletics, ==, 6);
    g_assert_cmpint(fc_stats_bonus(goat, FC_TEST_DEX_SAVE), ==, -2);
    g_assert_cmpint(goat->speed, ==, FC_FEET(40));
    g_assert_cmpint(goat->defences, ==, FC_DEFENCE_RESISTANT);
    g_assert_cmpint(wisp->defences, ==, 0);
    g_assert_cmpint(wisp->speed, ==, 0);
    g_assert_true(wisp->hover && wisp->prone_immune);
    g_assert_cmpstr(import->remarks->pdata[0], ==,
                    "Unfinished Horror: skipped, because it gives no number of hit points");
}

static void test_open5e_v1(void)
{
    g_autoptr(FcImport) import = import_file("open5e-v1.json", 2, 0);
    const FcStats *golem = import->creatures->pdata[0];
    const FcStats *swift = import->creatures->pdata[1];
    g_assert_cmpint(golem->defences, ==, FC_DEFENCE_VULNERABLE);
    g_assert_cmpint(golem->con_save, ==, 7);
    g_assert_cmpint(golem->athletics, ==, 8);
    g_assert_true(golem->prone_immune);
    g_assert_cmpint(swift->acrobatics, ==, 5);
    g_assert_cmpint(swift->fly_speed, ==, FC_FEET(70));
}

static void test_open5e_v2(void)
{
    g_autoptr(FcImport) import = import_file("open5e-v2.json", 2, 2);
    const FcStats *shade = import->creatures->pdata[0];
    const FcStats *aurochs = import->creatures->pdata[1];
    g_assert_cmpint(shade->defences | aurochs->defences, ==, 0);
    g_assert_cmpint(shade->fly_speed, ==, FC_FEET(40));
    g_assert_cmpint(shade->dex_save, ==, 4);
    g_assert_cmpint(fc_stats_bonus(aurochs, FC_TEST_ATHLETICS), ==, 5);
    g_assert_cmpint(aurochs->size, ==, FC_SIZE_LARGE);
}

static void test_5etools(void)
{
    g_autoptr(FcImport) import = import_file("5etools.json", 2, 4);
    const FcStats *sprite = import->creatures->pdata[0];
    const FcStats *elder = import->creatures->pdata[1];
    g_assert_cmpint(sprite->defences, ==, FC_DEFENCE_VULNERABLE);
    g_assert_cmpint(sprite->fly_speed, ==, FC_FEET(25));
    g_assert_true(sprite->hover && sprite->prone_immune);
    g_assert_cmpint(elder->max_hp, ==, 40);
    g_assert_cmpint(elder->acrobatics, ==, 6);
    assert_holds(import->remarks->pdata[2],
                 "a copy of “Someone Elsewhere”, which is not in this file");
    assert_holds(import->remarks->pdata[3], "Summoned Gust: skipped");
}

static void test_foundry(void)
{
    g_autoptr(FcImport) import = import_file("foundry.json", 2, 2);
    const FcStats *monk = import->creatures->pdata[0];
    const FcStats *sentry = import->creatures->pdata[1];
    g_assert_cmpint(monk->max_hp, ==, 8 + 5 + 2 + 3 * 2 + 3);
    g_assert_cmpint(monk->acrobatics, ==, 7);
    g_assert_cmpint(monk->athletics, ==, 1);
    g_assert_cmpint(monk->dex_save, ==, 5);
    g_assert_cmpint(monk->speed, ==, FC_FEET(35));
    g_assert_cmpint(monk->monk_level, ==, 3);
    g_assert_cmpint(monk->martial_arts_die, ==, 6);
    g_assert_cmpint(monk->defences, ==, 0);
    g_assert_cmpint(sentry->defences, ==, FC_DEFENCE_VULNERABLE);
    g_assert_cmpint(sentry->con_save, ==, 6);
    g_assert_cmpint(sentry->speed, ==, FC_FEET(30));
    assert_holds(import->remarks->pdata[0], "“1d4” is not a fixed number");
}

static void test_importing_twice_adds_nothing(void)
{
    g_autoptr(FcImport) import = import_file("5etools.json", 2, 4);
    g_autoptr(FcLibrary) library = fc_library_new_starter();
    g_assert_cmpint(fc_library_add(library, import->creatures), ==, 2);
    g_assert_cmpint(fc_library_add(library, import->creatures), ==, 0);

    FcStats edited = *(FcStats *)import->creatures->pdata[0];
    edited.max_hp++;
    fc_library_replace(library, edited.name, &edited);
    g_assert_cmpint(fc_library_add(library, import->creatures), ==, 1);
    g_assert_cmpint(fc_library_add(library, import->creatures), ==, 0);
    g_assert_cmpstr(((FcStats *)library->creatures->pdata[library->creatures->len - 1])->name, ==,
                    "Rubble Sprite (2)");
}

static void test_starters_cover_every_size(void)
{
    g_autoptr(FcLibrary) starters = fc_library_new_starter();
    int sizes = 0;
    for (guint i = 0; i < starters->creatures->len; i++)
        sizes |= 1 << ((FcStats *)starters->creatures->pdata[i])->size;
    g_assert_cmpint(sizes, ==, (1 << FC_N_SIZES) - 1);
    g_assert_cmpuint(starters->party->len, ==, 4);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/import/5e-database", test_5e_database);
    g_test_add_func("/import/open5e-v1", test_open5e_v1);
    g_test_add_func("/import/open5e-v2", test_open5e_v2);
    g_test_add_func("/import/5etools", test_5etools);
    g_test_add_func("/import/foundry", test_foundry);
    g_test_add_func("/import/importing-twice-adds-nothing", test_importing_twice_adds_nothing);
    g_test_add_func("/import/starters-cover-every-size", test_starters_cover_every_size);
    return g_test_run();
}
