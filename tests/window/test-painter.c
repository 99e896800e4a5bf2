#include "fc-examples.h"
#include "fc-painter.h"
#include "fc-test.h"
#include "fc-tokens.h"

static FcPainter *new_painter(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    FcPainter *painter = fc_painter_new(context, 1);
    g_object_unref(context);
    return painter;
}

static FcPicture fitted(const FcScene *scene, int width, int height)
{
    FcPicture picture = {scene, {.width = width, .height = height}, fc_palette_get(FALSE, FALSE)};
    fc_view_fit(&picture.view, fc_scene_extent(scene, TRUE));
    return picture;
}

static GskRenderNode *paint(FcPainter *painter, const FcPicture *picture)
{
    GtkSnapshot *snapshot = gtk_snapshot_new();
    fc_painter_paint(painter, snapshot, picture);
    return gtk_snapshot_free_to_node(snapshot);
}

static void assert_labels_fit(FcPainter *painter, const FcPicture *picture)
{
    gsk_render_node_unref(paint(painter, picture));
    const GArray *labels = fc_painter_get_labels(painter);
    graphene_rect_t bounds = {{0, 0}, {(float)picture->view.width, (float)picture->view.height}};
    for (guint i = 0; i < labels->len; i++) {
        const graphene_rect_t *label = &g_array_index(labels, graphene_rect_t, i);
        g_assert_true(graphene_rect_contains_rect(&bounds, label));
        for (guint other = 0; other < i; other++)
            g_assert_false(graphene_rect_intersection(
                label, &g_array_index(labels, graphene_rect_t, other), NULL));
    }
}

static void test_labels_stay_apart_and_inside(void)
{
    g_autoptr(FcPainter) painter = new_painter();
    g_autoptr(GRand) random = g_rand_new_with_seed(10);
    for (int i = 0; i < 150; i++) {
        g_autoptr(FcScene) scene = random_scene(random);
        g_autoptr(FcVerdict) verdict = rule_on_first(scene);
        FcPicture picture =
            fitted(scene, g_rand_int_range(random, 420, 900), g_rand_int_range(random, 450, 800));
        picture.verdict = verdict;
        picture.reach_map = i % 3 == 0;
        assert_labels_fit(painter, &picture);
        g_assert_cmpuint(fc_painter_get_labels(painter)->len, >=, 2);

        graphene_point_t at =
            fc_view_point(&picture.view, (FcPoint){verdict->creature->x, verdict->creature->y});
        fc_view_zoom(&picture.view, i % 2 ? 1e-5 : g_rand_double_range(random, 0.3, 100), at.x,
                     at.y);
        assert_labels_fit(painter, &picture);
    }
}

static void test_tokens_in_one_spot_fan_out(void)
{
    for (int example = 4; example <= 5; example++) {
        g_autoptr(FcScene) scene = fc_example_new_scene(&fc_examples[example], FC_UNITS_FEET);
        FcPicture picture = fitted(scene, 700, 700);
        for (int zoom = 0; zoom < 30; zoom++) {
            fc_view_zoom(&picture.view, 0.85, 350, 350);
            g_autoptr(GArray) list = fc_tokens_lay_out(scene, &picture.view, TRUE, NULL);
            const FcToken *tokens = &g_array_index(list, FcToken, 0);
            g_assert_cmpint(list->len, ==, fc_scene_n_creatures(scene));
            for (guint i = 1; i < list->len; i++)
                if (tokens[i].creature->y == tokens[i - 1].creature->y &&
                    tokens[i].rect.size.width == tokens[i - 1].rect.size.width)
                    g_assert_cmpfloat(tokens[i].rect.origin.x - tokens[i - 1].rect.origin.x, >=,
                                      16);
        }
    }
}

static GBytes *players_picture(const char *monster, const char *extra_creature,
                               const char *settings)
{
    g_autoptr(FcScene) scene = scene_of("%s "
                                        "'terrain':[{'id':'g','left':-30,'right':30,'top':0,'"
                                        "bottom':-9}],'creatures':[{'id':'m','x':0,'y':30,%s} %s]",
                                        settings, monster, extra_creature);
    g_autoptr(FcPainter) painter = new_painter();
    FcPicture picture = fitted(scene, 600, 600);
    picture.audience = FC_AUDIENCE_PLAYERS;
    picture.rules_on_all = TRUE;
    fc_view_fit(&picture.view, fc_scene_extent(scene, FALSE));
    g_autoptr(GskRenderNode) node = paint(painter, &picture);
    return gsk_render_node_serialize(node);
}

