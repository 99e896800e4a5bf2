#include "fc-terrain-edit.h"

#include "fc-creature-edit.h"

#define FLOOR_ID "floor"

FcBlock fc_block_with_box(const FcBlock *block, FcBox box)
{
    FcBlock bounded = *block;
    bounded.left = CLAMP(box.left, -FC_MAX_COORDINATE, FC_MAX_COORDINATE - 1);
    bounded.right = CLAMP(box.right, bounded.left + 1, FC_MAX_COORDINATE);
    bounded.top = CLAMP(box.top, 1 - FC_MAX_COORDINATE, FC_MAX_COORDINATE);
    bounded.bottom = CLAMP(box.bottom, -FC_MAX_COORDINATE, bounded.top - 1);
    return bounded;
}

static void lift_buried(FcScene *scene, FcBox area)
{
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        const FcCreature *creature = fc_scene_creature(scene, i);
        if (!fc_boxes_touch(area, (FcBox){creature->x, creature->x, creature->y, creature->y}))
            continue;
        FcLength level = fc_level_clear_of_blocks(scene, creature->x, creature->y);
        if (level != creature->y)
            fc_creature_place(scene, creature->id, creature->x, level);
    }
}

/* Aims the jumps to one block at another or, where that is NULL, clears them. */
static void redirect_jumps(FcScene *scene, const char *from, const char *to)
{
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        FcCreature creature = *fc_scene_creature(scene, i);
        FcJumpPlan *plans[] = {&creature.jump, &creature.start.jump};
        gboolean changed = FALSE;
        for (size_t p = 0; p < G_N_ELEMENTS(plans); p++) {
            if (g_strcmp0(plans[p]->to, from) != 0)
                continue;
            plans[p]->to = to;
            if (!to && plans[p]->kind == FC_JUMP_LONG)
                *plans[p] = fc_jump_plan_none();
            changed = TRUE;
        }
        if (changed)
            fc_scene_put_creature(scene, &creature);
    }
}

void fc_terrain_delete(FcScene *scene, const char *id)
{
    g_autofree char *gone = g_strdup(id);
    fc_list_remove(&scene->blocks, fc_list_find(scene->blocks, gone), 1);
    redirect_jumps(scene, gone, NULL);
}

static const FcBlock *add_like(FcScene *scene, const FcBlock *model, FcBox box)
{
    g_autofree char *id = fc_list_new_id(scene->blocks, model->id);
    FcBlock block = fc_block_with_box(model, box);
    block.id = id;
    return fc_scene_put_block(scene, &block);
}

void fc_terrain_add_floor(FcScene *scene, const FcBlock *ground, FcBox box)
{
    FcBlock model = *ground;
    model.id = FLOOR_ID;
    model.name = NULL;
    add_like(scene, &model, box);
}

gboolean fc_terrain_is_plain_floor(const FcBlock *block)
{
    return g_str_has_prefix(block->id, FLOOR_ID) && !block->name && !block->hazard.count &&
           !block->unknown;
}

/* The widest piece that keeps the old top also keeps the id and the name. */
static void split(FcScene *scene, const FcBlock *block, FcBox hole)
{
    FcBox box = fc_block_box(block);
    FcLength left = MAX(box.left, hole.left);
    FcLength right = MIN(box.right, hole.right);
    FcBox sides[] = {{box.left, left, box.bottom, box.top},
                     {right, box.right, box.bottom, box.top}};
    int wider = box.right - right > left - box.left;
    FcBox pieces[] = {sides[wider],
                      sides[!wider],
                      {left, right, hole.top, box.top},
                      {left, right, box.bottom, hole.bottom}};

    FcBlock model = *block;
    gboolean id_kept = FALSE;
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
        if (pieces[i].left >= pieces[i].right || pieces[i].bottom >= pieces[i].top)
            continue;
        if (id_kept && pieces[i].top == hole.bottom && fc_block_is_solid(block)) {
            fc_terrain_add_floor(scene, block, pieces[i]);
        } else if (id_kept) {
            add_like(scene, &model, pieces[i]);
        } else {
            FcBlock kept = fc_block_with_box(block, pieces[i]);
            fc_scene_put_block(scene, &kept);
            model.name = NULL;
            id_kept = TRUE;
        }
    }
    if (!id_kept)
        fc_terrain_delete(scene, block->id);
}

void fc_terrain_carve(FcScene *scene, FcBox area, const char *spared)
{
    g_autoptr(FcScene) before = fc_scene_copy(scene);
    g_autoptr(GPtrArray) blocks = fc_scene_blocks_touching(before, area);
    for (guint i = 0; i < blocks->len; i++) {
        const FcBlock *block = blocks->pdata[i];
        if (g_strcmp0(block->id, spared) != 0 && fc_boxes_overlap(fc_block_box(block), area))
            split(scene, block, area);
    }
}

const FcBlock *fc_terrain_add(FcScene *scene, FcBox box, FcSurface surface)
{
    FcBlock model;
    fc_record_init(&fc_block_schema, &model);
    model.id = surface == FC_SURFACE_WATER ? "water" : "ledge";
    model.surface = surface;
    if (surface == FC_SURFACE_WATER)
        fc_terrain_carve(scene, box, NULL);
    const FcBlock *added = add_like(scene, &model, box);
    lift_buried(scene, fc_block_box(added));
    return added;
}

