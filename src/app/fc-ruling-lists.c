#include "fc-ruling-lists.h"

#include "fc-advice.h"
#include "fc-plain-text.h"
#include "fc-rule-sets.h"
#include "fc-summary.h"
#include "fc-working.h"

#include <glib/gi18n.h>

#define MAX_LISTED_TARGETS (FC_ODDS_LISTED - 1)
/* More than the panel has in view. Laying out the rest would hold up each frame. */
#define MAX_TARGETS_IN_A_DRAG 8

static void add_check(FcRows *rows, const FcVerdict *verdict, const FcStep *step)
{
    const FcCheck *check = &step->check;
    gboolean is_target = check->roll.subject != 0;
    FcChance chance = fc_check_chance(check, FC_BAND_MADE);
    g_autofree char *text = fc_check_text(check);
    g_autofree char *stakes = is_target ? fc_save_stakes_text(verdict, step) : NULL;
    g_autofree char *subtitle = g_strjoin("\n", text, stakes, NULL);
    fc_rows_add(rows, (FcRow){fc_roll_title(check->roll.name), subtitle, .chance = &chance,
                              .depth = is_target});
}

static gboolean saves_like_the_next(const FcRuling *ruling, int subject, int last)
{
    return subject < last && fc_impact_is_alike(fc_ruling_subject(ruling, subject),
                                                fc_ruling_subject(ruling, subject + 1));
}

static gboolean fares_like_the_next(const FcVerdict *verdict, int subject, int last)
{
    const FcHarm *harm = &verdict->odds->harm[subject];
    return saves_like_the_next(verdict->ruling, subject, last) &&
           harm[0].zero_hp.value == harm[1].zero_hp.value;
}

/* Those who fare alike share a row, whose names gather until the last of them. */
static void add_target(FcRows *rows, const FcVerdict *verdict, int subject, int last,
                       GString *names)
{
    const FcHarm *harm = &verdict->odds->harm[subject];
    g_autofree char *name = fc_excerpt(fc_ruling_subject(verdict->ruling, subject)->stats.name);
    fc_text_append(names, ", ", "%s", name);
    if (fares_like_the_next(verdict, subject, last))
        return;
    g_autofree char *damage = fc_harm_text(harm);
    FcPhrase drops = fc_phrase(_("%s drops"), fc_chance_text(harm->zero_hp).text);
    fc_rows_add(rows, (FcRow){names->str, damage, drops.text, .strong = TRUE});
    g_string_truncate(names, 0);
}

/* A run of targets with the same saves has them listed once, after the last. */
void fc_list_checks(FcRows *own, FcRows *underneath, const FcVerdict *verdict, gboolean in_a_drag)
{
    g_autoptr(GPtrArray) checks = verdict->ruling ? fc_ruling_list_checks(verdict->ruling) : NULL;
    g_autoptr(GString) names = g_string_new(NULL);
    int n_targets = verdict->ruling ? fc_ruling_n_subjects(verdict->ruling) - 1 : 0;
    int last = MIN(n_targets, in_a_drag ? MAX_TARGETS_IN_A_DRAG : MAX_LISTED_TARGETS);
    int listed = 0;
    for (guint i = 0; verdict->ruling && i < checks->len; i++) {
        const FcStep *step = checks->pdata[i];
        int subject = step->check.roll.subject;
        if (subject > last)
            continue;
        if (subject > listed)
            add_target(underneath, verdict, listed = subject, last, names);
        if (subject == 0 || !saves_like_the_next(verdict->ruling, subject, last))
            add_check(subject ? underneath : own, verdict, step);
    }
    if (listed > 0)
        fc_rows_add_more(underneath, n_targets - listed);
    fc_rows_finish(own);
    fc_rows_finish(underneath);
}

void fc_list_reactions(FcRows *rows, const FcVerdict *verdict)
{
    const FcFallFacts *facts = &verdict->fall_facts;
    gboolean has_choice = facts->reaction_means[FC_REACTION_NONE] > 0;
    for (FcReaction reaction = FC_REACTION_NONE; has_choice && reaction < FC_N_REACTIONS;
         reaction++) {
        if (facts->bars[reaction] != FC_BAR_NONE)
            continue;
        gboolean used = reaction == facts->reaction;
        FcPhrase mean = fc_phrase(_("average %s before defences"),
                                  fc_mean_text(facts->reaction_means[reaction]).text);
        fc_rows_add(rows, (FcRow){fc_choice_label(fc_reactions, reaction), mean.text,
                                  used ? _("used") : NULL, .strong = used});
    }
    fc_rows_finish(rows);
}

void fc_list_outcomes(FcRows *rows, const FcVerdict *verdict)
{
    for (FcOutcome outcome = 0;
         verdict->odds && fc_verdict_crosses_gap(verdict) && outcome < FC_N_OUTCOMES; outcome++)
        if (verdict->odds->outcomes[outcome].possible)
            fc_rows_add(rows,
                        (FcRow){fc_outcome_title(outcome),
                                .chance = &verdict->odds->outcomes[outcome], .with_bar = TRUE});
    fc_rows_finish(rows);
}

static void add_approach(FcRows *rows, const FcVerdict *jump, gboolean chosen)
{
    g_autofree char *outcomes = fc_outcomes_text(jump);
    fc_rows_add(rows,
                (FcRow){fc_choice_label(fc_approaches, jump->jump_facts.approach), outcomes,
                        fc_summary_figure(jump).text, &jump->odds->gets_across, .strong = chosen});
}

void fc_list_approaches(FcRows *rows, const FcVerdict *verdict)
{
    g_autoptr(FcVerdict) other = fc_verdict_new_other_approach(verdict);
    if (other) {
        gboolean clears = verdict->jump_facts.approach == FC_APPROACH_CLEAR;
        add_approach(rows, clears ? verdict : other, clears);
        add_approach(rows, clears ? other : verdict, !clears);
    }
    fc_rows_finish(rows);
}

void fc_list_working(FcRows *rows, const FcVerdict *verdict)
{
    g_autoptr(GArray) lines = fc_working_lines(verdict);
    for (guint i = 0; verdict->ruling && i < lines->len; i++) {
        const FcLine *line = &g_array_index(lines, FcLine, i);
        fc_rows_add(rows, (FcRow){line->text, .depth = line->depth});
    }
    fc_rows_finish(rows);
}

void fc_list_other_rules(FcRows *rows, const FcVerdict *verdict)
{
    g_autoptr(GPtrArray) sets = fc_settings_other_rules(verdict->scene->settings);
    for (guint i = 0; verdict->kind == FC_VERDICT_FALL && i < sets->len; i++) {
        g_autoptr(FcVerdict) other = fc_verdict_new_under(verdict, sets->pdata[i]);
        g_autofree char *name = fc_excerpt(other->rules.fall.name);
        FcDiceText dice = fc_dice_text(other->fall_facts.dice);
        fc_rows_add(rows, (FcRow){name, NULL, *dice.text ? dice.text : "–",
                                  &other->odds->harm[0].zero_hp, TRUE});
    }
    fc_rows_finish(rows);
}

void fc_list_advice(FcRows *rows, const FcVerdict *verdict)
{
    g_autofree char *advice = fc_advice_text(verdict);
    fc_rows_add_lines(rows, advice);
    fc_rows_finish(rows);
}
