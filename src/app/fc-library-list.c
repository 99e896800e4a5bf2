#include "fc-library-list.h"

#include "fc-item-row.h"
#include "fc-library-store.h"
#include "fc-menu.h"
#include "fc-panel.h"
#include "fc-stats-window.h"
#include "fc-summary.h"

#include <glib/gi18n.h>

struct _FcLibraryList {
    AdwBin parent_instance;
    GtkSearchEntry *search;
    GtkListView *list;
    GtkWidget *no_match;
    GMenuModel *row_menu;

    GtkFilter *filter;
    GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE(FcLibraryList, fc_library_list, ADW_TYPE_BIN)

static gboolean matches(gpointer item, gpointer data)
{
    const FcStats *stats = FC_LIBRARY_ITEM(item)->stats;
    const char *query = gtk_editable_get_text(data);
    if (!*query)
        return TRUE;
    g_autofree char *words =
        g_strjoin(" ", stats->name, fc_choice_label(fc_sizes, stats->size), NULL);
    g_autofree char *folded_name = g_utf8_casefold(stats->name, -1);
    g_autofree char *folded_query = g_utf8_casefold(query, -1);
    return strstr(folded_name, folded_query) || g_str_match_string(query, words, TRUE);
}

static FcLibraryItem *selected_item(FcLibraryList *self)
{
    return gtk_single_selection_get_selected_item(self->selection);
}

static void update_actions(FcLibraryList *self)
{
    FcLibraryItem *item = selected_item(self);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.add", item != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.edit", item != NULL);
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "library.remove", item && item->is_own);
    gtk_widget_set_visible(self->no_match,
                           *gtk_editable_get_text(GTK_EDITABLE(self->search)) &&
                               g_list_model_get_n_items(G_LIST_MODEL(self->selection)) == 0);
}

static void scroll_to_top(FcLibraryList *self)
{
    if (g_list_model_get_n_items(G_LIST_MODEL(self->selection)) > 0)
        gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", 0);
}

static void on_search_changed(FcLibraryList *self)
{
    gtk_filter_changed(self->filter, GTK_FILTER_CHANGE_DIFFERENT);
    scroll_to_top(self);
    update_actions(self);
}

