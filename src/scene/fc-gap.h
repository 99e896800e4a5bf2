/* Measures the terrain of a long jump. */
#pragma once

#include "fc-jump.h"
#include "fc-ledge.h"

typedef struct {
    int direction; /* 1 to the right, -1 to the left */
    FcLedge near;
    FcLedge far;
    FcLength near_edge;
    FcLength far_edge;
    FcLength middle;
} FcGap;

/* Fills in the jump's terrain, from the block that the jumper stands on to the far one. */
FcGap fc_gap_measure(const FcScene *scene, const FcBlock *near, const FcBlock *far, FcJump *jump);

/* Gaps narrower than this do not count for the creature. */
FcLength fc_gap_narrowest(const FcCreature *jumper);

/* Whether the ledges lie side by side, so that there is a width to set. */
static inline gboolean fc_gap_is_between_ends(const FcGap *gap)
{
    return gap->far.left >= gap->near.right || gap->far.right <= gap->near.left;
}

/* For planning by keyboard: the ledge on that side after the one that it aims at now, or NULL.
 * Ledges across a gap come before those that it could step to. */
const FcBlock *fc_next_jump_target(const FcScene *scene, const FcCreature *jumper, int direction);
