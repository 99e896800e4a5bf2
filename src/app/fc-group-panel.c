#include "fc-group-panel.h"

#include "fc-creature-edit.h"
#include "fc-party.h"
#include "fc-summary.h"
#include "fc-table.h"

#include <glib/gi18n.h>

#define MAX_ROWS 50

struct _FcGroupPanel {
    FcPanel parent_instance;
    FcText *headline;
    FcText *risk;
    FcRows *rows;
    FcForm *form;
};

G_DEFINE_FINAL_TYPE(FcGroupPanel, fc_group_panel, FC_TYPE_PANEL)

static gboolean edit_all(gpointer panel, const FcField *field, FcValue value, GError **error)
{
    FcEditor *editor = fc_panel_get_editor(panel);
    const GPtrArray *ids = fc_editor_get_selection(editor)->creatures;
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    for (guint i = 0; i < ids->len; i++) {
        FcCreature creature = *fc_scene_find_creature(scene, ids->pdata[i]);
        fc_field_set(field, &creature, value);
        fc_creature_update(scene, &creature);
    }
    fc_editor_commit(editor, scene, NULL);
    return TRUE;
}

static void add_row(FcRows *rows, const FcVerdict *verdict)
{
    g_autofree char *name = fc_excerpt(verdict->creature->stats.name);
    g_autofree char *brief = fc_summary_brief(verdict);
    g_autofree char *label = fc_summary_label(verdict);
    if (verdict->kind == FC_VERDICT_FALL) {
        g_autofree char *detail = g_strdup_printf(_("%s · %d HP"), fc_summary_height(verdict).text,
                                                  fc_creature_hp(verdict->creature));
        fc_rows_add(rows, (FcRow){name, detail, fc_summary_figure(verdict).text,
                                  &verdict->odds->harm[0].zero_hp, TRUE});
    } else {
        fc_rows_add(rows, (FcRow){name, label ? label : brief, NULL,
                                  verdict->odds ? &verdict->odds->harm[0].zero_hp : NULL,
                                  verdict->odds != NULL});
    }
}

typedef struct {
    FcScene *scene;
    FcSelection *selection;
    GPtrArray *verdicts;
} Ranking;

static void rank(gpointer data)
{
    Ranking *ranking = data;
    ranking->verdicts = fc_verdicts_by_risk(ranking->scene, ranking->selection->creatures);
}

static void show_ranking(gpointer panel, gpointer data)
{
    FcGroupPanel *self = panel;
    const GPtrArray *verdicts = ((Ranking *)data)->verdicts;
    g_autofree char *risk = fc_party_risk_text(verdicts);
    fc_text_set(self->headline,
                fc_phrase(ngettext("%u creature selected", "%u creatures selected", verdicts->len),
                          verdicts->len)
                    .text);
    fc_text_set(self->risk, risk);
    for (guint i = 0; i < MIN(verdicts->len, MAX_ROWS); i++)
        add_row(self->rows, verdicts->pdata[i]);
    fc_rows_add_more(self->rows, (int)verdicts->len - MAX_ROWS);
    fc_rows_finish(self->rows);
}

static void free_ranking(gpointer data)
{
    Ranking *ranking = data;
    g_clear_pointer(&ranking->verdicts, g_ptr_array_unref);
    fc_selection_unref(ranking->selection);
    fc_scene_unref(ranking->scene);
    g_free(ranking);
}

static void refresh(gpointer panel, FcEditor *editor)
{
    static const FcJob job = {rank, show_ranking, free_ranking};
    FcGroupPanel *self = panel;
    const FcScene *scene = fc_editor_get_scene(editor);
    const GPtrArray *ids = fc_editor_get_selection(editor)->creatures;
    if (ids->len < 2)
        return;
    Ranking ranking = {fc_scene_ref(scene), fc_selection_ref(fc_editor_get_selection(editor))};
    fc_panel_work(self, &job, g_memdup2(&ranking, sizeof ranking));

    /* A switch is on only where it is on for all, so that turning it on reaches everyone. */
    FcCreature common = *fc_editor_get_creature(editor);
    for (guint i = 0; i < ids->len; i++) {
        const FcCreature *creature = fc_scene_find_creature(scene, ids->pdata[i]);
        common.feather_fall &= creature->feather_fall;
        common.party &= creature->party;
        common.hidden &= creature->hidden;
    }
    fc_form_show(self->form, &common, scene->settings->units, NULL);
}

static void fc_group_panel_class_init(FcGroupPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FC_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("group-panel"));
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, headline);
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, risk);
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, rows);
    gtk_widget_class_bind_template_child(widget_class, FcGroupPanel, form);
}

static void fc_group_panel_init(FcGroupPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_form_bind(self->form, &fc_creature_schema, edit_all, self);
}
