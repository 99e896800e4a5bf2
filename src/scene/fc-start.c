#include "fc-start.h"

#include "fc-place.h"

void fc_scene_mark_start(FcScene *scene)
{
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        FcCreature creature = *fc_scene_creature(scene, i);
        fc_creature_mark_start(&creature);
        fc_scene_put_creature(scene, &creature);
    }
}

gboolean fc_scene_has_start(const FcScene *scene)
{
    for (int i = 0; i < fc_scene_n_creatures(scene); i++)
        if (fc_scene_creature(scene, i)->start.x != FC_UNSET)
            return TRUE;
    return FALSE;
}

void fc_scene_return_to_start(FcScene *scene)
{
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        FcCreature creature = *fc_scene_creature(scene, i);
        if (creature.start.x == FC_UNSET)
            continue;
        fc_creature_return_to_start(&creature);
        creature.y = fc_level_clear_of_blocks(scene, creature.x, creature.y);
        if (creature.y != creature.start.y)
            creature.fallen = 0;
        fc_scene_put_creature(scene, &creature);
    }
}
