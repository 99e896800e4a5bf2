#include "fc-phrase.h"

#include <glib/gi18n.h>
#include <math.h>

FcPhrase fc_phrase(const char *format, ...)
{
    FcPhrase phrase;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);

    const char *end = NULL;
    g_utf8_validate(phrase.text, -1, &end); /* a long translation may be cut inside a character */
    phrase.text[end - phrase.text] = '\0';
    return phrase;
}

static FcPhrase tenths_text(double number)
{
    /* The nudge keeps exact halves, such as 18.25, from rounding by their last bit. */
    double tenths = round(number * 10 + 1e-9);
    return fc_phrase("%'.*f", fmod(tenths, 10) == 0 ? 0 : 1, tenths / 10);
}

FcPhrase fc_chance_text(FcChance chance)
{
    double percent = 100 * fc_chance_value(chance);
    const char *bound = "";
    if (chance.possible && chance.avoidable && (percent < 0.1 - 1e-9 || percent > 99.9 + 1e-9)) {
        bound = percent < 50 ? "<" : ">";
        percent = CLAMP(percent, 0.1, 99.9);
    }
    /* Translators: a percentage, after "<", ">" or nothing. */
    return fc_phrase(_("%s%s%%"), bound, tenths_text(percent).text);
}

FcPhrase fc_mean_text(double mean)
{
    return mean > 0 && mean < 0.05 ? fc_phrase("<%s", tenths_text(0.1).text) : tenths_text(mean);
}

FcPhrase fc_bonus_text(int bonus)
{
    return fc_phrase("%s%d", bonus < 0 ? "−" : "+", ABS(bonus));
}

FcPhrase fc_more_text(int count)
{
    return fc_phrase(_("… and %d more"), count);
}

const char *fc_landing_text(const FcBlock *block)
{
    static const char *const texts[FC_N_SURFACES] = {
        N_("onto stone"), N_("onto wood"), N_("onto earth"),    N_("into mud"),
        N_("onto sand"),  N_("into snow"), N_("into feathers"), N_("into water"),
    };
    return _(texts[block->surface]);
}

char *fc_d20_text(FcD20 d20)
{
    if (d20.test == FC_TEST_PLAIN)
        return g_strdup(_("plain d20"));
    const char *test = fc_choice_label(fc_tests, d20.test);
    FcPhrase bonus = fc_bonus_text(d20.bonus);
    if (d20.edge == FC_EDGE_NONE)
        return g_strdup_printf("%s %s", test, bonus.text);
    return g_strdup_printf(d20.edge == FC_EDGE_ADVANTAGE ? _("%s %s with advantage")
                                                         : _("%s %s with disadvantage"),
                           test, bonus.text);
}

FcPhrase fc_dc_text(const FcCheck *check)
{
    return check->second_dc == FC_UNSET ? fc_phrase(_("DC %d"), check->dc)
                                        : fc_phrase(_("DC %d and %d"), check->dc, check->second_dc);
}

const char *fc_roll_title(FcRollName name)
{
    static const char *const titles[] = {
        [FC_ROLL_FALL_DAMAGE] = N_("Fall damage"),
        [FC_ROLL_WATER_CHECK] = N_("Water landing"),
        [FC_ROLL_STEP_ASIDE] = N_("Step aside (Golden Rule)"),
        [FC_ROLL_IMPACT_SAVE] = N_("Impact save"),
        [FC_ROLL_IMPACT_DICE] = N_("Impact dice"),
        [FC_ROLL_LANDING_SAVE] = N_("Perfect Landing"),
        [FC_ROLL_LANDING_DIE] = N_("Perfect Landing die"),
        [FC_ROLL_MARTIAL_ARTS] = N_("Martial Arts die"),
        [FC_ROLL_WATER_ENTRY] = N_("Water Entry"),
        [FC_ROLL_TUMBLE] = N_("Tumble"),
        [FC_ROLL_HAZARD] = N_("Hazard"),
        [FC_ROLL_TERMINAL_SAVE] = N_("Terminal save"),
        [FC_ROLL_JUMP] = N_("Jump"),
        [FC_ROLL_HOLD_ON] = N_("Saving throw"),
        [FC_ROLL_CLAMBER] = N_("Clamber up"),
    };
    return _(titles[name]);
}

const char *fc_outcome_title(FcOutcome outcome)
{
    static const char *const titles[FC_N_OUTCOMES] = {
        N_("lands"),           N_("lands prone"), N_("clings"),
        N_("clings, stunned"), N_("falls"),       N_("falls short"),
    };
    return _(titles[outcome]);
}

void fc_text_append(GString *text, const char *separator, const char *format, ...)
{
    if (text->len > 0)
        g_string_append(text, separator);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}
