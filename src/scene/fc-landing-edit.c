#include "fc-landing-edit.h"

#include "fc-terrain-edit.h"

const FcBlock *fc_landing_of(const FcVerdict *verdict)
{
    return verdict->kind == FC_VERDICT_JUMP ? verdict->jump.floor : verdict->place.ground;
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
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(FcBlock));
    for (guint i = 0; i < around->len; i++) {
        const FcBlock *block = around->pdata[i];
        FcBox box = fc_block_box(block);
        gboolean is_wall = fc_block_is_solid(block) && block->top >= old->top &&
                           (block->right == old->left || block->left == old->right);
        if (rests_on(old, block)) {
            box.top = bottom;
            box.bottom = MIN(box.bottom, bottom - FC_FLOOR_THICKNESS);
            fc_terrain_plan_resize(changes, block, box);
        } else if (is_wall && box.bottom > bottom) {
            box.bottom = bottom;
            fc_terrain_plan_resize(changes, block, box);
        }
    }
    fc_terrain_update_all(scene, changes);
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
    FcLength bottom = ground->top - FC_POOL_DEPTH;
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

/* So that trying water, and going back to the old surface, leaves the ground in one piece. */
static void take_back_bed(FcScene *scene, const char *id)
{
    FcBlock block = *fc_scene_find_block(scene, id);
    const FcBlock *bed = fc_block_below(scene, (block.left + block.right) / 2, block.bottom);
    if (!bed || !fc_terrain_is_plain_floor(bed) || bed->surface != block.surface ||
        bed->top != block.bottom || bed->left != block.left || bed->right != block.right)
        return;
    block.bottom = bed->bottom;
    fc_scene_put_block(scene, &block);
    fc_terrain_delete(scene, bed->id);
}

void fc_landing_set_surface(FcScene *scene, const FcVerdict *verdict, FcSurface surface)
{
    const FcBlock *ground = fc_landing_of(verdict);
    FcLength depth = surface == FC_SURFACE_WATER ? FC_POOL_DEPTH : FC_FLOOR_THICKNESS;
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
    else if (!is_patch)
        take_back_bed(scene, ground->id);
}

void fc_landing_set_level(FcScene *scene, const char *floor_id, FcLength top)
{
    const FcBlock *floor = fc_scene_find_block(scene, floor_id);
    FcLength bottom = fc_block_is_solid(floor) ? MIN(floor->bottom, top - FC_FLOOR_THICKNESS)
                                               : top - fc_block_depth(floor);
    set_vertical_bounds(scene, floor_id, top, bottom);
}

/* Only the gap changes: ground that runs on under the ledges is dug into, or built on. */
void fc_landing_set_drop(FcScene *scene, const FcVerdict *jump, FcLength drop)
{
    const FcBlock *floor = jump->jump.floor;
    FcBox gap = width_of_landing(jump);
    FcLength level = jump->gap.near.top - drop;
    if (floor && floor->left >= gap.left && floor->right <= gap.right)
        fc_landing_set_level(scene, floor->id, level);
    else if (floor && level < floor->top)
        fc_terrain_dig(scene, (FcBox){gap.left, gap.right, level, floor->top});
    else
        fc_terrain_add(
            scene,
            (FcBox){gap.left, gap.right, floor ? floor->top : level - FC_FLOOR_THICKNESS, level},
            floor ? floor->surface : FC_SURFACE_STONE);
}

void fc_landing_set_depth(FcScene *scene, const FcBlock *water, FcLength depth)
{
    set_vertical_bounds(scene, water->id, water->top, water->top - depth);
}
