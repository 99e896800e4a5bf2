/* Edits of the creatures in a scene that is still the caller's own copy. */
#pragma once

#include "fc-place.h"
#include "fc-selection.h"

/* Adds a copy under a new id, numbered if its name is taken, and returns it. */
const FcCreature *fc_creature_add(FcScene *scene, const FcCreature *model);

/* Adds it standing near x, at a free spot on the ground below y where there is one. A member of
 * the party is not put under a creature at y. */
const FcCreature *fc_creature_add_near(FcScene *scene, const FcCreature *model, FcLength x,
                                       FcLength y);

/* The copies go to the end of the list, each beside its original. */
void fc_creatures_duplicate(FcScene *scene, const GPtrArray *ids);

void fc_creatures_delete(FcScene *scene, const FcSelection *selection);

/* Stores a changed creature, with whatever follows from the change. */
void fc_creature_update(FcScene *scene, const FcCreature *changed);

/* Puts it there, or on top of whatever is there. That ends any cling or long fall. */
void fc_creature_place(FcScene *scene, const char *id, FcLength x, FcLength y);

/* Where a drag to this point leaves the feet: at the kept level while it is near, or else a whole
 * number of steps above the block below, or on the top of a ledge just above. */
FcLength fc_snap_level(const FcScene *scene, FcLength x, FcLength y, FcLength step, FcLength kept);

/* One step by keyboard. Sideways it keeps its level, so a wall stops it: then it returns FALSE. */
gboolean fc_creature_step(FcScene *scene, const char *id, FcLength right, FcLength up);
