/* What a creature is, apart from any scene. */
#pragma once

#include "fc-d20.h"
#include "fc-schema.h"

#define FC_MAX_HP 99999
#define FC_MAX_BONUS 99

typedef enum {
    FC_SIZE_TINY,
    FC_SIZE_SMALL,
    FC_SIZE_MEDIUM,
    FC_SIZE_LARGE,
    FC_SIZE_HUGE,
    FC_SIZE_GARGANTUAN,
    FC_N_SIZES,
} FcSize;

typedef enum {
    FC_DEFENCE_RESISTANT = 1 << 0,
    FC_DEFENCE_VULNERABLE = 1 << 1,
    FC_DEFENCE_IMMUNE = 1 << 2,
} FcDefence;

typedef struct {
    const char *name;
    FcSize size;
    int max_hp;
    int str;
    int dex;
    int con;
    int athletics;
    int acrobatics;
    int dex_save;
    int con_save;
    FcLength speed;
    FcLength fly_speed;
    gboolean hover;
    FcLength height;
    int defences;
    gboolean prone_immune;
    int monk_level;
    int martial_arts_die;
    gboolean trained_acrobatics;
    FcLength fall_shortened_by;
    int jump_multiplier;
    const char *unknown;
} FcStats;

extern const FcChoice fc_sizes[];
extern const FcSchema fc_stats_schema;

int fc_ability_modifier(int score);
int fc_stats_bonus(const FcStats *stats, FcTest test);
FcLength fc_stats_width(const FcStats *stats);
FcLength fc_stats_height(const FcStats *stats);
FcLength fc_stats_standing_reach(const FcStats *stats);
