#include "fc-menu.h"

#include "fc-item-row.h"
#include "fc-plain-text.h"

static gboolean remove_popover(gpointer popover)
{
    if (gtk_widget_get_parent(popover))
        gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* Not at once, because the chosen item's action runs after the menu has closed. */
static void on_closed(GtkWidget *popover)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, remove_popover, g_object_ref(popover), g_object_unref);
}

void fc_menu_pop_up(GtkWidget *widget, GMenuModel *menu, double x, double y)
{
    /* A box lays out popovers among its children, which lists and the canvas do not. */
    GtkWidget *parent = gtk_widget_get_ancestor(widget, GTK_TYPE_BOX);
    GtkWidget *popover = gtk_popover_menu_new_from_model(menu);
    graphene_point_t at = {(float)x, (float)y};
    if (!gtk_widget_compute_point(widget, parent, &at, &at))
        at = (graphene_point_t){0, 0};
    gtk_widget_set_parent(popover, parent);
    gtk_widget_set_halign(popover, GTK_ALIGN_START);
    gtk_popover_set_has_arrow(GTK_POPOVER(popover), FALSE);
    gtk_popover_set_pointing_to(GTK_POPOVER(popover), &(GdkRectangle){(int)at.x, (int)at.y, 1, 1});
    g_signal_connect(popover, "closed", G_CALLBACK(on_closed), NULL);
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(remove_popover), popover,
                            G_CONNECT_SWAPPED);
    gtk_popover_popup(GTK_POPOVER(popover));
}

static void on_right_click(GtkGestureClick *click, int presses, double x, double y,
                           GMenuModel *menu)
{
    GtkWidget *list = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(click));
    GtkWidget *row = gtk_widget_pick(list, x, y, GTK_PICK_DEFAULT);
    row = row && !FC_IS_ITEM_ROW(row) ? gtk_widget_get_first_child(row) : row;
    GtkListItem *item = row ? g_object_get_data(G_OBJECT(row), "item") : NULL;
    if (!item)
        return;
    if (!gtk_list_item_get_selected(item))
        gtk_selection_model_select_item(gtk_list_view_get_model(GTK_LIST_VIEW(list)),
                                        gtk_list_item_get_position(item), TRUE);
    gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
    fc_menu_pop_up(list, menu, x, y);
}

static gboolean on_menu_key(GtkWidget *list, GVariant *arguments, gpointer menu)
{
    GtkWidget *row = gtk_widget_get_focus_child(list);
    fc_menu_pop_up(row ? row : list, menu, 40, 20);
    return TRUE;
}

void fc_menu_add_to_list(GtkListView *list, GMenuModel *menu)
{
    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect(click, "pressed", G_CALLBACK(on_right_click), menu);
    gtk_widget_add_controller(GTK_WIDGET(list), GTK_EVENT_CONTROLLER(click));

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Menu|<Shift>F10"),
                         gtk_callback_action_new(on_menu_key, g_object_ref(menu), g_object_unref)));
    gtk_widget_add_controller(GTK_WIDGET(list), keys);
}

void fc_menu_append_choice(GMenu *menu, const char *text, const char *action, GVariant *target)
{
    g_autofree char *line = fc_excerpt(text);
    g_autoptr(GString) label = g_string_new(line);
    g_string_replace(label, "_", "__", 0); /* a single one marks a mnemonic */
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}
