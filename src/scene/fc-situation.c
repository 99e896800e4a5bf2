#include "fc-situation.h"

#include "fc-creature-edit.h"
#include "fc-terrain-edit.h"

#include <glib/gi18n.h>

#define POOL_DEPTH FC_FEET(20)
#define SITUATION(member) FC_FIELD(FcSituation, member)

static const FcField fields[] = {
    {SITUATION(height), N_("Height"), FC_FIELD_LENGTH, 0, FC_MAX_HEIGHT},
    {SITUATION(surface), N_("Surface"), FC_FIELD_CHOICE, .choices = fc_surfaces},
    {SITUATION(depth), N_("Depth"), FC_FIELD_LENGTH, 1, FC_MAX_HEIGHT, POOL_DEPTH},
    {SITUATION(gap), N_("Gap"), FC_FIELD_LENGTH, FC_FOOT / 2, FC_FEET(20000)},
    {SITUATION(rise), N_("Rise"), FC_FIELD_LENGTH, -FC_MAX_COORDINATE, FC_MAX_COORDINATE},
    {SITUATION(drop), N_("Drop"), FC_FIELD_LENGTH, FC_FOOT, FC_MAX_HEIGHT, FC_UNSET},
    {SITUATION(hp), N_("Hit points"), FC_FIELD_WHOLE, 0, FC_MAX_HP},
    {SITUATION(creature), .type = FC_FIELD_RECORD, .record = &fc_creature_schema},
    {0},
};

const FcSchema fc_situation_schema = {FC_SCHEMA(FcSituation, fields)};

const FcBlock *fc_situation_landing(const FcVerdict *verdict)
{
    return verdict->kind == FC_VERDICT_JUMP ? verdict->jump.floor : verdict->place.ground;
}

FcSituation fc_situation_of(const FcVerdict *verdict)
{
    const FcBlock *ground = fc_situation_landing(verdict);
    return (FcSituation){
        .height = verdict->place.height,
        .surface = ground ? ground->surface : FC_SURFACE_STONE,
        .depth = ground ? fc_block_depth(ground) : POOL_DEPTH,
        .gap = ABS(verdict->gap.far_edge - verdict->gap.near_edge),
        .rise = verdict->jump.rise,
        .drop = verdict->jump.floor ? verdict->jump.drop : FC_UNSET,
        .hp = fc_creature_hp(verdict->creature),
        .creature = *verdict->creature,
    };
}

static GArray *new_changes(void)
{
    return g_array_new(FALSE, FALSE, sizeof(FcBlock));
}

static void resize(GArray *changes, const FcBlock *block, FcBox box)
{
    FcBlock changed = fc_block_with_box(block, box);
    g_array_append_val(changes, changed);
}

static void make_changes(FcScene *scene, const GArray *changes)
{
    fc_terrain_update_all(scene, &g_array_index(changes, FcBlock, 0), (int)changes->len);
}

static gboolean others_stand_on(const FcVerdict *verdict, const FcBlock *block)
{
    g_autoptr(GPtrArray) near = fc_scene_creatures_touching(
        verdict->scene, (FcBox){block->left, block->right, block->top, block->top});
    for (guint i = 0; i < near->len; i++) {
        const FcCreature *other = near->pdata[i];
        FcPlace place = fc_place_of(verdict->scene, other);
        if (place.state == FC_STATE_STANDING && place.ground == block &&
            !g_str_equal(other->id, verdict->creature->id))
            return TRUE;
    }
    return FALSE;
}

static gboolean rests_on(const FcBlock *upper, const FcBlock *lower)
{
    return lower->top == upper->bottom && lower->left >= upper->left &&
           lower->right <= upper->right;
}

