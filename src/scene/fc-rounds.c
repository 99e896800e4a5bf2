#include "fc-rounds.h"

#include "fc-fall.h"
#include "fc-place.h"

int fc_rounds_to_land(const FcScene *scene, const FcCreature *creature)
{
    FcPlace place = fc_place_of(scene, creature);
    return place.state == FC_STATE_FALLING
               ? fc_fall_rounds(creature, creature->fallen, place.height)
               : 0;
}

gboolean fc_falls_past_this_round(const FcScene *scene, const FcCreature *creature)
{
    FcPlace place = fc_place_of(scene, creature);
    FcLength drop = fc_fall_round_length(creature, creature->fallen);
    if (place.state == FC_STATE_BOTTOMLESS)
        return creature->y - drop >= -FC_MAX_COORDINATE;
    return place.state == FC_STATE_FALLING && drop < place.height;
}

gboolean fc_scene_next_round(FcScene *scene, const char *id)
{
    FcCreature creature = *fc_scene_find_creature(scene, id);
    FcLength drop = fc_fall_round_length(&creature, creature.fallen);
    if (!fc_falls_past_this_round(scene, &creature))
        return FALSE;
    creature.y -= drop;
    creature.fallen += drop;
    fc_scene_put_creature(scene, &creature);
    return TRUE;
}
