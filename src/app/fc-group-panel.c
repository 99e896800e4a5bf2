#include "fc-group-panel.h"

#include "fc-form.h"
#include "fc-group.h"
#include "fc-party-text.h"
#include "fc-plain-text.h"
#include "fc-rows.h"
#include "fc-situation.h"
#include "fc-summary.h"
#include "fc-text.h"

#include <glib/gi18n.h>

#define MAX_ROWS 50

struct _FcGroupPanel {
    FcPanel parent_instance;

    FcText *headline;
    FcText *risk;
    FcText *deaths;
    GtkWidget *hint;
    FcRows *rows;
    FcForm *place;
    FcForm *form;
};

G_DEFINE_FINAL_TYPE(FcGroupPanel, fc_group_panel, FC_TYPE_PANEL)

static gboolean edit_height(gpointer panel, const FcField *field, FcValue value, GError **error)
{
    FcEditor *editor = fc_panel_get_editor(panel);
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    if (!fc_group_set_height(scene, fc_editor_get_selection(editor)->creatures, value.number,
                             error))
        return FALSE;
    fc_editor_commit(editor, scene, NULL);
    return TRUE;
}

static void add_row(FcRows *rows, const FcVerdict *verdict)
{
    g_autofree char *name = fc_excerpt(verdict->creature->stats.name);
    if (verdict->kind == FC_VERDICT_FALL) {
        g_autofree char *title =
            g_strdup_printf(_("%s · %d HP"), name, fc_creature_hp(verdict->creature));
        fc_rows_add(rows,
                    (FcRow){title, fc_summary_height(verdict).text, fc_summary_figure(verdict).text,
                            &verdict->odds->harm[0].zero_hp});
        return;
    }
    g_autofree char *detail =
        verdict->kind == FC_VERDICT_NONE ? fc_summary_brief(verdict) : fc_summary_label(verdict);
    fc_rows_add(rows, (FcRow){name, detail,
                              .chance = verdict->odds ? &verdict->odds->harm[0].zero_hp : NULL});
}

typedef struct {
    FcMoment moment;
    GPtrArray *verdicts; /* those that are listed */
    char *risk;
    char *deaths;
} Ranking;

static void rank(gpointer data)
{
    Ranking *ranking = data;
    ranking->verdicts =
        fc_group_by_risk(ranking->moment.scene, ranking->moment.selection->creatures);
    ranking->risk = fc_party_risk_text(ranking->verdicts);
    ranking->deaths = fc_party_death_text(ranking->verdicts);
    g_ptr_array_set_size(ranking->verdicts, MIN((int)ranking->verdicts->len, MAX_ROWS));
}

static void show_ranking(gpointer panel, gpointer data)
{
    FcGroupPanel *self = panel;
    const Ranking *ranking = data;
    guint count = ranking->moment.selection->creatures->len;
    gboolean any_at_risk = ((const FcVerdict *)ranking->verdicts->pdata[0])->odds != NULL;
    fc_text_set(
        self->headline,
        fc_phrase(ngettext("%u creature selected", "%u creatures selected", count), count).text);
    fc_text_set(self->risk, ranking->risk);
    fc_text_set(self->deaths, ranking->deaths);
    gtk_widget_set_visible(GTK_WIDGET(self->risk), any_at_risk);
    gtk_widget_set_visible(GTK_WIDGET(self->deaths), any_at_risk);
    gtk_widget_set_visible(self->hint, !any_at_risk);
    for (guint i = 0; any_at_risk && i < ranking->verdicts->len; i++)
        add_row(self->rows, ranking->verdicts->pdata[i]);
    fc_rows_add_more(self->rows, any_at_risk ? (int)count - MAX_ROWS : 0);
    fc_rows_finish(self->rows);
}

static void free_ranking(gpointer data)
{
    Ranking *ranking = data;
    g_clear_pointer(&ranking->verdicts, g_ptr_array_unref);
    fc_moment_clear(&ranking->moment);
    g_free(ranking->risk);
    g_free(ranking->deaths);
    g_free(ranking);
}

/* A switch is on only where it is on for all, so that turning it on reaches everyone. */
static void show_what_they_share(FcGroupPanel *self, const FcScene *scene, const GPtrArray *ids)
{
    FcCreature common = *fc_scene_find_creature(scene, ids->pdata[0]);
    FcSituation situation = {fc_place_of(scene, &common).height};
    gboolean any_has_ground = FALSE;
    for (guint i = 0; i < ids->len; i++) {
        const FcCreature *creature = fc_scene_find_creature(scene, ids->pdata[i]);
        FcPlace place = fc_place_of(scene, creature);
        common.feather_fall &= creature->feather_fall;
        common.party &= creature->party;
        common.hidden &= creature->hidden;
        situation.height = place.height == situation.height ? place.height : FC_UNSET;
        any_has_ground |= place.ground != NULL;
    }
    fc_form_offer(self->place, "height", any_has_ground);
    fc_form_show(self->place, &situation, scene->settings->units, NULL);
    fc_form_show(self->form, &common, scene->settings->units, NULL);
}

static void refresh(gpointer panel, FcEditor *editor)
{
    static const FcJob job = {rank, show_ranking, free_ranking, N_("Working out the odds…")};
    const GPtrArray *ids = fc_editor_get_selection(editor)->creatures;
    if (ids->len < 2)
        return;
    Ranking ranking = {fc_editor_keep_moment(editor)};
    fc_panel_work(panel, &job, g_memdup2(&ranking, sizeof ranking));
    show_what_they_share(panel, fc_editor_get_scene(editor), ids);
}

void fc_group_panel_focus_height(FcGroupPanel *self)
{
    if (gtk_widget_get_visible(GTK_WIDGET(self->place)))
        fc_field_row_focus(fc_form_get_row(self->place, "height"));
}

static void fc_group_panel_class_init(FcGroupPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FC_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("group-panel"));
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, headline);
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, risk);
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, deaths);
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, hint);
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, rows);
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, place);
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, form);
}

static void fc_group_panel_init(FcGroupPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_form_bind(self->place, &fc_situation_schema, edit_height, self);
    fc_form_bind(self->form, &fc_creature_schema, fc_panel_edit_creatures, self);
}
