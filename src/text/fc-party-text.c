#include "fc-party-text.h"

#include "fc-note-text.h"
#include "fc-party.h"
#include "fc-plain-text.h"
#include "fc-summary.h"
#include "fc-table.h"

#include <glib/gi18n.h>

#define MAX_NAMED_MEMBERS 40

static void add_member(GPtrArray *rows, const FcVerdict *member)
{
    g_autofree char *name = fc_plain_line(member->creature->stats.name);
    FcPhrase figure = fc_summary_figure(member);
    if (!member->odds) {
        fc_table_add_row(rows, name, figure.text, fc_chance_text(fc_chance_known(FALSE)).text, "–",
                         "–");
        return;
    }
    FcPhrase mean = fc_mean_text(member->odds->harm[0].mean);
    FcPhrase drops = fc_chance_text(member->odds->harm[0].zero_hp);
    if (member->kind == FC_VERDICT_FALL) {
        fc_table_add_row(rows, name, figure.text,
                         fc_phrase("%d", fc_creature_hp(member->creature)).text, mean.text,
                         drops.text);
        return;
    }
    const FcCheck *check = member->jump_facts.check;
    int face = check ? fc_check_lowest_face(check) : 0;
    FcPhrase needed = !check ? figure : face ? fc_phrase("%d+", face) : fc_phrase(">20");
    FcPhrase across = fc_chance_text(member->odds->gets_across);
    if (member->jump_facts.approach == FC_APPROACH_GRAB)
        needed = fc_phrase(_("%s, grabs"), needed.text);
    fc_table_add_row(rows, name, needed.text, across.text, mean.text, drops.text);
}

static gboolean is_about_a_fall(const GPtrArray *members)
{
    return ((const FcVerdict *)members->pdata[0])->kind == FC_VERDICT_FALL;
}

GPtrArray *fc_party_table(const GPtrArray *members)
{
    GPtrArray *rows = fc_table_new();
    if (is_about_a_fall(members))
        fc_table_add_row(rows, _("Name"), _("Dice"), _("HP"), _("Average"), _("Drops"));
    else
        fc_table_add_row(rows, _("Name"), _("Needs"), _("Makes it"), _("Damage"), _("Drops"));
    for (guint i = 0; i < members->len; i++)
        add_member(rows, members->pdata[i]);
    return rows;
}

char *fc_party_risk_text(const GPtrArray *members)
{
    return g_strdup_printf(_("At least one drops to 0 HP: %s"),
                           fc_chance_text(fc_party_chance_that_any_drops(members)).text);
}

char *fc_party_death_text(const GPtrArray *members)
{
    FcChance killed = fc_chance_known(FALSE);
    for (guint i = 0; i < members->len; i++) {
        const FcOdds *odds = ((const FcVerdict *)members->pdata[i])->odds;
        killed = odds ? fc_chance_of_either(killed, odds->harm[0].killed) : killed;
    }
    return g_strdup_printf(_("At least one is killed outright: %s"), fc_chance_text(killed).text);
}

static FcChance chance_to_be_stranded(const FcVerdict *jump)
{
    return jump->odds ? fc_chance_against(jump->odds->gets_across) : fc_chance_known(TRUE);
}

