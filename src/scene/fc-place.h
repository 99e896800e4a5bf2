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

/* To the lower of the walls on both sides of it, or 0 where it is not the floor of a pit. */
FcLength fc_pit_depth(const FcScene *scene, const FcBlock *floor);

/* The others who stand level with the block's top and overlap the faller's width. */
GPtrArray *fc_creatures_underneath(const FcScene *scene, const FcCreature *faller,
                                   const FcBlock *ground);

/* The block whose edge a clinging creature holds, or NULL. */
const FcBlock *fc_block_clung_to(const FcScene *scene, const FcCreature *creature);

/* What is worth seeing: all tops, water and creatures, but not the depths of thick ground. */
FcBox fc_scene_extent(const FcScene *scene, gboolean with_hidden);
