#include "fc-summary.h"

#include "fc-block-text.h"
#include "fc-plain-text.h"

#include <glib/gi18n.h>

static FcLengthText length_in(const FcVerdict *verdict, FcLength length)
{
    return fc_length_text(length, verdict->scene->settings->units);
}

static gboolean is_high_jump(const FcVerdict *verdict)
{
    return verdict->kind == FC_VERDICT_JUMP && verdict->jump_facts.kind == FC_JUMP_HIGH;
}

char *fc_gap_text(const FcVerdict *jump)
{
    GString *text = g_string_new(NULL);
    FcLength rise = jump->jump.rise;
    int squares = jump->jump_facts.squares;
    if (jump->jump.gap > 0)
        fc_text_append(text, "",
                       ngettext("%s (%d square) across", "%s (%d squares) across", (gulong)squares),
                       length_in(jump, jump->jump.gap).text, squares);
    if (rise != 0)
        fc_text_append(text, ", ", rise > 0 ? _("%s up") : _("%s down"),
                       length_in(jump, ABS(rise)).text);
    if (text->len == 0)
        g_string_assign(text, _("no gap"));
    return g_string_free(text, FALSE);
}

static char *fall_headline(const FcVerdict *fall, const char *name)
{
    GString *text = g_string_new(NULL);
    FcLength unslowed = fc_fall_free_height(&fall->fall);
    /* Translators: a name, a height, and a phrase such as "onto stone". */
    g_string_printf(
        text, fall->fall.descent == FC_DESCENT_FALL ? _("%s falls %s %s") : _("%s drops %s %s"),
        name, length_in(fall, fall->fall.height).text, fc_landing_text(fall->fall.onto));
    if (fall->creature->feather_fall && unslowed > 0)
        fc_text_append(text, ", ", _("the last %s without Feather Fall"),
                       length_in(fall, unslowed).text);
    return g_string_free(text, FALSE);
}

static char *standing_headline(const FcBlock *ground, const char *name)
{
    if (!fc_block_is_solid(ground))
        return g_strdup_printf(_("%s is in the water"), name);
    if (!ground->name)
        return g_strdup_printf(_("%s is on the ground"), name);
    g_autofree char *title = fc_block_title(ground);
    return g_strdup_printf(_("%s is on “%s”"), name, title);
}

char *fc_summary_headline(const FcVerdict *verdict)
{
    g_autofree char *name = fc_plain_line(verdict->creature->stats.name);
    if (verdict->kind == FC_VERDICT_FALL)
        return fall_headline(verdict, name);
    if (is_high_jump(verdict))
        return g_strdup_printf(_("%s jumps to reach %s"), name,
                               length_in(verdict, verdict->jump_facts.height).text);
    if (verdict->kind == FC_VERDICT_JUMP) {
        g_autofree char *gap = fc_gap_text(verdict);
        return g_strdup_printf(_("%s jumps: %s"), name, gap);
    }
    switch (verdict->place.state) {
    case FC_STATE_CLINGING:
        return g_strdup_printf(_("%s is clinging on"), name);
    case FC_STATE_HELD:
        return g_strdup_printf(_("%s stays in the air"), name);
    case FC_STATE_BOTTOMLESS:
        return g_strdup_printf(_("%s falls with nothing below"), name);
    default:
        return standing_headline(verdict->place.ground, name);
    }
}

FcPhrase fc_summary_figure(const FcVerdict *verdict)
{
    if (verdict->kind == FC_VERDICT_NONE)
        return (FcPhrase){""};
    if (verdict->kind == FC_VERDICT_FALL) {
        FcDiceText dice = fc_dice_text(verdict->fall_facts.dice);
        FcDiceText hazard = fc_dice_text(verdict->fall.onto->hazard);
        if (!*dice.text && !*hazard.text)
            return fc_phrase("%s", _("No damage"));
        return fc_phrase("%s%s%s", dice.text, *dice.text && *hazard.text ? " + " : "", hazard.text);
    }
    if (!verdict->ruling || (!verdict->odds->gets_across.possible && !fc_verdict_check(verdict)))
        return fc_phrase("%s", _("Cannot"));
    return fc_verdict_check(verdict) ? fc_dc_text(fc_verdict_check(verdict))
                                     : fc_phrase("%s", _("No check"));
}

