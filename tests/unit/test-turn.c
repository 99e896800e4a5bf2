/* Applying results, long falls, and the start that play returns to. */

#include "fc-advice.h"
#include "fc-creature-edit.h"
#include "fc-editor.h"
#include "fc-result-text.h"
#include "fc-rounds.h"
#include "fc-start.h"
#include "fc-summary.h"
#include "fc-test.h"

#define BRIDGE                                                                                     \
    "'terrain':[{'id':'near','left':-40,'right':0,'top':0,'bottom':-40},{'id':'far','left':10,'"   \
    "right':40,'top':0,'bottom':-40},{'id':'floor','left':0,'right':10,'top':-40,'bottom':-50}]"
#define STATS "'stats':{'name':'A','size':'medium','max_hp':20}"
#define END 0

/* The rolls end with END. */
static FcTurn *enter_rolls(const FcScene *scene, const int *rolls)
{
    g_autoptr(GPtrArray) ids = fc_scene_creature_ids(scene);
    FcTurn *turn = fc_turn_new(scene, ids);
    for (; *rolls != END; rolls++)
        g_assert_true(fc_turn_enter(turn, *rolls, NULL));
    g_assert_null(fc_turn_get_waiting(turn));
    return turn;
}

static FcScene *apply_rolls(const FcScene *scene, const int *rolls)
{
    g_autoptr(FcTurn) turn = enter_rolls(scene, rolls);
    return fc_turn_apply(turn);
}

static void test_result_lands_hurts_and_resets(void)
{
    g_autoptr(FcScene) scene = scene_of(
        BRIDGE
        ",'creatures':[{'id':'a','x':5,'y':0,'temp_hp':3,'descent':'jump','spend_ki':true," STATS
        "}]");
    g_autoptr(FcTurn) turn = enter_rolls(scene, (int[]){22, END});
    g_autofree char *line = fc_result_line(fc_turn_get_result(turn, 0), G_MAXINT);
    g_assert_cmpstr(line, ==,
                    "A drops 40 ft onto stone. Fall damage 4d6: 22. A takes 22: 20 → 1 HP, "
                    "temporary 3 → 0, prone; concentration DC 11.");

    g_autoptr(FcScene) after = fc_turn_apply(turn);
    const FcCreature *creature = fc_scene_creature(after, 0);
    g_assert_cmpint(creature->y, ==, FC_FEET(-40));
    g_assert_cmpint(creature->hp, ==, 1);
    g_assert_cmpint(creature->conditions, ==, FC_CONDITION_PRONE);
    g_assert_cmpint(creature->descent, ==, FC_DESCENT_FALL);
    g_assert_false(creature->spend_ki);
    g_assert_cmpint(fc_creature_hp(fc_scene_creature(scene, 0)), ==, 20);
}

static void test_two_fallers_both_hurt_one_target(void)
{
    g_autoptr(FcScene) scene =
        scene_of(BRIDGE ",'creatures':[{'id':'a','x':5,'y':-30," STATS
                        "},{'id':'b','x':5,'y':-20," STATS "},{'id':'c','x':5,'y':-40," STATS "}]");
    g_autoptr(FcScene) after = apply_rolls(scene, (int[]){4, 1, 1, 9, 1, 1, END});
    g_assert_cmpint(fc_scene_creature(after, 0)->hp, ==, 16);
    g_assert_cmpint(fc_scene_creature(after, 1)->hp, ==, 11);
    g_assert_cmpint(fc_scene_creature(after, 2)->hp, ==, 7);
}

#define JUMPER "'creatures':[{'id':'a','x':-2.5,'y':0," STATS ",'jump':{'kind':'long','to':'far'}}]"

static void test_near_miss_clambers_up_unrolled(void)
{
    g_autoptr(FcScene) scene = scene_of(BRIDGE "," JUMPER);
    g_autoptr(FcScene) after = apply_rolls(scene, (int[]){12, 10, END});
    const FcCreature *creature = fc_scene_creature(after, 0);
    g_assert_cmpstr(fc_place_of(after, creature).ground->id, ==, "far");
    g_assert_cmpint(fc_place_of(after, creature).state, ==, FC_STATE_STANDING);
    g_assert_cmpint(creature->conditions, ==, 0);
    g_assert_cmpint(creature->jump.kind, ==, FC_JUMP_NONE);

    g_autoptr(FcScene) fallen = apply_rolls(scene, (int[]){12, 9, 24, END});
    g_assert_cmpint(fc_scene_creature(fallen, 0)->y, ==, FC_FEET(-40));
    g_assert_cmpint(fc_scene_creature(fallen, 0)->hp, ==, 0);
}