/* Moves the bed under a block to its new bottom, and deepens the walls beside it. */
static void refit_surroundings(FcScene *scene, const FcScene *before, const FcBlock *old,
                               FcLength bottom)
{
    g_autoptr(GPtrArray) around = fc_scene_blocks_touching(before, fc_block_box(old));
    g_autoptr(GArray) changes = new_changes();
    for (guint i = 0; i < around->len; i++) {
        const FcBlock *block = around->pdata[i];
        FcBox box = fc_block_box(block);
        gboolean is_wall = fc_block_is_solid(block) && block->top >= old->top &&
                           (block->right == old->left || block->left == old->right);
        if (rests_on(old, block)) {
            box.top = bottom;
            box.bottom = MIN(box.bottom, bottom - FC_FLOOR_THICKNESS);
            resize(changes, block, box);
        } else if (is_wall && box.bottom > bottom) {
            box.bottom = bottom;
            resize(changes, block, box);
        }
    }
    make_changes(scene, changes);
}

static void set_vertical_bounds(FcScene *scene, const char *id, FcLength top, FcLength bottom)
{
    g_autoptr(FcScene) before = fc_scene_copy(scene);
    const FcBlock *old = fc_scene_find_block(before, id);
    FcBlock changed = fc_block_with_box(old, (FcBox){old->left, old->right, bottom, top});
    if (changed.bottom != old->bottom)
        refit_surroundings(scene, before, old, changed.bottom);
    if (changed.bottom < old->bottom)
        fc_terrain_carve(scene, (FcBox){old->left, old->right, changed.bottom, old->bottom}, id);
    fc_terrain_update(scene, &changed);
}

static FcBox width_of_landing(const FcVerdict *verdict)
{
    FcLength half = MAX(FC_SQUARE, fc_stats_width(&verdict->creature->stats)) / 2;
    if (verdict->kind == FC_VERDICT_JUMP)
        return fc_box_between(verdict->gap.near_edge, 0, verdict->gap.far_edge, 0);
    return (FcBox){verdict->creature->x - half, verdict->creature->x + half};
}

/* New water is deep enough to count, unless that would take the place of other terrain. */
static void give_pool_its_depth(FcScene *scene, const FcBlock *ground)
{
    FcLength bottom = ground->top - POOL_DEPTH;
    FcBox between = fc_box_between(ground->left, ground->bottom, ground->right, bottom);
    g_autoptr(GPtrArray) below = fc_scene_blocks_touching(scene, fc_box_inside(between));
    if (bottom > ground->bottom) {
        FcBlock pool = *fc_scene_find_block(scene, ground->id);
        pool.bottom = bottom;
        fc_scene_put_block(scene, &pool);
        FcBlock bed = *ground;
        bed.hazard = (FcDice){0};
        fc_terrain_add_floor(scene, &bed, between);
    } else if (below->len == 0) {
        set_vertical_bounds(scene, ground->id, ground->top, bottom);
    }
}

/* So that trying water, and then something else, leaves the ground in one piece again. */
static void take_back_bed(FcScene *scene, const char *id)
{
    FcBlock block = *fc_scene_find_block(scene, id);
    const FcBlock *bed = fc_block_below(scene, (block.left + block.right) / 2, block.bottom);
    if (!bed || !fc_terrain_is_plain_floor(bed) || bed->top != block.bottom ||
        bed->left != block.left || bed->right != block.right)
        return;
    block.bottom = bed->bottom;
    fc_scene_put_block(scene, &block);
    fc_terrain_delete(scene, bed->id);
}

