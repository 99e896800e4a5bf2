#include "fc-rules-panel.h"

#include "fc-dialogs.h"
#include "fc-note-text.h"
#include "fc-phrase.h"
#include "fc-rule-sets.h"
#include "fc-toast.h"

#include <glib/gi18n.h>

struct _FcRulesPanel {
    FcPanel parent_instance;
    GtkMenuButton *start_from;
    FcForm *about;
    GtkDropDown *size;
    FcForm *size_rule;
    FcText *in_words;
    FcForm *switches;
};

G_DEFINE_FINAL_TYPE(FcRulesPanel, fc_rules_panel, FC_TYPE_PANEL)

static const FcRuleSet *in_force(gpointer panel)
{
    return &fc_editor_get_committed(fc_panel_get_editor(panel))->settings->rules.fall;
}

/* What still reads as the built-in set's is reworded, so that its author is not blamed. */
static void put_in_force(gpointer panel, const FcRuleSet *original, FcRuleSet set)
{
    FcEditor *editor = fc_panel_get_editor(panel);
    FcSettings settings = *fc_editor_get_committed(editor)->settings;
    g_autofree char *credit = g_strdup_printf(_("Based on %s"), original->name);
    if (fc_rule_set_position(original) >= 0) {
        set.id = NULL;
        set.name = set.name == original->name ? _("House Rules") : set.name;
        set.credit = set.credit == original->credit ? credit : set.credit;
    }
    fc_settings_choose_rules(&settings, &set);
    fc_editor_commit_settings(editor, &settings, NULL);
}

static gboolean edit_set(gpointer panel, const FcField *field, FcValue value, GError **error)
{
    FcRuleSet set = *in_force(panel);
    fc_field_set(field, &set, value);
    put_in_force(panel, in_force(panel), set);
    return TRUE;
}

static gboolean edit_size_rule(gpointer panel, const FcField *field, FcValue value, GError **error)
{
    FcRuleSet set = *in_force(panel);
    FcSizeRule *rule = &set.sizes.of[gtk_drop_down_get_selected(FC_RULES_PANEL(panel)->size)];
    fc_field_set(field, rule, value);
    if (!fc_size_rule_schema.check(rule, error))
        return FALSE;
    put_in_force(panel, in_force(panel), set);
    return TRUE;
}

static void start_from(GtkWidget *widget, const char *action, GVariant *position)
{
    const FcRuleSet *set =
        fc_rule_set_built_in(CLAMP(g_variant_get_int32(position), 0, FC_N_BUILT_IN_RULE_SETS - 1));
    put_in_force(widget, set, *set);
}

static void on_load_chosen(gpointer window, const char *path, gpointer panel)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    FcRuleSet *set = path ? fc_rule_set_load(path, warnings, &error) : NULL;
    if (error)
        fc_tell(window, _("Could Not Load the Rules"), error->message, NULL);
    if (!set)
        return;
    put_in_force(panel, set, *set);
    fc_record_unref(set);
    fc_tell_misspellings(window, warnings);
}

static void load(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fc_choose_file_to_open(GTK_WINDOW(gtk_widget_get_root(widget)), _("Load Rules"), FC_FILES_JSON,
                           on_load_chosen, widget);
}

static void on_save_chosen(gpointer window, const char *path, gpointer panel)
{
    g_autoptr(GError) error = NULL;
    if (path && fc_rule_set_save(in_force(panel), path, &error))
        fc_toast(window, _("The rules are saved"));
    if (error)
        fc_tell(window, _("Could Not Save"), error->message, NULL);
}

static void save(GtkWidget *widget, const char *action, GVariant *parameter)
{
    fc_field_row_commit_typing(widget);
    fc_choose_file_to_save(GTK_WINDOW(gtk_widget_get_root(widget)), _("Save Rules"), FC_FILES_JSON,
                           in_force(widget)->name, NULL, on_save_chosen, widget);
}

static void refresh(gpointer panel, FcEditor *editor)
{
    FcRulesPanel *self = panel;
    const FcRuleSet *set = in_force(self);
    FcUnits units = fc_editor_get_committed(editor)->settings->units;
    guint size = gtk_drop_down_get_selected(self->size);
    g_autofree char *words = fc_size_rule_text(&set->sizes.of[size], units);
    fc_form_show(self->about, set, units, NULL);
    fc_form_show(self->size_rule, &set->sizes.of[size], units, fc_sizes[size].id);
    fc_form_show(self->switches, set, units, NULL);
    fc_text_set(self->in_words, words);
}

static void fc_rules_panel_class_init(FcRulesPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FC_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, "rules.start-from", "i", start_from);
    gtk_widget_class_install_action(widget_class, "rules.load", NULL, load);
    gtk_widget_class_install_action(widget_class, "rules.save", NULL, save);
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("rules-panel"));
    gtk_widget_class_bind_template_child(widget_class, FcRulesPanel, start_from);
    gtk_widget_class_bind_template_child(widget_class, FcRulesPanel, about);
    gtk_widget_class_bind_template_child(widget_class, FcRulesPanel, size);
    gtk_widget_class_bind_template_child(widget_class, FcRulesPanel, size_rule);
    gtk_widget_class_bind_template_child(widget_class, FcRulesPanel, in_words);
    gtk_widget_class_bind_template_child(widget_class, FcRulesPanel, switches);
}

static void fc_rules_panel_init(FcRulesPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_form_bind(self->about, &fc_rule_set_schema, edit_set, self);
    fc_form_bind(self->size_rule, &fc_size_rule_schema, edit_size_rule, self);
    fc_form_bind(self->switches, &fc_rule_set_schema, edit_set, self);

    g_autoptr(GtkStringList) sizes = gtk_string_list_new(NULL);
    for (FcSize size = 0; size < FC_N_SIZES; size++)
        gtk_string_list_append(sizes, fc_choice_label(fc_sizes, size));
    gtk_drop_down_set_model(self->size, G_LIST_MODEL(sizes));
    gtk_drop_down_set_selected(self->size, FC_SIZE_MEDIUM);
    g_signal_connect_swapped(self->size, "notify::selected", G_CALLBACK(fc_panel_refresh), self);

    g_autoptr(GMenu) menu = g_menu_new();
    for (int i = 0; i < FC_N_BUILT_IN_RULE_SETS; i++)
        g_menu_append(menu, fc_rule_set_built_in(i)->name,
                      fc_phrase("rules.start-from(%d)", i).text);
    gtk_menu_button_set_menu_model(self->start_from, G_MENU_MODEL(menu));
}