static gboolean select_search(gpointer search)
{
    if (gtk_widget_get_state_flags(search) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_editable_select_region(search, 0, -1);
    return G_SOURCE_REMOVE;
}

/* Coming back means a new search. A click has yet to place the cursor. */
static void on_search_entered(GtkWidget *search)
{
    if (*gtk_editable_get_text(GTK_EDITABLE(search)))
        g_idle_add_full(G_PRIORITY_HIGH, select_search, g_object_ref(search), g_object_unref);
}

static void on_activate(FcLibraryList *self, guint position)
{
    g_autoptr(FcLibraryItem) item = g_list_model_get_item(G_LIST_MODEL(self->selection), position);
    if (item)
        g_signal_emit_by_name(self, "chosen", item);
}

static void on_search_activate(FcLibraryList *self)
{
    on_activate(self, 0);
}

static void add_selected(GtkWidget *widget, const char *action, GVariant *parameter)
{
    on_activate(FC_LIBRARY_LIST(widget),
                gtk_single_selection_get_selected(FC_LIBRARY_LIST(widget)->selection));
}

static void edit_selected(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fc_stats_window_show(GTK_WINDOW(gtk_widget_get_root(widget)),
                         selected_item(FC_LIBRARY_LIST(widget)));
}

static void remove_selected(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fc_library_store_replace(widget, selected_item(FC_LIBRARY_LIST(widget))->stats, NULL);
}

/* Delete must not fall through to the scene's selection while the library has the focus. */
static gboolean on_delete_key(GtkWidget *widget, GVariant *arguments, gpointer unused)
{
    gtk_widget_activate_action(widget, "library.remove", NULL);
    return TRUE;
}

static GdkContentProvider *on_drag_prepare(GtkDragSource *source, double x, double y,
                                           GtkListItem *item)
{
    g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(gtk_list_item_get_child(item));
    g_autoptr(GdkPaintable) icon = gdk_paintable_get_current_image(live);
    gtk_drag_source_set_icon(source, icon, 16, 30);
    return gdk_content_provider_new_typed(FC_TYPE_LIBRARY_ITEM, gtk_list_item_get_item(item));
}

static void on_bind(FcLibraryList *self, GtkListItem *list_item)
{
    const FcLibraryItem *item = gtk_list_item_get_item(list_item);
    GtkWidget *row = gtk_list_item_get_child(list_item);
    FcCreature look = {.id = item->is_own ? "own" : NULL, .stats = *item->stats, .hp = FC_UNSET};
    g_autofree char *stats = fc_stats_text(item->stats);
    g_autofree char *detail = g_strjoin(" · ", stats, item->is_own ? _("yours") : NULL, NULL);
    fc_item_row_show_creature(FC_ITEM_ROW(row), &look, detail);

    if (!g_object_get_data(G_OBJECT(row), "drag")) {
        GtkDragSource *source = gtk_drag_source_new();
        g_signal_connect(source, "prepare", G_CALLBACK(on_drag_prepare), list_item);
        g_object_set_data(G_OBJECT(row), "drag", source);
        gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
    }
}

void fc_library_list_focus_search(FcLibraryList *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
    gtk_editable_select_region(GTK_EDITABLE(self->search), 0, -1);
}

void fc_library_list_search_for(FcLibraryList *self, const char *text)
{
    gtk_editable_set_text(GTK_EDITABLE(self->search), text);
}

static void fc_library_list_dispose(GObject *object)
{
    FcLibraryList *self = FC_LIBRARY_LIST(object);
    if (self->selection)
        g_signal_handlers_disconnect_by_data(self->selection, self);
    g_clear_object(&self->selection);
    G_OBJECT_CLASS(fc_library_list_parent_class)->dispose(object);
}

static void fc_library_list_class_init(FcLibraryListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fc_library_list_dispose;
    g_signal_new("chosen", FC_TYPE_LIBRARY_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, FC_TYPE_LIBRARY_ITEM);
    gtk_widget_class_install_action(widget_class, "library.add", NULL, add_selected);
    gtk_widget_class_install_action(widget_class, "library.edit", NULL, edit_selected);
    gtk_widget_class_install_action(widget_class, "library.remove", NULL, remove_selected);
    gtk_widget_class_add_binding(widget_class, GDK_KEY_Delete, 0, on_delete_key, NULL);
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("library-list"));
    gtk_widget_class_bind_template_child(widget_class, FcLibraryList, search);
    gtk_widget_class_bind_template_child(widget_class, FcLibraryList, list);
    gtk_widget_class_bind_template_child(widget_class, FcLibraryList, no_match);
    gtk_widget_class_bind_template_child(widget_class, FcLibraryList, row_menu);
}

static void fc_library_list_init(FcLibraryList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->filter = GTK_FILTER(gtk_custom_filter_new(matches, self->search, NULL));
    GtkFilterListModel *found =
        gtk_filter_list_model_new(g_object_ref(fc_library_store_get_items()), self->filter);
    self->selection =
        g_object_new(GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, "can-unselect", TRUE, NULL);
    gtk_single_selection_set_model(self->selection, G_LIST_MODEL(found));
    g_object_unref(found);

    g_autoptr(GtkListItemFactory) factory = fc_item_factory_new(G_CALLBACK(on_bind), NULL, self);
    gtk_list_view_set_factory(self->list, factory);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->selection));
    fc_menu_add_to_list(self->list, self->row_menu);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_search_entered), self->search);
    gtk_widget_add_controller(GTK_WIDGET(self->search), focus);
    g_signal_connect_swapped(self->list, "activate", G_CALLBACK(on_activate), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search_changed), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(on_search_activate), self);
    g_signal_connect_swapped(self->selection, "notify::selected-item", G_CALLBACK(update_actions),
                             self);
    update_actions(self);
}
