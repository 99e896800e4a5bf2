#include "fc-reference-panel.h"

#include "fc-rules-text.h"

struct _FcReferencePanel {
    FcPanel parent_instance;
    FcText *name;
    FcText *credit;
    GtkGrid *sizes;
    FcRows *switches;
    GtkWidget *impact_section;
    GtkGrid *impacts;
    GtkWidget *zyraen_section;
    GtkGrid *jumps;
    GtkWidget *standard_section;
};

G_DEFINE_FINAL_TYPE(FcReferencePanel, fc_reference_panel, FC_TYPE_PANEL)

static void show_table(GtkGrid *grid, GPtrArray *rows)
{
    fc_grid_show_table(grid, rows, rows->len);
    g_ptr_array_unref(rows);
}

static void refresh(gpointer panel, FcEditor *editor)
{
    FcReferencePanel *self = panel;
    const FcSettings *settings = fc_editor_get_committed(editor)->settings;
    const FcRules *rules = &settings->rules;
    g_autofree char *switches = fc_rule_set_switches_text(rules, settings->units);
    fc_text_set(self->name, rules->fall.name);
    fc_text_set(self->credit, rules->fall.credit ? rules->fall.credit : "");
    fc_rows_add_lines(self->switches, switches);
    fc_rows_finish(self->switches);
    show_table(self->sizes, fc_rule_set_table(rules, settings->units));
    show_table(self->impacts, fc_impact_table());
    show_table(self->jumps, fc_jump_dc_table(settings->units));
    gtk_widget_set_visible(self->impact_section, fc_rules_impact(rules) == FC_IMPACT_SIZE_TABLE);
    gtk_widget_set_visible(self->zyraen_section, rules->jump == FC_JUMP_RULES_ZYRAEN);
    gtk_widget_set_visible(self->standard_section, rules->jump == FC_JUMP_RULES_SRD);
}

static void fc_reference_panel_class_init(FcReferencePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FC_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("reference-panel"));
    gtk_widget_class_bind_template_child(widget_class, FcReferencePanel, name);
    gtk_widget_class_bind_template_child(widget_class, FcReferencePanel, credit);
    gtk_widget_class_bind_template_child(widget_class, FcReferencePanel, sizes);
    gtk_widget_class_bind_template_child(widget_class, FcReferencePanel, switches);
    gtk_widget_class_bind_template_child(widget_class, FcReferencePanel, impact_section);
    gtk_widget_class_bind_template_child(widget_class, FcReferencePanel, impacts);
    gtk_widget_class_bind_template_child(widget_class, FcReferencePanel, zyraen_section);
    gtk_widget_class_bind_template_child(widget_class, FcReferencePanel, jumps);
    gtk_widget_class_bind_template_child(widget_class, FcReferencePanel, standard_section);
}

static void fc_reference_panel_init(FcReferencePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
