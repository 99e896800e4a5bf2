/* Rulings, results and the log, as text for a chat. */

#include "fc-window-private.h"

#include "fc-group.h"
#include "fc-result-text.h"
#include "fc-summary.h"
#include "fc-toast.h"

#include <glib/gi18n.h>

/* More than any chat takes in one message. */
#define MOST_COPIED 50

static void copy_text(gpointer window, GString *text, int count)
{
    if (count > MOST_COPIED)
        fc_text_append(text, " ", "%s", fc_more_text(count - MOST_COPIED).text);
    fc_copy_text(window, text->str);
}

static void copy_turn(FcWindow *self, const FcTurn *turn)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < MIN(fc_turn_n_results(turn), MOST_COPIED); i++) {
        g_autofree char *line = fc_result_line(fc_turn_get_result(turn, i), MOST_COPIED);
        fc_text_append(text, " | ", "%s", line);
    }
    copy_text(self, text, fc_turn_n_results(turn));
}

typedef struct {
    FcMoment moment;
    GString *text;
} GroupText;

static void word_group(gpointer data)
{
    GroupText *group = data;
    g_autoptr(GPtrArray) ranked =
        fc_group_by_risk(group->moment.scene, group->moment.selection->creatures);
    for (guint i = 0; i < MIN(ranked->len, MOST_COPIED); i++) {
        const FcVerdict *brief = ranked->pdata[i];
        g_autoptr(FcVerdict) verdict =
            fc_verdict_new(brief->scene, brief->creature, FC_ODDS_ACTOR_ONLY);
        g_autofree char *line = fc_summary_line(verdict);
        fc_text_append(group->text, " | ", "%s", line);
    }
}

static void copy_group(gpointer window, gpointer data)
{
    GroupText *group = data;
    FC_WINDOW(window)->is_copying = FALSE;
    copy_text(window, group->text, (int)group->moment.selection->creatures->len);
}

static void free_group_text(gpointer data)
{
    GroupText *group = data;
    fc_moment_clear(&group->moment);
    g_string_free(group->text, TRUE);
    g_free(group);
}

static void copy(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    static const FcJob job = {word_group, copy_group, free_group_text, N_("Working out the odds…")};
    FcWindow *self = window;
    const FcTurn *turn = fc_roll_panel_get_finished(self->roll_panel);
    if (self->is_copying) /* or a held key would queue a job for each repeat */
        return;
    if (turn) {
        copy_turn(self, turn);
    } else if (fc_editor_get_selection(self->editor)->creatures->len > 1) {
        GroupText group = {fc_editor_keep_moment(self->editor), g_string_new(NULL)};
        self->is_copying = TRUE;
        fc_job_run(&job, self, g_memdup2(&group, sizeof group));
    } else {
        g_autofree char *line = fc_summary_line(fc_inspector_get_verdict(self->inspector));
        fc_copy_text(window, line);
    }
}

static void copy_log(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const GPtrArray *entries = fc_editor_get_committed(FC_WINDOW(window)->editor)->log->items;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        fc_text_append(text, "\n", "%s", ((const FcLogEntry *)entries->pdata[i])->text);
    fc_copy_text(window, text->str);
}

void fc_window_add_copy_actions(FcWindow *self)
{
    static const GActionEntry actions[] = {{"copy", copy}, {"copy-log", copy_log}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
