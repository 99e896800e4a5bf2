/* The actions of play at the table. */

#include "fc-window-private.h"

#include "fc-creature-edit.h"
#include "fc-party.h"
#include "fc-result-text.h"
#include "fc-summary.h"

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
    for (int i = MAX(0, fc_turn_n_results(turn) - FC_MAX_LOG_ENTRIES); i < fc_turn_n_results(turn);
         i++) {
        g_autofree char *line = fc_result_line(fc_turn_get_result(turn, i));
        fc_scene_add_to_log(scene, line);
    }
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

static void copy(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcWindow *self = window;
    const FcTurn *turn = fc_roll_panel_get_finished(self->roll_panel);
    const GPtrArray *ids = fc_editor_get_selection(self->editor)->creatures;
    g_autoptr(GPtrArray) group =
        !turn && ids->len > 1 ? fc_verdicts_by_risk(fc_editor_get_committed(self->editor), ids)
                              : NULL;
    int count = turn ? fc_turn_n_results(turn) : (int)ids->len;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_autofree char *line =
            turn ? fc_result_line(fc_turn_get_result(turn, i))
                 : fc_summary_line(group ? group->pdata[i]
                                         : fc_inspector_get_verdict(self->inspector));
        fc_text_append(text, " | ", "%s", line);
    }
    fc_copy_text(window, text->str);
}

static void copy_log(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const GPtrArray *entries = fc_editor_get_committed(FC_WINDOW(window)->editor)->log->items;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        fc_text_append(text, "\n", "%s", ((const FcLogEntry *)entries->pdata[i])->text);
    fc_copy_text(window, text->str);
}

static void clear_log(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcEditor *editor = FC_WINDOW(window)->editor;
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    fc_list_remove(&scene->log, 0, (int)scene->log->items->len);
    fc_editor_commit(editor, scene, NULL);
}

static void next_round(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcWindow *self = window;
    const GPtrArray *ids = fc_editor_get_selection(self->editor)->creatures;
    g_autoptr(FcScene) scene = fc_editor_begin(self->editor);
    int landing = 0;
    for (guint i = 0; i < ids->len; i++) {
        fc_scene_next_round(scene, ids->pdata[i]);
        const FcCreature *creature = fc_scene_find_creature(scene, ids->pdata[i]);
        landing += fc_place_of(scene, creature).state == FC_STATE_FALLING &&
                   !fc_falls_past_this_round(scene, creature);
    }
    commit_play(self, scene);
    if (landing > 0)
        fc_toast(window,
                 fc_phrase(ngettext("%d lands in the coming round: roll for it",
                                    "%d land in the coming round: roll for them", (gulong)landing),
                           landing)
                     .text);
}

static void change_selected(FcWindow *self, void (*change)(FcCreature *))
{
    const GPtrArray *ids = fc_editor_get_selection(self->editor)->creatures;
    g_autoptr(FcScene) scene = fc_editor_begin(self->editor);
    for (guint i = 0; i < ids->len; i++) {
        FcCreature creature = *fc_scene_find_creature(scene, ids->pdata[i]);
        change(&creature);
        fc_creature_update(scene, &creature);
    }
    fc_editor_commit(self->editor, scene, NULL);
}

static void release_grip(FcCreature *creature)
{
    creature->clinging = FALSE;
}

static void let_go(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    change_selected(window, release_grip);
}

static void recover(FcCreature *creature)
{
    creature->conditions = 0;
}

static void clear_conditions(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    change_selected(window, recover);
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
    gboolean falls_on = FALSE;
    gboolean clings = FALSE;
    gboolean has_conditions = FALSE;
    for (guint i = 0; i < ids->len; i++) {
        const FcCreature *creature = fc_scene_find_creature(scene, ids->pdata[i]);
        if (!can_roll) {
            g_autoptr(FcVerdict) verdict = i ? fc_verdict_new(scene, creature, FC_ODDS_ACTOR_ONLY)
                                             : fc_verdict_ref(fc_editor_get_verdict(self->editor));
            can_roll = verdict->ruling != NULL;
        }
        falls_on |= fc_falls_past_this_round(scene, creature);
        clings |= creature->clinging;
        has_conditions |= creature->conditions != 0;
    }
    gboolean has_result = fc_roll_panel_get_finished(self->roll_panel) != NULL;
    fc_window_enable(self, "roll", can_roll);
    fc_window_enable(self, "enter-roll", can_roll);
    fc_window_enable(self, "apply", has_result);
    fc_window_enable(self, "discard-roll", fc_roll_panel_is_busy(self->roll_panel));
    fc_window_enable(self, "copy", has_result || ids->len > 0);
    fc_window_enable(self, "next-round", falls_on);
    fc_window_enable(self, "let-go", clings);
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
        {"copy", copy},
        {"copy-log", copy_log},
        {"clear-log", clear_log},
        {"next-round", next_round},
        {"let-go", let_go},
        {"clear-conditions", clear_conditions},
        {"reset-encounter", change_start},
        {"set-start", change_start},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->roll_panel, "changed", G_CALLBACK(fc_window_update_play_actions),
                             self);
}