static void test_bad_miss_clings_until_it_climbs(void)
{
    g_autoptr(FcScene) scene = scene_of("'rules':{'near_miss':'prone'}," BRIDGE "," JUMPER);
    g_autoptr(FcScene) hanging = apply_rolls(scene, (int[]){12, 9, 14, END});
    g_assert_cmpint(fc_place_of(hanging, fc_scene_creature(hanging, 0)).state, ==,
                    FC_STATE_CLINGING);

    g_autoptr(FcScene) up = apply_rolls(hanging, (int[]){15, END});
    g_assert_cmpstr(fc_place_of(up, fc_scene_creature(up, 0)).ground->id, ==, "far");
    g_assert_cmpint(fc_scene_creature(up, 0)->conditions, ==, FC_CONDITION_PRONE);
}

static void test_long_fall_counts_whole(void)
{
    g_autoptr(FcScene) scene =
        scene_of(BRIDGE ",'creatures':[{'id':'a','x':20,'y':1100," STATS "}]");
    g_assert_true(fc_scene_next_round(scene, "a"));
    g_assert_true(fc_scene_next_round(scene, "a"));
    g_assert_false(fc_scene_next_round(scene, "a"));
    assert_survives_saving(scene);
    g_autoptr(FcVerdict) whole = rule_on_first(scene);
    g_assert_cmpint(whole->place.height, ==, FC_FEET(100));
    g_assert_cmpint(whole->fall.height, ==, FC_FEET(1100));

    g_autoptr(FcScene) floating = fc_scene_copy(scene);
    FcCreature caster = *fc_scene_creature(scene, 0);
    caster.feather_fall = TRUE;
    fc_creature_update(floating, &caster);
    g_assert_true(fc_scene_next_round(floating, "a"));
    g_autoptr(FcVerdict) gentle = rule_on_first(floating);
    g_assert_cmpint(gentle->place.height, ==, FC_FEET(40));
    g_assert_cmpint(gentle->odds->harm[0].max, ==, 0);
}

static void test_start_is_from_before_the_drag(void)
{
    g_autoptr(FcScene) prep = scene_of(BRIDGE "," JUMPER);
    g_autoptr(FcEditor) editor = fc_editor_new(prep);
    for (int x = 3; x <= 5; x += 2) {
        g_autoptr(FcScene) shoved = fc_editor_begin(editor);
        fc_creature_place(shoved, "a", FC_FEET(x), 0);
        fc_editor_commit(editor, shoved, NULL);
    }
    g_autoptr(FcScene) played = apply_rolls(fc_editor_get_scene(editor), (int[]){12, END});
    fc_editor_remember_start(editor, played);
    assert_survives_saving(played);
    fc_scene_return_to_start(played);

    FcCreature restored = *fc_scene_creature(played, 0);
    fc_record_init(&fc_start_schema, &restored.start);
    g_assert_true(fc_record_equal(&fc_creature_schema, &restored, fc_scene_creature(prep, 0)));
}

static void test_start_covers_those_who_have_not_rolled(void)
{
    g_autoptr(FcScene) prep = scene_of(BRIDGE ",'creatures':[{'id':'a','x':-5,'y':0," STATS
                                              "},{'id':'b','x':-15,'y':0," STATS "}]");
    g_autoptr(FcEditor) editor = fc_editor_new(prep);
    g_autoptr(FcScene) shoved = fc_editor_begin(editor);
    fc_creature_place(shoved, "b", FC_FEET(5), 0);
    fc_editor_commit(editor, shoved, NULL);
    g_autoptr(FcScene) played = fc_editor_begin(editor);
    fc_editor_remember_start(editor, played);
    g_assert_cmpint(fc_scene_creature(played, 1)->start.x, ==, FC_FEET(-15));
}

static void test_long_fall_starts_from_the_top(void)
{
    g_autoptr(FcScene) prep = scene_of(
        "'terrain':[{'id':'g','left':-50,'right':50,'top':0,'bottom':-9},{'id':'deck','left':-9,"
        "'right':0,'top':1200,'bottom':1190}],'creatures':[{'id':'lifted','x':20,'y':0," STATS
        "},{'id':'shoved','x':-5,'y':1200," STATS "}]");
    g_autoptr(FcEditor) editor = fc_editor_new(prep);
    g_autoptr(FcScene) falling = fc_editor_begin(editor);
    fc_creature_place(falling, "lifted", FC_FEET(20), FC_FEET(1200));
    fc_creature_place(falling, "shoved", FC_FEET(5), FC_FEET(1205));
    fc_editor_commit(editor, falling, NULL);
    g_autoptr(FcScene) played = fc_editor_begin(editor);
    g_assert_true(fc_scene_next_round(played, "lifted") && fc_scene_next_round(played, "shoved"));
    fc_editor_remember_start(editor, played);
    fc_scene_return_to_start(played);
    g_assert_cmpint(fc_scene_creature(played, 0)->y, ==, FC_FEET(1200));
    g_assert_cmpint(fc_scene_creature(played, 1)->y, ==, FC_FEET(1200));
    g_assert_cmpint(fc_scene_creature(played, 1)->x, ==, FC_FEET(-5));
}

