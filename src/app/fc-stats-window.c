#include "fc-stats-window.h"

#include "fc-creature-panel.h"
#include "fc-side-window.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWindow *window;
    FcForm *form;
    FcLibraryItem *item;
    FcStats *stats;
} Editing;

static void show_stats(Editing *editing)
{
    fc_form_show(editing->form, editing->stats, FC_UNITS_FEET, NULL);
    fc_form_show_automatic_stats(editing->form, "", editing->stats);
}

static gboolean edit_stats(gpointer data, const FcField *field, FcValue value, GError **error)
{
    Editing *editing = data;
    FcStats *old = editing->stats;
    FcStats changed = *old;
    fc_field_set(field, &changed, value);
    editing->stats = fc_record_share(&fc_stats_schema, &changed);
    fc_record_unref(old);
    show_stats(editing);
    return TRUE;
}

static void on_save(Editing *editing)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(editing->window));
    fc_field_row_commit_typing(GTK_WIDGET(editing->form));
    if (editing->item->is_own)
        fc_library_store_replace(parent, editing->item->stats, editing->stats);
    else
        fc_library_store_add(parent, editing->stats);
    gtk_window_destroy(editing->window);
}

static void free_editing(gpointer data)
{
    Editing *editing = data;
    g_object_unref(editing->item);
    fc_record_unref(editing->stats);
    g_free(editing);
}

void fc_stats_window_show(GtkWindow *parent, FcLibraryItem *item)
{
    FcForm *form = g_object_new(FC_TYPE_FORM, "fields", "*", "margin-start", 14, "margin-end", 14,
                                "margin-top", 14, "margin-bottom", 14, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", form, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, NULL);
    GtkWindow *window = fc_side_window_new(parent, _("Library Creature"), scroller, 420, 700);
    Editing *editing = g_new(Editing, 1);
    *editing = (Editing){window, form, g_object_ref(item), fc_record_ref(item->stats)};
    g_object_set_data_full(G_OBJECT(window), "editing", editing, free_editing);
    fc_form_bind(form, &fc_stats_schema, edit_stats, editing);
    show_stats(editing);

    AdwHeaderBar *header = fc_side_window_get_header(window);
    GtkWidget *save = gtk_button_new_with_mnemonic(item->is_own ? _("_Save") : _("_Save a Copy"));
    gtk_widget_add_css_class(save, "suggested-action");
    g_signal_connect_swapped(save, "clicked", G_CALLBACK(on_save), editing);
    adw_header_bar_set_show_end_title_buttons(header, FALSE);
    adw_header_bar_pack_end(header, save);
    adw_header_bar_pack_start(header,
                              g_object_new(GTK_TYPE_BUTTON, "label", _("_Cancel"), "use-underline",
                                           TRUE, "action-name", "window.close", NULL));
    gtk_window_set_modal(window, TRUE);
    gtk_window_present(window);
}