/* If the picture is the same whatever the secrets are, it gives none of them away. */
static void test_players_see_no_secrets(void)
{
    g_autoptr(GBytes) plain =
        players_picture("'stats':{'name':'M','size':'large','max_hp':50}", "", "");
    g_autoptr(GBytes) secretive = players_picture(
        "'hp':3,'temp_hp':4,'stats':{'name':'M','size':'large','max_hp':9,'defences':['immune']}",
        ",{'id':'h','x':90,'y':70,'hidden':true,'stats':{'name':'H','size':'huge','max_hp':9}}",
        "'notes':'Trap','rules':{'fall':'eor'},");
    g_autoptr(GBytes) different =
        players_picture("'party':true,'stats':{'name':'M','size':'large','max_hp':50}", "", "");
    g_assert_true(g_bytes_equal(plain, secretive));
    g_assert_false(g_bytes_equal(plain, different));
}

static void test_a_crowd_keeps_every_name(void)
{
    g_autoptr(FcPainter) painter = new_painter();
    g_autoptr(FcScene) scene = fc_example_new_scene(&fc_examples[5], FC_UNITS_FEET);
    FcPicture picture = fitted(scene, 700, 700);
    picture.audience = FC_AUDIENCE_PLAYERS;
    fc_list_remove(&scene->blocks, 0, fc_scene_n_blocks(scene)); /* their labels would count too */
    assert_labels_fit(painter, &picture);
    g_assert_cmpint(fc_painter_get_labels(painter)->len, ==, fc_scene_n_creatures(scene));
}

static void test_jump_handle_keeps_off_neighbours(void)
{
    g_autoptr(FcScene) scene = fc_example_new_scene(&fc_examples[4], FC_UNITS_FEET);
    FcPicture picture = fitted(scene, 700, 700);
    g_autoptr(GArray) tokens = fc_tokens_lay_out(scene, &picture.view, TRUE, NULL);
    for (int i = 1; i < fc_scene_n_creatures(scene); i++) {
        g_autoptr(FcVerdict) verdict = fc_verdict_new_brief(scene, fc_scene_creature(scene, i));
        graphene_rect_t handle = fc_jump_handle_rect(tokens, verdict);
        g_assert_cmpfloat(handle.size.width, >, 0);
        for (guint other = 0; other < tokens->len; other++) {
            graphene_point_t centre;
            graphene_rect_get_center(&g_array_index(tokens, FcToken, other).rect, &centre);
            g_assert_false(fc_circle_contains(&handle, centre.x, centre.y));
        }
    }
}

static void test_a_handout_labels_each_fall_in_a_huddle(void)
{
    g_autoptr(FcPainter) painter = new_painter();
    g_autoptr(FcScene) scene =
        scene_of("'terrain':[{'id':'g','left':-50,'right':50,'top':0,'bottom':-9}],'creatures':["
                 "{'id':'a','x':0,'y':50,'stats':{'name':'A','size':'medium','max_hp':9}},"
                 "{'id':'b','x':5,'y':50,'stats':{'name':'B','size':'medium','max_hp':9}}]");
    FcPicture picture = fitted(scene, 900, 700);
    picture.rules_on_all = TRUE;
    assert_labels_fit(painter, &picture);
    const GArray *labels = fc_painter_get_labels(painter);
    int rulings = 0;
    for (guint i = 0; i < labels->len; i++) /* names and marks are far shorter */
        rulings += g_array_index(labels, graphene_rect_t, i).size.width > 120;
    g_assert_cmpint(rulings, ==, 2);
}

int main(int argc, char **argv)
{
    g_setenv("GTK_A11Y", "none", TRUE);
    g_test_init(&argc, &argv, NULL);
    gtk_init();
    g_test_add_func("/painter/labels-stay-apart-and-inside", test_labels_stay_apart_and_inside);
    g_test_add_func("/painter/tokens-in-one-spot-fan-out", test_tokens_in_one_spot_fan_out);
    g_test_add_func("/painter/players-see-no-secrets", test_players_see_no_secrets);
    g_test_add_func("/painter/a-crowd-keeps-every-name", test_a_crowd_keeps_every_name);
    g_test_add_func("/painter/jump-handle-keeps-off-neighbours",
                    test_jump_handle_keeps_off_neighbours);
    g_test_add_func("/painter/a-handout-labels-each-fall-in-a-huddle",
                    test_a_handout_labels_each_fall_in_a_huddle);
    return g_test_run();
}