static void test_clings_to_the_far_side_of_a_narrow_gap(void)
{
    g_autoptr(FcScene) scene = scene_of(
        "'rules':{'mercy':true},'terrain':[{'id':'near','left':-9,'right':0,'top':0,'bottom':-40},{"
        "'id':'far','left':5,'right':40,'top':0,'bottom':-40}],"
        "'creatures':[{'id':'a','x':-2.5,'y':0," STATS ",'jump':{'kind':'long','to':'far'}}]");
    g_autoptr(FcScene) after = apply_rolls(scene, (int[]){1, 1, END});
    g_assert_cmpint(fc_scene_creature(after, 0)->conditions, ==, FC_CONDITION_STUNNED);
    g_assert_cmpstr(fc_block_clung_to(after, fc_scene_creature(after, 0))->id, ==, "far");
}

static void test_result_names_what_reduced_it(void)
{
    g_autoptr(FcScene) scene =
        scene_of(BRIDGE ",'creatures':[{'id':'a','x':5,'y':0,'stats':{'name':'A','size':'medium','"
                        "max_hp':20,'monk_level':4,'defences':['resistant']}}]");
    g_autoptr(FcTurn) turn = enter_rolls(scene, (int[]){24, END});
    g_autofree char *fate = fc_fate_text(fc_turn_get_result(turn, 0), 0);
    assert_holds(fate, "A takes 2: 20 → 18 HP (Slow Fall, resistant), prone");
    g_autoptr(FcVerdict) verdict = rule_on_first(scene);
    g_autofree char *detail = fc_summary_detail(verdict);
    g_assert_cmpstr(detail, ==, "0 to 2, average <0.1, after Slow Fall, with its defences");
}

static FcRound round_of_all(const FcScene *scene)
{
    g_autoptr(GPtrArray) ids = fc_scene_creature_ids(scene);
    g_autoptr(FcSelection) all = fc_selection_new(scene, ids, NULL);
    return fc_round_of(scene, all);
}

static void assert_countdown(const FcScene *scene, const char *expected)
{
    g_auto(FcRound) round = round_of_all(scene);
    g_autofree char *text = fc_countdown_text(&round);
    g_assert_cmpstr(text, ==, expected);
}

static void test_countdown_agrees_with_the_rounds(void)
{
    static const char *const floats[] = {"false", "true"};
    for (size_t i = 0; i < G_N_ELEMENTS(floats); i++) {
        g_autoptr(FcScene) scene =
            scene_of(BRIDGE ",'creatures':[{'id':'a','x':-9,'y':1200,'feather_fall':%s," STATS "}]",
                     floats[i]);
        assert_countdown(scene, i ? "12 rounds to the ground" : "3 rounds to the ground");
        for (int rounds = i ? 12 : 3; rounds > 0; rounds--) {
            g_auto(FcRound) round = round_of_all(scene);
            g_assert_cmpint(round.rounds_to_land, ==, rounds);
            g_assert_cmpint(fc_scene_next_round(scene, "a"), ==, rounds > 1);
        }
        assert_countdown(scene, "1 lands in this round");
    }
    g_autoptr(FcScene) short_fall =
        scene_of(BRIDGE ",'creatures':[{'id':'a','x':-9,'y':500," STATS "}]");
    assert_countdown(short_fall, "");
}

int main(int argc, char **argv)
{
    init_tests(&argc, &argv);
    g_test_add_func("/turn/result-lands-hurts-and-resets", test_result_lands_hurts_and_resets);
    g_test_add_func("/turn/two-fallers-both-hurt-one-target",
                    test_two_fallers_both_hurt_one_target);
    g_test_add_func("/turn/near-miss-clambers-up-unrolled", test_near_miss_clambers_up_unrolled);
    g_test_add_func("/turn/bad-miss-clings-until-it-climbs", test_bad_miss_clings_until_it_climbs);
    g_test_add_func("/turn/long-fall-counts-whole", test_long_fall_counts_whole);
    g_test_add_func("/turn/start-is-from-before-the-drag", test_start_is_from_before_the_drag);
    g_test_add_func("/turn/start-covers-those-who-have-not-rolled",
                    test_start_covers_those_who_have_not_rolled);
    g_test_add_func("/turn/clings-to-the-far-side-of-a-narrow-gap",
                    test_clings_to_the_far_side_of_a_narrow_gap);
    g_test_add_func("/turn/result-names-what-reduced-it", test_result_names_what_reduced_it);
    g_test_add_func("/turn/countdown-agrees-with-the-rounds",
                    test_countdown_agrees_with_the_rounds);
    g_test_add_func("/turn/long-fall-starts-from-the-top", test_long_fall_starts_from_the_top);
    return g_test_run();
}
