#include "fc-creature-panel.h"

#include "fc-creature-edit.h"

struct _FcCreaturePanel {
    FcPanel parent_instance;
    GtkStack *stack;
    FcForm *basics;
    FcForm *abilities;
    FcForm *traits;
    FcForm *state;
};

G_DEFINE_FINAL_TYPE(FcCreaturePanel, fc_creature_panel, FC_TYPE_PANEL)

static gboolean edit_creature(gpointer panel, const FcField *field, FcValue value, GError **error)
{
    FcEditor *editor = fc_panel_get_editor(panel);
    if (!fc_editor_get_creature(editor))
        return TRUE;
    FcCreature creature = *fc_editor_get_creature(editor);
    fc_field_set(field, &creature, value);
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    fc_creature_update(scene, &creature);
    fc_editor_commit(editor, scene, NULL);
    return TRUE;
}

static void show_automatic(FcForm *form, const char *prefix, const char *name, int number)
{
    g_autofree char *path = g_strconcat(prefix, name, NULL);
    if (fc_form_get_row(form, path))
        fc_field_row_set_automatic(fc_form_get_row(form, path), number);
}

void fc_form_show_automatic_stats(FcForm *form, const char *prefix, const FcStats *stats)
{
    FcStats bare = *stats;
    bare.athletics = bare.acrobatics = bare.dex_save = bare.con_save = bare.height = FC_UNSET;
    for (FcTest test = 0; test < FC_TEST_PLAIN; test++)
        show_automatic(form, prefix, fc_tests[test].id, fc_stats_bonus(&bare, test));
    show_automatic(form, prefix, "height", fc_stats_height(&bare));
}

static void refresh(gpointer panel, FcEditor *editor)
{
    FcCreaturePanel *self = panel;
    const FcCreature *creature = fc_editor_get_creature(editor);
    gtk_stack_set_visible_child_name(self->stack, creature ? "creature" : "nobody");
    if (!creature)
        return;
    fc_form_offer(self->traits, "stats.hover",
                  creature->stats.fly_speed > 0 || creature->stats.hover);
    fc_form_offer(self->traits, "stats.martial_arts_die", creature->stats.monk_level > 0);
    fc_form_offer(self->state, "clinging", creature->clinging);

    FcForm *forms[] = {self->basics, self->abilities, self->traits, self->state};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        fc_form_show(forms[i], creature, fc_editor_get_scene(editor)->settings->units,
                     creature->id);
        fc_form_show_automatic_stats(forms[i], "stats.", &creature->stats);
    }
    show_automatic(self->basics, "", "hp", creature->stats.max_hp);
}

void fc_creature_panel_focus_name(FcCreaturePanel *self)
{
    fc_field_row_focus(fc_form_get_row(self->basics, "stats.name"));
}

static void fc_creature_panel_class_init(FcCreaturePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FC_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("creature-panel"));
    gtk_widget_class_bind_template_child(widget_class, FcCreaturePanel, stack);
    gtk_widget_class_bind_template_child(widget_class, FcCreaturePanel, basics);
    gtk_widget_class_bind_template_child(widget_class, FcCreaturePanel, abilities);
    gtk_widget_class_bind_template_child(widget_class, FcCreaturePanel, traits);
    gtk_widget_class_bind_template_child(widget_class, FcCreaturePanel, state);
}

static void fc_creature_panel_init(FcCreaturePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_stack_mute_hidden_pages(self->stack);
    FcForm *forms[] = {self->basics, self->abilities, self->traits, self->state};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        fc_form_bind(forms[i], &fc_creature_schema, edit_creature, self);
}
