#include "fc-length.h"

#include "fc-error.h"
#include "fc-plain-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

#define SATURATED_FEET 4e6

static const struct {
    const char *names;
    double feet;
} units_table[] = {
    {" ft ft. foot feet ' ’ ′ ", 1},
    {" in in. inch inches \" '' ” ″ ", 1.0 / 12},
    {" yd yard yards ", 3},
    {" sq square squares ", 5},
    {" mi mile miles ", 5280},
    {" cm ", FC_METRE / 100.0 / FC_FOOT},
    {" m metre metres meter meters ", (double)FC_METRE / FC_FOOT},
    {" km ", FC_METRE * 1000.0 / FC_FOOT},
};

FcLength fc_length_from_feet(double feet)
{
    return (FcLength)lround(CLAMP(feet, -SATURATED_FEET, SATURATED_FEET) * FC_FOOT);
}

FcLength fc_length_snap(double length, FcLength step)
{
    return (FcLength)lround(CLAMP(length, -FC_MAX_HEIGHT, FC_MAX_HEIGHT) / step) * step;
}

static const char *skip_spaces(const char *at)
{
    while (g_unichar_isspace(g_utf8_get_char(at)))
        at = g_utf8_next_char(at);
    return at;
}

/* Three digits after a mark that is not the locale's decimal one are a group of thousands. */
static gboolean groups_thousands(const char *mark, double so_far, char decimal_mark)
{
    gboolean is_mark = *mark == ',' || *mark == '.';
    if (!decimal_mark || *mark == decimal_mark || so_far < 1)
        return FALSE;
    if (!is_mark && !g_unichar_isspace(g_utf8_get_char(mark)))
        return FALSE;
    return strspn(g_utf8_next_char(mark), "0123456789") == 3;
}

static const char *read_number(const char *at, char decimal_mark, double *number)
{
    gboolean has_digits = FALSE;
    *number = 0;
    for (;; at = g_utf8_next_char(at)) {
        if (g_ascii_isdigit(*at)) {
            *number = *number * 10 + (*at - '0');
            has_digits = TRUE;
        } else if (!groups_thousands(at, *number, decimal_mark)) {
            break;
        }
    }
    if (*at == '.' || (*at == ',' && decimal_mark)) {
        double place = 1;
        for (at++; g_ascii_isdigit(*at); at++) {
            place /= 10;
            *number += place * (*at - '0');
            has_digits = TRUE;
        }
    }
    return has_digits ? at : NULL;
}

static const char *read_unit(const char *at, double *feet)
{
    size_t length = strcspn(at, " \t0123456789");
    if (length == 0)
        return at;
    g_autofree char *word = g_ascii_strdown(at, (gssize)length);
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(units_table); i++) {
        if (strstr(units_table[i].names, spaced)) {
            *feet = units_table[i].feet;
            return at + length;
        }
    }
    return NULL;
}

static gboolean read_feet(const char *at, FcNotation notation, double *feet)
{
    double bare_unit = notation.units == FC_UNITS_METRES ? (double)FC_METRE / FC_FOOT : 1;
    double previous_unit = INFINITY;
    *feet = 0;
    do {
        double number = 0;
        double unit = bare_unit;
        const char *after = read_number(at, notation.decimal_mark, &number);
        if (!after)
            return FALSE;
        after = skip_spaces(after);
        at = read_unit(after, &unit);
        if (!at || unit <= 0 || unit >= previous_unit || (at == after && *at))
            return FALSE;
        *feet += number * unit;
        previous_unit = unit;
        /* 5'6 means inches; after any other unit a bare number would be a guess. */
        bare_unit = unit == 1 ? 1.0 / 12 : 0;
        at = skip_spaces(at);
    } while (*at);
    return TRUE;
}

gboolean fc_length_parse(const char *text, FcNotation notation, FcLength *length, GError **error)
{
    const char *at = skip_spaces(text);
    gboolean negative = *at == '-' || g_str_has_prefix(at, "−");
    if (negative || *at == '+')
        at = g_utf8_next_char(at);

    double feet = 0;
    if (!read_feet(at, notation, &feet)) {
        g_autofree char *quoted = fc_excerpt(text);
        return fc_refuse(
            error, _("“%s” is not a length; write it like 35, 7.5, 5'6\", 9 m or 2 mi"), quoted);
    }
    *length = fc_length_from_feet(negative ? -feet : feet);
    return TRUE;
}

FcLengthText fc_length_number(FcLength length, FcUnits units)
{
    gint64 unit = units == FC_UNITS_METRES ? FC_METRE : FC_FOOT;
    gint64 size = ABS(length);
    int decimals = size % unit == 0 ? 0 : size * 10 % unit == 0 ? 1 : 2;
    gboolean looks_round = (size * 100 + unit / 2) / unit % 5 == 0;
    if (size * 100 % unit != 0 && looks_round)
        decimals = 3;

    FcLengthText number;
    g_snprintf(number.text, sizeof number.text, "%s%'.*f", length < 0 ? "−" : "", decimals,
               (double)size / (double)unit);
    return number;
}

FcLengthText fc_length_text(FcLength length, FcUnits units)
{
    FcLengthText text;
    /* Translators: a length in metres, and one in feet. Keep the symbols: they are typed back. */
    g_snprintf(text.text, sizeof text.text, units == FC_UNITS_METRES ? _("%s m") : _("%s ft"),
               fc_length_number(length, units).text);
    return text;
}
