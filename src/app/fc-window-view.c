/* The actions and menus that choose what is shown: tools, zoom, tabs, rule sets, side windows. */

#include "fc-window-private.h"

#include "fc-chart.h"
#include "fc-recent.h"
#include "fc-reference-panel.h"
#include "fc-rule-sets.h"
#include "fc-rules-panel.h"
#include "fc-shortcuts.h"
#include "fc-side-window.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.5
#define OWN_RULES (-1)

static void set_state(FcWindow *self, const char *name, GVariant *state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)),
                              state);
}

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

static void put_in_force(FcWindow *self, int position)
{
    FcSettings settings = *fc_editor_get_committed(self->editor)->settings;
    const FcRuleSet *set = position >= 0 && position < FC_N_BUILT_IN_RULE_SETS
                               ? fc_rule_set_built_in(position)
                               : fc_settings_own_rules(&settings);
    if (!set)
        return;
    fc_settings_choose_rules(&settings, set);
    fc_editor_commit_settings(self->editor, &settings, NULL);
}

static void choose_rules(GSimpleAction *action, GVariant *position, gpointer window)
{
    put_in_force(window, g_variant_get_int32(position));
}

static void choose_units(GSimpleAction *action, GVariant *units, gpointer window)
{
    FcEditor *editor = FC_WINDOW(window)->editor;
    FcSettings settings = *fc_editor_get_committed(editor)->settings;
    settings.units = g_variant_get_int32(units) ? FC_UNITS_METRES : FC_UNITS_FEET;
    fc_editor_commit_settings(editor, &settings, NULL);
}

void fc_window_update_rules(FcWindow *self)
{
    const FcSettings *settings = fc_editor_get_committed(self->editor)->settings;
    g_autofree char *name = fc_plain_line(settings->rules.fall.name);
    fc_label_update(self->rules_label, name);
    set_state(self, "rules", g_variant_new_int32(fc_rule_set_position(&settings->rules.fall)));
    set_state(self, "units", g_variant_new_int32((int)settings->units));
}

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
        put_in_force(self, OWN_RULES);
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

static void append_choice(GMenu *menu, const char *text, const char *action, GVariant *target)
{
    g_autofree char *label = fc_menu_label(text);
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}

static GMenu *new_rules_menu(FcWindow *self)
{
    GMenu *menu = g_menu_new();
    const FcRuleSet *own = fc_settings_own_rules(fc_editor_get_committed(self->editor)->settings);
    for (int i = 0; i < FC_N_BUILT_IN_RULE_SETS; i++)
        append_choice(menu, fc_rule_set_built_in(i)->name, "win.rules", g_variant_new_int32(i));
    if (own)
        append_choice(menu, own->name, "win.rules", g_variant_new_int32(OWN_RULES));
    g_menu_append_section(menu, NULL, self->rules_menu);
    return menu;
}

static GMenu *new_examples_menu(void)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) examples = g_menu_new();
    for (const FcExample *example = fc_examples; example->id; example++)
        append_choice(examples, _(example->title), "win.example",
                      g_variant_new_string(example->id));
    g_menu_append(menu, _("_New Scene"), "win.new");
    g_menu_append(menu, _("New _Window"), "app.new-window");
    g_menu_append_section(menu, _("Examples"), G_MENU_MODEL(examples));
    return menu;
}

/* Menus are made as they open: that keeps them current, and the launch quick. */
static void fill_menu(GtkMenuButton *button, gpointer window)
{
    FcWindow *self = window;
    g_autoptr(GMenu) menu = button == self->rules_button    ? new_rules_menu(self)
                            : button == self->new_button    ? new_examples_menu()
                            : button == self->recent_button ? fc_recent_menu_new()
                                                            : G_MENU(g_object_ref(self->main_menu));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void fc_window_add_view_actions(FcWindow *self)
{
    static const GActionEntry actions[] = {
        {"tool", NULL, "i", "0", choose_tool},
        {"reach-map", NULL, NULL, "false", show_reach_map},
        {"rules", NULL, "i", "0", choose_rules},
        {"units", NULL, "i", "0", choose_units},
        {"escape", escape},
        {"zoom", zoom, "i"},
        {"tab", show_tab, "s"},
        {"focus-scene", focus_scene},
        {"type-height", type_height},
        {"search-library", search_library},
        {"players", show_side_window},
        {"own-rules", show_side_window},
        {"reference", show_side_window},
        {"shortcuts", show_shortcuts},
        {"about", show_about},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect_swapped(self->canvas, "tool-done", G_CALLBACK(put_tool_away), self);

    GtkMenuButton *buttons[] = {self->rules_button, self->new_button, self->recent_button,
                                self->main_button};
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++)
        gtk_menu_button_set_create_popup_func(buttons[i], fill_menu, self, NULL);
}
