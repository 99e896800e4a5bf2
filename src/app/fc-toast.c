#include "fc-toast.h"

#include <glib/gi18n.h>

AdwToast *fc_toast_new(const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 70, NULL);
    return g_object_new(ADW_TYPE_TOAST, "custom-title", label, "priority", ADW_TOAST_PRIORITY_HIGH,
                        "timeout", 4, NULL);
}

void fc_toast_dismiss(AdwToast *toast)
{
    if (toast && g_object_get_data(G_OBJECT(toast), "showing"))
        adw_toast_dismiss(toast);
}

static void on_toast_dismissed(GObject *toast)
{
    g_object_set_data(toast, "showing", NULL);
}

void fc_toast_set_place(gpointer window, AdwToastOverlay *overlay)
{
    g_object_set_data(window, "toasts", overlay);
}

void fc_toast_show(GtkWidget *widget, AdwToast *toast)
{
    GtkWidget *overlay = g_object_get_data(G_OBJECT(gtk_widget_get_root(widget)), "toasts");
    fc_toast_dismiss(g_object_get_data(G_OBJECT(overlay), "toast")); /* old news must not queue */
    g_object_set_data(G_OBJECT(toast), "showing", toast);
    g_signal_connect(toast, "dismissed", G_CALLBACK(on_toast_dismissed), NULL);
    g_object_set_data_full(G_OBJECT(overlay), "toast", g_object_ref(toast), g_object_unref);
    adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
}

void fc_toast(GtkWidget *widget, const char *text)
{
    fc_toast_show(widget, fc_toast_new(text));
}

void fc_copy_text(GtkWidget *widget, const char *text)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
    fc_toast(widget, _("Copied"));
}
