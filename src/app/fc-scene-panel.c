#include "fc-scene-panel.h"

#include "fc-phrase.h"
#include "fc-toast.h"

#include <glib/gi18n.h>

#define SHOWN_LOG_ENTRIES 30

struct _FcScenePanel {
    FcPanel parent_instance;
    FcForm *about;
    FcForm *rules;
    GtkTextBuffer *notes;
    GtkBox *log;
    GtkWidget *log_buttons;
    GtkWidget *empty_log;

    FcList *shown_log;
    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE(FcScenePanel, fc_scene_panel, FC_TYPE_PANEL)

static char *typed_notes(FcScenePanel *self)
{
    char *text = NULL;
    g_object_get(self->notes, "text", &text, NULL);
    return text;
}

static void on_notes_changed(FcScenePanel *self)
{
    FcEditor *editor = fc_panel_get_editor(self);
    if (self->is_showing || !editor)
        return;
    g_autofree char *text = typed_notes(self);
    FcSettings settings = *fc_editor_get_committed(editor)->settings;
    settings.notes = *text ? text : NULL;
    fc_editor_commit_settings(editor, &settings, "notes");
}

static void on_notes_inserted(GtkTextBuffer *buffer, GtkTextIter *place, const char *text,
                              int length, FcScenePanel *self)
{
    FcField field = fc_schema_find(&fc_settings_schema, "notes");
    if (gtk_text_buffer_get_char_count(buffer) + g_utf8_strlen(text, length) <= field.max)
        return;
    g_signal_stop_emission_by_name(buffer, "insert-text");
    g_autofree char *message = g_strdup_printf(_("Notes hold at most %d characters"), field.max);
    fc_toast(GTK_WIDGET(self), message);
}

static void on_copy_entry(GtkWidget *button, FcText *label)
{
    fc_copy_text(button, fc_text_get(label));
}

static GtkWidget *new_log_row(const FcLogEntry *entry)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *label = g_object_new(FC_TYPE_TEXT, "label", entry->text, "hexpand", TRUE, NULL);
    GtkWidget *copy =
        g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "has-frame", FALSE,
                     "valign", GTK_ALIGN_START, "tooltip-text", _("Copy This Entry"), NULL);
    fc_widget_set_name(copy, _("Copy This Entry"));
    g_signal_connect(copy, "clicked", G_CALLBACK(on_copy_entry), label);
    gtk_box_append(GTK_BOX(row), label);
    gtk_box_append(GTK_BOX(row), copy);
    return row;
}

static void show_log(FcScenePanel *self, FcList *log)
{
    if (log == self->shown_log)
        return;
    g_clear_pointer(&self->shown_log, fc_list_unref);
    self->shown_log = fc_list_ref(log);
    for (GtkWidget *row = NULL; (row = gtk_widget_get_first_child(GTK_WIDGET(self->log)));)
        gtk_box_remove(self->log, row);
    int count = (int)log->items->len;
    for (int i = count - 1; i >= MAX(0, count - SHOWN_LOG_ENTRIES); i--)
        gtk_box_append(self->log, new_log_row(log->items->pdata[i]));
    if (count > SHOWN_LOG_ENTRIES)
        gtk_box_append(self->log, gtk_label_new(fc_more_text(count - SHOWN_LOG_ENTRIES).text));
    gtk_widget_set_visible(self->log_buttons, count > 0);
    gtk_widget_set_visible(self->empty_log, count == 0);
}

static gboolean has_two_terminal_readings(const FcRuleSet *set)
{
    for (FcSize size = 0; size < FC_N_SIZES; size++)
        if (set->sizes.of[size].terminal_height_times_275 != FC_UNSET)
            return TRUE;
    return FALSE;
}

static void refresh(gpointer panel, FcEditor *editor)
{
    FcScenePanel *self = panel;
    const FcScene *scene = fc_editor_get_committed(editor);
    const FcSettings *settings = scene->settings;
    gboolean is_zyraen = settings->rules.jump == FC_JUMP_RULES_ZYRAEN;
    fc_form_offer(self->rules, "rules.controlled_fall", settings->rules.fall.controlled_falls);
    fc_form_offer(self->rules, "rules.terminal_height",
                  has_two_terminal_readings(&settings->rules.fall));
    fc_form_offer(self->rules, "rules.near_miss", is_zyraen);
    fc_form_offer(self->rules, "rules.acrobatics_penalty", is_zyraen);
    fc_form_show(self->about, settings, settings->units, NULL);
    fc_form_show(self->rules, settings, settings->units, NULL);
    show_log(self, scene->log);

    g_autofree char *typed = typed_notes(self);
    const char *notes = settings->notes ? settings->notes : "";
    self->is_showing = TRUE;
    if (!g_str_equal(typed, notes))
        gtk_text_buffer_set_text(self->notes, notes, -1);
    self->is_showing = FALSE;
}

static void fc_scene_panel_finalize(GObject *object)
{
    g_clear_pointer(&FC_SCENE_PANEL(object)->shown_log, fc_list_unref);
    G_OBJECT_CLASS(fc_scene_panel_parent_class)->finalize(object);
}

static void fc_scene_panel_class_init(FcScenePanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fc_scene_panel_finalize;
    FC_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("scene-panel"));
    gtk_widget_class_bind_template_child(widget_class, FcScenePanel, about);
    gtk_widget_class_bind_template_child(widget_class, FcScenePanel, rules);
    gtk_widget_class_bind_template_child(widget_class, FcScenePanel, notes);
    gtk_widget_class_bind_template_child(widget_class, FcScenePanel, log);
    gtk_widget_class_bind_template_child(widget_class, FcScenePanel, log_buttons);
    gtk_widget_class_bind_template_child(widget_class, FcScenePanel, empty_log);
}

static void fc_scene_panel_init(FcScenePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_form_bind(self->about, &fc_settings_schema, fc_panel_edit_settings, self);
    fc_form_bind(self->rules, &fc_settings_schema, fc_panel_edit_settings, self);
    g_signal_connect_object(self->notes, "changed", G_CALLBACK(on_notes_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->notes, "insert-text", G_CALLBACK(on_notes_inserted), self, 0);
}
