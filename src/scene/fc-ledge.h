#pragma once

#include "fc-place.h"

/* Solid blocks that touch or overlap and have level tops. */
typedef struct {
    FcLength left;
    FcLength right;
    FcLength top;
} FcLedge;

FcLedge fc_ledge_of(const FcScene *scene, const FcBlock *block);
gboolean fc_is_same_ledge(const FcScene *scene, const FcBlock *a, const FcBlock *b);

/* Whether another block covers the whole of its top. */
gboolean fc_block_is_buried(const FcScene *scene, const FcBlock *block);

/* One block of each open ledge whose top is in the area, but for the one that the creature stands
 * on. Both the ledges and the block of each are the nearest first. */
GPtrArray *fc_ledges_in(const FcScene *scene, FcBox area, const FcCreature *creature, guint most);

/* Where a creature stands once it is on the ledge by the edge nearest to x. */
FcLength fc_ledge_foothold(FcLedge ledge, const FcCreature *creature, FcLength x);
