#include "fc-block-text.h"
#include "fc-creature-edit.h"
#include "fc-editor.h"
#include "fc-library.h"
#include "fc-party.h"
#include "fc-rounds.h"
#include "fc-situation.h"
#include "fc-start.h"
#include "fc-terrain-edit.h"
#include "fc-test.h"
#include "fc-turn.h"

static FcScene *ground_with_two(void)
{
    return scene_of(
        "'terrain':[{'id':'ground','left':-50,'right':50,'top':2,'bottom':-10}],'creatures':["
        "{'id':'a','x':0,'y':32,'stats':{'name':'A','size':'medium','max_hp':20}},"
        "{'id':'b','x':20,'y':2,'stats':{'name':'B','size':'medium','max_hp':20}}]");
}

static FcBox feet_box(int left, int right, int bottom, int top)
{
    return (FcBox){FC_FEET(left), FC_FEET(right), FC_FEET(bottom), FC_FEET(top)};
}

static FcPlace place_of(const FcScene *scene, const char *id)
{
    return fc_place_of(scene, fc_scene_find_creature(scene, id));
}

static void test_index_agrees_with_a_scan(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(FcScene) scene = fc_scene_new(fc_rule_set_built_in(0));
    for (int i = 0; i < 300; i++) {
        int left = g_rand_int_range(random, -40, 40);
        int top = g_rand_int_range(random, -15, 15);
        fc_terrain_add(scene, feet_box(left, left + g_rand_int_range(random, 1, 20), top - 2, top),
                       FC_SURFACE_STONE);
    }
    for (int i = 0; i < 2000; i++) {
        FcLength x = FC_FEET(g_rand_int_range(random, -45, 65));
        FcLength y = FC_FEET(g_rand_int_range(random, -20, 20));
        const FcBlock *expected = NULL;
        for (int b = 0; b < fc_scene_n_blocks(scene); b++) {
            const FcBlock *block = fc_scene_block(scene, b);
            if (block->left <= x && x <= block->right && block->top <= y &&
                (!expected || block->top >= expected->top))
                expected = block;
        }
        g_assert_true(fc_block_below(scene, x, y) == expected);
    }
}

static void test_pit_gets_walls_and_a_floor(void)
{
    g_autoptr(FcScene) scene = ground_with_two();
    const FcBlock *floor = fc_terrain_dig(scene, feet_box(-5, 5, -28, 1));
    g_assert_cmpint(floor->top, ==, FC_FEET(-28));
    g_autofree char *measures = fc_block_measures(scene, floor);
    g_assert_cmpstr(measures, ==, "A pit 10 ft wide and 30 ft deep");
    g_assert_cmpint(place_of(scene, "a").height, ==, FC_FEET(60));
    g_assert_cmpint(place_of(scene, "b").state, ==, FC_STATE_STANDING);
    g_assert_cmpint(fc_level_clear_of_blocks(scene, FC_FEET(-6), FC_FEET(-27)), ==, FC_FEET(2));
}

static void test_creatures_ride_and_are_never_buried(void)
{
    g_autoptr(FcScene) scene = ground_with_two();
    g_autoptr(FcScene) before = fc_scene_copy(scene);
    FcBlock moved = fc_block_with_box(fc_scene_block(before, 0), feet_box(-45, 55, 28, 40));
    fc_terrain_update(scene, &moved);
    g_assert_cmpint(fc_scene_creature(scene, 0)->y, ==, FC_FEET(40));
    g_assert_cmpint(fc_scene_creature(scene, 0)->x, ==, 0);
    g_assert_cmpint(fc_scene_creature(scene, 1)->y, ==, FC_FEET(40));
    g_assert_cmpint(fc_scene_creature(scene, 1)->x, ==, FC_FEET(25));
    g_assert_cmpint(fc_scene_creature(before, 1)->y, ==, FC_FEET(2));
}

static FcScene *with_situation(const FcScene *scene, const char *path, int number)
{
    g_autoptr(FcVerdict) verdict = rule_on_first(scene);
    FcSituation wanted = fc_situation_of(verdict);
    FcField field = fc_schema_find(&fc_situation_schema, path);
    FcScene *changed = fc_scene_copy(scene);
    fc_field_set(&field, &wanted, (FcValue){number});
    fc_situation_apply(changed, verdict, &wanted);
    return changed;
}

