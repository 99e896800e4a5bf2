#include "fc-roll-panel.h"

#include "fc-advice.h"
#include "fc-dialogs.h"
#include "fc-group.h"
#include "fc-phrase.h"
#include "fc-result-text.h"
#include "fc-working.h"

#include <glib/gi18n.h>

#define MAX_ROWS 60
#define MOST_PLAYED_AT_ONCE 20

struct _FcRollPanel {
    FcPanel parent_instance;
    GtkStack *stack;
    GtkScrolledWindow *scroller;
    FcRows *rows;
    FcText *countdown;
    FcText *question;
    FcText *guide;
    GtkEntry *entry;
    GtkButton *roll_one;
    GtkButton *accept;
    GtkWidget *apply;

    GRand *random;
    FcTurn *turn;
    gboolean awaits_turn; /* that is being worked out, and has not been discarded */
};

G_DEFINE_FINAL_TYPE(FcRollPanel, fc_roll_panel, FC_TYPE_PANEL)

static void add_roll(FcRollPanel *self, const FcPlay *play, guint index, gboolean always_name)
{
    const FcRolled *rolled = &g_array_index(play->rolled, FcRolled, index);
    g_autofree char *heading = fc_roll_heading(play, rolled->roll, always_name);
    g_autofree char *text = fc_rolled_text(rolled);
    g_autofree char *line = g_strdup_printf("%s: %s", heading, text);
    fc_rows_add(self->rows, (FcRow){line});
}

/* What happens to everyone comes before any of the dice. */
static void list_results(FcRollPanel *self)
{
    int count = fc_turn_n_results(self->turn);
    int fates = 0;
    for (int i = 0; i < count; i++) {
        const FcResult *result = fc_turn_get_result(self->turn, i);
        for (int subject = 0; subject < fc_ruling_n_subjects(result->play->ruling); subject++) {
            g_autofree char *fate = fates++ < MAX_ROWS ? fc_fate_text(result, subject) : NULL;
            if (fate)
                fc_rows_add(self->rows, (FcRow){fate, .strong = TRUE});
        }
    }
    fc_rows_add_more(self->rows, fates - MAX_ROWS);

    int rolls = 0;
    for (int i = 0; i < count; i++) {
        const FcPlay *play = fc_turn_get_result(self->turn, i)->play;
        for (guint roll = 0; roll < play->rolled->len; roll++)
            if (rolls++ < MAX_ROWS)
                add_roll(self, play, roll, count > 1);
    }
    fc_rows_add_more(self->rows, rolls - MAX_ROWS);
}

static char *guide_for(const FcPlay *play)
{
    const FcRoll *roll = fc_play_next_roll(play);
    int min = 0;
    int max = 0;
    fc_roll_range(roll, &min, &max);
    if (roll->dice.count)
        return g_strdup_printf(_("Type the total, from %d to %d, or each die."), min, max);
    g_autofree char *test =
        fc_play_next_check(play) ? fc_check_text(fc_play_next_check(play)) : fc_d20_text(roll->d20);
    return g_strdup_printf(roll->d20.edge == FC_EDGE_NONE
                               ? _("%s. Type the d20 alone, without the bonus.")
                               : _("%s. Type the d20 that counts, without the bonus."),
                           test);
}

static void ask(FcRollPanel *self, const FcPlay *play)
{
    g_autofree char *question = fc_roll_heading(play, fc_play_next_roll(play), TRUE);
    g_autofree char *guide = guide_for(play);
    fc_text_set(self->question, question);
    fc_text_set(self->guide, guide);
    fc_widget_set_class(GTK_WIDGET(self->guide), "error", FALSE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   question, -1);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    if (play->rolled->len > 0)
        add_roll(self, play, play->rolled->len - 1, FALSE);
}

/* A scrolled window would take the height that the rows have before they wrap. */
static void fit_scroller(FcRollPanel *self)
{
    GtkWidget *rows = GTK_WIDGET(self->rows);
    int height = 0;
    gtk_widget_measure(rows, GTK_ORIENTATION_VERTICAL,
                       MAX(gtk_widget_get_width(GTK_WIDGET(self)), 200), NULL, &height, NULL, NULL);
    int room = gtk_widget_get_height(GTK_WIDGET(gtk_widget_get_root(rows))) * 2 / 5;
    gtk_scrolled_window_set_min_content_height(self->scroller, MIN(height, room));
    gtk_widget_set_visible(GTK_WIDGET(self->scroller), gtk_widget_get_visible(rows));
}

static void show_turn(FcRollPanel *self)
{
    const FcPlay *waiting = self->turn ? fc_turn_get_waiting(self->turn) : NULL;
    if (waiting)
        ask(self, waiting);
    else if (self->turn)
        list_results(self);
    fc_rows_finish(self->rows);
    fit_scroller(self);
    gtk_stack_set_visible_child_name(self->stack, waiting      ? "asking"
                                                  : self->turn ? "result"
                                                               : "idle");
    g_signal_emit_by_name(self, "changed");
    if (self->turn)
        gtk_widget_grab_focus(waiting ? GTK_WIDGET(self->entry) : self->apply);
}

typedef struct {
    FcMoment moment;
    gboolean random_dice;
    FcTurn *turn;
    GError *error;
} Start;

