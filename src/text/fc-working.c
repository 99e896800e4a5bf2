#include "fc-working.h"

#include "fc-note-text.h"
#include "fc-phrase.h"
#include "fc-plain-text.h"

#include <glib/gi18n.h>

#define TARGETS_WORDED 3

typedef struct {
    const FcVerdict *verdict;
    FcUnits units;
    GArray *lines;
} Writer;

static void word_steps(const Writer *writer, const FcSteps *steps, int depth);

static void add_line(const Writer *writer, int depth, char *text)
{
    FcLine line = {depth, text};
    if (text)
        g_array_append_val(writer->lines, line);
}

char *fc_check_text(const FcCheck *check)
{
    g_autofree char *d20 = fc_d20_text(check->roll.d20);
    GString *text = g_string_new(fc_dc_text(check).text);
    fc_text_append(text, " · ", "%s", d20);
    if (check->multiplier > 1)
        fc_text_append(text, ", ", _("total ×%d"), check->multiplier);
    return g_string_free(text, FALSE);
}

static char *amount_text(const FcAmount *amount)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < amount->n_rolls; i++) {
        const FcRoll *roll = &amount->rolls[i];
        g_autofree char *d20 = fc_d20_text(roll->d20);
        if (roll->dice.count)
            fc_text_append(text, " + ", "%s", fc_dice_text(roll->dice).text);
        else
            fc_text_append(text, " + ", "d20 (%s)", d20);
    }
    if (amount->bonus != 0)
        fc_text_append(text, amount->bonus < 0 ? " − " : " + ", "%d", ABS(amount->bonus));
    if (amount->divisor > 1)
        g_string_append_printf(text, " ÷ %d", amount->divisor);
    return g_string_free(text, FALSE);
}

static char *scale_text(FcScale by, FcScaleCause cause)
{
    switch (cause) {
    case FC_SCALE_SPARED:
        return g_strdup(_("It is not hit."));
    case FC_SCALE_SHARED:
        return g_strdup(_("The faller’s own damage is halved."));
    case FC_SCALE_IMMUNE:
        return g_strdup(_("Immune to bludgeoning: no damage."));
    case FC_SCALE_RESISTANT:
        return g_strdup(_("Resistant to bludgeoning: half damage."));
    case FC_SCALE_VULNERABLE:
        return g_strdup(_("Vulnerable to bludgeoning: double damage."));
    case FC_SCALE_IMPACT:
    case FC_SCALE_REACTION:
        break;
    }
    return by.over > 1 ? g_strdup(_("Half damage."))
                       : g_strdup_printf(_("%d times the damage."), by.times);
}

static char *change_text(const FcStep *step)
{
    g_autofree char *amount = amount_text(&step->amount);
    if (step->kind == FC_STEP_REDUCE)
        return g_strdup_printf(_("Take off %s."), amount);
    if (step->amount.rolls[0].name == FC_ROLL_HAZARD)
        return g_strdup_printf(_("The hazard adds %s, which nothing reduces."), amount);
    return g_strdup_printf(_("Add %s."), amount);
}

static char *fall_text(const Writer *writer, const FcStep *step)
{
    g_autoptr(GString) dice = g_string_new(fc_dice_text(step->fall.dice).text);
    if (step->fall.onto->hazard.count)
        fc_text_append(dice, " + ", "%s", fc_dice_text(step->fall.onto->hazard).text);
    /* Translators: a height, a phrase such as "onto stone", and dice. */
    return g_strdup_printf(
        _("That is %s %s: %s."), fc_length_text(step->fall.height, writer->units).text,
        fc_landing_text(step->fall.onto), dice->len ? dice->str : _("no damage"));
}

static const char *outcome_text(const FcVerdict *verdict, FcOutcome outcome)
{
    static const char *const texts[FC_N_OUTCOMES] = {
        N_("It lands on its feet."),
        N_("It lands prone."),
        N_("It clings to the edge."),
        N_("By mercy it clings on, stunned, and must then clamber up."),
        N_("It falls."),
        N_("It falls short."),
    };
    if (outcome == FC_OUTCOME_LAND && verdict->jump_facts.kind == FC_JUMP_HIGH)
        return _("It gets there.");
    return _(texts[outcome]);
}

/* NULL for the steps that hold others. */
static char *simple_step_text(const Writer *writer, const FcStep *step)
{
    switch (step->kind) {
    case FC_STEP_NOTE:
        return fc_note_text(&step->note, &writer->verdict->rules, writer->units);
    case FC_STEP_DAMAGE:
        return step->damage.dice.count ? g_strdup_printf(_("Roll %s bludgeoning."),
                                                         fc_dice_text(step->damage.dice).text)
                                       : g_strdup(_("The fall itself rolls no dice."));
    case FC_STEP_SCALE:
        return scale_text(step->scale.by, step->scale.cause);
    case FC_STEP_ADD:
    case FC_STEP_REDUCE:
        return change_text(step);
    case FC_STEP_FALL:
        return fall_text(writer, step);
    case FC_STEP_PRONE_IF_HURT:
        return g_strdup(_("It lands prone if it takes any of that damage."));
    case FC_STEP_PRONE:
        return g_strdup(_("It is left prone."));
    case FC_STEP_DROP:
        return g_strdup(_("It drops to 0 hit points, whatever the damage."));
    case FC_STEP_OUTCOME:
        return g_strdup(outcome_text(writer->verdict, step->outcome));
    case FC_STEP_CLIMB_UP:
        return g_strdup(_("It clambers up."));
    case FC_STEP_CHECK:
    case FC_STEP_TARGET:
        break;
    }
    return NULL;
}

