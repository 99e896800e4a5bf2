#include "fc-dice.h"

#include "fc-error.h"
#include "fc-plain-text.h"

#include <glib/gi18n.h>

#define SATURATED 10000000

static const char *skip_blanks(const char *at)
{
    return at + strspn(at, " \t");
}

static gboolean read_whole(const char **at, int *number)
{
    const char *start = skip_blanks(*at);
    if (!g_ascii_isdigit(*start))
        return FALSE;
    char *end = NULL;
    guint64 value = g_ascii_strtoull(start, &end, 10);
    *number = (int)MIN(value, SATURATED);
    *at = skip_blanks(end);
    return TRUE;
}

static gboolean read_dice(const char *at, FcDice *dice)
{
    if (!read_whole(&at, &dice->count))
        dice->count = 1;
    if (g_ascii_tolower(*at) != 'd')
        return FALSE;
    at++;
    if (!read_whole(&at, &dice->sides))
        return FALSE;
    if (*at == '+' || *at == '-') {
        int sign = *at++ == '-' ? -1 : 1;
        if (!read_whole(&at, &dice->bonus))
            return FALSE;
        dice->bonus *= sign;
    }
    return *at == '\0';
}

gboolean fc_dice_parse(const char *text, FcDice limit, FcDice *dice, GError **error)
{
    FcDice read = {0};
    const char *start = skip_blanks(text);
    if (*start) {
        g_autofree char *quoted = fc_excerpt(text);
        if (!read_dice(start, &read))
            return fc_refuse(error, _("“%s” is not dice; write it like 2d10 or 1d6+2"), quoted);
        if (read.count < 1 || read.count > limit.count || read.sides < 1 ||
            read.sides > limit.sides || ABS(read.bonus) > limit.bonus)
            return fc_refuse_limit(error,
                                   _("“%s” is out of range; the limit is 1 to %d dice of 1 to %d "
                                     "sides, with a bonus within %d"),
                                   quoted, limit.count, limit.sides, limit.bonus);
    }
    *dice = read;
    return TRUE;
}

FcDiceText fc_dice_text(FcDice dice)
{
    FcDiceText text = {""};
    if (dice.count && dice.bonus)
        g_snprintf(text.text, sizeof text.text, "%dd%d%+d", dice.count, dice.sides, dice.bonus);
    else if (dice.count)
        g_snprintf(text.text, sizeof text.text, "%dd%d", dice.count, dice.sides);
    return text;
}
