#include "fc-rounds.h"

#include "fc-fall.h"
#include "fc-place.h"

static gboolean falls_past_this_round(const FcCreature *creature, FcPlace place)
{
    FcLength drop = fc_fall_round_length(creature, creature->fallen);
    if (place.state == FC_STATE_BOTTOMLESS)
        return creature->y - drop >= -FC_MAX_COORDINATE;
    return place.state == FC_STATE_FALLING && drop < place.height;
}

gboolean fc_scene_next_round(FcScene *scene, const char *id)
{
    FcCreature creature = *fc_scene_find_creature(scene, id);
    FcLength drop = fc_fall_round_length(&creature, creature.fallen);
    if (!falls_past_this_round(&creature, fc_place_of(scene, &creature)))
        return FALSE;
    creature.y -= drop;
    creature.fallen += drop;
    fc_scene_put_creature(scene, &creature);
    return TRUE;
}

static void add_to_round(FcRound *round, const FcScene *scene, const FcCreature *creature,
                         gboolean is_selected)
{
    FcPlace place = fc_place_of(scene, creature);
    int rounds = place.state == FC_STATE_FALLING
                     ? fc_fall_rounds(creature, creature->fallen, place.height)
                     : 0;
    gboolean falls_on = falls_past_this_round(creature, place);
    gboolean is_long = falls_on || creature->fallen > 0;
    if ((rounds == 0 && !falls_on) || (!is_selected && !is_long))
        return;
    g_ptr_array_add(falls_on ? round->falling_on : round->landing, (gpointer)creature->id);
    round->is_long |= is_long;
    round->rounds_for_all = MAX(round->rounds_for_all, rounds);
    if (rounds > 0 && (round->rounds_to_land == 0 || rounds < round->rounds_to_land))
        round->rounds_to_land = rounds;
}

FcRound fc_round_of(const FcScene *scene, const FcSelection *selection)
{
    FcRound round = {g_ptr_array_new(), g_ptr_array_new()};
    for (guint i = 0; i < selection->creatures->len; i++)
        add_to_round(&round, scene, fc_scene_find_creature(scene, selection->creatures->pdata[i]),
                     TRUE);
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        const FcCreature *creature = fc_scene_creature(scene, i);
        /* Feather Fall starts the count of what it has fallen again. */
        if ((creature->fallen > 0 || creature->feather_fall) &&
            !fc_selection_has(selection, creature->id))
            add_to_round(&round, scene, creature, FALSE);
    }
    return round;
}

void fc_round_clear(FcRound *round)
{
    g_ptr_array_unref(round->landing);
    g_ptr_array_unref(round->falling_on);
}
