/* A creature in a scene: its stats, where it is, what it means to do and how it fares. */
#pragma once

#include "fc-stats.h"

typedef enum {
    FC_DESCENT_FALL,
    FC_DESCENT_JUMP,
    FC_DESCENT_ATTACK,
} FcDescent;

typedef enum {
    FC_SUPPORT_NONE,
    FC_SUPPORT_HELD,
    FC_SUPPORT_TUMBLING,
} FcSupport;

typedef enum {
    FC_REACTION_BEST,
    FC_REACTION_NONE,
    FC_REACTION_SLOW_FALL,
    FC_REACTION_PERFECT_LANDING,
    FC_REACTION_WATER_ENTRY,
    FC_REACTION_TUMBLE,
    FC_N_REACTIONS,
} FcReaction;

typedef enum {
    FC_JUMP_NONE = FC_UNSET,
    FC_JUMP_LONG = 0,
    FC_JUMP_HIGH,
} FcJumpKind;

typedef enum {
    FC_APPROACH_AUTO,
    FC_APPROACH_CLEAR,
    FC_APPROACH_GRAB,
} FcApproach;

typedef enum {
    FC_WITH_HANDS,
    FC_WITH_FEET,
    FC_WITH_WEAPON,
    FC_WITH_REACH_WEAPON,
} FcReachWith;

typedef struct {
    FcJumpKind kind;
    const char *to;
    FcApproach approach;
    FcLength height;
    FcReachWith with;
    int squares_moved;
    FcTest skill;
    int dc_adjust;
    const char *unknown;
} FcJumpPlan;

typedef enum {
    FC_CONDITION_PRONE = 1 << 0,
    FC_CONDITION_STUNNED = 1 << 1,
    FC_CONDITION_DEAD = 1 << 2,
} FcCondition;

/* What play changes. The position is that of the middle of its feet. */
#define FC_PLAYED_MEMBERS                                                                          \
    FcLength x;                                                                                    \
    FcLength y;                                                                                    \
    int hp;                                                                                        \
    int temp_hp;                                                                                   \
    int conditions;                                                                                \
    gboolean clinging;                                                                             \
    FcLength fallen;                                                                               \
    FcDescent descent;                                                                             \
    FcSupport support;                                                                             \
    gboolean feather_fall;                                                                         \
    gboolean spend_ki;                                                                             \
    FcJumpPlan jump

/* Those members as they were before play began. Its x is unset until then. */
typedef struct {
    FC_PLAYED_MEMBERS;
    const char *unknown;
} FcStart;

typedef struct {
    const char *id;
    FcStats stats;
    FC_PLAYED_MEMBERS;
    int token_colour;
    gboolean party;
    gboolean hidden;
    gboolean spends_action;
    FcReaction reaction;
    int advantage; /* a bit for each FcTest */
    int disadvantage;
    FcStart start;
    const char *unknown;
} FcCreature;

extern const FcChoice fc_descents[];
extern const FcChoice fc_reactions[];
extern const FcChoice fc_approaches[];
extern const FcChoice fc_reaches_with[];
extern const FcChoice fc_conditions[];
extern const FcChoice fc_tests[];
extern const FcSchema fc_jump_plan_schema;
extern const FcSchema fc_start_schema;
extern const FcSchema fc_creature_schema;

#define FC_N_TOKEN_COLOURS 8

/* The chosen one, or else one that follows from its id. */
int fc_creature_colour(const FcCreature *creature);

FcJumpPlan fc_jump_plan_none(void);

/* These keep the plan's options, and clear what belongs to the other kind. */
void fc_jump_plan_aim_long(FcJumpPlan *plan, const char *block);
void fc_jump_plan_aim_high(FcJumpPlan *plan, FcLength height);

int fc_creature_hp(const FcCreature *creature);

FcD20 fc_creature_d20(const FcCreature *creature, FcTest test);

/* Whichever of Athletics and Acrobatics has the better chance against the DC. */
FcD20 fc_creature_either_skill(const FcCreature *creature, int dc);

/* The least damage that leaves it at 0 hit points. */
int fc_creature_damage_to_drop(const FcCreature *creature);

/* Makes its start what it is now, and the reverse. */
void fc_creature_mark_start(FcCreature *creature);
void fc_creature_return_to_start(FcCreature *creature);