static void set_surface(FcScene *scene, const FcVerdict *verdict, FcSurface surface)
{
    const FcBlock *ground = fc_situation_landing(verdict);
    FcLength depth = surface == FC_SURFACE_WATER ? POOL_DEPTH : FC_FLOOR_THICKNESS;
    FcBox width = width_of_landing(verdict);
    FcBox patch = {MAX(ground->left, width.left), MIN(ground->right, width.right),
                   MAX(ground->bottom, ground->top - depth), ground->top};
    gboolean is_patch = patch.right - patch.left < ground->right - ground->left &&
                        (verdict->kind == FC_VERDICT_JUMP || others_stand_on(verdict, ground));
    FcBlock changed = *ground;
    g_autofree char *patch_id = NULL;
    if (is_patch) {
        fc_terrain_carve(scene, patch, NULL);
        changed = fc_block_with_box(ground, patch);
        changed.id = patch_id = fc_list_new_id(scene->blocks, "patch");
        changed.name = NULL;
    }
    changed.surface = surface;
    fc_scene_put_block(scene, &changed);
    if (!is_patch && surface == FC_SURFACE_WATER)
        give_pool_its_depth(scene, ground);
    else if (!is_patch && !fc_block_is_solid(ground))
        take_back_bed(scene, ground->id);
}

void fc_situation_set_floor(FcScene *scene, const char *floor_id, FcLength top)
{
    const FcBlock *floor = fc_scene_find_block(scene, floor_id);
    FcLength bottom = fc_block_is_solid(floor) ? MIN(floor->bottom, top - FC_FLOOR_THICKNESS)
                                               : top - fc_block_depth(floor);
    set_vertical_bounds(scene, floor_id, top, bottom);
}

static gboolean belongs_to(const FcBlock *block, const FcVerdict *jump)
{
    return fc_is_same_ledge(jump->scene, block, jump->jump.far);
}

static GPtrArray *blocks_at_far_ledge(const FcVerdict *jump)
{
    FcLedge far = jump->gap.far;
    return fc_scene_blocks_touching(jump->scene,
                                    (FcBox){far.left, far.right, -FC_MAX_COORDINATE, far.top});
}

/* Moves the far wall of the gap. The ledge slides as a whole where it would get too narrow. */
static void set_gap(FcScene *scene, const FcVerdict *jump, FcLength width)
{
    const FcGap *gap = &jump->gap;
    FcLength shift = gap->near_edge + gap->direction * width - gap->far_edge;
    g_autoptr(GPtrArray) blocks = blocks_at_far_ledge(jump);
    g_autoptr(GArray) changes = new_changes();
    gboolean slides = FALSE;
    for (guint i = 0; i < blocks->len; i++) {
        const FcBlock *block = blocks->pdata[i];
        slides |= belongs_to(block, jump) &&
                  (block->left == gap->far_edge || block->right == gap->far_edge) &&
                  block->right - block->left - gap->direction * shift < FC_SQUARE;
    }

    for (guint i = 0; i < blocks->len; i++) {
        const FcBlock *block = blocks->pdata[i];
        FcBox box = fc_block_box(block);
        gboolean whole = slides && belongs_to(block, jump);
        box.left += whole || box.left == gap->far_edge ? shift : 0;
        box.right += whole || box.right == gap->far_edge ? shift : 0;
        FcLength outer_edge = gap->direction > 0 ? block->right : block->left;
        gboolean is_near_side = (outer_edge - gap->near_edge) * gap->direction <= 0;
        if (is_near_side || (box.left == block->left && box.right == block->right))
            continue;
        if (box.left < box.right)
            resize(changes, block, box);
        else
            fc_terrain_delete(scene, block->id);
    }
    make_changes(scene, changes);

    /* Nobody is left in the air where the edge was. */
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        const FcCreature *other = fc_scene_creature(scene, i);
        FcLength beyond = (other->x - gap->far_edge) * gap->direction;
        if (other->y == gap->far.top && beyond >= 0 && beyond < shift * gap->direction)
            fc_creature_place(scene, other->id,
                              gap->far_edge + shift + gap->direction * FC_SQUARE / 2, other->y);
    }
}

static void set_rise(FcScene *scene, const FcVerdict *jump, FcLength rise)
{
    g_autoptr(GPtrArray) blocks = blocks_at_far_ledge(jump);
    g_autoptr(GArray) changes = new_changes();
    for (guint i = 0; i < blocks->len; i++) {
        const FcBlock *block = blocks->pdata[i];
        FcBox box = fc_block_box(block);
        box.top = jump->gap.near.top + rise;
        if (fc_block_depth(block) <= FC_FLOOR_THICKNESS || box.bottom >= box.top)
            box.bottom = box.top - MIN(fc_block_depth(block), FC_FLOOR_THICKNESS);
        if (belongs_to(block, jump))
            resize(changes, block, box);
    }
    make_changes(scene, changes);
}

