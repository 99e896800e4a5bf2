/* Nothing is lost: saves that fail or are killed, drafts, and the library. */

#include "fc-creature-edit.h"
#include "fc-draft.h"
#include "fc-file.h"
#include "fc-library.h"
#include "fc-test.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define KILLS 60
#define NOBODY 65534

static FcScene *scene_of_size(int doublings)
{
    FcScene *scene = scene_of("'terrain':[],'creatures':[{'id':'a','x':0,'y':0,'stats':{'name':'A',"
                              "'size':'tiny','max_hp':1}}]");
    for (int i = 0; i < doublings; i++) {
        g_autoptr(FcScene) before = fc_scene_copy(scene);
        g_autoptr(GPtrArray) ids = fc_scene_creature_ids(before);
        fc_creatures_duplicate(scene, ids);
    }
    return scene;
}

static int creatures_in(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(FcScene) scene = fc_scene_load(path, NULL, &error);
    g_assert_no_error(error);
    return fc_scene_n_creatures(scene);
}

static int status_of(pid_t child)
{
    int status = 0;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    return status;
}

/* With the texts ready, all its time goes on writing. */
static void save_until_killed(const char *path, const char *first, const char *second)
{
    while (fc_file_write(path, first, strlen(first), NULL) &&
           fc_file_write(path, second, strlen(second), NULL))
        continue;
    _exit(1);
}

static void test_killed_saves_leave_a_whole_file(void)
{
    g_autofree char *path = scratch_path("scene.fallcalc");
    g_autoptr(FcScene) small = scene_of_size(6);
    g_autoptr(FcScene) large = scene_of_size(8);
    g_autofree char *small_text = saved_text(small);
    g_autofree char *large_text = saved_text(large);
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    g_assert_true(fc_scene_save(small, path, NULL));

    for (int i = 0; i < KILLS; i++) {
        pid_t child = fork();
        if (child == 0)
            save_until_killed(path, small_text, large_text);
        g_usleep((gulong)g_rand_int_range(random, 2000, 20000));
        kill(child, SIGKILL);
        g_assert_true(WIFSIGNALED(status_of(child)));
        int count = creatures_in(path);
        g_assert_true(count == 64 || count == 256);
    }
}

static void fill_the_disk(const char *path)
{
    (void)signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, 1000});
}

static void lose_the_right_to_write(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_chmod(path, 0666);
    g_chmod(folder, 0555);
    g_assert_true(getuid() != 0 || setuid(NOBODY) == 0);
}

