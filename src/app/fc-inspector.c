#include "fc-inspector.h"

#include "fc-block-panel.h"
#include "fc-creature-panel.h"
#include "fc-group-panel.h"
#include "fc-party-panel.h"
#include "fc-ruling-panel.h"
#include "fc-scene-panel.h"

#include <glib/gi18n.h>

struct _FcInspector {
    FcPanel parent_instance;
    GtkStack *tabs;
    GtkStackPage *first_tab;
    GtkStack *subjects;
    gboolean showed_block;
};

G_DEFINE_FINAL_TYPE(FcInspector, fc_inspector, FC_TYPE_PANEL)

/* A page's panel is made when it is first wanted, which keeps the launch quick. */
static gpointer panel_of(FcInspector *self, GtkStack *stack, const char *name, GType type)
{
    AdwBin *slot = ADW_BIN(gtk_stack_get_child_by_name(stack, name));
    if (!adw_bin_get_child(slot)) {
        GtkWidget *panel = g_object_new(type, NULL);
        fc_panel_bind(panel, fc_panel_get_editor(self));
        adw_bin_set_child(slot, panel);
    }
    return adw_bin_get_child(slot);
}

static gpointer show_subject(FcInspector *self, const char *name, GType type)
{
    gpointer panel = panel_of(self, self->subjects, name, type);
    gtk_stack_set_visible_child_name(self->subjects, name);
    return panel;
}

static void on_tab_changed(FcInspector *self)
{
    const char *tab = gtk_stack_get_visible_child_name(self->tabs);
    if (tab && fc_panel_get_editor(self) && !g_str_equal(tab, "ruling"))
        panel_of(self, self->tabs, tab,
                 g_str_equal(tab, "creature") ? FC_TYPE_CREATURE_PANEL
                 : g_str_equal(tab, "party")  ? FC_TYPE_PARTY_PANEL
                                              : FC_TYPE_SCENE_PANEL);
}

static void refresh(gpointer panel, FcEditor *editor)
{
    FcInspector *self = panel;
    const FcSelection *selection = fc_editor_get_selection(editor);
    gboolean shows_block = selection->block != NULL;
    if (shows_block)
        show_subject(self, "block", FC_TYPE_BLOCK_PANEL);
    else if (selection->creatures->len > 1)
        show_subject(self, "group", FC_TYPE_GROUP_PANEL);
    else if (selection->creatures->len == 1)
        show_subject(self, "one", FC_TYPE_RULING_PANEL);
    else
        gtk_stack_set_visible_child_name(self->subjects, "nothing");

    if (shows_block != self->showed_block)
        gtk_stack_page_set_title(self->first_tab, shows_block ? _("Block") : _("Ruling"));
    if (shows_block && !self->showed_block)
        fc_inspector_show_tab(self, "ruling");
    self->showed_block = shows_block;
}

void fc_inspector_show_tab(FcInspector *self, const char *tab)
{
    if (gtk_stack_get_child_by_name(self->tabs, tab))
        gtk_stack_set_visible_child_name(self->tabs, tab);
}

void fc_inspector_focus_name(FcInspector *self)
{
    fc_inspector_show_tab(self, self->showed_block ? "ruling" : "creature");
    if (self->showed_block)
        fc_block_panel_focus_name(show_subject(self, "block", FC_TYPE_BLOCK_PANEL));
    else
        fc_creature_panel_focus_name(
            panel_of(self, self->tabs, "creature", FC_TYPE_CREATURE_PANEL));
}

void fc_inspector_focus_height(FcInspector *self)
{
    fc_inspector_show_tab(self, "ruling");
    if (fc_editor_get_selection(fc_panel_get_editor(self))->creatures->len > 1)
        fc_group_panel_focus_height(show_subject(self, "group", FC_TYPE_GROUP_PANEL));
    else
        fc_ruling_panel_focus_first_field(show_subject(self, "one", FC_TYPE_RULING_PANEL));
}

const FcVerdict *fc_inspector_get_verdict(FcInspector *self)
{
    return fc_ruling_panel_get_verdict(panel_of(self, self->subjects, "one", FC_TYPE_RULING_PANEL));
}

static void fc_inspector_class_init(FcInspectorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    FC_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("inspector"));
    gtk_widget_class_bind_template_child(widget_class, FcInspector, tabs);
    gtk_widget_class_bind_template_child(widget_class, FcInspector, first_tab);
    gtk_widget_class_bind_template_child(widget_class, FcInspector, subjects);
}

static void fc_inspector_init(FcInspector *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fc_stack_mute_hidden_pages(self->tabs);
    fc_stack_mute_hidden_pages(self->subjects);
    g_signal_connect_swapped(self->tabs, "notify::visible-child", G_CALLBACK(on_tab_changed), self);
}
