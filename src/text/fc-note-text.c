#include "fc-note-text.h"

#include "fc-phrase.h"
#include "fc-plain-text.h"

#include <glib/gi18n.h>

const char *fc_reaction_bar_text(FcReactionBar bar)
{
    static const char *const texts[] = {
        [FC_BAR_NONE] = N_("it is open"),
        [FC_BAR_NOT_IN_RULES] = N_("these rules do not have it"),
        [FC_BAR_AT_ZERO_HP] = N_("a creature at 0 hit points cannot react"),
        [FC_BAR_ATTACKING] = N_("a dive to attack gives it up"),
        [FC_BAR_NOT_A_MONK] = N_("it needs a monk of level 4"),
        [FC_BAR_TOO_HIGH] = N_("the fall is too long for it"),
        [FC_BAR_NOT_WATER] = N_("it needs water to land in"),
        [FC_BAR_UNTRAINED] = N_("it needs training in Acrobatics"),
    };
    return _(texts[bar]);
}

char *fc_size_rule_text(const FcSizeRule *rule, FcUnits units)
{
    if (rule->dice.count == 0)
        return g_strdup(_("no damage from any height"));
    GString *text = g_string_new(NULL);
    fc_text_append(text, "", _("%s for each %s"), fc_dice_text(rule->dice).text,
                   fc_length_text(rule->step, units).text);
    if (rule->first_height > rule->step)
        fc_text_append(text, ", ", _("nothing below %s"),
                       fc_length_text(rule->first_height, units).text);
    if (rule->doubling_height != FC_UNSET)
        fc_text_append(text, ", ", _("twice that beyond %s"),
                       fc_length_text(rule->doubling_height, units).text);
    if (rule->cap != FC_UNSET)
        fc_text_append(text, ", ", _("at most %s"),
                       fc_dice_text((FcDice){rule->cap, rule->dice.sides, 0}).text);
    return g_string_free(text, FALSE);
}

