#include "fc-advice.h"

#include "fc-phrase.h"

#include <glib/gi18n.h>

static void advise_on_fall(GString *text, const FcVerdict *verdict)
{
    const FcHarm *harm = &verdict->odds->harm[0];
    int rounds = verdict->fall_facts.rounds;
    if (rounds > 1)
        fc_text_append(text, "\n",
                       ngettext("The whole fall takes %d round.", "The whole fall takes %d rounds.",
                                (gulong)rounds),
                       rounds);
    if (verdict->place.height > FC_FEATHER_FALL_RANGE)
        fc_text_append(text, "\n",
                       _("To land safely, Feather Fall must wait until %s from the ground."),
                       fc_length_text(FC_FEATHER_FALL_RANGE, verdict->scene->settings->units).text);
    if (harm->max > 0) {
        int least = fc_rules_concentration_dc(&verdict->rules, harm->min);
        int most = fc_rules_concentration_dc(&verdict->rules, harm->max);
        if (least == most)
            fc_text_append(text, "\n", _("Concentration: DC %d."), most);
        else
            fc_text_append(text, "\n", _("Concentration: half the damage, from DC %d to %d."),
                           least, most);
    }
    if (verdict->rules.fall.teleport_advice)
        fc_text_append(
            text, "\n", "%s",
            _("Dimension Door gets one chance before impact. Misty Step cannot regain the ledge."));
}

static void advise_on_high_jump(GString *text, const FcVerdict *verdict)
{
    if (verdict->rules.jump != FC_JUMP_RULES_ZYRAEN || !verdict->jump_facts.check)
        return;
    fc_text_append(text, "\n", "%s", _("A high jump always provokes opportunity attacks."));
    if (verdict->jump_facts.with >= FC_WITH_WEAPON) {
        fc_text_append(text, "\n", "%s",
                       _("An attack in mid-jump costs the standard action and the interrupt, but "
                         "neither if the check fails."));
        fc_text_append(text, "\n", "%s",
                       _("An interrupt that grants enough shift or charge may include the jump."));
    }
}

static void advise_on_long_jump(GString *text, const FcVerdict *verdict)
{
    const FcJumpFacts *facts = &verdict->jump_facts;
    FcUnits units = verdict->scene->settings->units;
    if (facts->movement == 0)
        return;
    fc_text_append(text, "\n", _("It spends %s of movement, with a speed of %s."),
                   fc_length_text(facts->movement, units).text,
                   fc_length_text(verdict->creature->stats.speed, units).text);
    if (facts->needs_run)
        fc_text_append(text, " ", "%s",
                       verdict->rules.jump == FC_JUMP_RULES_SRD ? _("It must Dash.")
                                                                : _("It must run."));
    if (verdict->rules.jump == FC_JUMP_RULES_ZYRAEN)
        fc_text_append(text, "\n",
                       _("Clambering up needs no roll after a grab or a near miss. Otherwise it is "
                         "DC %d Athletics, costs 3 for each square, and ends prone."),
                       verdict->jump.far->climb_dc);
}

char *fc_countdown_text(const FcRound *round)
{
    guint landing = round->landing->len;
    int rounds = round->rounds_to_land;
    if (!round->is_long || rounds == 0)
        return g_strdup("");
    if (landing == 0 && round->rounds_for_all > rounds)
        return g_strdup_printf(_("The first lands in %d rounds, the last in %d"), rounds,
                               round->rounds_for_all);
    if (landing == 0)
        return g_strdup_printf(
            ngettext("%d round to the ground", "%d rounds to the ground", (gulong)rounds), rounds);
    return g_strdup_printf(ngettext("%u lands in this round", "%u land in this round", landing),
                           landing);
}

char *fc_advice_text(const FcVerdict *verdict)
{
    GString *text = g_string_new(NULL);
    if (verdict->kind == FC_VERDICT_FALL)
        advise_on_fall(text, verdict);
    else if (verdict->kind == FC_VERDICT_JUMP && verdict->jump_facts.kind == FC_JUMP_HIGH)
        advise_on_high_jump(text, verdict);
    else if (verdict->kind == FC_VERDICT_JUMP)
        advise_on_long_jump(text, verdict);
    else if (verdict->kind == FC_VERDICT_CLAMBER)
        fc_text_append(text, "\n", "%s",
                       _("Each square climbed costs 3. A failure means that it is not up yet."));
    else if (verdict->place.state == FC_STATE_CLINGING && verdict->clung_to)
        fc_text_append(text, "\n", "%s", _("It cannot clamber up while it is stunned."));

    if (verdict->kind == FC_VERDICT_JUMP && verdict->creature->stats.fly_speed > 0)
        fc_text_append(text, "\n", "%s", _("It could simply fly."));
    return g_string_free(text, FALSE);
}