static void test_surface_spares_those_who_stand_there(void)
{
    g_autoptr(FcScene) shared = ground_with_two();
    g_autoptr(FcScene) patched = with_situation(shared, "surface", FC_SURFACE_WATER);
    g_assert_cmpint(place_of(patched, "a").ground->surface, ==, FC_SURFACE_WATER);
    g_assert_cmpint(place_of(patched, "b").ground->surface, ==, FC_SURFACE_STONE);

    g_autoptr(FcScene) deeper = with_situation(patched, "depth", FC_FEET(25));
    g_assert_cmpint(fc_block_depth(place_of(deeper, "a").ground), ==, FC_FEET(25));
    g_assert_cmpint(place_of(deeper, "a").height, ==, FC_FEET(30));

    fc_creature_place(shared, "b", FC_FEET(20), FC_FEET(50));
    g_autoptr(FcScene) whole = with_situation(shared, "surface", FC_SURFACE_MUD);
    g_assert_cmpint(fc_scene_n_blocks(whole), ==, 1);
    g_assert_cmpint(fc_scene_block(whole, 0)->surface, ==, FC_SURFACE_MUD);
}

static void test_snapping_and_keys(void)
{
    g_autoptr(FcScene) scene = ground_with_two();
    g_assert_cmpint(fc_snap_level(scene, 0, FC_FEET(13), FC_SQUARE, FC_FEET(32)), ==, FC_FEET(12));
    g_assert_cmpint(fc_snap_level(scene, 0, FC_FEET(-3), FC_SQUARE, FC_FEET(32)), ==, FC_FEET(2));
    g_assert_cmpint(fc_snap_level(scene, FC_FEET(60), FC_FEET(1), FC_SQUARE, FC_FEET(2)), ==,
                    FC_FEET(2));

    fc_terrain_add(scene, feet_box(22, 30, 2, 9), FC_SURFACE_STONE);
    g_assert_false(fc_creature_step(scene, "b", FC_SQUARE, 0));
    g_assert_false(fc_creature_step(scene, "b", 0, -FC_SQUARE));
    g_assert_true(fc_creature_step(scene, "a", FC_FEET(25), 0));
    g_assert_cmpint(fc_scene_creature(scene, 0)->y, ==, FC_FEET(32));
    g_assert_true(fc_creature_step(scene, "a", 0, FC_SQUARE));
    g_assert_cmpint(place_of(scene, "a").height, ==, FC_FEET(25));
}

static void test_typed_gap_and_rise_hold(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int tried = 0; tried < 200;) {
        g_autoptr(FcScene) scene = random_scene(random);
        if (fc_scene_creature(scene, 0)->jump.kind != FC_JUMP_LONG)
            continue;
        FcLength gap = FC_FEET(g_rand_int_range(random, 5, 60));
        FcLength rise = FC_FEET(g_rand_int_range(random, -20, 20));
        g_autoptr(FcScene) wider = with_situation(scene, "gap", gap);
        g_autoptr(FcScene) higher = with_situation(wider, "rise", rise);
        g_autoptr(FcVerdict) jump = rule_on_first(higher);
        g_assert_cmpint(jump->jump.gap, ==, gap);
        g_assert_cmpint(jump->jump.rise, ==, rise);

        fc_terrain_delete(higher, "far");
        g_assert_cmpint(fc_scene_creature(higher, 0)->jump.kind, ==, FC_JUMP_NONE);
        tried++;
    }
}

static void test_duplicates_get_their_own_names(void)
{
    g_autoptr(FcScene) scene = ground_with_two();
    for (int round = 0; round < 3; round++) {
        g_autoptr(FcScene) before = fc_scene_copy(scene);
        g_autoptr(GPtrArray) ids = fc_scene_creature_ids(before);
        fc_creatures_duplicate(scene, ids);
    }
    g_assert_cmpint(fc_scene_n_creatures(scene), ==, 16);
    g_assert_cmpstr(fc_scene_creature(scene, 15)->stats.name, ==, "B 8");
    assert_survives_saving(scene);
}

