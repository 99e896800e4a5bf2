#include "fc-window-private.h"

#include "fc-application.h"
#include "fc-drawing.h"
#include "fc-library-store.h"
#include "fc-menu.h"
#include "fc-plain-text.h"
#include "fc-shortcuts.h"
#include "fc-summary.h"
#include "fc-toast.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FcWindow, fc_window, ADW_TYPE_APPLICATION_WINDOW)

void fc_window_enable(FcWindow *self, const char *action, gboolean enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), enabled);
}

char *fc_window_scene_name(FcWindow *self)
{
    const char *title = fc_editor_get_committed(self->editor)->settings->title;
    const char *path = fc_document_get_path(self->document);
    if (title)
        return fc_plain_line(self->example && g_str_equal(title, self->example->title) ? _(title)
                                                                                       : title);
    if (!path)
        return g_strdup(_("Untitled Scene"));
    g_autofree char *name = g_filename_display_basename(path);
    if (g_str_has_suffix(name, ".fallcalc"))
        *strrchr(name, '.') = '\0';
    return fc_plain_line(name);
}

static char *place_of_file(const char *path)
{
    const char *home = g_get_home_dir();
    size_t length = strlen(home);
    gboolean is_at_home = g_str_has_prefix(path, home) && path[length] == G_DIR_SEPARATOR;
    g_autofree char *shown = g_filename_display_name(is_at_home ? path + length : path);
    g_autofree char *line = fc_plain_line(shown);
    return g_strconcat(is_at_home ? "~" : "", line, NULL);
}

static void update_title(FcWindow *self)
{
    const char *path = fc_document_get_path(self->document);
    g_autofree char *name = fc_window_scene_name(self);
    g_autofree char *title =
        g_strconcat(fc_editor_is_modified(self->editor) ? "• " : "", name, NULL);
    g_autofree char *place = path ? place_of_file(path) : g_strdup("");
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, place);
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void describe_canvas(FcWindow *self)
{
    const FcVerdict *verdict = fc_editor_get_verdict(self->editor);
    g_autofree char *line = verdict ? fc_summary_line(verdict) : NULL;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->canvas),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, line ? line : "", -1);
}

/* The units that the user picks serve for new scenes; those of an opened file do not. */
static void remember_units(FcWindow *self)
{
    FcUnits units = fc_editor_get_committed(self->editor)->settings->units;
    if (units != self->remembered_units)
        g_settings_set_enum(fc_application_get_settings(), "units", (int)units);
    self->remembered_units = units;
}

static void on_editor_changed(FcWindow *self)
{
    if (fc_editor_is_previewing(self->editor))
        return;
    update_title(self);
    describe_canvas(self);
    remember_units(self);
    fc_window_update_edit_actions(self);
    fc_window_update_play_actions(self);
    fc_window_update_rules(self);
}

void fc_window_show_notice(FcWindow *self, const char *text, gboolean offers_discard)
{
    fc_text_set(self->notice_label, text ? text : "");
    gtk_widget_set_visible(self->notice_discard, offers_discard);
    gtk_widget_set_visible(self->notice, text != NULL);
}

void fc_window_show_scene(FcWindow *self, const FcScene *scene, const FcExample *example)
{
    self->example = example;
    self->remembered_units = scene->settings->units;
    fc_editor_reset(self->editor, scene);
    fc_window_show_notice(self, example ? _(example->note) : NULL, FALSE);
    fc_inspector_show_tab(self->inspector, "ruling");
    fc_canvas_fit(self->canvas);
    if (self->players_canvas)
        fc_canvas_fit(self->players_canvas);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void on_draft_state(FcWindow *self, const char *message)
{
    g_autofree char *text =
        message ? g_strdup_printf(
                      _("No safety copy of your unsaved work could be made, so save it soon. %s"),
                      message)
                : NULL;
    fc_text_set(self->draft_warning, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->draft_warning), text != NULL);
}

static void show_activity(FcWindow *self)
{
    gtk_label_set_label(self->activity_label, fc_job_get_activity());
    gtk_widget_set_visible(self->activity, g_application_get_is_busy(g_application_get_default()));
}

static void on_style_changed(FcWindow *self)
{
    fc_canvas_set_palette(self->canvas, fc_current_palette());
    if (self->players_canvas)
        fc_canvas_set_palette(self->players_canvas, fc_current_palette());
}

static void on_canvas_menu(FcWindow *self, double x, double y)
{
    fc_menu_pop_up(GTK_WIDGET(self->canvas), self->selection_menu, x, y);
}

static void on_library_chosen(FcWindow *self, FcLibraryItem *item)
{
    fc_window_add_creature(self, item->stats, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas)); /* where a height can be typed next */
}

