#pragma once

#include <glib.h>

#define FC_MAX_POOL 250000
#define FC_MAX_SIDES 100

/* A count of 0 means no dice. */
typedef struct {
    int count;
    int sides;
    int bonus;
} FcDice;

typedef struct {
    char text[40];
} FcDiceText;

static inline int fc_dice_min(FcDice dice)
{
    return dice.count + dice.bonus;
}

static inline int fc_dice_max(FcDice dice)
{
    return dice.count * dice.sides + dice.bonus;
}

/* Reads 2d10, d6, 1d6+2 and the like. Blank text is no dice. */
gboolean fc_dice_parse(const char *text, FcDice limit, FcDice *dice, GError **error);

/* Empty for no dice. */
FcDiceText fc_dice_text(FcDice dice);
