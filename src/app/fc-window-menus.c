/* The menus of the header bar. */

#include "fc-menu.h"
#include "fc-recent.h"
#include "fc-rule-sets.h"
#include "fc-window-private.h"

#include <glib/gi18n.h>

static GMenu *new_rules_menu(FcWindow *self)
{
    GMenu *menu = g_menu_new();
    const FcRuleSet *own = fc_settings_own_rules(fc_editor_get_committed(self->editor)->settings);
    for (int i = 0; i < FC_N_BUILT_IN_RULE_SETS; i++)
        fc_menu_append_choice(menu, fc_rule_set_built_in(i)->name, "win.rules",
                              g_variant_new_int32(i));
    if (own)
        fc_menu_append_choice(menu, own->name, "win.rules", g_variant_new_int32(FC_OWN_RULES));
    g_menu_append_section(menu, NULL, self->rules_menu);
    return menu;
}

static GMenu *new_examples_menu(void)
{
    GMenu *menu = g_menu_new();
    g_autoptr(GMenu) examples = g_menu_new();
    for (const FcExample *example = fc_examples; example->id; example++)
        fc_menu_append_choice(examples, _(example->title), "win.example",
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

void fc_window_add_menus(FcWindow *self)
{
    GtkMenuButton *buttons[] = {self->rules_button, self->new_button, self->recent_button,
                                self->main_button};
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++)
        gtk_menu_button_set_create_popup_func(buttons[i], fill_menu, self, NULL);
}
