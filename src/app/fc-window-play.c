/* The actions of play at the table. */

#include "fc-window-private.h"

#include "fc-result-text.h"
#include "fc-rounds.h"
#include "fc-start.h"
#include "fc-toast.h"

#include <glib/gi18n.h>

static void roll(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_field_row_commit_typing(window);
    fc_roll_panel_start(FC_WINDOW(window)->roll_panel,
                        g_str_equal(g_action_get_name(G_ACTION(action)), "roll"));
}

static void discard_roll(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_roll_panel_discard(FC_WINDOW(window)->roll_panel);
    gtk_widget_grab_focus(GTK_WIDGET(FC_WINDOW(window)->canvas));
}

static void commit_play(FcWindow *self, FcScene *played)
{
    fc_editor_remember_start(self->editor, played);
    fc_editor_commit(self->editor, played, NULL);
}

static void apply(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcWindow *self = window;
    const FcTurn *turn = fc_roll_panel_get_finished(self->roll_panel);
    g_autoptr(FcScene) scene = fc_turn_apply(turn);
    g_autofree char *news = fc_fate_text(fc_turn_get_result(turn, 0), 0);
    fc_turn_write_log(turn, scene);
    AdwToast *toast = fc_toast_new(fc_turn_n_results(turn) == 1
                                       ? news
                                       : _("Applied. The results are in the log, under Scene."));
    fc_canvas_animate(self->canvas, turn);
    if (self->players_canvas)
        fc_canvas_animate(self->players_canvas, turn);
    commit_play(self, scene);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));

    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "win.undo");
    g_signal_connect_object(self->editor, "changed", G_CALLBACK(fc_toast_dismiss), toast,
                            G_CONNECT_SWAPPED);
    fc_toast_show(window, toast);
}

static void clear_log(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcEditor *editor = FC_WINDOW(window)->editor;
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    fc_list_remove(&scene->log, 0, (int)scene->log->items->len);
    fc_editor_commit(editor, scene, NULL);
}

static FcRound coming_round(FcWindow *self)
{
    return fc_round_of(fc_editor_get_committed(self->editor),
                       fc_editor_get_selection(self->editor));
}

/* Those who land come first, since they are to be rolled for. */
static void select_for_round(FcWindow *self)
{
    g_auto(FcRound) round = coming_round(self);
    fc_editor_select(self->editor, round.landing->len > 0 ? round.landing : round.falling_on, NULL);
}

static void select_landing(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    select_for_round(window);
}

static void next_round(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_auto(FcRound) round = coming_round(window);
    g_autoptr(FcScene) scene = fc_editor_begin(FC_WINDOW(window)->editor);
    for (guint i = 0; i < round.falling_on->len; i++)
        fc_scene_next_round(scene, round.falling_on->pdata[i]);
    commit_play(window, scene);
    select_for_round(window);
}

/* The round cannot end while anyone has yet to land in it. */
static void update_round_actions(FcWindow *self)
{
    const FcSelection *selection = fc_editor_get_selection(self->editor);
    g_auto(FcRound) round = coming_round(self);
    g_autoptr(FcSelection) landing =
        fc_selection_new(fc_editor_get_committed(self->editor), round.landing, NULL);
    fc_window_enable(self, "next-round", round.falling_on->len > 0 && round.landing->len == 0);
    fc_window_enable(self, "select-landing",
                     round.is_long && round.landing->len > 0 &&
                         !fc_selection_equal(landing, selection));
}

static void set_for_selected(FcWindow *self, const char *name, int number)
{
    FcField field = fc_schema_find(&fc_creature_schema, name);
    fc_editor_commit_creature_field(self->editor, &field, (FcValue){number});
}

static void let_go(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    set_for_selected(window, "clinging", FALSE);
}

static void let_fall(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    set_for_selected(window, "support", FC_SUPPORT_NONE);
}

static void clear_conditions(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    set_for_selected(window, "conditions", 0);
}

static void change_start(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcEditor *editor = FC_WINDOW(window)->editor;
    gboolean resets = g_str_equal(g_action_get_name(G_ACTION(action)), "reset-encounter");
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    (resets ? fc_scene_return_to_start : fc_scene_mark_start)(scene);
    fc_editor_commit(editor, scene, NULL);
    fc_toast(window, resets ? _("Everyone is back at the start")
                            : _("Reset Encounter now returns to this"));
}

void fc_window_update_play_actions(FcWindow *self)
{
    const FcScene *scene = fc_editor_get_committed(self->editor);
    const GPtrArray *ids = fc_editor_get_selection(self->editor)->creatures;
    gboolean can_roll = FALSE;
    gboolean clings = FALSE;
    gboolean is_held = FALSE;
    gboolean has_conditions = FALSE;
    for (guint i = 0; i < ids->len; i++) {
        const FcCreature *creature = fc_scene_find_creature(scene, ids->pdata[i]);
        if (!can_roll) {
            g_autoptr(FcVerdict) verdict = i ? fc_verdict_new_brief(scene, creature)
                                             : fc_verdict_ref(fc_editor_get_verdict(self->editor));
            can_roll = verdict->ruling != NULL;
        }

        clings |= creature->clinging;
        is_held |= creature->support != FC_SUPPORT_NONE &&
                   fc_place_of(scene, creature).state == FC_STATE_HELD;
        has_conditions |= creature->conditions != 0;
    }
    can_roll &= !fc_panel_is_working(self->roll_panel);
    gboolean has_result = fc_roll_panel_get_finished(self->roll_panel) != NULL;
    fc_window_enable(self, "roll", can_roll);
    fc_window_enable(self, "enter-roll", can_roll);
    fc_window_enable(self, "apply", has_result);
    fc_window_enable(self, "discard-roll", fc_roll_panel_is_busy(self->roll_panel));
    fc_window_enable(self, "copy", has_result || ids->len > 0);
    update_round_actions(self);
    fc_window_enable(self, "let-go", clings);
    fc_window_enable(self, "let-fall", is_held);
    fc_window_enable(self, "clear-conditions", has_conditions);
    fc_window_enable(self, "reset-encounter", fc_scene_has_start(scene));
}

void fc_window_add_play_actions(FcWindow *self)
{
    static const GActionEntry actions[] = {
        {"roll", roll},
        {"enter-roll", roll},
        {"discard-roll", discard_roll},
        {"apply", apply},
        {"clear-log", clear_log},
        {"next-round", next_round},
        {"select-landing", select_landing},
        {"let-go", let_go},
        {"let-fall", let_fall},
        {"clear-conditions", clear_conditions},
        {"reset-encounter", change_start},
        {"set-start", change_start},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->roll_panel, "changed", G_CALLBACK(fc_window_update_play_actions),
                             self);
}
