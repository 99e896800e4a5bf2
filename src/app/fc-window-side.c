/* The actions that open other windows. */

#include "fc-drawing.h"
#include "fc-reference-panel.h"
#include "fc-rules-panel.h"
#include "fc-shortcuts.h"
#include "fc-side-window.h"
#include "fc-window-private.h"

#include <glib/gi18n.h>

static GtkWindow *new_players_window(FcWindow *self)
{
    FcCanvas *canvas = g_object_new(FC_TYPE_CANVAS, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(canvas), "players");
    fc_canvas_bind(canvas, self->editor, FC_AUDIENCE_PLAYERS);
    fc_canvas_set_palette(canvas, fc_current_palette());
    fc_widget_set_name(canvas, _("Players’ view of the scene"));
    g_set_weak_pointer(&self->players_canvas, canvas);

    GtkWindow *window =
        fc_side_window_new(GTK_WINDOW(self), _("Players’ View"), GTK_WIDGET(canvas), 900, 680);
    GtkWidget *fit = gtk_button_new_with_label(_("Fit"));
    g_signal_connect_swapped(fit, "clicked", G_CALLBACK(fc_canvas_fit), canvas);
    adw_header_bar_pack_start(fc_side_window_get_header(window), fit);
    fc_side_window_set_free(window);
    return window;
}

static GtkWindow *new_panel_window(FcWindow *self, GType type, const char *title, int width)
{
    GtkWidget *panel = g_object_new(type, NULL);
    fc_panel_bind(panel, self->editor);
    return fc_side_window_new(GTK_WINDOW(self), title, panel, width, 720);
}

static void show_side_window(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcWindow *self = window;
    const char *name = g_action_get_name(G_ACTION(action));
    FcSideWindow which = g_str_equal(name, "players")     ? FC_SIDE_WINDOW_PLAYERS
                         : g_str_equal(name, "own-rules") ? FC_SIDE_WINDOW_RULES
                                                          : FC_SIDE_WINDOW_REFERENCE;
    if (which == FC_SIDE_WINDOW_RULES)
        fc_window_put_in_force(self, FC_OWN_RULES);
    if (!self->side_windows[which])
        g_set_weak_pointer(
            &self->side_windows[which],
            which == FC_SIDE_WINDOW_PLAYERS ? new_players_window(self)
            : which == FC_SIDE_WINDOW_RULES
                ? new_panel_window(self, FC_TYPE_RULES_PANEL, _("Your Own Rules"), 420)
                : new_panel_window(self, FC_TYPE_REFERENCE_PANEL, _("Rules Reference"), 680));
    gtk_window_present(self->side_windows[which]);
}

static void show_shortcuts(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_shortcuts_show(window);
}

static void show_about(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_show_about(window);
}

void fc_window_add_side_actions(FcWindow *self)
{
    static const GActionEntry actions[] = {
        {"players", show_side_window},   {"own-rules", show_side_window},
        {"reference", show_side_window}, {"shortcuts", show_shortcuts},
        {"about", show_about},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