/* In most notes every figure is a length, and takes the place of the next {}. */
static const char *const sentences[] = {
    [FC_NOTE_FEATHER_FALL] = N_("Feather Fall carries the first {}, which leaves {}."),
    [FC_NOTE_SHORTENED] = N_("Its falls count as {} shorter: {}."),
    [FC_NOTE_TUMBLING_FLIER] = N_("A tumbling flier takes off its fly speed of {}: {}."),
    [FC_NOTE_SOFT_GROUND] = N_("Soft ground takes off {}: {}."),
    [FC_NOTE_DEEP_WATER] = N_("Deep water takes off {}: {}."),
    [FC_NOTE_SHALLOW_WATER] = N_("Water less than {} deep is hard: all {} count."),
    [FC_NOTE_HARD_GROUND] = N_("The ground is hard: all {} count."),
    [FC_NOTE_ATTACK_FORGOES] =
        N_("Diving to attack gives up the safe distance, the water check and every reaction."),
    [FC_NOTE_WITHIN_SAFE] = N_("A controlled fall within its passive Acrobatics, {}, is harmless."),
    [FC_NOTE_BEYOND_SAFE] =
        N_("That is beyond its passive Acrobatics of {}, so the whole {} count."),
    [FC_NOTE_SAFE_SUBTRACTED] = N_("A controlled fall takes off its passive Acrobatics of {}: {}."),
    [FC_NOTE_BELOW_TERMINAL] = N_("No save: terminal height is {}."),
    [FC_NOTE_AT_TERMINAL] = N_("The fall reaches the terminal height of {}."),
    [FC_NOTE_IMMUNE_AT_TERMINAL] = N_("Being immune to bludgeoning, it makes no terminal save."),
    [FC_NOTE_PRONE_IMMUNE] = N_("It cannot be knocked prone."),
    [FC_NOTE_NO_IMPACT_RULE] = N_("With these options, nobody underneath is affected."),
    [FC_NOTE_NO_DICE_NO_IMPACT] = N_("The fall rolls no dice, so nobody underneath is hurt."),
    [FC_NOTE_TINY_HITS_NOBODY] = N_("A Tiny faller hits nobody."),
    [FC_NOTE_ONLY_TINY_UNDERNEATH] = N_("Tiny creatures underneath are not hit."),
    [FC_NOTE_NO_GAP] = N_("There is no gap wide enough to count."),
    [FC_NOTE_RUNNING_START] = N_("A run-up of 2 squares doubles the whole check."),
    [FC_NOTE_STANDING_START] = N_("No running start: the edge is {} away, less than 2 squares."),
    [FC_NOTE_NO_SPEED_FOR_RUN_UP] = N_("No running start: its speed leaves no room for one."),
    [FC_NOTE_WITHIN_FREE_HEIGHT] =
        N_("The rise of {} is within the {} that this jump clears for free."),
    [FC_NOTE_ABOVE_FREE_HEIGHT] =
        N_("The rise of {} is above the {} that this jump clears for free."),
    [FC_NOTE_GRAB_WITHIN_REACH] =
        N_("It goes for the edge, which is within its standing reach of {}."),
    [FC_NOTE_GRAB_ABOVE_REACH] = N_("Its standing reach is {}, so the same d20 must also make a "
                                    "high jump of {}, never multiplied."),
    [FC_NOTE_LIFT] = N_("To get to {} with a reach of {}, its feet must rise {}."),
    [FC_NOTE_NO_LIFT_NEEDED] = N_("{} is within its reach of {}: no check."),
    [FC_NOTE_BEYOND_TABLE] = N_("That is beyond the author’s table: each further foot adds 10."),
    [FC_NOTE_MOVING_BONUS] = N_("Moving 1 or 2 squares adds 5 to a high jump."),
    [FC_NOTE_RUNNING_RANGE] = N_("With a running start it covers {}."),
    [FC_NOTE_STANDING_RANGE] = N_("Without a running start it covers {}."),
    [FC_NOTE_RUNNING_LIFT] = N_("With a running start its feet rise {}, and it gets to {}."),
    [FC_NOTE_STANDING_LIFT] = N_("Without a running start its feet rise {}, and it gets to {}."),
    [FC_NOTE_GAP_TOO_LONG] = N_("The gap of {} is longer than that."),
    [FC_NOTE_RISE_NEEDS_CHECK] =
        N_("The rise of {} is at most a quarter of that, so a check clears it."),
    [FC_NOTE_RISE_WITHIN_REACH] =
        N_("The rise of {} is too high to clear, but within its reach of {}."),
    [FC_NOTE_RISE_OUT_OF_REACH] = N_("The rise of {} is beyond its reach of {}."),
    [FC_NOTE_BOTTOMLESS] = N_("There is nothing below: the gap is bottomless."),
};

static char *dice_rule_text(const FcRules *rules, FcSize size, FcUnits units)
{
    g_autofree char *rule = fc_size_rule_text(&rules->fall.sizes.of[size], units);
    g_autofree char *name = fc_plain_line(rules->fall.name);
    return g_strdup_printf("%s, %s: %s.", name, fc_choice_label(fc_sizes, size), rule);
}

char *fc_note_text(const FcNote *note, const FcRules *rules, FcUnits units)
{
    const int *figures = note->figures;
    switch (note->kind) {
    case FC_NOTE_DICE_RULE:
        return dice_rule_text(rules, (FcSize)figures[0], units);
    case FC_NOTE_REACTION_USED:
        return g_strdup_printf(_("Its reaction is %s."), fc_choice_label(fc_reactions, figures[0]));
    case FC_NOTE_REACTION_CLOSED:
        return g_strdup_printf(_("No %s: %s."), fc_choice_label(fc_reactions, figures[0]),
                               fc_reaction_bar_text((FcReactionBar)figures[1]));
    case FC_NOTE_MAGIC:
        return g_strdup_printf(_("Magic multiplies its jumps by %d."), figures[0]);
    case FC_NOTE_ACROBATICS_INSTEAD:
        return g_strdup_printf(_("Acrobatics stands in for Athletics, at a penalty of %d."),
                               figures[0]);
    default:
        break;
    }
    GString *text = g_string_new(_(sentences[note->kind]));
    for (size_t i = 0; i < G_N_ELEMENTS(note->figures); i++)
        g_string_replace(text, "{}", fc_length_text(figures[i], units).text, 1);
    return g_string_free(text, FALSE);
}
