#include "fc-gap-edit.h"

#include "fc-creature-edit.h"
#include "fc-terrain-edit.h"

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
void fc_gap_set_width(FcScene *scene, const FcVerdict *jump, FcLength width)
{
    const FcGap *gap = &jump->gap;
    FcLength shift = gap->near_edge + gap->direction * width - gap->far_edge;
    g_autoptr(GPtrArray) blocks = blocks_at_far_ledge(jump);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(FcBlock));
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
            fc_terrain_plan_resize(changes, block, box);
        else
            fc_terrain_delete(scene, block->id);
    }
    fc_terrain_update_all(scene, changes);

    /* Nobody is left in the air where the edge was. */
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        const FcCreature *other = fc_scene_creature(scene, i);
        FcLength beyond = (other->x - gap->far_edge) * gap->direction;
        if (other->y == gap->far.top && beyond >= 0 && beyond < shift * gap->direction)
            fc_creature_place(scene, other->id,
                              gap->far_edge + shift + gap->direction * FC_SQUARE / 2, other->y);
    }
}

void fc_gap_set_rise(FcScene *scene, const FcVerdict *jump, FcLength rise)
{
    g_autoptr(GPtrArray) blocks = blocks_at_far_ledge(jump);
    g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(FcBlock));
    for (guint i = 0; i < blocks->len; i++) {
        const FcBlock *block = blocks->pdata[i];
        FcBox box = fc_block_box(block);
        box.top = jump->gap.near.top + rise;
        if (fc_block_depth(block) <= FC_FLOOR_THICKNESS || box.bottom >= box.top)
            box.bottom = box.top - MIN(fc_block_depth(block), FC_FLOOR_THICKNESS);
        if (belongs_to(block, jump))
            fc_terrain_plan_resize(changes, block, box);
    }
    fc_terrain_update_all(scene, changes);
}