char *fc_harm_text(const FcHarm *harm)
{
    if (harm->min == harm->max)
        return harm->max ? g_strdup_printf(_("always %d"), harm->max) : g_strdup(_("unhurt"));
    return g_strdup_printf(_("%s to %s, average %s"), fc_mean_text(harm->min).text,
                           fc_mean_text(harm->max).text, fc_mean_text(harm->mean).text);
}

static char *bar_text(const FcVerdict *jump)
{
    if (jump->jump_facts.bar == FC_JUMP_TOO_SLOW)
        return g_strdup_printf(
            _("Too far for its speed: it needs %d squares, and has %d even if it runs"),
            jump->jump_facts.squares + 1, jump->jump_facts.budget);
    const FcBlock *obstacle = jump->jump.obstacle;
    g_autofree char *name = fc_block_title(obstacle);
    return g_strdup_printf(_("The block “%s” is in the way"), name);
}

static char *dc_parts_text(const FcVerdict *jump)
{
    const FcJumpFacts *facts = &jump->jump_facts;
    GString *text = g_string_new(NULL);
    if (facts->gap_dc)
        /* Translators: here and for the rise, the first number is that part of the DC. */
        fc_text_append(text, "",
                       ngettext("%d for %d square", "%d for %d squares", (gulong)facts->squares),
                       facts->gap_dc, facts->squares);
    else if (is_high_jump(jump) && facts->lift > 0)
        fc_text_append(text, "", _("a lift of %s"), length_in(jump, facts->lift).text);
    else if (facts->range > 0)
        fc_text_append(text, "", _("it covers %s"), length_in(jump, facts->range).text);
    if (facts->extra_half_feet > 0)
        fc_text_append(text, ", ", _("%d for the rise"), facts->rise_dc);
    if (facts->check && jump->jump.plan.dc_adjust != 0)
        fc_text_append(text, ", ", _("GM %s"), fc_bonus_text(jump->jump.plan.dc_adjust).text);
    if (facts->check && facts->check->second_dc != FC_UNSET)
        fc_text_append(text, "; ", _("high jump %d"), facts->check->second_dc);
    return g_string_free(text, FALSE);
}

/* With what makes it differ from the dice alone. */
static char *fall_harm_text(const FcVerdict *fall)
{
    g_autofree char *harm = fc_harm_text(&fall->odds->harm[0]);
    GString *text = g_string_new(harm);
    if (fall->fall_facts.dice.count == 0)
        return g_string_free(text, FALSE);
    if (fall->fall_facts.reaction > FC_REACTION_NONE)
        fc_text_append(text, ", ", _("after %s"),
                       fc_choice_label(fc_reactions, fall->fall_facts.reaction));
    if (fall->creature->stats.defences)
        fc_text_append(text, ", ", "%s", _("with its defences"));
    return g_string_free(text, FALSE);
}

char *fc_summary_detail(const FcVerdict *verdict)
{
    if (verdict->kind == FC_VERDICT_FALL)
        return fall_harm_text(verdict);
    if (verdict->kind == FC_VERDICT_JUMP)
        return verdict->ruling ? dc_parts_text(verdict) : bar_text(verdict);
    return g_strdup(verdict->kind == FC_VERDICT_CLAMBER ? _("to clamber up") : "");
}

