/* bench-window launch|empty: prints the time of the first frame, and the memory in MiB soon after.
 * bench-window drag|block|pan FILE: prints the 95th percentile of a frame, in seconds.
 * bench-window actions FILE ACTION...: prints how long each action holds up the window at most.
 *   Besides the window's own, there is drop::PATH, for a file dropped on it.
 * bench-window idle: prints the redraws and the wake-ups of three quiet seconds. */

#include "fc-application.h"
#include "fc-canvas-private.h"
#include "fc-file.h"
#include "fc-locale.h"
#include "fc-memory.h"
#include "fc-scene-file.h"
#include "fc-window-private.h"

#include <math.h>
#include <stdlib.h>

#define FRAMES 300
#define ACTION_MILLISECONDS 500
#define SETTLE_MILLISECONDS 600
#define IDLE_SETTLE_SECONDS 8 /* GTK fades its scroll bars and focus rings for a while */
#define IDLE_SECONDS 3

static const char *mode;
static const char *path;
static char **actions;
static GtkWindow *window;
static gint64 first_frame;
static gint64 frame_start;
static double frames[FRAMES];
static int n_frames;
static int n_polls;

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void on_painted(void)
{
    gdk_display_sync(gdk_display_get_default()); /* the X server does part of the painting */
    gint64 now = g_get_monotonic_time();
    first_frame = first_frame ? first_frame : now;
    if (!frame_start)
        return;
    frames[n_frames++] = (double)(now - frame_start) / G_USEC_PER_SEC;
    if (n_frames < FRAMES)
        return;
    qsort(frames, FRAMES, sizeof *frames, compare_doubles);
    g_print("%.6f %.6f\n", frames[FRAMES * 95 / 100], frames[FRAMES / 2]);
    exit(0);
}

/* Without snapping, every frame has a new height, and so a new ruling, panel and label. */
static gboolean move_pointer(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    FcCanvas *canvas = FC_CANVAS(widget);
    frame_start = g_get_monotonic_time();
    if (canvas->drag) {
        double sweep = n_frames * 0.03;
        fc_drag_move(canvas->drag, &canvas->view, canvas->view.width * (0.5 + 0.4 * sin(sweep)),
                     canvas->view.height * (0.5 + 0.4 * cos(1.7 * sweep)), FALSE);
    } else {
        fc_view_pan(&canvas->view, n_frames / 20 % 2 ? 3 : -3, 0);
    }
    fc_canvas_view_chosen(canvas);
    return G_SOURCE_CONTINUE;
}

static gboolean start_dragging(gpointer unused)
{
    FcWindow *self = FC_WINDOW(window);
    const FcScene *scene = fc_editor_get_scene(self->editor);
    const FcCreature *first = fc_scene_creature(scene, 0);
    FcHit hit = g_str_equal(mode, "drag") ? (FcHit){FC_HIT_CREATURE, first->id}
                                          : (FcHit){FC_HIT_BLOCK, fc_scene_block(scene, 0)->id};
    if (!g_str_equal(mode, "pan"))
        self->canvas->drag =
            fc_drag_new(self->editor, FC_TOOL_SELECT, hit, (FcPoint){first->x, first->y}, FALSE);
    gtk_widget_add_tick_callback(GTK_WIDGET(self->canvas), move_pointer, NULL, NULL);
    return G_SOURCE_REMOVE;
}

/* The longest gap between the turns of a quick timer is the longest that input would wait. */
static gboolean time_actions(gpointer unused)
{
    static gint64 last_turn, action_start, longest;
    gint64 now = g_get_monotonic_time();
    longest = MAX(longest, now - last_turn);
    if (now - action_start > ACTION_MILLISECONDS * (gint64)1000 &&
        !g_application_get_is_busy(g_application_get_default())) {
        if (action_start)
            g_print("%.6f\n", (double)longest / G_USEC_PER_SEC);
        if (!*actions)
            exit(0);
        g_autofree char *name = NULL;
        g_autoptr(GVariant) target = NULL;
        g_action_parse_detailed_name(*actions++, &name, &target, NULL);
        action_start = now;
        longest = 0;
        if (g_str_equal(name, "drop"))
            fc_window_take_dropped_file(FC_WINDOW(window), g_variant_get_string(target, NULL));
        else
            g_action_group_activate_action(G_ACTION_GROUP(window), name, target);
    }
    last_turn = now;
    return G_SOURCE_CONTINUE;
}

static gboolean show_scene(gpointer unused)
{
    FcWindow *self = FC_WINDOW(window);
    g_autoptr(FcScene) scene = fc_scene_load(path, NULL, NULL);
    fc_window_show_scene(self, scene, NULL);
    fc_view_fit(&self->canvas->view, (FcBox){0, FC_FEET(150), FC_FEET(-10), FC_FEET(145)});
    fc_canvas_view_chosen(self->canvas);
    g_autofree char *stamp = fc_file_stamp(path);
    fc_document_set_file(self->document, path, stamp);
    if (g_str_equal(mode, "actions"))
        g_timeout_add(1, time_actions, NULL);
    else
        g_timeout_add(SETTLE_MILLISECONDS, start_dragging, NULL);
    return G_SOURCE_REMOVE;
}

static gboolean report_launch(gpointer unused)
{
    g_print("%.6f %.1f\n", (double)first_frame / G_USEC_PER_SEC, mebibytes("VmRSS:"));
    exit(0);
}

static int count_poll(GPollFD *descriptors, guint count, int timeout)
{
    n_polls += timeout != 0;
    return g_poll(descriptors, count, timeout);
}

static gboolean report_idle(gpointer unused)
{
    g_print("%d %d\n", n_frames, n_polls - 1); /* one wait ends with this very timer */
    exit(0);
}

static gboolean start_idling(gpointer unused)
{
    frame_start = g_get_monotonic_time();
    g_main_context_set_poll_func(NULL, count_poll);
    g_timeout_add(IDLE_SECONDS * 1000, report_idle, NULL);
    return G_SOURCE_REMOVE;
}

static void show_empty_window(GtkApplication *application)
{
    gtk_window_present(
        g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application, "default-width", 1280,
                     "default-height", 800, "content",
                     g_object_new(ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL), NULL));
}

static void watch_window(GtkApplication *application)
{
    window = gtk_application_get_active_window(application);
    g_signal_connect_after(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint",
                           G_CALLBACK(on_painted), NULL);
    if (g_str_equal(mode, "idle"))
        g_timeout_add(IDLE_SETTLE_SECONDS * 1000, start_idling, NULL);
    else
        g_timeout_add(SETTLE_MILLISECONDS, path ? show_scene : report_launch, NULL);
}

int main(int argc, char **argv)
{
    if (argc < 2)
        return 2;
    mode = argv[1];
    path = argv[2];
    actions = argv + MIN(argc, 3);
    gboolean is_empty = g_str_equal(mode, "empty");
    fc_locale_init();
    g_autoptr(AdwApplication) application =
        is_empty ? adw_application_new("com.example.Empty", G_APPLICATION_DEFAULT_FLAGS)
                 : fc_application_new();
    if (is_empty)
        g_signal_connect(application, "activate", G_CALLBACK(show_empty_window), NULL);
    g_signal_connect_after(application, "activate", G_CALLBACK(watch_window), NULL);
    return g_application_run(G_APPLICATION(application), 1, argv);
}
