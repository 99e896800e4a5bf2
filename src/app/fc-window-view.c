/* The actions that choose what is shown: tools, zoom, tabs and the focus. */

#include "fc-toast.h"
#include "fc-window-private.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5

static void choose_tool(GSimpleAction *action, GVariant *tool, gpointer window)
{
    g_simple_action_set_state(action, tool);
    fc_canvas_set_tool(FC_WINDOW(window)->canvas,
                       (FcTool)CLAMP(g_variant_get_int32(tool), FC_TOOL_SELECT, FC_TOOL_RULER));
    gtk_widget_grab_focus(GTK_WIDGET(FC_WINDOW(window)->canvas));
}

static void put_tool_away(FcWindow *self)
{
    g_action_group_change_action_state(G_ACTION_GROUP(self), "tool",
                                       g_variant_new_int32(FC_TOOL_SELECT));
}

static void escape(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    g_action_group_activate_action(window, "discard-roll", NULL);
    put_tool_away(window);
}

static void show_reach_map(GSimpleAction *action, GVariant *shown, gpointer window)
{
    FcWindow *self = window;
    g_simple_action_set_state(action, shown);
    fc_canvas_set_reach_map(self->canvas, g_variant_get_boolean(shown));
    if (g_variant_get_boolean(shown) && !fc_has_jump_handle(self->editor))
        fc_toast(window, _("Select a standing creature to see which ledges it can get to"));
}

static void zoom(GSimpleAction *action, GVariant *direction, gpointer window)
{
    if (g_variant_get_int32(direction) == 0)
        fc_canvas_fit(FC_WINDOW(window)->canvas);
    else
        fc_canvas_zoom(FC_WINDOW(window)->canvas,
                       g_variant_get_int32(direction) > 0 ? ZOOM_STEP : 1 / ZOOM_STEP);
}

static void show_tab(GSimpleAction *action, GVariant *tab, gpointer window)
{
    fc_field_row_commit_typing(window);
    fc_inspector_show_tab(FC_WINDOW(window)->inspector, g_variant_get_string(tab, NULL));
}

static void focus_scene(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    gtk_widget_grab_focus(GTK_WIDGET(FC_WINDOW(window)->canvas));
}

static void type_height(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_inspector_focus_height(FC_WINDOW(window)->inspector);
}

static void search_library(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_library_list_focus_search(FC_WINDOW(window)->library_list);
}

static void find_in_library(GSimpleAction *action, GVariant *name, gpointer window)
{
    fc_library_list_search_for(FC_WINDOW(window)->library_list, g_variant_get_string(name, NULL));
}

void fc_window_add_view_actions(FcWindow *self)
{
    static const GActionEntry actions[] = {
        {"tool", NULL, "i", "0", choose_tool},
        {"reach-map", NULL, NULL, "false", show_reach_map},

        {"escape", escape},
        {"zoom", zoom, "i"},
        {"tab", show_tab, "s"},
        {"focus-scene", focus_scene},
        {"type-height", type_height},
        {"search-library", search_library},
        {"find-in-library", find_in_library, "s"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->canvas, "tool-done", G_CALLBACK(put_tool_away), self);
}
