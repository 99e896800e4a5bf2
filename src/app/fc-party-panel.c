#include "fc-party-panel.h"

#include "fc-party-text.h"
#include "fc-party.h"
#include "fc-plot.h"
#include "fc-situation-form.h"

#include <glib/gi18n.h>

#define MAX_TABLE_ROWS 40

typedef struct {
    FcPeril peril;
    int risk;
    int risk_of_death;
    int success;
    const char *unknown;
} Goal;

static const FcField goal_fields[] = {
    {FC_FIELD(Goal, peril), N_("Guard against"), FC_FIELD_CHOICE, .choices = fc_perils},
    {FC_FIELD(Goal, risk), N_("Allowed risk (%)"), FC_FIELD_WHOLE, 0, 100, FC_USUAL_RISK},
    {FC_FIELD(Goal, risk_of_death), N_("Allowed risk (%)"), FC_FIELD_WHOLE, 0, 100,
     FC_USUAL_RISK_OF_DEATH},
    {FC_FIELD(Goal, success), N_("Least chance to cross (%)"), FC_FIELD_WHOLE, 0, 100,
     FC_USUAL_SUCCESS},
    {0},
};

static const FcSchema goal_schema = {FC_SCHEMA(Goal, goal_fields)};

struct _FcPartyPanel {
    FcPanel parent_instance;
    FcText *hint;
    GtkWidget *add_party;
    GtkWidget *check;
    FcText *headline;
    GtkGrid *table;
    FcText *answer;
    FcText *remarks;
    FcForm *situation;
    GtkWidget *design;
    FcForm *goal_form;
    FcPlot *plot;
    FcText *solution;
    GtkButton *resize;

    Goal goal;
    gboolean applies;
};

G_DEFINE_FINAL_TYPE(FcPartyPanel, fc_party_panel, FC_TYPE_PANEL)

typedef struct {
    FcVerdict *selected;
    FcGoal goal;
    FcStudy *study;
    GPtrArray *table;
    char *answer;
    char *remarks;
    char *solution;
} Work;

static void work_out(gpointer data)
{
    Work *work = data;
    g_autoptr(GPtrArray) members = fc_party_check(work->selected);
    work->table = fc_party_table(members);
    work->answer = fc_party_answer(members);
    work->remarks = fc_party_remarks(members);
    if (!fc_solver_applies_to(work->selected))
        return;
    work->study = fc_study_new(g_steal_pointer(&members), work->goal);
    work->solution =
        fc_solution_text(work->study->members, work->goal.peril, work->study->solution);
}

static void show_study(FcPartyPanel *self, FcStudy *study, const FcVerdict *selected)
{
    FcLengthText size = fc_length_text(study->solution.size, selected->scene->settings->units);
    g_autofree char *action = g_strdup_printf(
        selected->kind == FC_VERDICT_FALL ? _("Set the Depth to %s") : _("Set the Gap to %s"),
        size.text);
    gtk_button_set_label(self->resize, action);
    gtk_widget_set_visible(GTK_WIDGET(self->resize), study->solution.status == FC_SOLVED);
    fc_plot_show(self->plot, study);
}

static void show_work(gpointer owner, gpointer data)
{
    FcPartyPanel *self = owner;
    Work *work = data;
    g_autofree char *headline = fc_party_heading(work->selected);
    fc_text_set(self->headline, headline);
    fc_text_set(self->answer, work->answer);
    fc_text_set(self->remarks, work->remarks);
    fc_text_set(self->solution, work->solution ? work->solution : "");
    fc_grid_show_table(self->table, work->table, MAX_TABLE_ROWS);
    gtk_widget_set_visible(self->check, self->applies);
    gtk_widget_set_visible(self->design, work->study != NULL);
    if (work->study)
        show_study(self, g_steal_pointer(&work->study), work->selected);
}

static void free_work(gpointer data)
{
    Work *work = data;
    g_clear_pointer(&work->study, fc_study_free);
    g_clear_pointer(&work->table, g_ptr_array_unref);
    g_free(work->answer);
    g_free(work->remarks);
    g_free(work->solution);
    fc_verdict_unref(work->selected);
    g_free(work);
}

static void refresh(gpointer panel, FcEditor *editor)
{
    static const FcJob job = {work_out, show_work, free_work, N_("Working out the odds…")};
    FcPartyPanel *self = panel;
    const FcVerdict *verdict = fc_editor_get_verdict(editor);
    gboolean falls = verdict && verdict->kind == FC_VERDICT_FALL;
    gboolean applies = falls || (verdict && verdict->kind == FC_VERDICT_JUMP);
    fc_text_set(self->hint,
                applies ? _("Nobody here is marked as in the party, so this is for "
                            "the selected creature alone.")
                        : _("Select a pit, or a creature that is falling or plans a jump, to "
                            "try the same for the whole party."));
    gboolean has_party = fc_scene_has_party(fc_editor_get_scene(editor));
    gtk_widget_set_visible(GTK_WIDGET(self->hint), !applies || !has_party);
    gtk_widget_set_visible(self->add_party, !has_party);
    self->applies = applies;
    if (!applies) {
        gtk_widget_set_visible(self->check, FALSE);
        return;
    }
    gboolean deaths = self->goal.peril == FC_PERIL_DEATH;
    int percent = !falls ? self->goal.success : deaths ? self->goal.risk_of_death : self->goal.risk;
    FcSituation situation = fc_situation_of(verdict);
    fc_form_offer_situation(self->situation, verdict);
    fc_form_show(self->situation, &situation, verdict->scene->settings->units,
                 verdict->creature->id);
    fc_form_offer(self->goal_form, "peril", falls);
    fc_form_offer(self->goal_form, "risk", falls && !deaths);
    fc_form_offer(self->goal_form, "risk_of_death", falls && deaths);
    fc_form_offer(self->goal_form, "success", !falls);
    fc_form_show(self->goal_form, &self->goal, FC_UNITS_FEET, NULL);
    Work *work = g_new0(Work, 1);
    work->selected = fc_verdict_ref(verdict);
    work->goal = (FcGoal){percent / 100.0, self->goal.peril};
    fc_panel_work(self, &job, work);
}

static gboolean edit_goal(gpointer panel, const FcField *field, FcValue value, GError **error)
{
    fc_field_set(field, &FC_PARTY_PANEL(panel)->goal, value);
    fc_panel_refresh(panel);
    return TRUE;
}

static void on_resize(FcPartyPanel *self)
{
    FcEditor *editor = fc_panel_get_editor(self);
    if (fc_panel_is_working(self)) /* the answer on show is about to be replaced */
        return;
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    fc_solution_apply(scene, fc_editor_get_verdict(editor),
                      fc_plot_get_study(self->plot)->solution.size);
    fc_editor_commit(editor, scene, NULL);
}

static void fc_party_panel_class_init(FcPartyPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FC_PANEL_CLASS(class)->refresh = refresh;
    g_type_ensure(FC_TYPE_PLOT);
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("party-panel"));
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, hint);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, add_party);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, check);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, headline);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, table);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, answer);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, remarks);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, situation);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, design);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, goal_form);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, plot);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, solution);
    gtk_widget_class_bind_template_child(widget_class, FcPartyPanel, resize);
}

static void fc_party_panel_init(FcPartyPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_record_init(&goal_schema, &self->goal);
    fc_form_bind(self->situation, &fc_situation_schema, fc_panel_edit_situation, self);
    fc_form_bind(self->goal_form, &goal_schema, edit_goal, self);
    g_signal_connect_swapped(self->resize, "clicked", G_CALLBACK(on_resize), self);
}
