/* Where things are in relation to the terrain. */
#pragma once

#include "fc-scene.h"

typedef enum {
    FC_STATE_CLINGING,
    FC_STATE_STANDING,
    FC_STATE_HELD,
    FC_STATE_BOTTOMLESS,
    FC_STATE_FALLING,
} FcState;

typedef struct {
    FcState state;
    const FcBlock *ground; /* that it stands on or would land on; NULL where there is none */
    FcLength height;       /* above that block */
} FcPlace;

FcPlace fc_place_of(const FcScene *scene, const FcCreature *creature);

const FcBlock *fc_block_below(const FcScene *scene, FcLength x, FcLength y);

/* The level itself, or the top of the blocks that would bury feet there. */
FcLength fc_level_clear_of_blocks(const FcScene *scene, FcLength x, FcLength y);

/* The others who stand level with the block's top and overlap the faller's width. */
GPtrArray *fc_creatures_underneath(const FcScene *scene, const FcCreature *faller,
                                   const FcBlock *ground);

/* The block whose edge a clinging creature holds, or NULL. */
const FcBlock *fc_block_clung_to(const FcScene *scene, const FcCreature *creature);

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
GPtrArray *fc_ledges_in(const FcScene *scene, FcBox area, const FcCreature *creature);

/* Where a creature stands once it is on the ledge by the edge nearest to x. */
FcLength fc_ledge_foothold(FcLedge ledge, const FcCreature *creature, FcLength x);

/* What is worth seeing: all tops, water and creatures, but not the depths of thick ground. */
FcBox fc_scene_extent(const FcScene *scene, gboolean with_hidden);
