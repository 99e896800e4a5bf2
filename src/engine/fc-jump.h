#pragma once

#include "fc-fall.h"

#define FC_RUN_UP_SQUARES 2

/* A jump, once the terrain has been measured. */
typedef struct {
    const FcRules *rules;
    const FcCreature *jumper;
    FcJumpPlan plan;
    /* The rest is for a long jump. */
    FcLength gap; /* 0 where it is too narrow to count */
    FcLength rise;
    FcLength room; /* from the jumper's centre to the edge */
    const FcBlock *far;
    const FcBlock *obstacle;
    const FcBlock *floor; /* under the middle of the gap; NULL where it is bottomless */
    FcLength drop;        /* to that floor */
} FcJump;

typedef enum {
    FC_JUMP_POSSIBLE,
    FC_JUMP_BLOCKED,
    FC_JUMP_TOO_SLOW,
} FcJumpBar;

typedef struct {
    FcJumpKind kind; /* a higher block with no gap makes a long plan a high jump */
    FcJumpBar bar;
    const FcCheck *check; /* in the ruling; NULL where none is rolled */
    gboolean running_start;
    FcLength reach; /* above the feet, with whatever it reaches with */
    FcLength lift;  /* of the feet */

    FcLength height; /* that a high jump reaches for */
    FcReachWith with;

    FcApproach approach; /* never automatic, except where none applies */
    int squares;
    int run_up; /* in squares */
    int budget; /* in squares */
    FcLength movement;
    gboolean needs_run;
    FcLength free_height;
    int gap_dc;
    int rise_dc;
    int extra_half_feet;
    FcLength range; /* of a standard long jump */
} FcJumpFacts;

/* Writes the jump as the whole of an empty ruling. One that is barred writes nothing. */
FcJumpFacts fc_jump_write(const FcJump *jump, FcRuling *ruling);

/* The fall into the gap, which needs a floor. */
FcFall fc_jump_fall(const FcJump *jump);

/* The check that gets a clinging creature up the block. */
void fc_jump_write_clamber(const FcCreature *climber, const FcBlock *block, FcSteps *steps);

/* A long jump's ruling changes only as its gap passes a multiple of this. */
FcLength fc_jump_gap_step(const FcRules *rules);

#define FC_HIGH_JUMP_TABLE_FEET 5

int fc_zyraen_long_dc(int squares);
FcLength fc_zyraen_free_height(int squares);
int fc_zyraen_high_dc(int feet);
