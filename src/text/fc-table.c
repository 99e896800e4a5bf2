#include "fc-table.h"

#include "fc-note-text.h"
#include "fc-party.h"
#include "fc-summary.h"

#include <glib/gi18n.h>

#define MAX_COLUMNS 8
#define MAX_NAMED_MEMBERS 40

#define add_row(rows, ...)                                                                         \
    g_ptr_array_add(rows, g_strdupv((char **)(const char *[]){__VA_ARGS__, NULL}))

static GPtrArray *new_table(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
}

static void add_member(GPtrArray *rows, const FcVerdict *member)
{
    g_autofree char *name = fc_plain_line(member->creature->stats.name);
    FcPhrase figure = fc_summary_figure(member);
    if (!member->odds) {
        add_row(rows, name, figure.text, fc_chance_text(fc_chance_known(FALSE)).text, "–", "–");
        return;
    }
    FcPhrase mean = fc_mean_text(member->odds->harm[0].mean);
    FcPhrase drops = fc_chance_text(member->odds->harm[0].zero_hp);
    if (member->kind == FC_VERDICT_FALL) {
        add_row(rows, name, figure.text, fc_phrase("%d", fc_creature_hp(member->creature)).text,
                mean.text, drops.text);
        return;
    }
    const FcCheck *check = member->jump_facts.check;
    int face = check ? fc_check_lowest_face(check) : 0;
    FcPhrase needed = !check ? figure : face ? fc_phrase("%d+", face) : fc_phrase(">20");
    FcPhrase across = fc_chance_text(member->odds->gets_across);
    if (member->jump_facts.approach == FC_APPROACH_GRAB)
        needed = fc_phrase(_("%s, grabs"), needed.text);
    add_row(rows, name, needed.text, across.text, mean.text, drops.text);
}

GPtrArray *fc_party_table(const GPtrArray *members)
{
    GPtrArray *rows = new_table();
    if (((const FcVerdict *)members->pdata[0])->kind == FC_VERDICT_FALL)
        add_row(rows, _("Name"), _("Dice"), _("HP"), _("Average"), _("Drops"));
    else
        add_row(rows, _("Name"), _("Needs"), _("Makes it"), _("Damage"), _("Drops"));
    for (guint i = 0; i < members->len; i++)
        add_member(rows, members->pdata[i]);
    return rows;
}

char *fc_party_risk_text(const GPtrArray *members)
{
    return g_strdup_printf(_("At least one drops: %s"),
                           fc_chance_text(fc_party_chance_that_any_drops(members)).text);
}

char *fc_party_heading(const FcVerdict *selected)
{
    g_autofree char *headline = fc_summary_headline(selected);
    if (!selected->odds || !fc_verdict_crosses_gap(selected))
        return g_steal_pointer(&headline);
    return g_strdup_printf(
        selected->jump_facts.running_start
            ? _("%s. Everyone starts from there, with room for a run-up.")
            : _("%s. Everyone starts from there, too near the edge for a run-up."),
        headline);
}

static void add_members_remarks(GString *grabbers, GString *reactors, const FcVerdict *member)
{
    g_autofree char *name = fc_excerpt(member->creature->stats.name);
    g_autoptr(FcVerdict) grab = member->jump_facts.approach == FC_APPROACH_CLEAR
                                    ? fc_verdict_new_other_approach(member)
                                    : NULL;
    if (grab && grab->odds->gets_across.value > member->odds->gets_across.value + 1e-9)
        fc_text_append(grabbers, ", ", "%s %s", name, fc_chance_text(grab->odds->gets_across).text);
    if (member->fall_facts.reaction > FC_REACTION_NONE)
        fc_text_append(reactors, ", ", "%s (%s)", name,
                       fc_choice_label(fc_reactions, member->fall_facts.reaction));
}

char *fc_party_remarks(const GPtrArray *members)
{
    g_autoptr(GString) grabbers = g_string_new(NULL);
    g_autoptr(GString) reactors = g_string_new(NULL);
    FcChance killed = fc_chance_known(FALSE);
    FcChance stranded = fc_chance_known(FALSE);
    for (guint i = 0; i < members->len; i++) {
        const FcVerdict *member = members->pdata[i];
        if (i < MAX_NAMED_MEMBERS)
            add_members_remarks(grabbers, reactors, member);
        killed = member->odds ? fc_chance_of_either(killed, member->odds->harm[0].killed) : killed;
        stranded = fc_chance_of_either(stranded, member->odds
                                                     ? fc_chance_against(member->odds->gets_across)
                                                     : fc_chance_known(TRUE));
    }
    GString *text = g_string_new(NULL);
    fc_text_append(text, "\n", _("At least one is killed outright: %s"),
                   fc_chance_text(killed).text);
    if (((const FcVerdict *)members->pdata[0])->kind == FC_VERDICT_JUMP)
        fc_text_append(text, "\n", _("Everyone makes it: %s"),
                       fc_chance_text(fc_chance_against(stranded)).text);
    if (grabbers->len > 0)
        fc_text_append(text, "\n", _("Likelier by grabbing the edge: %s"), grabbers->str);
    if (reactors->len > 0)
        fc_text_append(text, "\n", _("With a reaction: %s"), reactors->str);
    return g_string_free(text, FALSE);
}

