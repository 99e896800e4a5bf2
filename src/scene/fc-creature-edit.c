#include "fc-creature-edit.h"

#include "fc-plain-text.h"

#define SPOTS_TRIED 24
#define ROOM_FOR_NUMBER 7

/* The names and ids in use. Each maps to the last number that was tried after it. */
typedef struct {
    GHashTable *names;
    GHashTable *ids;
    int colours[FC_N_TOKEN_COLOURS]; /* how many have each */
} Taken;

static Taken find_taken(const FcScene *scene)
{
    Taken taken = {g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                   g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        g_hash_table_insert(taken.names, g_strdup(fc_scene_creature(scene, i)->stats.name), NULL);
        g_hash_table_insert(taken.ids, g_strdup(fc_scene_creature(scene, i)->id), NULL);
        taken.colours[fc_creature_colour(fc_scene_creature(scene, i))]++;
    }
    return taken;
}

static void clear_taken(Taken *taken)
{
    g_hash_table_unref(taken->names);
    g_hash_table_unref(taken->ids);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Taken, clear_taken)

static char *claim(GHashTable *taken, const char *wanted, char separator)
{
    g_autofree char *stem = fc_shortened(wanted, FC_MAX_NAME - ROOM_FOR_NUMBER);
    char *last_word = strrchr(stem, separator);
    if (last_word && last_word > stem && !last_word[1 + strspn(last_word + 1, "0123456789")])
        *last_word = '\0';

    char *unique = g_strdup(wanted);
    int number = MAX(1, GPOINTER_TO_INT(g_hash_table_lookup(taken, stem)));
    while (g_hash_table_contains(taken, unique)) {
        g_free(unique);
        unique = g_strdup_printf("%s%c%d", stem, separator, ++number);
    }
    g_hash_table_insert(taken, g_strdup(unique), NULL);
    if (number > 1)
        g_hash_table_insert(taken, g_steal_pointer(&stem), GINT_TO_POINTER(number));
    return unique;
}

static int claim_rarest_colour(Taken *taken)
{
    int rarest = 0;
    for (int colour = 1; colour < FC_N_TOKEN_COLOURS; colour++)
        rarest = taken->colours[colour] < taken->colours[rarest] ? colour : rarest;
    taken->colours[rarest]++;
    return rarest;
}

static void append(FcScene *scene, Taken *taken, const FcCreature *model)
{
    g_autofree char *slug = fc_id_from_name(model->stats.name);
    g_autofree char *id = claim(taken->ids, slug, '-');
    g_autofree char *name = claim(taken->names, model->stats.name, ' ');
    FcCreature added = *model;
    added.id = id;
    added.token_colour = claim_rarest_colour(taken);
    added.stats.name = name;
    added.x = fc_length_clamp(model->x);
    added.y = fc_level_clear_of_blocks(scene, added.x, fc_length_clamp(model->y));
    added.fallen = added.y == model->y ? model->fallen : 0;
    added.clinging = FALSE;
    fc_record_init(&fc_start_schema, &added.start);
    fc_list_append(&scene->creatures, &added);
}

const FcCreature *fc_creature_add(FcScene *scene, const FcCreature *model)
{
    g_auto(Taken) taken = find_taken(scene);
    append(scene, &taken, model);
    return fc_scene_creature(scene, fc_scene_n_creatures(scene) - 1);
}

/* 0, 1, -1, 2, -2 and so on. */
static int nth_side_step(int n)
{
    return (n + 1) / 2 * (n % 2 ? 1 : -1);
}

/* Nor may any creature be above it, up to the given level. */
static gboolean is_free_spot(const FcScene *scene, const FcCreature *creature, FcLength clear_up_to)
{
    FcBox inside = fc_box_inside(fc_creature_box(creature));
    g_autoptr(GPtrArray) blocks = fc_scene_blocks_touching(scene, inside);
    inside.top = MAX(inside.top, clear_up_to);
    g_autoptr(GPtrArray) others = fc_scene_creatures_touching(scene, inside);
    return others->len == 0 && blocks->len == 0;
}