static const char *band_text(const FcCheck *check, FcBand band)
{
    static const char *const graded[FC_N_BANDS] = {N_("Made:"), N_("Missed by up to 5:"),
                                                   N_("Missed by 6 to 10:"), N_("Missed by more:")};
    return band == FC_BAND_MISSED && !check->graded ? _("Missed:") : _(graded[band]);
}

/* Simple steps run on in the heading's own line. */
static void word_under_heading(const Writer *writer, const char *heading, const FcSteps *steps,
                               int depth)
{
    GString *line = g_string_new(heading);
    FcSteps rest = *steps;
    for (; rest.first; rest.first = rest.first->next) {
        g_autofree char *text = simple_step_text(writer, rest.first);
        if (!text)
            break;
        fc_text_append(line, " ", "%s", text);
    }
    add_line(writer, depth, g_string_free(line, FALSE));
    word_steps(writer, &rest, depth + 1);
}

static void word_check(const Writer *writer, const FcStep *step, int depth)
{
    const FcCheck *check = &step->check;
    g_autofree char *text = fc_check_text(check);
    add_line(writer, depth, g_strdup_printf("%s: %s.", fc_roll_title(check->roll.name), text));
    for (FcBand band = 0; band < FC_N_BANDS; band++) {
        if (!fc_check_chance(check, band).possible)
            continue;
        if (step->branches[band].first)
            word_under_heading(writer, band_text(check, band), &step->branches[band], depth + 1);
        else if (check->roll.subject != 0)
            add_line(writer, depth + 1,
                     g_strdup_printf("%s %s", band_text(check, band), _("Full damage.")));
    }
}

static void word_target(const Writer *writer, const FcStep *step, int depth)
{
    const FcRuling *ruling = writer->verdict->ruling;
    int others = fc_ruling_n_subjects(ruling) - step->target;
    if (step->target == TARGETS_WORDED + 1)
        add_line(
            writer, depth,
            g_strdup_printf(ngettext("Likewise for %d more creature underneath.",
                                     "Likewise for %d more creatures underneath.", (gulong)others),
                            others));
    if (step->target > TARGETS_WORDED)
        return;

    const FcCreature *target = fc_ruling_subject(ruling, step->target);
    g_autofree char *name = fc_plain_line(target->stats.name);
    if (step->target > 1 &&
        fc_impact_is_alike(target, fc_ruling_subject(ruling, step->target - 1))) {
        add_line(writer, depth, g_strdup_printf(_("Likewise for %s."), name));
    } else {
        g_autofree char *heading = g_strdup_printf(_("%s is underneath."), name);
        word_under_heading(writer, heading, &step->branches[0], depth);
    }
}

static void word_steps(const Writer *writer, const FcSteps *steps, int depth)
{
    for (const FcStep *step = steps->first; step; step = step->next) {
        if (step->kind == FC_STEP_CHECK)
            word_check(writer, step, depth);
        else if (step->kind == FC_STEP_TARGET)
            word_target(writer, step, depth);
        else
            add_line(writer, depth, simple_step_text(writer, step));
    }
}

static void clear_line(gpointer line)
{
    g_free(((FcLine *)line)->text);
}

GArray *fc_working_lines(const FcVerdict *verdict)
{
    Writer writer = {verdict, verdict->scene->settings->units,
                     g_array_new(FALSE, FALSE, sizeof(FcLine))};
    g_array_set_clear_func(writer.lines, clear_line);
    if (verdict->kind == FC_VERDICT_JUMP)
        add_line(&writer, 0,
                 g_strdup_printf(_("By %s:"), fc_choice_label(fc_jump_rules, verdict->rules.jump)));
    if (verdict->ruling)
        word_steps(&writer, &verdict->ruling->steps, 0);
    return writer.lines;
}

char *fc_working_text(const FcVerdict *verdict, const char *indent)
{
    g_autoptr(GArray) lines = fc_working_lines(verdict);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++) {
        const FcLine *line = &g_array_index(lines, FcLine, i);
        fc_text_append(text, "\n", "%s%*s%s", indent, 2 * line->depth, "", line->text);
    }
    return g_string_free(text, FALSE);
}

/* A branch's effect on the faller's roll as arithmetic, such as "3d10 ÷ 2 + 1d8". */
static char *formula_text(const FcSteps *steps, FcDice dice)
{
    if (steps->first && steps->first->kind == FC_STEP_TARGET)
        steps = &steps->first->branches[0];
    GString *text = g_string_new(fc_dice_text(dice).text);
    for (const FcStep *step = steps->first; step; step = step->next) {
        if (step->kind == FC_STEP_SCALE && step->scale.by.times == 0) {
            g_string_assign(text, _("nothing"));
        } else if (step->kind == FC_STEP_SCALE) {
            FcScale by = step->scale.by;
            fc_text_append(text, by.over > 1 ? " ÷ " : " × ", "%d", MAX(by.over, by.times));
        } else if (step->kind == FC_STEP_ADD || step->kind == FC_STEP_REDUCE) {
            g_autofree char *amount = amount_text(&step->amount);
            fc_text_append(text, step->kind == FC_STEP_ADD ? " + " : " − ", "%s", amount);
        }
    }
    return g_string_free(text, FALSE);
}

char *fc_save_stakes_text(const FcVerdict *verdict, const FcStep *save)
{
    if (save->check.roll.name == FC_ROLL_STEP_ASIDE)
        return g_strdup(_("made: not hit at all"));
    g_autofree char *missed =
        formula_text(&save->branches[FC_BAND_MISSED], verdict->fall_facts.dice);
    g_autofree char *made = formula_text(&save->branches[FC_BAND_MADE], verdict->fall_facts.dice);
    return g_strdup_printf(_("missed: %s; made: %s"), missed, made);
}