char *fc_solution_text(const GPtrArray *members, FcSolution solution)
{
    const FcVerdict *first = members->pdata[0];
    gboolean is_pit = first->kind == FC_VERDICT_FALL;
    if (solution.status == FC_SOLVED_NO_LIMIT)
        return g_strdup(is_pit ? _("No limit: no depth is that dangerous.")
                               : _("No limit: any gap will do."));
    if (solution.status == FC_SOLVED_NONE_IS_SAFE)
        return g_strdup(
            is_pit ? _("None is safe: even the shallowest pit is more dangerous than that.")
                   : _("None is safe: even the narrowest gap is harder than that."));
    return g_strdup_printf(
        is_pit ? _("The deepest pit is %s, where the chance that anyone drops is %s.")
               : _("The widest gap is %s, where the worst jumper gets across %s."),
        fc_length_text(solution.size, first->scene->settings->units).text,
        fc_chance_text(fc_solver_party_chance(members, solution.size)).text);
}

GPtrArray *fc_rule_set_table(const FcRules *rules, FcUnits units)
{
    GPtrArray *rows = new_table();
    add_row(rows, _("Size"), _("Damage"), _("Terminal save"));
    for (FcSize size = 0; size < FC_N_SIZES; size++) {
        const FcSizeRule *rule = &rules->fall.sizes.of[size];
        g_autofree char *damage = fc_size_rule_text(rule, units);
        FcLength terminal = fc_rules_terminal_height(rules, size);
        FcPhrase save = terminal == FC_UNSET ? fc_phrase("–")
                                             : fc_phrase(_("DC %d from %s"), rule->terminal_dc,
                                                         fc_length_text(terminal, units).text);
        add_row(rows, fc_choice_label(fc_sizes, size), damage, save.text);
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
    GPtrArray *rows = new_table();
    add_row(rows, _("The faller is"), _("DC"), _("Missed"), _("Made"));
    for (int larger = -1; larger < FC_N_SIZES; larger++) {
        const FcImpactRow *row = fc_impact_row(larger);
        FcPhrase relation =
            larger > 0
                ? fc_phrase(ngettext("%d size larger", "%d sizes larger", (gulong)larger), larger)
                : fc_phrase("%s", larger ? _("smaller") : _("the same size"));
        add_row(rows, relation.text, fc_phrase("%d", row->dc).text, blow_text(row->failed).text,
                blow_text(row->made).text);
    }
    return rows;
}

GPtrArray *fc_jump_dc_table(FcUnits units)
{
    GPtrArray *rows = new_table();
    add_row(rows, _("Long jump"), _("DC"), _("Clears for free"), _("High jump"), _("DC"));
    for (int n = 1; n <= FC_HIGH_JUMP_TABLE_FEET; n++)
        add_row(rows, fc_length_text(n * FC_SQUARE, units).text,
                fc_phrase("%d", fc_zyraen_long_dc(n)).text,
                fc_length_text(fc_zyraen_free_height(n), units).text,
                fc_length_text(FC_FEET(n), units).text, fc_phrase("%d", fc_zyraen_high_dc(n)).text);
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

static int terminal_width(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += 1 + g_unichar_iswide(g_utf8_get_char(text)) -
                 g_unichar_iszerowidth(g_utf8_get_char(text));
    return width;
}

char *fc_table_text(const GPtrArray *rows)
{
    int widths[MAX_COLUMNS] = {0};
    for (guint row = 0; row < rows->len; row++) {
        char **cells = rows->pdata[row];
        for (int column = 0; cells[column]; column++)
            widths[column] = MAX(widths[column], terminal_width(cells[column]));
    }
    GString *text = g_string_new(NULL);
    for (guint row = 0; row < rows->len; row++) {
        char **cells = rows->pdata[row];
        for (int column = 0; cells[column]; column++) {
            int padding =
                cells[column + 1] ? widths[column] - terminal_width(cells[column]) + 2 : 0;
            fc_text_append(text, column ? "" : "\n", "%s%*s", cells[column], padding, "");
        }
    }
    return g_string_free(text, FALSE);
}