static void test_limit_refuses_the_edit(void)
{
    g_autoptr(FcScene) scene = ground_with_two();
    FcEditor *editor = fc_editor_new(scene);
    g_autoptr(FcScene) crowded = fc_editor_begin(editor);
    while (fc_scene_n_creatures(crowded) <= FC_MAX_ITEMS)
        fc_list_append(&crowded->creatures, fc_scene_creature(scene, 0));
    g_assert_false(fc_editor_commit(editor, crowded, NULL));
    g_assert_true(fc_editor_get_scene(editor) == scene);
    g_assert_finalize_object(editor);
}

static FcLength random_place(GRand *random)
{
    int feet = g_rand_int_range(random, 0, 30) ? g_rand_int_range(random, -60, 60)
               : g_rand_boolean(random)        ? 300000
                                               : -300000;
    return FC_FEET(feet);
}

static FcScene *play_everyone(FcEditor *editor, GRand *random)
{
    g_autoptr(GPtrArray) ids = fc_scene_creature_ids(fc_editor_get_committed(editor));
    g_autoptr(FcTurn) turn = fc_turn_new(fc_editor_get_committed(editor), ids);
    fc_turn_roll_to_end(turn, random);
    FcScene *played = fc_turn_apply(turn);
    fc_editor_remember_start(editor, played);
    return played;
}

static FcScene *edit_at_random(FcEditor *editor, GRand *random)
{
    static const char *const typed[] = {"height", "gap", "rise", "depth", "drop"};
    const FcScene *before = fc_editor_get_committed(editor);
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    FcCreature creature =
        *fc_scene_creature(before, g_rand_int_range(random, 0, fc_scene_n_creatures(before)));
    const FcBlock *block =
        fc_scene_n_blocks(before)
            ? fc_scene_block(before, g_rand_int_range(random, 0, fc_scene_n_blocks(before)))
            : NULL;
    FcBox box = fc_box_between(random_place(random), random_place(random), random_place(random) + 1,
                               random_place(random) + 1);
    int choice = g_rand_int_range(random, 0, 13);
    if (choice == 0 || !block) {
        fc_terrain_add(scene, box, (FcSurface)g_rand_int_range(random, 0, FC_N_SURFACES));
    } else if (choice == 1) {
        fc_terrain_dig(scene, box);
    } else if (choice == 2) {
        FcBlock moved = fc_block_with_box(block, box);
        fc_terrain_update(scene, &moved);
    } else if (choice == 3) {
        fc_terrain_delete(scene, block->id);
    } else if (choice == 4) {
        fc_creature_place(scene, creature.id, box.left, box.top);
    } else if (choice == 5) {
        fc_creature_add_near(scene, &creature, fc_length_clamp(box.left), fc_length_clamp(box.top));
    } else if (choice == 6) {
        fc_jump_plan_aim_long(&creature.jump, block->id);
        fc_creature_update(scene, &creature);
    } else if (choice == 7) {
        fc_scene_next_round(scene, creature.id);
    } else if (choice == 8) {
        fc_scene_return_to_start(scene);
    } else if (choice == 9) {
        return with_situation(before, "surface", g_rand_int_range(random, 0, FC_N_SURFACES));
    } else if (choice == 10) {
        return play_everyone(editor, random);
    } else {
        return with_situation(before, typed[g_rand_int_range(random, 0, G_N_ELEMENTS(typed))],
                              ABS(random_place(random)) % FC_FEET(20000) + 1);
    }
    return g_steal_pointer(&scene);
}