static void play_turn(gpointer data)
{
    Start *start = data;
    const GPtrArray *ids = start->moment.selection->creatures;
    if (!fc_group_check_targets(start->moment.scene, ids, &start->error))
        return;
    g_autoptr(GRand) random = g_rand_new();
    start->turn = fc_turn_new(start->moment.scene, ids);
    if (start->random_dice)
        fc_turn_roll_to_end(start->turn, random);
}

static void show_played(gpointer panel, gpointer data)
{
    FcRollPanel *self = panel;
    Start *start = data;
    gboolean is_wanted = self->awaits_turn &&
                         start->moment.scene == fc_editor_get_committed(fc_panel_get_editor(self));
    self->awaits_turn = FALSE;
    if (is_wanted && start->error)
        fc_tell(GTK_WINDOW(gtk_widget_get_root(panel)), _("Could Not Roll"), start->error->message,
                NULL);
    else if (is_wanted && fc_turn_n_results(start->turn) > 0)
        self->turn = g_steal_pointer(&start->turn);
    show_turn(self);
}

static void free_start(gpointer data)
{
    Start *start = data;
    g_clear_pointer(&start->turn, fc_turn_free);
    g_clear_error(&start->error);
    fc_moment_clear(&start->moment);
    g_free(start);
}

/* A small turn is at hand at once, so that the next key can apply it. */
void fc_roll_panel_start(FcRollPanel *self, gboolean random_dice)
{
    static const FcJob job = {play_turn, show_played, free_start, N_("Rolling…")};
    Start *start = g_new(Start, 1);
    *start = (Start){fc_editor_keep_moment(fc_panel_get_editor(self)), random_dice};
    g_clear_pointer(&self->turn, fc_turn_free);
    self->awaits_turn = TRUE;
    if (start->moment.selection->creatures->len > MOST_PLAYED_AT_ONCE) {
        fc_panel_work(self, &job, start);
        show_turn(self);
        return;
    }
    play_turn(start);
    show_played(self, start);
    free_start(start);
}

void fc_roll_panel_discard(FcRollPanel *self)
{
    if (!fc_roll_panel_is_busy(self))
        return;
    self->awaits_turn = FALSE;
    g_clear_pointer(&self->turn, fc_turn_free);
    show_turn(self);
}

gboolean fc_roll_panel_is_busy(FcRollPanel *self)
{
    return self->turn || self->awaits_turn;
}

const FcTurn *fc_roll_panel_get_finished(FcRollPanel *self)
{
    return self->turn && !fc_turn_get_waiting(self->turn) ? self->turn : NULL;
}

static void on_accept(FcRollPanel *self)
{
    const FcRoll *roll = fc_play_next_roll(fc_turn_get_waiting(self->turn));
    g_autoptr(GError) error = NULL;
    int value = 0;
    if (fc_roll_parse(roll, gtk_editable_get_text(GTK_EDITABLE(self->entry)), &value, &error) &&
        fc_turn_enter(self->turn, value, &error)) {
        show_turn(self);
        return;
    }
    fc_text_set(self->guide, error->message);
    fc_widget_set_class(GTK_WIDGET(self->guide), "error", TRUE);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void on_roll_one(FcRollPanel *self)
{
    fc_turn_roll(self->turn, self->random);
    show_turn(self);
}

static void refresh(gpointer panel, FcEditor *editor)
{
    FcRollPanel *self = panel;
    g_auto(FcRound) round =
        fc_round_of(fc_editor_get_scene(editor), fc_editor_get_selection(editor));
    g_autofree char *countdown = fc_countdown_text(&round);
    fc_text_set(self->countdown, countdown);
    gtk_widget_set_visible(GTK_WIDGET(self->countdown), *countdown != '\0');
    if (self->turn && fc_turn_get_scene(self->turn) != fc_editor_get_committed(editor))
        fc_roll_panel_discard(self);
}

static void fc_roll_panel_finalize(GObject *object)
{
    FcRollPanel *self = FC_ROLL_PANEL(object);
    g_clear_pointer(&self->turn, fc_turn_free);
    g_rand_free(self->random);
    G_OBJECT_CLASS(fc_roll_panel_parent_class)->finalize(object);
}

static void fc_roll_panel_class_init(FcRollPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fc_roll_panel_finalize;
    FC_PANEL_CLASS(class)->refresh = refresh;
    g_signal_new("changed", FC_TYPE_ROLL_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("roll-panel"));
    gtk_widget_class_bind_template_child(widget_class, FcRollPanel, stack);
    gtk_widget_class_bind_template_child(widget_class, FcRollPanel, scroller);
    gtk_widget_class_bind_template_child(widget_class, FcRollPanel, rows);
    gtk_widget_class_bind_template_child(widget_class, FcRollPanel, countdown);
    gtk_widget_class_bind_template_child(widget_class, FcRollPanel, question);
    gtk_widget_class_bind_template_child(widget_class, FcRollPanel, guide);
    gtk_widget_class_bind_template_child(widget_class, FcRollPanel, entry);
    gtk_widget_class_bind_template_child(widget_class, FcRollPanel, roll_one);
    gtk_widget_class_bind_template_child(widget_class, FcRollPanel, accept);
    gtk_widget_class_bind_template_child(widget_class, FcRollPanel, apply);
}

static void fc_roll_panel_init(FcRollPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_stack_mute_hidden_pages(self->stack);
    self->random = g_rand_new();
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_accept), self);
    g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(on_accept), self);
    g_signal_connect_swapped(self->roll_one, "clicked", G_CALLBACK(on_roll_one), self);
}