/* A pit that goes through all the ground there is gets walls and a floor all the same. */
static void deepen_ground(FcScene *scene, FcBox pit)
{
    g_autoptr(FcScene) before = fc_scene_copy(scene);
    g_autoptr(GPtrArray) blocks = fc_scene_blocks_touching(before, pit);
    for (guint i = 0; i < blocks->len; i++) {
        const FcBlock *block = blocks->pdata[i];
        FcBox box = fc_block_box(block);
        FcLength middle = (MAX(box.left, pit.left) + MIN(box.right, pit.right)) / 2;
        if (!fc_block_is_solid(block) || box.bottom < pit.bottom || !fc_boxes_overlap(box, pit) ||
            fc_block_below(before, middle, box.top - 1))
            continue;
        box.bottom = pit.bottom - FC_FLOOR_THICKNESS;
        FcBlock deeper = fc_block_with_box(block, box);
        fc_scene_put_block(scene, &deeper);
        lift_buried(scene, box);
    }
}

FcBox fc_terrain_pit_bounds(const FcScene *scene, FcBox drawn)
{
    FcBox pit = drawn;
    drawn.top = fc_level_clear_of_blocks(scene, (drawn.left + drawn.right) / 2, drawn.top);
    g_autoptr(GPtrArray) blocks = fc_scene_blocks_touching(scene, drawn);
    FcLength surface = G_MININT;
    for (guint i = 0; i < blocks->len; i++)
        if (fc_boxes_overlap(fc_block_box(blocks->pdata[i]), drawn))
            surface = MAX(surface, ((const FcBlock *)blocks->pdata[i])->top);
    if (surface != G_MININT)
        pit.top = MIN(drawn.top, surface);
    return pit;
}

const FcBlock *fc_terrain_dig(FcScene *scene, FcBox pit)
{
    FcLength middle = (pit.left + pit.right) / 2;
    pit = fc_terrain_pit_bounds(scene, pit);
    deepen_ground(scene, pit);
    fc_terrain_carve(scene, pit, NULL);
    return fc_block_below(scene, middle, pit.bottom);
}

typedef struct {
    FcLength right;
    FcLength up;
} Shift;

/* How far a block, which may be NULL, has moved. One that is resized carries nobody sideways. */
static Shift shift_of(const FcScene *scene, const FcBlock *old)
{
    const FcBlock *now = old ? fc_scene_find_block(scene, old->id) : NULL;
    if (now == old)
        return (Shift){0};
    gboolean slid = now->left - old->left == now->right - old->right;
    return (Shift){slid ? now->left - old->left : 0, now->top - old->top};
}

static const FcBlock *block_underfoot(const FcScene *scene, FcBox area, FcLength x, FcLength y)
{
    const FcBlock *below =
        fc_boxes_touch(area, (FcBox){x, x, y, y}) ? fc_block_below(scene, x, y) : NULL;
    return below && below->top == y ? below : NULL;
}

static gboolean move_by(Shift shift, FcLength *x, FcLength *y, FcLength *fallen)
{
    if (shift.right == 0 && shift.up == 0)
        return FALSE;
    *x = fc_length_clamp(*x + shift.right);
    *y = fc_length_clamp(*y + shift.up);
    *fallen = 0;
    return TRUE;
}

static void carry_riders(FcScene *scene, const FcScene *before, FcBox area)
{
    for (int i = 0; i < fc_scene_n_creatures(before); i++) {
        const FcCreature *old = fc_scene_creature(before, i);
        Shift now = shift_of(scene, old->clinging ? fc_block_clung_to(before, old)
                                                  : block_underfoot(before, area, old->x, old->y));
        Shift at_start = shift_of(scene, block_underfoot(before, area, old->start.x, old->start.y));
        if (!now.right && !now.up && !at_start.right && !at_start.up)
            continue;
        FcCreature rider = *old;
        move_by(at_start, &rider.start.x, &rider.start.y, &rider.start.fallen);
        if (move_by(now, &rider.x, &rider.y, &rider.fallen))
            rider.y = fc_level_clear_of_blocks(scene, rider.x, rider.y);
        fc_scene_put_creature(scene, &rider);
    }
}

static void update_blocks(FcScene *scene, const FcBlock *changed, int count)
{
    g_autoptr(FcScene) before = fc_scene_copy(scene);
    FcBox area = {G_MAXINT, G_MININT, G_MAXINT, G_MININT};
    for (int i = 0; i < count; i++) {
        const FcBlock *old = fc_scene_find_block(before, changed[i].id);
        area = fc_box_union(area, fc_box_union(fc_block_box(old), fc_block_box(&changed[i])));
        fc_scene_put_block(scene, &changed[i]);
    }
    carry_riders(scene, before, area);
    lift_buried(scene, area);
}

void fc_terrain_update(FcScene *scene, const FcBlock *changed)
{
    update_blocks(scene, changed, 1);
}

void fc_terrain_plan_resize(GArray *changes, const FcBlock *block, FcBox box)
{
    FcBlock changed = fc_block_with_box(block, box);
    g_array_append_val(changes, changed);
}

void fc_terrain_update_all(FcScene *scene, const GArray *changes)
{
    update_blocks(scene, &g_array_index(changes, FcBlock, 0), (int)changes->len);
}