FcPhrase fc_summary_stakes(const FcVerdict *verdict)
{
    if (!verdict->odds)
        return (FcPhrase){""};
    if (verdict->kind == FC_VERDICT_FALL)
        /* Translators: "drops" is to 0 hit points. Here and below, %s is a percentage. */
        return fc_creature_hp(verdict->creature) == 0
                   ? fc_phrase("%s", _("already down"))
                   : fc_phrase(_("%s drops"), fc_chance_text(verdict->odds->harm[0].zero_hp).text);
    if (verdict->kind == FC_VERDICT_CLAMBER)
        return fc_phrase(_("gets up %s"), fc_chance_text(fc_verdict_success(verdict)).text);
    FcPhrase chance = fc_chance_text(verdict->odds->gets_across);
    if (is_high_jump(verdict))
        return fc_phrase(_("reaches it %s"), chance.text);
    return fc_phrase(verdict->jump_facts.approach == FC_APPROACH_GRAB
                         ? _("gets across %s by grabbing")
                         : _("gets across %s"),
                     chance.text);
}

char *fc_conditions_text(const FcCreature *creature)
{
    GString *text = g_string_new(NULL);
    if (creature->conditions & FC_CONDITION_DEAD)
        return g_string_free(g_string_append(text, _("dead")), FALSE);
    if (fc_creature_hp(creature) == 0)
        fc_text_append(text, ", ", "%s", _("down"));
    if (creature->clinging)
        fc_text_append(text, ", ", "%s", _("clinging"));
    if (creature->conditions & FC_CONDITION_STUNNED)
        fc_text_append(text, ", ", "%s", _("stunned"));
    if (creature->conditions & FC_CONDITION_PRONE)
        fc_text_append(text, ", ", "%s", _("prone"));
    return g_string_free(text, FALSE);
}

char *fc_summary_brief(const FcVerdict *verdict)
{
    if (verdict->kind == FC_VERDICT_FALL)
        return g_strdup_printf(_("%s up · %s"), length_in(verdict, verdict->place.height).text,
                               fc_summary_stakes(verdict).text);
    if (verdict->kind == FC_VERDICT_JUMP)
        return g_strdup(verdict->odds ? fc_summary_stakes(verdict).text
                                      : _("cannot make its jump"));
    g_autofree char *conditions = fc_conditions_text(verdict->creature);
    FcState state = verdict->place.state;
    return g_strdup_printf(_("%s · %d HP"),
                           state == FC_STATE_HELD         ? _("aloft")
                           : state == FC_STATE_BOTTOMLESS ? _("nothing below")
                           : *conditions                  ? conditions
                           : verdict->place.ground && !fc_block_is_solid(verdict->place.ground)
                               ? _("swimming")
                               : _("standing"),
                           fc_creature_hp(verdict->creature));
}

FcPhrase fc_summary_height(const FcVerdict *fall)
{
    FcLengthText whole = length_in(fall, fall->fall.height);
    if (fall->creature->fallen == 0)
        return fc_phrase("%s", whole.text);
    return fc_phrase(_("%s left of %s"), length_in(fall, fall->place.height).text, whole.text);
}

FcPhrase fc_summary_landing_cost(const FcVerdict *jump)
{
    FcFall landing = {&jump->rules, jump->creature, -jump->jump.rise, jump->jump.far};
    if (!jump->odds || jump->jump.rise >= 0 ||
        fc_fall_dice(&landing).count + landing.onto->hazard.count == 0)
        return (FcPhrase){""};
    return fc_phrase(_("about %s damage"), fc_mean_text(jump->odds->harm[0].mean).text);
}

