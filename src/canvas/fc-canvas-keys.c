#include "fc-canvas-private.h"

#include "fc-creature-edit.h"
#include "fc-terrain-edit.h"

#define PAN_PIXELS 60

static gboolean step_creatures(FcScene *scene, const FcSelection *selection, FcLength right,
                               FcLength up)
{
    gboolean any_moved = FALSE;
    for (guint i = 0; i < selection->creatures->len; i++)
        any_moved |= fc_creature_step(scene, selection->creatures->pdata[i], right, up);
    return any_moved;
}

static void step_block(FcScene *scene, const FcBlock *block, FcLength right, FcLength up,
                       gboolean resizes)
{
    FcBox box = {block->left + (resizes ? 0 : right), block->right + right,
                 block->bottom + (resizes ? 0 : up), block->top + up};
    if (box.left < box.right && box.bottom < box.top) {
        FcBlock changed = fc_block_with_box(block, box);
        fc_terrain_update(scene, &changed);
    }
}

static void on_arrow(FcCanvas *self, int right, int up, GdkModifierType keys)
{
    const FcSelection *selection = fc_editor_get_selection(self->editor);
    const FcBlock *block = fc_editor_get_block(self->editor);
    if (keys & GDK_ALT_MASK || self->audience == FC_AUDIENCE_PLAYERS ||
        (!block && selection->creatures->len == 0)) {
        fc_view_pan(&self->view, right * PAN_PIXELS, -up * PAN_PIXELS);
        fc_canvas_view_chosen(self);
        return;
    }
    FcLength step = !(keys & GDK_SHIFT_MASK) ? FC_SQUARE : block ? FC_FOOT / 2 : FC_FOOT;
    g_autoptr(FcScene) scene = fc_editor_begin(self->editor);
    if (block)
        step_block(scene, block, right * step, up * step, (keys & GDK_CONTROL_MASK) != 0);
    else if (!step_creatures(scene, selection, right * step, up * step))
        gtk_widget_error_bell(GTK_WIDGET(self));
    fc_editor_commit(self->editor, scene, NULL);
}

static gboolean on_key(GtkEventControllerKey *controller, guint key, guint code,
                       GdkModifierType keys, FcCanvas *self)
{
    int right = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
                (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
    int up = (key == GDK_KEY_Up || key == GDK_KEY_KP_Up) -
             (key == GDK_KEY_Down || key == GDK_KEY_KP_Down);
    if (key == GDK_KEY_Escape)
        return fc_canvas_cancel_drag(self);
    if (self->drag)
        return TRUE;

    if (right || up) {
        on_arrow(self, right, up, keys);
    } else if (key == GDK_KEY_space) {
        self->space_held = TRUE;
    } else if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && keys & GDK_SHIFT_MASK)) {
        fc_canvas_offer_menu(self, self->view.width / 2.0, self->view.height / 2.0);
    } else if (key == GDK_KEY_Return && !(keys & GDK_CONTROL_MASK) &&
               self->tool != FC_TOOL_SELECT && self->tool != FC_TOOL_RULER) {
        fc_canvas_draw_in_view(self, self->tool);
        g_signal_emit_by_name(self, "tool-done");
    } else {
        return FALSE;
    }
    return TRUE;
}

static void release_space(FcCanvas *self)
{
    self->space_held = FALSE;
}

void fc_canvas_add_key_input(FcCanvas *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(release_space), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(release_space), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
