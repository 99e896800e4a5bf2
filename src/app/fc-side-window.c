#include "fc-side-window.h"

#include "fc-toast.h"

GtkWindow *fc_side_window_new(GtkWindow *parent, const char *title, GtkWidget *content, int width,
                              int height)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *header = adw_header_bar_new();
    gtk_widget_set_vexpand(content, TRUE);
    gtk_box_append(GTK_BOX(box), header);
    gtk_box_append(GTK_BOX(box), content);

    AdwToastOverlay *toasts = g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", box, NULL);
    GtkWindow *window = g_object_new(
        ADW_TYPE_WINDOW, "title", title, "transient-for", parent, "destroy-with-parent", TRUE,
        "default-width", width, "default-height",
        MIN(height, gtk_widget_get_height(GTK_WIDGET(parent))), "content", toasts, NULL);
    fc_toast_set_place(window, toasts);
    g_object_set_data(G_OBJECT(window), "header", header);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Escape|<Control>w"),
                         gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    return window;
}

AdwHeaderBar *fc_side_window_get_header(GtkWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "header");
}

static gboolean toggle_full_screen(GtkWidget *window, GVariant *arguments, gpointer unused)
{
    g_object_set(window, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(window)), NULL);
    return TRUE;
}

void fc_side_window_set_free(GtkWindow *window)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_F11, 0),
                         gtk_callback_action_new(toggle_full_screen, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    gtk_window_set_transient_for(window, NULL);
    g_object_bind_property(window, "fullscreened", fc_side_window_get_header(window), "visible",
                           G_BINDING_INVERT_BOOLEAN);
}
