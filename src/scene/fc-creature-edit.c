#include "fc-creature-edit.h"

#define SPOTS_TRIED 24
#define ROOM_FOR_NUMBER 7

static char *unique_name(const FcScene *scene, const char *name)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < fc_scene_n_creatures(scene); i++)
        g_hash_table_add(taken, (gpointer)fc_scene_creature(scene, i)->stats.name);

    g_autofree char *stem =
        g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), FC_MAX_NAME - ROOM_FOR_NUMBER));
    char *last_word = strrchr(stem, ' ');
    if (last_word && last_word > stem && !last_word[1 + strspn(last_word + 1, "0123456789")])
        *last_word = '\0';

    char *unique = g_strdup(name);
    for (int number = 2; g_hash_table_contains(taken, unique); number++) {
        g_free(unique);
        unique = g_strdup_printf("%s %d", stem, number);
    }
    return unique;
}

const FcCreature *fc_creature_add(FcScene *scene, const FcCreature *model)
{
    g_autofree char *id = fc_list_new_id(scene->creatures, model->stats.name);
    g_autofree char *name = unique_name(scene, model->stats.name);
    FcCreature added = *model;
    added.id = id;
    added.stats.name = name;
    added.x = fc_length_clamp(model->x);
    added.y = fc_level_clear_of_blocks(scene, added.x, fc_length_clamp(model->y));
    added.fallen = 0;
    added.clinging = FALSE;
    fc_record_init(&fc_start_schema, &added.start);
    return fc_scene_put_creature(scene, &added);
}

static gboolean is_free_spot(const FcScene *scene, const FcCreature *creature)
{
    FcBox box = fc_creature_box(creature);
    FcBox inside = {box.left + 1, box.right - 1, box.bottom + 1, box.top - 1};
    g_autoptr(GPtrArray) others = fc_scene_creatures_touching(scene, inside);
    g_autoptr(GPtrArray) blocks = fc_scene_blocks_touching(scene, inside);
    return others->len == 0 && blocks->len == 0;
}

const FcCreature *fc_creature_add_near(FcScene *scene, const FcCreature *model, FcLength x,
                                       FcLength y)
{
    FcCreature creature = *model;
    for (int i = 0; i < SPOTS_TRIED; i++) {
        creature.x = fc_length_clamp(x + (i % 2 ? 1 : -1) * ((i + 1) / 2) * FC_SQUARE);
        const FcBlock *ground =
            fc_block_below(scene, creature.x, fc_level_clear_of_blocks(scene, creature.x, y));
        creature.y = ground ? ground->top : y;
        if (ground && fc_block_is_solid(ground) && is_free_spot(scene, &creature))
            return fc_creature_add(scene, &creature);
    }
    const FcBlock *ground = fc_block_below(scene, x, y);
    creature.x = x;
    creature.y = ground ? ground->top : y;
    return fc_creature_add(scene, &creature);
}

void fc_creature_delete(FcScene *scene, const char *id)
{
    fc_list_remove(&scene->creatures, fc_list_find(scene->creatures, id), 1);
}

void fc_creature_update(FcScene *scene, const FcCreature *changed)
{
    const FcCreature *old = fc_scene_find_creature(scene, changed->id);
    FcCreature creature = *changed;
    if (creature.x != old->x || creature.y != old->y) {
        creature.x = fc_length_clamp(creature.x);
        creature.y = fc_level_clear_of_blocks(scene, creature.x, fc_length_clamp(creature.y));
        creature.clinging = FALSE;
        creature.fallen = 0;
    }
    if (creature.feather_fall && !old->feather_fall)
        creature.fallen = 0;
    if (old->clinging && !changed->clinging)
        creature.descent = FC_DESCENT_FALL;
    if (creature.stats.max_hp < old->stats.max_hp && creature.hp >= creature.stats.max_hp)
        creature.hp = FC_UNSET;
    fc_scene_put_creature(scene, &creature);
}

void fc_creature_place(FcScene *scene, const char *id, FcLength x, FcLength y)
{
    FcCreature creature = *fc_scene_find_creature(scene, id);
    creature.x = x;
    creature.y = y;
    fc_creature_update(scene, &creature);
}

FcLength fc_snap_level(const FcScene *scene, FcLength x, FcLength y, FcLength step, FcLength kept)
{
    if (ABS(y - kept) <= step / 2)
        return fc_level_clear_of_blocks(scene, x, kept);
    y = fc_level_clear_of_blocks(scene, x, y);
    const FcBlock *below = fc_block_below(scene, x, y + step / 2);
    FcLength base = below ? below->top : 0;
    FcLength snapped = base + fc_length_snap(y - base, step);
    return fc_level_clear_of_blocks(scene, x,
                                    fc_length_clamp(below ? MAX(base, snapped) : snapped));
}

gboolean fc_creature_step(FcScene *scene, const char *id, FcLength right, FcLength up)
{
    const FcCreature *creature = fc_scene_find_creature(scene, id);
    FcPlace place = fc_place_of(scene, creature);
    FcLength x = fc_length_clamp(creature->x + right);
    FcLength y = creature->y;
    FcLength height = place.ground ? place.height : y;
    if (up > 0)
        y += (fc_floor_div(height, up) + 1) * up - height;
    else if (up < 0 && place.state != FC_STATE_STANDING)
        y += (fc_ceil_div(height, -up) - 1) * -up - height;
    else if (right == 0 || fc_level_clear_of_blocks(scene, x, y) != y)
        return FALSE;
    fc_creature_place(scene, id, x, y);
    return TRUE;
}
