#include "fc-rules-text.h"

#include "fc-impact.h"
#include "fc-jump.h"
#include "fc-note-text.h"
#include "fc-phrase.h"
#include "fc-table.h"

#include <glib/gi18n.h>

GPtrArray *fc_rule_set_table(const FcRules *rules, FcUnits units)
{
    GPtrArray *rows = fc_table_new();
    fc_table_add_row(rows, _("Size"), _("Damage"), _("Terminal save"));
    for (FcSize size = 0; size < FC_N_SIZES; size++) {
        const FcSizeRule *rule = &rules->fall.sizes.of[size];
        g_autofree char *damage = fc_size_rule_text(rule, units);
        FcLength terminal = fc_rules_terminal_height(rules, size);
        FcPhrase save = terminal == FC_UNSET ? fc_phrase("–")
                                             : fc_phrase(_("DC %d from %s"), rule->terminal_dc,
                                                         fc_length_text(terminal, units).text);
        fc_table_add_row(rows, fc_choice_label(fc_sizes, size), damage, save.text);
    }
    return rows;
}

static FcPhrase blow_text(FcBlow blow)
{
    FcPhrase share = blow.over > 1    ? fc_phrase("D ÷ %d", blow.over)
                     : blow.times > 1 ? fc_phrase("D × %d", blow.times)
                                      : fc_phrase("D");
    if (blow.dice == 0)
        return share;
    return fc_phrase("%s %s %dd%d", share.text, blow.dice < 0 ? "−" : "+", ABS(blow.dice),
                     blow.sides);
}

GPtrArray *fc_impact_table(void)
{
    GPtrArray *rows = fc_table_new();
    fc_table_add_row(rows, _("The faller is"), _("DC"), _("Missed"), _("Made"));
    for (int larger = -1; larger < FC_N_SIZES; larger++) {
        const FcImpactRow *row = fc_impact_row(larger);
        FcPhrase relation =
            larger > 0
                ? fc_phrase(ngettext("%d size larger", "%d sizes larger", (gulong)larger), larger)
                : fc_phrase("%s", larger ? _("smaller") : _("the same size"));
        fc_table_add_row(rows, relation.text, fc_phrase("%d", row->dc).text,
                         blow_text(row->failed).text, blow_text(row->made).text);
    }
    return rows;
}

GPtrArray *fc_jump_dc_table(FcUnits units)
{
    GPtrArray *rows = fc_table_new();
    fc_table_add_row(rows, _("Long jump"), _("DC"), _("Clears for free"), _("High jump"), _("DC"));
    for (int n = 1; n <= FC_HIGH_JUMP_TABLE_FEET; n++)
        fc_table_add_row(rows, fc_length_text(n * FC_SQUARE, units).text,
                         fc_phrase("%d", fc_zyraen_long_dc(n)).text,
                         fc_length_text(fc_zyraen_free_height(n), units).text,
                         fc_length_text(FC_FEET(n), units).text,
                         fc_phrase("%d", fc_zyraen_high_dc(n)).text);
    return rows;
}

char *fc_rule_set_switches_text(const FcRules *rules, FcUnits units)
{
    const FcRuleSet *set = &rules->fall;
    GString *text = g_string_new(NULL);
    if (set->soft_ground > 0)
        fc_text_append(text, "\n", _("Mud, sand, snow and feathers take %s off a fall."),
                       fc_length_text(set->soft_ground, units).text);
    if (set->soft_ground > 0 && set->soft_water_depth != FC_UNSET)
        fc_text_append(text, " ", _("So does water at least %s deep."),
                       fc_length_text(set->soft_water_depth, units).text);
    if (set->controlled_falls)
        fc_text_append(text, "\n", "%s",
                       _("A controlled fall is harmless up to passive Acrobatics, in feet."));
    if (set->water_check_dc != FC_UNSET)
        fc_text_append(
            text, "\n",
            _("Into water, a DC %d check with Athletics or Acrobatics takes %s off the fall."),
            set->water_check_dc, fc_length_text(set->water_check_shortens, units).text);
    if (set->killed_at_half)
        fc_text_append(text, "\n", "%s",
                       _("A creature dies at minus half its maximum hit points."));

    g_autoptr(GString) reactions = g_string_new(NULL);
    for (FcReaction reaction = FC_REACTION_SLOW_FALL; reaction < FC_N_REACTIONS; reaction++)
        if (fc_rule_set_offers(set, reaction))
            fc_text_append(reactions, ", ", "%s", fc_choice_label(fc_reactions, reaction));
    if (reactions->len > 0)
        fc_text_append(text, "\n", _("Reactions: %s."), reactions->str);
    fc_text_append(text, "\n", _("Landing on others: %s."),
                   fc_choice_label(fc_impacts, fc_rules_impact(rules)));
    return g_string_free(text, FALSE);
}
