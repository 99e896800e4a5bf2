#include "fc-stats.h"

#include "fc-block.h"

#include <glib/gi18n.h>

const FcChoice fc_sizes[] = {
    {"tiny", N_("Tiny")},   {"small", N_("Small")}, {"medium", N_("Medium")},
    {"large", N_("Large")}, {"huge", N_("Huge")},   {"gargantuan", N_("Gargantuan")},
    {NULL, NULL},
};

static const FcChoice defences[] = {
    {"resistant", N_("Resistant")},
    {"vulnerable", N_("Vulnerable")},
    {"immune", N_("Immune")},
    {NULL, NULL},
};

#define STAT(member) FC_FIELD(FcStats, member)
#define SCORE FC_FIELD_WHOLE, 0, 99, 10
#define BONUS FC_FIELD_BONUS, -FC_MAX_BONUS, FC_MAX_BONUS, FC_UNSET

static const FcField fields[] = {
    {STAT(name), N_("Name"), FC_FIELD_TEXT, .max = FC_MAX_NAME, .required = TRUE},
    {STAT(size), N_("Size"), FC_FIELD_CHOICE, .fallback = FC_SIZE_MEDIUM, .required = TRUE,
     .choices = fc_sizes},
    {STAT(max_hp), N_("Maximum HP"), FC_FIELD_WHOLE, 1, FC_MAX_HP, 20, .required = TRUE},
    {STAT(str), N_("Strength"), SCORE},
    {STAT(dex), N_("Dexterity"), SCORE},
    {STAT(con), N_("Constitution"), SCORE},
    {STAT(athletics), N_("Athletics"), BONUS},
    {STAT(acrobatics), N_("Acrobatics"), BONUS},
    {STAT(dex_save), N_("Dexterity save"), BONUS},
    {STAT(con_save), N_("Constitution save"), BONUS},
    {STAT(speed), N_("Speed"), FC_FIELD_LENGTH, 0, FC_FEET(10000), FC_FEET(30)},
    {STAT(fly_speed), N_("Fly speed"), FC_FIELD_LENGTH, 0, FC_FEET(10000)},
    {STAT(hover), N_("Can hover"), FC_FIELD_SWITCH},
    {STAT(height), N_("Body height"), FC_FIELD_LENGTH, 1, FC_FEET(1000), FC_UNSET},
    {STAT(defences), N_("Against bludgeoning"), FC_FIELD_FLAGS, .choices = defences,
     .hint = N_("A defence only against nonmagical attacks does nothing against a fall")},
    {STAT(prone_immune), N_("Cannot be knocked prone"), FC_FIELD_SWITCH},
    {STAT(monk_level), N_("Monk level"), FC_FIELD_WHOLE, 0, 30},
    {STAT(martial_arts_die), N_("Martial Arts die"), FC_FIELD_WHOLE, 2, 20, 4,
     .hint = N_("The number of its sides")},
    {STAT(trained_acrobatics), N_("Trained in Acrobatics"), FC_FIELD_SWITCH,
     .hint = N_("Opens the Tumble reaction of 4E")},
    {STAT(fall_shortened_by), N_("Falls shortened by"), FC_FIELD_LENGTH, 0, FC_FEET(10000),
     .hint = N_("For a trait or an item that makes each fall count as shorter")},
    {STAT(jump_multiplier), N_("Jump multiplier"), FC_FIELD_WHOLE, 1, 6, 1,
     .hint = N_("For magic such as the Jump spell")},
    {0},
};

const FcSchema fc_stats_schema = {FC_SCHEMA(FcStats, fields)};

int fc_ability_modifier(int score)
{
    return fc_floor_div(score - 10, 2);
}

static int given_or_modifier(int bonus, int score)
{
    return bonus != FC_UNSET ? bonus : fc_ability_modifier(score);
}

int fc_stats_bonus(const FcStats *stats, FcTest test)
{
    switch (test) {
    case FC_TEST_ATHLETICS:
        return given_or_modifier(stats->athletics, stats->str);
    case FC_TEST_ACROBATICS:
        return given_or_modifier(stats->acrobatics, stats->dex);
    case FC_TEST_DEX_SAVE:
        return given_or_modifier(stats->dex_save, stats->dex);
    case FC_TEST_CON_SAVE:
        return given_or_modifier(stats->con_save, stats->con);
    case FC_TEST_PLAIN:
        break;
    }
    return 0;
}

FcLength fc_stats_width(const FcStats *stats)
{
    static const int half_squares[FC_N_SIZES] = {1, 2, 2, 4, 6, 8};
    return half_squares[stats->size] * FC_SQUARE / 2;
}

FcLength fc_stats_height(const FcStats *stats)
{
    static const int feet[FC_N_SIZES] = {1, 3, 6, 10, 15, 20};
    return stats->height != FC_UNSET ? stats->height : FC_FEET(feet[stats->size]);
}

FcLength fc_stats_standing_reach(const FcStats *stats)
{
    FcLength height = fc_stats_height(stats);
    if (stats->height == FC_UNSET && stats->size == FC_SIZE_SMALL)
        return FC_FEET(8);
    if (height >= FC_FEET(5) && height <= FC_FEET(6))
        return height + FC_FEET(2);
    return height + FC_FEET(height / FC_FEET(3));
}