const FcCreature *fc_creature_add_near(FcScene *scene, const FcCreature *model, FcLength x,
                                       FcLength y)
{
    FcCreature creature = *model;
    creature.fallen = 0;
    const FcBlock *own = fc_block_below(scene, x, y);
    /* The first round of tries keeps to that very level, and the second keeps the party out of
     * pits. */
    for (int i = 0; i < 3 * SPOTS_TRIED; i++) {
        creature.x = fc_length_clamp(x + nth_side_step(i % SPOTS_TRIED) * FC_SQUARE);
        const FcBlock *ground =
            fc_block_below(scene, creature.x, fc_level_clear_of_blocks(scene, creature.x, y));
        creature.y = ground ? ground->top : y;
        if (!ground || !fc_block_is_solid(ground))
            continue;
        if (creature.party && (creature.x == ground->left || creature.x == ground->right))
            continue; /* it would stand half over the edge */
        int round = i / SPOTS_TRIED;
        gboolean is_trap = creature.party && fc_pit_depth(scene, ground) > 0;
        gboolean will_do = creature.y == y || round > (is_trap ? 1 : 0);
        if (will_do && is_free_spot(scene, &creature, creature.party ? y : creature.y))
            return fc_creature_add(scene, &creature);
    }
    creature.x = x;
    creature.y = own ? own->top : y;
    return fc_creature_add(scene, &creature);
}

/* A creature in the air over one that stands, which would land on it. */
static const FcCreature *threat_to(const FcScene *scene, const FcCreature *standing)
{
    FcBox column = fc_box_inside(fc_creature_box(standing));
    column.top = FC_MAX_COORDINATE;
    g_autoptr(GPtrArray) above = fc_scene_creatures_touching(scene, column);
    for (guint i = 0; i < above->len; i++) {
        const FcCreature *other = above->pdata[i];
        const FcBlock *ground = other->y > standing->y ? fc_place_of(scene, other).ground : NULL;
        if (ground && ground->top == standing->y)
            return other;
    }
    return NULL;
}

/* The nearest spot at its own level that is free and, if it stands, has ground. The copy of one
 * that is underneath is underneath too, since a side view has fewer spots there than a map. */
static FcLength spot_beside(const FcScene *scene, const FcCreature *original)
{
    FcCreature copy = *original;
    FcState state = fc_place_of(scene, original).state;
    const FcCreature *threat = state == FC_STATE_STANDING ? threat_to(scene, original) : NULL;
    FcLength width = fc_stats_width(&original->stats);
    for (int i = 1; i < SPOTS_TRIED; i++) {
        copy.x = fc_length_clamp(original->x + nth_side_step(i) * width);
        if (threat && 2 * ABS(copy.x - threat->x) >= width + fc_stats_width(&threat->stats))
            continue;
        if (fc_place_of(scene, &copy).state == state && is_free_spot(scene, &copy, copy.y))
            return copy.x;
    }
    return original->x;
}

void fc_creatures_duplicate(FcScene *scene, const GPtrArray *ids)
{
    g_autoptr(FcScene) before = fc_scene_copy(scene);
    g_auto(Taken) taken = find_taken(scene);
    for (guint i = 0; i < ids->len; i++) {
        FcCreature copy = *fc_scene_find_creature(before, ids->pdata[i]);
        copy.x = spot_beside(before, &copy);
        append(scene, &taken, &copy);
    }
}

void fc_creatures_delete(FcScene *scene, const FcSelection *selection)
{
    for (int i = fc_scene_n_creatures(scene) - 1; i >= 0; i--)
        if (fc_selection_has(selection, fc_scene_creature(scene, i)->id))
            fc_list_remove(&scene->creatures, i, 1);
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
    if (fc_creature_hp(old) == 0 && fc_creature_hp(changed) > 0)
        creature.conditions &= ~FC_CONDITION_DEAD;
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