/* Whatever is done, the scene can be saved and reopened, and undo goes back exactly. */
static void test_random_edits_undos_and_saves(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int run = 0; run < 40; run++) {
        g_autoptr(FcScene) first = random_scene(random);
        g_autoptr(FcEditor) editor = fc_editor_new(first);
        for (int step = 0; step < 60; step++) {
            g_autofree char *before = saved_text(fc_editor_get_scene(editor));
            g_autoptr(FcScene) scene = edit_at_random(editor, random);
            assert_survives_saving(scene);
            if (fc_scene_equal(scene, fc_editor_get_scene(editor)))
                continue;
            fc_editor_commit(editor, scene, NULL);
            fc_editor_undo(editor);
            g_autofree char *undone = saved_text(fc_editor_get_scene(editor));
            g_assert_cmpstr(undone, ==, before);
            if (g_rand_int_range(random, 0, 5))
                fc_editor_redo(editor);
        }
        while (fc_editor_can_undo(editor))
            fc_editor_undo(editor);
        g_assert_false(fc_editor_is_modified(editor));
    }
}

static void test_gap_opens_between_touching_ledges(void)
{
    g_autoptr(FcScene) scene = scene_of(
        "'terrain':[{'id':'rear','left':-20,'right':-5,'top':0,'bottom':-9},{'id':'edge','left':-5,"
        "'right':0,'top':0,'bottom':-9},{'id':'far','left':0,'right':30,'top':1,'bottom':-9}],"
        "'creatures':[{'id':'a','x':-12,'y':0,'stats':{'name':'A','size':'medium','max_hp':9},'"
        "jump':{'kind':'long','to':'far'}}]");
    g_autoptr(FcScene) opened = with_situation(scene, "gap", FC_FEET(10));
    g_autoptr(FcVerdict) jump = rule_on_first(opened);
    g_assert_cmpint(jump->jump.gap, ==, FC_FEET(10));

    FcSituation aimless = fc_situation_of(jump);
    aimless.creature.jump.kind = FC_JUMP_HIGH;
    g_assert_false(fc_situation_check(jump, &aimless, NULL));
}

static void test_party_comes_in_once(void)
{
    g_autoptr(FcScene) scene = ground_with_two();
    FcStats namesake = fc_scene_creature(scene, 1)->stats;
    g_autoptr(GPtrArray) party = g_ptr_array_new();
    g_ptr_array_add(party, &namesake);
    g_assert_cmpint(fc_party_bring_in(scene, party, 0, FC_FEET(2)), ==, 1);
    g_assert_cmpint(fc_party_bring_in(scene, party, 0, FC_FEET(2)), ==, 0);
}

static void test_copies_do_not_see_each_others_additions(void)
{
    g_autoptr(FcScene) original = ground_with_two();
    g_autoptr(FcScene) copy = fc_scene_copy(original);
    FcCreature added = *fc_scene_creature(original, 0);
    added.x += FC_FOOT;
    fc_scene_put_creature(copy, &added);
    added.id = "in-original";
    fc_scene_put_creature(original, &added);
    added.id = "in-copy";
    fc_scene_put_creature(copy, &added);
    g_assert_null(fc_scene_find_creature(copy, "in-original"));
    g_assert_null(fc_scene_find_creature(original, "in-copy"));
    g_assert_true(fc_scene_find_creature(copy, "in-copy") == fc_scene_creature(copy, 2));
}