static void test_failed_saves_leave_the_old_file(void)
{
    void (*const mishaps[])(const char *) = {fill_the_disk, lose_the_right_to_write};
    g_autofree char *path = scratch_path("scene.fallcalc");
    g_autoptr(FcScene) old = scene_of_size(0);
    g_autoptr(FcScene) large = scene_of_size(6);
    g_assert_true(fc_scene_save(old, path, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(mishaps); i++) {
        pid_t child = fork();
        if (child == 0) {
            GError *error = NULL;
            mishaps[i](path);
            _exit(!fc_scene_save(large, path, &error) && strstr(error->message, "scene.fallcalc")
                      ? 0
                      : 1);
        }
        g_assert_cmpint(status_of(child), ==, 0);
        g_assert_cmpint(creatures_in(path), ==, 1);
    }
    g_chmod(g_get_home_dir(), 0700);
}

static void test_links_and_permissions_survive(void)
{
    g_autofree char *real = scratch_path("real.fallcalc");
    g_autofree char *link = scratch_path("link.fallcalc");
    g_autoptr(FcScene) first = scene_of_size(0);
    g_autoptr(FcScene) second = scene_of_size(1);
    g_assert_true(fc_scene_save(first, real, NULL));
    g_assert_cmpint(g_chmod(real, 0662), ==, 0);
    g_assert_cmpint(symlink("real.fallcalc", link), ==, 0);
    g_autofree char *before = fc_file_stamp(link);

    g_assert_true(fc_scene_save(second, link, NULL));
    GStatBuf status;
    g_autofree char *after = fc_file_stamp(link);
    g_assert_true(g_file_test(link, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpint(g_stat(real, &status), ==, 0);
    g_assert_cmpint(status.st_mode & 0777, ==, 0662);
    g_assert_cmpint(creatures_in(real), ==, 2);
    g_assert_cmpstr(before, !=, after);
}

static guint count_abandoned(void)
{
    g_autoptr(GPtrArray) drafts = fc_draft_adopt_abandoned();
    return drafts->len;
}

static void test_only_abandoned_drafts_come_back(void)
{
    g_autoptr(FcScene) scene = scene_of_size(2);
    FcDraft *draft = fc_draft_new();
    fc_draft_set(draft, scene, "/campaign/bridge.fallcalc", "stamp");
    g_assert_true(fc_draft_flush(draft, NULL));
    g_assert_cmpuint(count_abandoned(), ==, 0);
    fc_draft_unref(draft);

    GPtrArray *drafts = fc_draft_adopt_abandoned();
    g_autofree char *path = NULL;
    g_autofree char *stamp = NULL;
    g_autoptr(FcScene) recovered = fc_draft_load(drafts->pdata[0], &path, &stamp, NULL);
    g_assert_true(fc_scene_equal(scene, recovered));
    g_assert_cmpstr(path, ==, "/campaign/bridge.fallcalc");
    g_assert_cmpstr(stamp, ==, "stamp");

    fc_draft_set(drafts->pdata[0], NULL, NULL, NULL);
    g_assert_true(fc_draft_flush(drafts->pdata[0], NULL));
    g_ptr_array_unref(drafts);
    g_assert_cmpuint(count_abandoned(), ==, 0);
}

static void add_named(FcLibrary *library, gpointer name)
{
    FcStats stats;
    fc_record_init(&fc_stats_schema, &stats);
    stats.name = name;
    fc_library_replace(library, name, &stats);
}

static void test_library_keeps_everyones_additions(void)
{
    g_autofree char *path = scratch_path("library.json");
    pid_t child = fork();
    for (int i = 0; i < 20; i++) {
        g_autofree char *name = g_strdup_printf("%s %d", child ? "Parent" : "Child", i);
        fc_library_free(fc_library_update(path, add_named, name, NULL));
    }
    if (child == 0)
        _exit(0);
    g_assert_cmpint(status_of(child), ==, 0);
    g_autoptr(FcLibrary) library = fc_library_update(path, NULL, NULL, NULL);
    g_assert_cmpuint(library->creatures->len, ==, 40);
}

static void test_damaged_library_is_set_aside(void)
{
    g_autofree char *path = scratch_path("library.json");
    g_assert_true(g_file_set_contents(path, "{\"creatures\": [{\"name\": \"Prec", -1, NULL));
    g_autoptr(FcLibrary) library = fc_library_update(path, add_named, (gpointer) "New", NULL);
    const char *named = strstr(library->notice, "library.json.damaged-");
    g_autofree char *name = g_strndup(named, strlen("library.json.damaged-XXXXXX"));
    g_autofree char *aside = scratch_path(name);
    g_autofree char *kept = NULL;
    g_assert_true(g_file_get_contents(aside, &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, "{\"creatures\": [{\"name\": \"Prec");
}

static void test_newer_library_is_left_alone(void)
{
    static const char text[] = "{\"format\": \"fallcalc-library\", \"version\": 2}";
    g_autofree char *path = scratch_path("library.json");
    g_autoptr(GError) error = NULL;
    g_autofree char *kept = NULL;
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    g_assert_null(fc_library_update(path, add_named, (gpointer) "New", &error));
    g_assert_error(error, FC_ERROR, FC_ERROR_NEWER);
    g_assert_true(g_file_get_contents(path, &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, text);
}

static void test_saving_follows_a_link_to_a_new_file(void)
{
    g_autofree char *link_path = scratch_path("link.fallcalc");
    g_autofree char *target = scratch_path("target.fallcalc");
    g_autoptr(FcScene) scene = scene_of_size(1);
    g_assert_cmpint(symlink("target.fallcalc", link_path), ==, 0);
    g_assert_true(fc_scene_save(scene, link_path, NULL));
    g_assert_true(g_file_test(link_path, G_FILE_TEST_IS_SYMLINK));
    g_assert_cmpint(creatures_in(target), ==, 2);

    g_autofree char *loop = scratch_path("loop.fallcalc");
    g_assert_cmpint(symlink("loop.fallcalc", loop), ==, 0);
    g_assert_false(fc_scene_save(scene, loop, NULL));
    g_assert_true(g_file_test(loop, G_FILE_TEST_IS_SYMLINK));
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/storage/killed-saves-leave-a-whole-file",
                    test_killed_saves_leave_a_whole_file);
    g_test_add_func("/storage/failed-saves-leave-the-old-file",
                    test_failed_saves_leave_the_old_file);
    g_test_add_func("/storage/links-and-permissions-survive", test_links_and_permissions_survive);
    g_test_add_func("/storage/only-abandoned-drafts-come-back",
                    test_only_abandoned_drafts_come_back);
    g_test_add_func("/storage/library-keeps-everyones-additions",
                    test_library_keeps_everyones_additions);
    g_test_add_func("/storage/damaged-library-is-set-aside", test_damaged_library_is_set_aside);
    g_test_add_func("/storage/newer-library-is-left-alone", test_newer_library_is_left_alone);
    g_test_add_func("/storage/saving-follows-a-link-to-a-new-file",
                    test_saving_follows_a_link_to_a_new_file);
    return g_test_run();
}
