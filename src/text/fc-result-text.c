#include "fc-result-text.h"

#include "fc-plain-text.h"
#include "fc-summary.h"

#include <glib/gi18n.h>

/* About as many as fit, so that a landing on thousands is not worded only to be cut. */
#define FATES_IN_A_LOG_ENTRY (FC_MAX_LOG_CHARACTERS / 25)

static char *roll_name(const FcRoll *roll)
{
    FcDiceText dice = fc_dice_text(roll->dice);
    return g_strjoin(" ", fc_roll_title(roll->name), roll->dice.count ? dice.text : NULL, NULL);
}

char *fc_roll_heading(const FcPlay *play, const FcRoll *roll, gboolean always_name)
{
    g_autofree char *creature =
        fc_plain_line(fc_ruling_subject(play->ruling, roll->subject)->stats.name);
    g_autofree char *name = roll_name(roll);
    return always_name || roll->subject != 0 ? g_strdup_printf("%s: %s", creature, name)
                                             : g_steal_pointer(&name);
}

static void add_term(GString *text, int term)
{
    if (term != 0)
        fc_text_append(text, term < 0 ? " − " : " + ", "%d", ABS(term));
}

static char *dice_text(const FcRolled *rolled)
{
    GString *text = g_string_new(NULL);
    if (rolled->n_faces > 1 || (rolled->n_faces == 1 && rolled->roll->dice.bonus)) {
        for (int i = 0; i < rolled->n_faces; i++)
            add_term(text, rolled->faces[i]);
        add_term(text, rolled->roll->dice.bonus);
    }
    fc_text_append(text, " = ", "%d", rolled->value);
    return g_string_free(text, FALSE);
}

char *fc_rolled_text(const FcRolled *rolled)
{
    const FcCheck *check = rolled->check;
    int bonus = rolled->roll->d20.bonus;
    if (rolled->roll->dice.count)
        return dice_text(rolled);

    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d", rolled->value);
    if (rolled->n_faces == 2)
        fc_text_append(text, " ", _("(of %d and %d)"), rolled->faces[0], rolled->faces[1]);
    add_term(text, bonus);
    if (bonus != 0)
        fc_text_append(text, " = ", "%d", rolled->value + bonus);
    if (!check)
        return g_string_free(text, FALSE);

    if (check->multiplier > 1)
        fc_text_append(text, ", ", "×%d = %d", check->multiplier,
                       fc_check_total(check, rolled->value));
    gboolean made = fc_check_band(check, rolled->value) == FC_BAND_MADE;
    fc_text_append(text, " ", made ? _("against %s: made") : _("against %s: missed"),
                   fc_dc_text(check).text);
    return g_string_free(text, FALSE);
}

static const char *ending_text(const FcResult *result)
{
    const FcVerdict *verdict = result->verdict;
    FcOutcome outcome = result->play->outcome;
    if (verdict->kind == FC_VERDICT_CLAMBER)
        return result->play->climbed_up ? _("clambers up") : _("is not up yet");
    if (result->play->climbed_up)
        return _("clings and clambers up");
    if (outcome == FC_OUTCOME_LAND && verdict->jump_facts.kind == FC_JUMP_HIGH)
        return _("gets there");
    if (outcome == FC_OUTCOME_FALL && !verdict->jump.floor)
        return _("falls out of sight");
    return fc_outcome_title(outcome);
}

/* What changed the damage without a roll to show for it. */
static void add_causes(GString *text, const FcFate *fate)
{
    static const char *const names[] = {[FC_SCALE_SHARED] = N_("damage shared"),
                                        [FC_SCALE_IMMUNE] = N_("immune"),
                                        [FC_SCALE_RESISTANT] = N_("resistant"),
                                        [FC_SCALE_VULNERABLE] = N_("vulnerable")};
    g_autoptr(GString) causes = g_string_new(NULL);
    if (fate->reaction > FC_REACTION_NONE)
        g_string_append(causes, fc_choice_label(fc_reactions, fate->reaction));
    for (size_t cause = 0; cause < G_N_ELEMENTS(names); cause++)
        if (names[cause] && fate->causes >> cause & 1)
            fc_text_append(causes, ", ", "%s", _(names[cause]));
    if (causes->len > 0)
        fc_text_append(text, " ", "(%s)", causes->str);
}

char *fc_fate_text(const FcResult *result, int subject)
{
    const FcCreature *creature = fc_ruling_subject(result->play->ruling, subject);
    const FcFate *fate = &result->play->fates[subject];
    g_autofree char *name = fc_plain_line(creature->stats.name);
    GString *text = g_string_new(name);
    if (subject == 0 && result->verdict->kind != FC_VERDICT_FALL)
        fc_text_append(text, " ", "%s,", ending_text(result));

    if (fate->damage == 0 && fate->hp == fc_creature_hp(creature))
        fc_text_append(text, " ", "%s", _("is unhurt"));
    else
        fc_text_append(text, " ", _("takes %d: %d → %d HP"), fate->damage, fc_creature_hp(creature),
                       fate->hp);
    add_causes(text, fate);
    if (fate->temp_hp != creature->temp_hp)
        fc_text_append(text, ", ", _("temporary %d → %d"), creature->temp_hp, fate->temp_hp);
    if (fate->killed || fate->hp == 0)
        fc_text_append(text, ", ", "%s", fate->killed ? _("dead") : _("down"));
    if (fate->prone && !fate->killed && (subject != 0 || result->play->outcome != FC_OUTCOME_PRONE))
        fc_text_append(text, ", ", "%s", _("prone"));
    if (fate->damage > 0 && fate->hp > 0)
        fc_text_append(text, "; ", _("concentration DC %d"),
                       fc_rules_concentration_dc(&result->verdict->rules, fate->damage));
    return g_string_free(text, FALSE);
}

char *fc_result_line(const FcResult *result, int most_fates)
{
    const FcPlay *play = result->play;
    g_autofree char *headline = fc_summary_headline(result->verdict);
    GString *line = g_string_new(headline);
    for (guint i = 0; i < play->rolled->len; i++) {
        FcRolled rolled = g_array_index(play->rolled, FcRolled, i);
        if (rolled.roll->subject != 0)
            continue;
        rolled.n_faces = 0;
        g_autofree char *heading = fc_roll_heading(play, rolled.roll, FALSE);
        g_autofree char *text = fc_rolled_text(&rolled);
        fc_text_append(line, ". ", "%s: %s", heading, text);
    }
    int count = fc_ruling_n_subjects(play->ruling);
    for (int subject = 0; subject < MIN(count, most_fates); subject++) {
        g_autofree char *fate = fc_fate_text(result, subject);
        fc_text_append(line, ". ", "%s", fate);
    }
    if (count > most_fates)
        fc_text_append(line, " ", "%s", fc_more_text(count - most_fates).text);
    return g_string_free(g_string_append_c(line, '.'), FALSE);
}

void fc_turn_write_log(const FcTurn *turn, FcScene *scene)
{
    int count = fc_turn_n_results(turn);
    for (int i = MAX(0, count - FC_MAX_LOG_ENTRIES); i < count; i++) {
        g_autofree char *line = fc_result_line(fc_turn_get_result(turn, i), FATES_IN_A_LOG_ENTRY);
        fc_scene_add_to_log(scene, line);
    }
}