static void test_thick_ground_keeps_a_bed_under_water(void)
{
    g_autoptr(FcScene) scene =
        scene_of("'terrain':[{'id':'ground','left':-9,'right':9,'top':0,'bottom':-90,'hazard':'1d4'"
                 "}],'creatures':"
                 "[{'id':'a','x':0,'y':30,'stats':{'name':'A','size':'tiny','max_hp':9}}]");
    g_autoptr(FcScene) flooded = fc_scene_copy(scene);
    g_autoptr(FcVerdict) verdict = rule_on_first(scene);
    FcSituation wanted = fc_situation_of(verdict);
    wanted.surface = FC_SURFACE_WATER;
    fc_situation_apply(flooded, verdict, &wanted);

    g_assert_cmpint(fc_block_depth(fc_block_below(flooded, 0, 0)), ==, FC_FEET(20));
    const FcBlock *bed = fc_block_below(flooded, 0, -1);
    g_assert_cmpint(bed->surface, ==, FC_SURFACE_STONE);
    g_assert_cmpint(bed->bottom, ==, FC_FEET(-90));
    g_assert_cmpint(fc_pit_depth(flooded, bed), ==, 0);
    g_autofree char *title = fc_block_title(bed);
    g_assert_cmpstr(title, ==, "Floor");
    g_assert_cmpint(bed->hazard.count, ==, 0);

    g_autoptr(FcVerdict) dive = rule_on_first(flooded);
    g_autoptr(FcScene) drained = fc_scene_copy(flooded);
    wanted = fc_situation_of(dive);
    wanted.surface = FC_SURFACE_STONE;
    fc_situation_apply(drained, dive, &wanted);
    g_assert_true(fc_scene_equal(drained, scene));

    g_autoptr(FcScene) muddy = with_situation(flooded, "surface", FC_SURFACE_MUD);
    g_assert_cmpint(fc_block_below(muddy, 0, 0)->surface, ==, FC_SURFACE_MUD);
    g_assert_cmpint(fc_scene_n_blocks(muddy), ==, 2);
    g_assert_cmpint(fc_block_below(muddy, 0, -1)->surface, ==, FC_SURFACE_STONE);
    g_autoptr(FcScene) paved = with_situation(muddy, "surface", FC_SURFACE_STONE);
    g_assert_true(fc_scene_equal(paved, scene));
}

static void test_typed_drop_and_surface_change_only_the_gap(void)
{
    static const char *const floors[] = {
        "", ",{'id':'f','left':0,'right':10,'top':-30,'bottom':-40}",
        ",{'id':'f','left':-40,'right':40,'top':-30,'bottom':-40}"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(floors); i++) {
        g_autoptr(FcScene) scene = scene_of(
            "'terrain':[{'id':'near','left':-40,'right':0,'top':0,'bottom':-30},{'id':'far','left':"
            "10,'right':40,'top':2,'bottom':-30}%s],'creatures':[{'id':'a','x':-15,'y':0,'jump':{'"
            "kind':'long','to':'far'},'stats':{'name':'A','size':'medium','max_hp':9}}]",
            floors[i / 2]);
        FcLength drop = FC_FEET(i % 2 ? 60 : 15);
        for (int edit = 0; edit < 2; edit++) {
            g_autoptr(FcVerdict) verdict = rule_on_first(scene);
            FcSituation wanted = fc_situation_of(verdict);
            wanted.drop = drop;
            wanted.surface = edit ? FC_SURFACE_WATER : wanted.surface;
            g_assert_true(fc_situation_check(verdict, &wanted, NULL));
            fc_scene_unref(scene);
            scene = fc_scene_copy(verdict->scene);
            fc_situation_apply(scene, verdict, &wanted);
        }
        g_autoptr(FcVerdict) after = rule_on_first(scene);
        g_assert_cmpint(after->jump.drop, ==, drop);
        g_assert_cmpint(after->jump.floor->surface, ==, FC_SURFACE_WATER);
        g_assert_cmpint(after->jump.floor->right - after->jump.floor->left, ==, FC_FEET(10));
        g_assert_cmpint(after->jump.gap, ==, FC_FEET(10));
        g_assert_cmpint(after->jump.rise, ==, FC_FEET(2));
    }
}

static void test_party_comes_in_clear_of_a_faller(void)
{
    g_autoptr(FcVerdict) fall = rule_on_fall((Fall){"eor", "large", 30});
    g_autoptr(FcScene) scene = fc_scene_copy(fall->scene);
    g_autoptr(FcLibrary) starters = fc_library_new_starter();
    g_assert_cmpint(fc_party_bring_in(scene, starters->party, 0, FC_FEET(30)), ==, 4);
    g_autoptr(FcVerdict) after = rule_on_first(scene);
    g_assert_cmpint(after->fall.n_underneath, ==, 0);
}

