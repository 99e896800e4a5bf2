/* What can be dropped on the window: files anywhere, and library creatures on the scene. */

#include "fc-window-private.h"

#include "fc-library-store.h"

static gboolean on_files_dropped(FcWindow *self, const GValue *value)
{
    gboolean has_opened = FALSE;
    for (GSList *file = g_value_get_boxed(value); file; file = file->next) {
        const char *path = g_file_peek_path(file->data);
        gboolean is_scene = path && g_str_has_suffix(path, ".fallcalc");
        if (is_scene && has_opened)
            g_application_open(g_application_get_default(), (GFile **)&file->data, 1, "");
        else if (path)
            fc_window_take_dropped_file(self, path);
        has_opened |= is_scene;
    }
    return TRUE;
}

static gboolean on_creature_dropped(FcWindow *self, const GValue *value, double x, double y)
{
    const FcStats *stats = FC_LIBRARY_ITEM(g_value_get_object(value))->stats;
    FcPoint place = fc_drop_place(fc_editor_get_committed(self->editor),
                                  fc_canvas_get_view(self->canvas), stats, x, y);
    fc_window_add_creature(self, stats, &place);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
    return TRUE;
}

static void add_target(FcWindow *self, gpointer widget, GType type, GCallback dropped)
{
    GtkDropTarget *target = gtk_drop_target_new(type, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", dropped, self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(target));
}

void fc_window_add_drop_targets(FcWindow *self)
{
    add_target(self, self, GDK_TYPE_FILE_LIST, G_CALLBACK(on_files_dropped));
    add_target(self, self->canvas, FC_TYPE_LIBRARY_ITEM, G_CALLBACK(on_creature_dropped));
}
