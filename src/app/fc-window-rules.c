/* The actions that choose the rule set and the units. */

#include "fc-plain-text.h"
#include "fc-rule-sets.h"
#include "fc-window-private.h"

static void set_state(FcWindow *self, const char *name, GVariant *state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name)),
                              state);
}

void fc_window_put_in_force(FcWindow *self, int position)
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
    fc_window_put_in_force(window, g_variant_get_int32(position));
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

void fc_window_add_rules_actions(FcWindow *self)
{
    static const GActionEntry actions[] = {
        {"rules", NULL, "i", "0", choose_rules},
        {"units", NULL, "i", "0", choose_units},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