/* Only the gap changes: ground that runs on under the ledges is dug into, or built on. */
static void set_drop(FcScene *scene, const FcVerdict *jump, FcLength drop)
{
    const FcBlock *floor = jump->jump.floor;
    FcBox gap = width_of_landing(jump);
    FcLength level = jump->gap.near.top - drop;
    if (floor && floor->left >= gap.left && floor->right <= gap.right)
        fc_situation_set_floor(scene, floor->id, level);
    else if (floor && level < floor->top)
        fc_terrain_dig(scene, (FcBox){gap.left, gap.right, level, floor->top});
    else
        fc_terrain_add(
            scene,
            (FcBox){gap.left, gap.right, floor ? floor->top : level - FC_FLOOR_THICKNESS, level},
            floor ? floor->surface : FC_SURFACE_STONE);
}

void fc_situation_apply(FcScene *scene, const FcVerdict *verdict, const FcSituation *wanted)
{
    FcSituation now = fc_situation_of(verdict);
    const FcBlock *ground = verdict->place.ground;
    FcCreature creature = wanted->creature;
    if (ground && wanted->height != now.height)
        creature.y = ground->top + wanted->height;
    if (wanted->hp != now.hp)
        creature.hp = wanted->hp < creature.stats.max_hp ? wanted->hp : FC_UNSET;
    fc_creature_update(scene, &creature);

    const FcBlock *landing = fc_situation_landing(verdict);
    if (landing && wanted->surface != now.surface)
        set_surface(scene, verdict, wanted->surface);
    else if (landing && wanted->depth != now.depth)
        set_vertical_bounds(scene, landing->id, landing->top, landing->top - wanted->depth);
    else if (verdict->jump.far && wanted->gap != now.gap)
        set_gap(scene, verdict, wanted->gap);
    else if (verdict->jump.far && wanted->rise != now.rise)
        set_rise(scene, verdict, wanted->rise);
    else if (fc_verdict_crosses_gap(verdict) && wanted->drop != now.drop)
        set_drop(scene, verdict, wanted->drop);
}

gboolean fc_situation_check_height(const FcScene *scene, const FcBlock *ground, FcLength height,
                                   GError **error)
{
    FcField field = fc_schema_find(&fc_situation_schema, "height");
    field.max = FC_MAX_COORDINATE - (ground ? ground->top : 0);
    return !ground || fc_field_check(&field, height, scene->settings->units, error);
}

gboolean fc_situation_check(const FcVerdict *verdict, const FcSituation *wanted, GError **error)
{
    if (verdict->jump.floor && wanted->drop == FC_UNSET)
        return fc_refuse(error, _("to make the gap bottomless, delete its floor"));
    FcField drop = fc_schema_find(&fc_situation_schema, "drop");
    drop.max = verdict->gap.near.top + FC_MAX_COORDINATE - FC_FLOOR_THICKNESS;
    if (wanted->drop != fc_situation_of(verdict).drop &&
        !fc_field_check(&drop, wanted->drop, verdict->scene->settings->units, error))
        return FALSE;

    int most_hp = verdict->creature->stats.max_hp;
    if (wanted->hp > most_hp && wanted->hp != fc_creature_hp(verdict->creature))
        return fc_refuse(error, _("its maximum is %d; raise that in the Creature tab"), most_hp);

    return fc_situation_check_height(verdict->scene, verdict->place.ground, wanted->height,
                                     error) &&
           fc_creature_schema.check(&wanted->creature, error) &&
           fc_jump_plan_schema.check(&wanted->creature.jump, error);
}
