#include "fc-report-text.h"

#include "fc-advice.h"
#include "fc-plain-text.h"
#include "fc-summary.h"
#include "fc-working.h"

#include <glib/gi18n.h>

static void add_risk(GString *text, const FcHarm *harm)
{
    fc_text_append(text, "\n", _("Drops to 0 HP %s · killed outright %s · prone %s"),
                   fc_chance_text(harm->zero_hp).text, fc_chance_text(harm->killed).text,
                   fc_chance_text(harm->prone).text);
}

static void add_checks(GString *text, const FcVerdict *verdict)
{
    g_autoptr(GPtrArray) checks = fc_ruling_list_checks(verdict->ruling);
    int last_subject = 0;
    for (guint i = 0; i < checks->len; i++) {
        const FcStep *step = checks->pdata[i];
        int subject = step->check.roll.subject;
        if (subject != 0 && subject != last_subject) {
            const FcHarm *harm = &verdict->odds->harm[subject];
            g_autofree char *name =
                fc_plain_line(fc_ruling_subject(verdict->ruling, subject)->stats.name);
            g_autofree char *damage = fc_harm_text(harm);
            fc_text_append(text, "\n", _("%s, underneath: %s; %s drops"), name, damage,
                           fc_chance_text(harm->zero_hp).text);
        }
        last_subject = subject;

        g_autofree char *check = fc_check_text(&step->check);
        g_autofree char *stakes = subject ? fc_save_stakes_text(verdict, step) : NULL;
        fc_text_append(text, subject ? "\n  " : "\n", "%s: %s · %s",
                       fc_roll_title(step->check.roll.name), check,
                       fc_chance_text(fc_check_chance(&step->check, FC_BAND_MADE)).text);
        if (stakes)
            fc_text_append(text, " ", "(%s)", stakes);
    }
}

char *fc_report_facts(const FcVerdict *verdict)
{
    g_autofree char *detail = fc_summary_detail(verdict);
    GString *text = g_string_new(fc_summary_figure(verdict).text);
    if (*detail)
        fc_text_append(text, ": ", "%s", detail);
    if (!verdict->odds)
        return g_string_free(text, FALSE);

    if (verdict->kind == FC_VERDICT_JUMP)
        fc_text_append(text, "\n", "%s", fc_summary_stakes(verdict).text);
    if (verdict->kind == FC_VERDICT_JUMP && verdict->jump_facts.check)
        fc_text_append(text, " · ", "%s", fc_needed_roll_text(verdict).text);
    if (fc_verdict_crosses_gap(verdict)) {
        g_autofree char *outcomes = fc_outcomes_text(verdict);
        g_autoptr(FcVerdict) other = fc_verdict_new_other_approach(verdict);
        fc_text_append(text, "\n", "%s", outcomes);
        if (other)
            fc_text_append(text, "\n", _("The other way: %s · %s"), fc_summary_figure(other).text,
                           fc_summary_stakes(other).text);
    }
    if (verdict->kind == FC_VERDICT_FALL || verdict->odds->harm[0].max > 0)
        add_risk(text, &verdict->odds->harm[0]);
    add_checks(text, verdict);
    return g_string_free(text, FALSE);
}

static void add_indented(GString *text, const char *lines)
{
    g_auto(GStrv) split = g_strsplit(lines, "\n", -1);
    for (char **line = split; *line; line++)
        fc_text_append(text, "\n  ", "%s", *line);
}

char *fc_report_text(const FcVerdict *verdict)
{
    g_autofree char *headline = fc_summary_headline(verdict);
    g_autofree char *facts = fc_report_facts(verdict);
    g_autofree char *working = fc_working_text(verdict, "    ");
    g_autofree char *advice = fc_advice_text(verdict);
    GString *text = g_string_new(headline);
    add_indented(text, facts);
    if (verdict->ruling)
        fc_text_append(text, "\n  ", "%s\n%s", _("Why:"), working);
    add_indented(text, advice);
    return g_string_free(text, FALSE);
}
