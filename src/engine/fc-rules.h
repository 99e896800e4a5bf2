/* A rule set is data. The engine reads its numbers and switches, and never its id. */
#pragma once

#include "fc-creature.h"

typedef struct {
    FcDice dice; /* one unit */
    FcLength step;
    FcLength first_height;
    FcLength doubling_height;
    int cap; /* in dice */
    FcLength terminal_height;
    FcLength terminal_height_times_275;
    int terminal_dc;
    const char *unknown;
} FcSizeRule;

typedef struct {
    FcSizeRule of[FC_N_SIZES];
    const char *unknown;
} FcSizeTable;

typedef enum {
    FC_IMPACT_AUTOMATIC = FC_UNSET,
    FC_IMPACT_SIZE_TABLE = 0,
    FC_IMPACT_SPLIT,
    FC_IMPACT_NONE,
} FcImpact;

typedef struct {
    const char *id;
    const char *name;
    const char *credit;
    FcSizeTable sizes;
    FcLength soft_ground;
    FcLength soft_water_depth;
    gboolean controlled_falls;
    int water_check_dc;
    FcLength water_check_shortens;
    int reactions; /* bit 0 is FC_REACTION_SLOW_FALL */
    FcImpact impact;
    gboolean killed_at_half;
    int concentration_cap;
    gboolean teleport_advice;
    const char *unknown;
} FcRuleSet;

typedef enum {
    FC_JUMP_RULES_ZYRAEN,
    FC_JUMP_RULES_SRD,
} FcJumpRules;

typedef enum {
    FC_CONTROLLED_THRESHOLD,
    FC_CONTROLLED_SUBTRACT,
} FcControlledFall;

typedef enum {
    FC_TERMINAL_MILES,
    FC_TERMINAL_TIMES_275,
} FcTerminalReading;

typedef enum {
    FC_NEAR_MISS_CLING,
    FC_NEAR_MISS_PRONE,
} FcNearMiss;

/* A rule set with the GM's options. */
typedef struct {
    FcRuleSet fall;
    FcJumpRules jump;
    FcImpact impact;
    FcControlledFall controlled_fall;
    FcTerminalReading terminal_height;
    FcNearMiss near_miss;
    gboolean mercy;
    int acrobatics_penalty;
    const char *unknown;
} FcRules;

extern const FcChoice fc_impacts[];
extern const FcChoice fc_jump_rules[];
extern const FcSchema fc_size_rule_schema;
extern const FcSchema fc_rule_set_schema;
extern const FcSchema fc_rules_schema;

FcDice fc_size_rule_dice(const FcSizeRule *rule, FcLength distance);

gboolean fc_rule_set_offers(const FcRuleSet *set, FcReaction reaction);

FcImpact fc_rules_impact(const FcRules *rules);

/* FC_UNSET where this size has none. */
FcLength fc_rules_terminal_height(const FcRules *rules, FcSize size);

int fc_rules_damage_to_kill(const FcRules *rules, const FcCreature *creature);
int fc_rules_concentration_dc(const FcRules *rules, int damage);