static void fc_window_dispose(GObject *object)
{
    FcWindow *self = FC_WINDOW(object);
    for (int i = 0; i < FC_N_SIDE_WINDOWS; i++) {
        GtkWindow *side = self->side_windows[i];
        g_clear_weak_pointer(&self->side_windows[i]);
        if (side)
            gtk_window_destroy(side);
    }
    g_clear_weak_pointer(&self->players_canvas);
    if (self->editor)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(fc_window_parent_class)->dispose(object);
    g_clear_object(&self->editor);
}

static void fc_window_class_init(FcWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fc_window_dispose;
    g_type_ensure(FC_TYPE_CANVAS);
    g_type_ensure(FC_TYPE_INSPECTOR);
    g_type_ensure(FC_TYPE_LIBRARY_LIST);
    g_type_ensure(FC_TYPE_ROLL_PANEL);
    g_type_ensure(FC_TYPE_SCENE_LIST);
    g_type_ensure(FC_TYPE_TEXT);
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("window"));
    gtk_widget_class_bind_template_child(widget_class, FcWindow, title);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, new_button);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, recent_button);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, rules_button);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, main_button);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, rules_label);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, activity);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, activity_label);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, notice);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, notice_label);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, notice_discard);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, draft_warning);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, scene_list);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, library_list);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, canvas);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, tool_bar);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, zoom_bar);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, inspector);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, roll_panel);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, selection_menu);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, rules_menu);
    gtk_widget_class_bind_template_child(widget_class, FcWindow, main_menu);
}

static void fc_window_init(FcWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_toast_set_place(self, self->toasts);
    fc_window_add_file_actions(self);
    fc_window_add_export_actions(self);
    fc_window_add_edit_actions(self);
    fc_window_add_play_actions(self);
    fc_window_add_view_actions(self);
    fc_window_add_copy_actions(self);
    fc_window_add_rules_actions(self);
    fc_window_add_side_actions(self);
    fc_window_add_menus(self);
    fc_window_add_drop_targets(self);
    fc_shortcuts_add_to_window(GTK_WIDGET(self));
    fc_scene_list_set_menu(self->scene_list, self->selection_menu);
    fc_canvas_add_cover(self->canvas, self->tool_bar);
    fc_canvas_add_cover(self->canvas, self->zoom_bar);
    on_style_changed(self);

    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(on_style_changed),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->canvas, "menu", G_CALLBACK(on_canvas_menu), self);
    g_signal_connect_swapped(self->library_list, "chosen", G_CALLBACK(on_library_chosen), self);
    g_signal_connect(self, "close-request", G_CALLBACK(fc_window_on_close_request), NULL);
}

static void bind_editor(FcWindow *self, const FcScene *scene)
{
    self->editor = fc_editor_new(scene);
    self->document = fc_document_new(self->editor);
    fc_canvas_bind(self->canvas, self->editor, FC_AUDIENCE_GM);
    fc_panel_bind(self->scene_list, self->editor);
    fc_panel_bind(self->inspector, self->editor);
    fc_panel_bind(self->roll_panel, self->editor);
    g_signal_connect_swapped(self->editor, "changed", G_CALLBACK(on_editor_changed), self);
    g_signal_connect_swapped(self->editor, "refused", G_CALLBACK(fc_toast), self);
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(update_title), self);
    g_signal_connect_swapped(self->document, "draft-state", G_CALLBACK(on_draft_state), self);
}

/* Started with the first frame, its rows come in the next, and the scene shows that much sooner. */
static gboolean load_library(GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
    fc_library_store_load(window);
    return G_SOURCE_REMOVE;
}

FcWindow *fc_window_new(GtkApplication *application, const FcExample *example)
{
    GSettings *settings = fc_application_get_settings();
    FcWindow *self = g_object_new(FC_TYPE_WINDOW, "application", application, "default-width",
                                  g_settings_get_int(settings, "window-width"), "default-height",
                                  g_settings_get_int(settings, "window-height"), "maximized",
                                  g_settings_get_boolean(settings, "window-maximized"), NULL);
    g_autoptr(FcScene) scene =
        fc_example_new_scene(example, (FcUnits)g_settings_get_enum(settings, "units"));
    /* Its own group keeps its dialogs from blocking other windows. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    bind_editor(self, scene);
    fc_window_show_scene(self, scene, example);
    g_signal_connect_object(application, "notify::is-busy", G_CALLBACK(show_activity), self,
                            G_CONNECT_SWAPPED);
    show_activity(self);
    gtk_widget_add_tick_callback(GTK_WIDGET(self), load_library, NULL, NULL);
    return self;
}

FcWindow *fc_window_find(GtkApplication *application, const char *path)
{
    for (GList *window = gtk_application_get_windows(application); window; window = window->next)
        if (FC_IS_WINDOW(window->data) &&
            g_strcmp0(fc_document_get_path(FC_WINDOW(window->data)->document), path) == 0)
            return window->data;
    return NULL;
}
