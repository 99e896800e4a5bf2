/* bench-core WHAT FILE: prints the best time in seconds, and the peak memory in MiB. */

#include "fc-creature-edit.h"
#include "fc-editor.h"
#include "fc-handout.h"
#include "fc-import.h"
#include "fc-json.h"
#include "fc-memory.h"
#include "fc-party.h"
#include "fc-report-json.h"
#include "fc-rule-sets.h"
#include "fc-scene-file.h"
#include "fc-solver.h"

#define BATCHES 5
#define BATCH_MICROSECONDS 60000

static const char *path;
static FcScene *scene;

static FcVerdict *rule_on_first(const FcScene *in)
{
    return fc_verdict_new(in, fc_scene_creature(in, 0), FC_ODDS_EVERYONE);
}

static void ruling(void)
{
    fc_verdict_unref(rule_on_first(scene));
}

static void panel(void)
{
    g_autoptr(FcVerdict) verdict = rule_on_first(scene);
    g_autoptr(GPtrArray) sets = fc_settings_other_rules(scene->settings);
    fc_odds_histogram(verdict->odds, fc_creature_damage_to_drop(verdict->creature));
    for (guint i = 0; i < sets->len; i++)
        fc_verdict_unref(fc_verdict_new_under(verdict, sets->pdata[i]));
}

static void open_scene(void)
{
    fc_scene_unref(fc_scene_load(path, NULL, NULL));
}

static void save(void)
{
    g_autofree char *copy = g_strconcat(path, ".saved", NULL);
    fc_scene_save(scene, copy, NULL);
}

static void report(void)
{
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        g_autoptr(FcVerdict) verdict =
            fc_verdict_new(scene, fc_scene_creature(scene, i), FC_ODDS_EVERYONE);
        g_free(fc_json_print(fc_report_entry(verdict), FALSE));
    }
}

static void import(void)
{
    fc_import_free(fc_import_load(path, NULL));
}

static FcScene *with_first_lifted(void)
{
    FcScene *lifted = fc_scene_copy(scene);
    fc_creature_step(lifted, fc_scene_creature(scene, 0)->id, 0, FC_SQUARE);
    return lifted;
}

static void undo(void)
{
    g_autoptr(FcEditor) editor = fc_editor_new(scene);
    g_autoptr(FcScene) lifted = with_first_lifted();
    fc_editor_commit(editor, lifted, NULL);
    fc_editor_get_verdict(editor);
    fc_editor_undo(editor);
    fc_editor_get_verdict(editor);
}

/* One picture with the reach map on, and the whole scene in view. */
static void reach(void)
{
    static FcPainter *painter;
    if (!painter)
        painter =
            fc_painter_new(pango_font_map_create_context(pango_cairo_font_map_get_default()), 1);
    g_autoptr(FcVerdict) verdict = rule_on_first(scene);
    FcPicture picture = {scene,
                         {.width = 1280, .height = 800},
                         fc_palette_get(FALSE, FALSE),
                         .verdict = verdict,
                         .reach_map = TRUE};
    fc_view_fit(&picture.view, fc_scene_extent(scene, TRUE));
    GtkSnapshot *snapshot = gtk_snapshot_new();
    fc_painter_paint(painter, snapshot, &picture);
    gsk_render_node_unref(gtk_snapshot_free_to_node(snapshot));
}

static void solver(void)
{
    g_autoptr(FcScene) lifted = with_first_lifted();
    g_autoptr(FcVerdict) verdict = rule_on_first(lifted);
    g_autoptr(GPtrArray) members = fc_party_check(verdict);
    fc_solve(members, (FcGoal){0.25});
}

static void export(void)
{
    g_bytes_unref(fc_handout_pdf(scene, FC_AUDIENCE_GM, "Bench", (graphene_size_t){595, 842}));
}

static void picture(void)
{
    g_bytes_unref(fc_handout_png(scene, FC_AUDIENCE_GM));
}

static double best_seconds(void (*work)(void))
{
    double best = G_MAXDOUBLE;
    for (int batch = 0; batch < BATCHES; batch++) {
        gint64 start = g_get_monotonic_time();
        int count = 0;
        for (; g_get_monotonic_time() - start < BATCH_MICROSECONDS; count++)
            work();
        best = MIN(best, (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC / count);
    }
    return best;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*work)(void);
    } works[] = {{"ruling", ruling}, {"panel", panel},   {"open", open_scene}, {"save", save},
                 {"report", report}, {"import", import}, {"undo", undo},       {"reach", reach},
                 {"solver", solver}, {"export", export}, {"picture", picture}};
    for (size_t i = 0; argc == 3 && i < G_N_ELEMENTS(works); i++) {
        if (!g_str_equal(argv[1], works[i].name))
            continue;
        if (works[i].work == export || works[i].work == picture || works[i].work == reach)
            gtk_init();
        path = argv[2];
        scene = works[i].work == import || works[i].work == open_scene
                    ? NULL
                    : fc_scene_load(path, NULL, NULL);
        double seconds = best_seconds(works[i].work);

        g_print("%.9f %.1f\n", seconds, mebibytes("VmHWM:"));
        return 0;
    }
    return 2;
}