static void test_party_comes_in_beside_a_pit(void)
{
    g_autoptr(FcScene) scene = scene_of(
        "'terrain':[{'id':'g','left':-50,'right':50,'top':0,'bottom':-90}],'creatures':[]");
    g_autoptr(FcLibrary) starters = fc_library_new_starter();
    fc_terrain_dig(scene, feet_box(-10, 10, -30, 0));
    g_assert_null(fc_party_volunteer(scene));
    g_assert_cmpint(fc_party_bring_in(scene, starters->party, 0, FC_FEET(60)), ==, 4);
    for (int i = 0; i < 4; i++) {
        g_assert_cmpint(fc_scene_creature(scene, i)->y, ==, 0);
        g_assert_cmpint(ABS(fc_scene_creature(scene, i)->x), >, FC_FEET(10));
    }
}

static void test_newcomer_goes_under_a_faller_on_a_seam(void)
{
    g_autoptr(FcScene) scene = scene_of(
        "'terrain':[{'id':'w','left':-50,'right':0,'top':0,'bottom':-9},{'id':'e','left':0,'right':"
        "50,'top':0,'bottom':-9}],"
        "'creatures':[{'id':'a','x':0,'y':30,'stats':{'name':'A','size':'medium','max_hp':9}}]");
    FcCreature minion = *fc_scene_creature(scene, 0);
    fc_creature_add_near(scene, &minion, minion.x, minion.y);
    g_autoptr(FcVerdict) after = rule_on_first(scene);
    g_assert_cmpint(after->fall.n_underneath, ==, 1);
}

static void test_copies_stay_underneath(void)
{
    g_autoptr(FcVerdict) fall = rule_on_fall((Fall){"eor", "huge", 300});
    g_autoptr(FcScene) scene = fc_scene_copy(fall->scene);
    FcCreature minion = *fall->creature;
    minion.stats.size = FC_SIZE_SMALL;
    fc_creature_add_near(scene, &minion, minion.x, minion.y);
    for (int i = 1; i < 6; i++) {
        g_autoptr(GPtrArray) last = g_ptr_array_new();
        g_ptr_array_add(last, (gpointer)fc_scene_creature(scene, i)->id);
        fc_creatures_duplicate(scene, last);
    }
    g_autoptr(FcVerdict) after = rule_on_first(scene);
    g_assert_cmpint(after->fall.n_underneath, ==, 6);
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/edit/index-agrees-with-a-scan", test_index_agrees_with_a_scan);
    g_test_add_func("/edit/pit-gets-walls-and-a-floor", test_pit_gets_walls_and_a_floor);
    g_test_add_func("/edit/creatures-ride-and-are-never-buried",
                    test_creatures_ride_and_are_never_buried);
    g_test_add_func("/edit/surface-spares-those-who-stand-there",
                    test_surface_spares_those_who_stand_there);
    g_test_add_func("/edit/snapping-and-keys", test_snapping_and_keys);
    g_test_add_func("/edit/typed-gap-and-rise-hold", test_typed_gap_and_rise_hold);
    g_test_add_func("/edit/duplicates-get-their-own-names", test_duplicates_get_their_own_names);
    g_test_add_func("/edit/limit-refuses-the-edit", test_limit_refuses_the_edit);
    g_test_add_func("/edit/random-edits-undos-and-saves", test_random_edits_undos_and_saves);
    g_test_add_func("/edit/gap-opens-between-touching-ledges",
                    test_gap_opens_between_touching_ledges);
    g_test_add_func("/edit/party-comes-in-once", test_party_comes_in_once);
    g_test_add_func("/edit/copies-do-not-see-each-others-additions",
                    test_copies_do_not_see_each_others_additions);
    g_test_add_func("/edit/thick-ground-keeps-a-bed-under-water",
                    test_thick_ground_keeps_a_bed_under_water);
    g_test_add_func("/edit/typed-drop-and-surface-change-only-the-gap",
                    test_typed_drop_and_surface_change_only_the_gap);
    g_test_add_func("/edit/party-comes-in-clear-of-a-faller",
                    test_party_comes_in_clear_of_a_faller);
    g_test_add_func("/edit/party-comes-in-beside-a-pit", test_party_comes_in_beside_a_pit);
    g_test_add_func("/edit/copies-stay-underneath", test_copies_stay_underneath);
    g_test_add_func("/edit/newcomer-goes-under-a-faller-on-a-seam",
                    test_newcomer_goes_under_a_faller_on_a_seam);
    return g_test_run();
}