char *fc_party_answer(const GPtrArray *members)
{
    if (is_about_a_fall(members))
        return fc_party_risk_text(members);
    FcChance stranded = fc_chance_known(FALSE);
    for (guint i = 0; i < members->len; i++)
        stranded = fc_chance_of_either(stranded, chance_to_be_stranded(members->pdata[i]));
    return g_strdup_printf(_("Everyone makes it: %s"),
                           fc_chance_text(fc_chance_against(stranded)).text);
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

static void add_grab_advice(GString *text, const GPtrArray *members)
{
    g_autoptr(GString) grabbers = g_string_new(NULL);
    FcChance stranded = fc_chance_known(FALSE);
    int count = 0;
    for (guint i = 0; i < members->len; i++) {
        const FcVerdict *member = members->pdata[i];
        g_autoptr(FcVerdict) grab = member->jump_facts.approach == FC_APPROACH_CLEAR
                                        ? fc_verdict_new_other_approach(member)
                                        : NULL;
        gboolean gains =
            grab && grab->odds->gets_across.value > member->odds->gets_across.value + 1e-9;
        stranded = fc_chance_of_either(stranded, chance_to_be_stranded(gains ? grab : member));
        if (gains && count++ < MAX_NAMED_MEMBERS) {
            g_autofree char *name = fc_excerpt(member->creature->stats.name);
            fc_text_append(grabbers, ", ", "%s\u00a0%s", name,
                           fc_chance_text(grab->odds->gets_across).text);
        }
    }
    if (count > MAX_NAMED_MEMBERS)
        fc_text_append(grabbers, " ", "%s", fc_more_text(count - MAX_NAMED_MEMBERS).text);
    if (count > 0)
        fc_text_append(text, "\n",
                       _("Everyone makes it %s if these grab the edge and clamber up: %s"),
                       fc_chance_text(fc_chance_against(stranded)).text, grabbers->str);
}

static void add_reactions(GString *text, const GPtrArray *members)
{
    g_autoptr(GString) reactors = g_string_new(NULL);
    for (guint i = 0; i < MIN(members->len, MAX_NAMED_MEMBERS); i++) {
        const FcVerdict *member = members->pdata[i];
        if (member->fall_facts.reaction <= FC_REACTION_NONE)
            continue;
        g_autofree char *name = fc_excerpt(member->creature->stats.name);
        fc_text_append(reactors, ", ", "%s (%s)", name,
                       fc_choice_label(fc_reactions, member->fall_facts.reaction));
    }
    if (reactors->len > 0)
        fc_text_append(text, "\n", _("With a reaction: %s"), reactors->str);
}

/* Without this, a surface that changes no dice would seem to do nothing. */
static void add_ground_note(GString *text, const FcVerdict *fall)
{
    for (const FcStep *step = fall->ruling->steps.first; step; step = step->next) {
        if (step->kind == FC_STEP_NOTE && step->note.kind >= FC_NOTE_SOFT_GROUND &&
            step->note.kind <= FC_NOTE_SHALLOW_WATER) {
            g_autofree char *note =
                fc_note_text(&step->note, &fall->rules, fall->scene->settings->units);
            fc_text_append(text, "\n", "%s", note);
        }
    }
}

char *fc_party_remarks(const GPtrArray *members)
{
    GString *text = g_string_new(NULL);
    if (!is_about_a_fall(members)) {
        g_autofree char *risk = fc_party_risk_text(members);
        fc_text_append(text, "\n", "%s", risk);
    }
    g_autofree char *deaths = fc_party_death_text(members);
    fc_text_append(text, "\n", "%s", deaths);
    add_grab_advice(text, members);
    add_reactions(text, members);
    if (is_about_a_fall(members))
        add_ground_note(text, members->pdata[0]);
    return g_string_free(text, FALSE);
}

char *fc_solution_text(const GPtrArray *members, FcPeril peril, FcSolution solution)
{
    const FcVerdict *first = members->pdata[0];
    gboolean is_pit = is_about_a_fall(members);
    if (solution.status == FC_SOLVED_NO_LIMIT)
        return g_strdup(is_pit ? _("No limit: no depth is that dangerous.")
                               : _("No limit: any gap will do."));
    if (solution.status == FC_SOLVED_NONE_IS_SAFE)
        return g_strdup(
            is_pit ? _("None is safe: even the shallowest pit is more dangerous than that.")
                   : _("None is safe: even the narrowest gap is harder than that."));

    FcLengthText size = fc_length_text(solution.size, first->scene->settings->units);
    FcPhrase chance = fc_chance_text(fc_solver_party_chance(members, peril, solution.size));
    if (!is_pit)
        return g_strdup_printf(_("The widest gap is %s, where the worst jumper gets across %s."),
                               size.text, chance.text);
    if (peril == FC_PERIL_DROP)
        return g_strdup_printf(
            _("The deepest pit is %s, where the chance that anyone drops is %s."), size.text,
            chance.text);
    return g_strdup_printf(
        _("The deepest pit is %s, where the chance that anyone is killed is %s, and that anyone "
          "drops is %s."),
        size.text, chance.text,
        fc_chance_text(fc_solver_party_chance(members, FC_PERIL_DROP, solution.size)).text);
}
