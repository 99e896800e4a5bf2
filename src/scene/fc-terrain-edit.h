/* Edits of the terrain in a scene that is still the caller's own copy. Creatures ride the block
 * that they stand on, none is left inside one, and no jump is left aimed at a missing one. */
#pragma once

#include "fc-place.h"

#define FC_FLOOR_THICKNESS FC_FEET(5)

/* Each returns the block that the user would want selected. Water displaces the ground. */
const FcBlock *fc_terrain_add(FcScene *scene, FcBox box, FcSurface surface);
const FcBlock *fc_terrain_dig(FcScene *scene, FcBox pit);

/* The bottom of a pit or a pool, made of that ground. */
void fc_terrain_add_floor(FcScene *scene, const FcBlock *ground, FcBox box);

/* Whether it is such a one, with nothing of its own to lose. */
gboolean fc_terrain_is_plain_floor(const FcBlock *block);

/* What a pit drawn as this box takes out: it opens to the surface, and ends there. */
FcBox fc_terrain_pit_bounds(const FcScene *scene, FcBox drawn);

/* Stores a changed block. */
void fc_terrain_update(FcScene *scene, const FcBlock *changed);

/* Several at once, so that nobody is lifted by one block that is yet to move. The array is of
 * FcBlock. */
void fc_terrain_plan_resize(GArray *changes, const FcBlock *block, FcBox box);
void fc_terrain_update_all(FcScene *scene, const GArray *changes);

void fc_terrain_delete(FcScene *scene, const char *id);

/* Removes the area from every block but the spared one, splitting blocks as needed. */
void fc_terrain_carve(FcScene *scene, FcBox area, const char *spared);

/* Gives the block these bounds, kept within the limits and never empty. */
FcBlock fc_block_with_box(const FcBlock *block, FcBox box);
