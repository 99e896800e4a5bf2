#include "fc-block-panel.h"

#include "fc-block-text.h"
#include "fc-terrain-edit.h"

struct _FcBlockPanel {
    FcPanel parent_instance;
    FcText *headline;
    FcForm *looks;
    FcForm *bounds;
};

G_DEFINE_FINAL_TYPE(FcBlockPanel, fc_block_panel, FC_TYPE_PANEL)

static gboolean edit_block(gpointer panel, const FcField *field, FcValue value, GError **error)
{
    FcEditor *editor = fc_panel_get_editor(panel);
    if (!fc_editor_get_block(editor))
        return TRUE;
    FcBlock block = *fc_editor_get_block(editor);
    fc_field_set(field, &block, value);
    if (!fc_block_schema.check(&block, error))
        return FALSE;
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    fc_terrain_update(scene, &block);
    fc_editor_commit(editor, scene, NULL);
    return TRUE;
}

static void refresh(gpointer panel, FcEditor *editor)
{
    FcBlockPanel *self = panel;
    const FcBlock *block = fc_editor_get_block(editor);
    FcUnits units = fc_editor_get_scene(editor)->settings->units;
    if (!block)
        return;
    g_autofree char *size = fc_block_measures(fc_editor_get_scene(editor), block);
    fc_text_set(self->headline, size);
    fc_form_offer(self->looks, "climb_dc", fc_block_is_solid(block));
    fc_form_show(self->looks, block, units, block->id);
    fc_form_show(self->bounds, block, units, block->id);
}

void fc_block_panel_focus_name(FcBlockPanel *self)
{
    fc_field_row_focus(fc_form_get_row(self->looks, "name"));
}

static void fc_block_panel_class_init(FcBlockPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FC_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("block-panel"));
    gtk_widget_class_bind_template_child(widget_class, FcBlockPanel, headline);
    gtk_widget_class_bind_template_child(widget_class, FcBlockPanel, looks);
    gtk_widget_class_bind_template_child(widget_class, FcBlockPanel, bounds);
}

static void fc_block_panel_init(FcBlockPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_form_bind(self->looks, &fc_block_schema, edit_block, self);
    fc_form_bind(self->bounds, &fc_block_schema, edit_block, self);
}
