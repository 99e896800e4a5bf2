#include "fc-test.h"

#include "fc-terrain-edit.h"

#include <glib/gstdio.h>

GBytes *json_bytes(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdelimit(g_strdup_vprintf(format, arguments), "'", '"');
    va_end(arguments);
    return g_bytes_new_take(text, strlen(text));
}

FcScene *scene_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *members = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GBytes) bytes = json_bytes("{'format':'fallcalc-scene','version':1,%s}", members);
    g_autoptr(GError) error = NULL;
    FcScene *scene = fc_scene_read(bytes, NULL, &error);
    g_assert_no_error(error);
    return scene;
}

FcVerdict *rule_on_first(const FcScene *scene)
{
    return fc_verdict_new(scene, fc_scene_creature(scene, 0), FC_ODDS_EVERYONE);
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

FcVerdict *rule_on_fall(Fall fall)
{
    g_autoptr(FcScene) scene = scene_of(
        "'rules':{'fall':'%s'},'terrain':[{'id':'g','left':-50,'right':50,'top':0,'bottom':-20 "
        "%s}],"
        "'creatures':[{'id':'a','x':0,'y':%f,'stats':{'name':'A','size':'%s','max_hp':22 %s} %s}]",
        fall.rules, or_empty(fall.ground), fall.height, fall.size, or_empty(fall.stats),
        or_empty(fall.creature));
    return rule_on_first(scene);
}

static int between(GRand *random, int least, int most)
{
    return g_rand_int_range(random, least, most + 1);
}

static gboolean one_in(GRand *random, int count)
{
    return between(random, 1, count) == 1;
}

static FcCreature random_creature(GRand *random, const char *id, FcLength x, FcLength y)
{
    FcCreature creature;
    fc_record_init(&fc_creature_schema, &creature);
    FcStats *stats = &creature.stats;
    creature.id = stats->name = id;
    creature.x = x;
    creature.y = y;
    stats->size = (FcSize)between(random, FC_SIZE_TINY, FC_SIZE_GARGANTUAN);
    stats->max_hp = between(random, 1, 70);
    stats->str = between(random, 3, 22);
    stats->dex = between(random, 3, 22);
    stats->athletics = one_in(random, 2) ? between(random, -2, 12) : FC_UNSET;
    stats->defences = one_in(random, 3) ? between(random, 1, 4) : 0;
    stats->monk_level = one_in(random, 3) ? between(random, 2, 7) : 0;
    stats->trained_acrobatics = one_in(random, 2);
    stats->prone_immune = one_in(random, 8);
    creature.hp = one_in(random, 3) ? between(random, 0, stats->max_hp) : FC_UNSET;
    creature.temp_hp = one_in(random, 4) ? between(random, 1, 9) : 0;
    creature.advantage = between(random, 0, 15);
    creature.disadvantage = between(random, 0, 15);
    creature.spend_ki = one_in(random, 2);
    creature.party = one_in(random, 2);
    creature.descent = (FcDescent)between(random, FC_DESCENT_FALL, FC_DESCENT_ATTACK);
    return creature;
}

static void add_block(FcScene *scene, GRand *random, const char *id, FcBox box,
                      FcSurface last_surface)
{
    FcBlock block;
    fc_record_init(&fc_block_schema, &block);
    block = fc_block_with_box(&block, box);
    block.id = id;
    block.surface = one_in(random, 3) ? last_surface
                                      : (FcSurface)between(random, FC_SURFACE_STONE, last_surface);
    block.hazard = one_in(random, 4) ? (FcDice){between(random, 1, 3), 6, between(random, -4, 3)}
                                     : block.hazard;
    fc_scene_put_block(scene, &block);
}

FcScene *random_scene(GRand *random)
{
    FcScene *scene =
        fc_scene_new(fc_rule_set_built_in(between(random, 0, FC_N_BUILT_IN_RULE_SETS - 1)));
    FcSettings settings = *scene->settings;
    settings.rules.jump = one_in(random, 4) ? FC_JUMP_RULES_SRD : FC_JUMP_RULES_ZYRAEN;
    settings.rules.near_miss = one_in(random, 2) ? FC_NEAR_MISS_PRONE : FC_NEAR_MISS_CLING;
    settings.rules.mercy = one_in(random, 4);
    fc_scene_set_settings(scene, &settings);

    int side = one_in(random, 2) ? 1 : -1;
    FcLength level = FC_FEET(between(random, 25, 70));
    FcLength gap = side * between(random, 10, 36) * FC_FOOT / 2;
    add_block(scene, random, "floor", (FcBox){FC_FEET(-99), FC_FEET(99), FC_FEET(-25), 0},
              FC_SURFACE_WATER);
    add_block(scene, random, "near", fc_box_between(0, 0, -side * FC_FEET(30), level),
              FC_SURFACE_SAND);
    add_block(scene, random, "far",
              fc_box_between(gap, 0, gap + side * FC_FEET(20),
                             level + between(random, -30, 20) * FC_FOOT / 2),
              FC_SURFACE_SAND);

    FcCreature actor =
        random_creature(random, "actor", side * FC_FEET(70), FC_FEET(between(random, 1, 90)));
    if (one_in(random, 2)) {
        actor.x = -side * FC_FEET(between(random, 1, 20));
        actor.y = level;
        actor.stats.size = MIN(actor.stats.size, FC_SIZE_LARGE);
        fc_jump_plan_aim_long(&actor.jump, "far");
    }
    fc_scene_put_creature(scene, &actor);
    static const char *const others[] = {"first", "second"};
    for (int i = between(random, 0, 2); i > 0; i--) {
        FcCreature other =
            random_creature(random, others[i - 1], side * FC_FEET(between(random, 67, 73)), 0);
        fc_scene_put_creature(scene, &other);
    }
    return scene;
}

char *saved_text(const FcScene *scene)
{
    g_autofree char *path = scratch_path("saved-text.fallcalc");
    char *text = NULL;
    g_assert_true(fc_scene_save(scene, path, NULL));
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpint(g_unlink(path), ==, 0);
    return text;
}

void assert_survives_saving(const FcScene *scene)
{
    g_autofree char *text = saved_text(scene);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GError) error = NULL;
    g_autoptr(FcScene) reopened = fc_scene_read(bytes, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(fc_scene_equal(scene, reopened));
}

char *read_data_file(const char *name)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "data", name, NULL), &text,
                                      NULL, NULL));
    return text;
}

char *scratch_path(const char *name)
{
    g_assert_cmpint(g_mkdir_with_parents(g_get_home_dir(), 0700), ==, 0);
    return g_build_filename(g_get_home_dir(), name, NULL);
}

void init_tests(int *argc, char ***argv)
{
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}