char *fc_summary_label(const FcVerdict *verdict)
{
    FcPhrase figure = fc_summary_figure(verdict);
    FcPhrase stakes = fc_summary_stakes(verdict);
    if (verdict->kind == FC_VERDICT_FALL) {
        FcPhrase height = fc_summary_height(verdict);
        gboolean at_risk =
            verdict->odds->harm[0].max > 0 || verdict->odds->harm[0].zero_hp.possible;
        return g_strjoin(" · ", height.text, figure.text, at_risk ? stakes.text : NULL, NULL);
    }
    FcPhrase cost = fc_summary_landing_cost(verdict);
    if (verdict->odds)
        return g_strjoin(" · ", figure.text, stakes.text, *cost.text ? cost.text : NULL, NULL);
    if (verdict->kind == FC_VERDICT_JUMP)
        return verdict->jump_facts.bar == FC_JUMP_TOO_SLOW ? g_strdup(_("Too far for its speed"))
                                                           : bar_text(verdict);
    if (verdict->place.state == FC_STATE_HELD && verdict->place.ground)
        return g_strdup_printf(_("Aloft at %s"), length_in(verdict, verdict->place.height).text);
    return verdict->place.state == FC_STATE_BOTTOMLESS ? g_strdup(_("Nothing below")) : NULL;
}

char *fc_outcomes_text(const FcVerdict *jump)
{
    GString *text = g_string_new(NULL);
    for (FcOutcome outcome = 0; outcome < FC_N_OUTCOMES; outcome++)
        if (jump->odds->outcomes[outcome].possible)
            fc_text_append(text, " · ", "%s %s", fc_outcome_title(outcome),
                           fc_chance_text(jump->odds->outcomes[outcome]).text);
    return g_string_free(text, FALSE);
}

FcPhrase fc_needed_roll_text(const FcVerdict *jump)
{
    const FcCheck *check = jump->odds ? fc_verdict_check(jump) : NULL;
    if (!check)
        return fc_summary_figure(jump);
    int face = fc_check_lowest_face(check);
    if (face <= 1)
        return fc_phrase("%s", face ? _("any roll makes it") : _("no roll makes it"));
    return fc_phrase(_("needs %d or more"), face);
}

char *fc_summary_line(const FcVerdict *verdict)
{
    g_autofree char *headline = fc_summary_headline(verdict);
    g_autofree char *detail = fc_summary_detail(verdict);
    GString *line = g_string_new(headline);
    if (verdict->kind != FC_VERDICT_NONE)
        fc_text_append(line, verdict->kind == FC_VERDICT_FALL ? ": " : "; ", "%s",
                       fc_summary_figure(verdict).text);
    if (*detail)
        fc_text_append(line, " ", "(%s)", detail);
    if (!verdict->odds)
        return g_string_free(line, FALSE);

    fc_text_append(line, "; ", "%s", fc_summary_stakes(verdict).text);
    if (verdict->kind == FC_VERDICT_FALL && verdict->fall_facts.terminal_dc != FC_UNSET)
        fc_text_append(line, "; ", _("DC %d Constitution save or drop to 0"),
                       verdict->fall_facts.terminal_dc);
    for (int subject = 1; subject < fc_ruling_n_subjects(verdict->ruling); subject++) {
        const FcCreature *target = fc_ruling_subject(verdict->ruling, subject);
        g_autofree char *name = fc_plain_line(target->stats.name);
        fc_text_append(line, "; ", _("%s underneath, DC %d"), name,
                       fc_impact_dc(&verdict->rules, verdict->creature, target));
    }
    return g_string_free(line, FALSE);
}

char *fc_stats_text(const FcStats *stats)
{
    return g_strdup_printf(_("%s · %d HP"), fc_choice_label(fc_sizes, stats->size), stats->max_hp);
}

const char *fc_band_title(const FcVerdict *verdict, const FcStep *step, FcBand band)
{
    const FcStep *first = step->branches[band].first;
    if (!fc_verdict_crosses_gap(verdict))
        return band == FC_BAND_MADE ? _("made") : _("missed");
    if (first->kind == FC_STEP_CHECK)
        return _("save");
    if (first->outcome == FC_OUTCOME_CLING && band == FC_BAND_MADE)
        return _("grabs");
    return first->outcome == FC_OUTCOME_STUNNED ? _("stunned")
           : first->outcome == FC_OUTCOME_PRONE ? _("prone")
                                                : fc_outcome_title(first->outcome);
}
