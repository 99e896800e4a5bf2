#include "fc-place.h"

#define SHOWN_GROUND_DEPTH FC_FEET(12)

const FcBlock *fc_block_below(const FcScene *scene, FcLength x, FcLength y)
{
    int position = fc_box_index_highest(fc_list_places(scene->blocks), x, y);
    return position >= 0 ? fc_scene_block(scene, position) : NULL;
}

static const FcBlock *highest_block_around(const FcScene *scene, FcLength x, FcLength y)
{
    g_autoptr(GPtrArray) around = fc_scene_blocks_touching(scene, (FcBox){x, x, y, y});
    const FcBlock *highest = NULL;
    for (guint i = 0; i < around->len; i++) {
        const FcBlock *block = around->pdata[i];
        if (!highest || block->top >= highest->top)
            highest = block;
    }
    return highest;
}

FcPlace fc_place_of(const FcScene *scene, const FcCreature *creature)
{
    const FcBlock *below = fc_block_below(scene, creature->x, creature->y);
    FcPlace place = {FC_STATE_FALLING, below, below ? creature->y - below->top : 0};
    if (creature->clinging) {
        place.state = FC_STATE_CLINGING;
        return place;
    }
    const FcBlock *underfoot =
        below && place.height == 0 ? below : highest_block_around(scene, creature->x, creature->y);
    if (underfoot)
        return (FcPlace){FC_STATE_STANDING, underfoot, 0};
    if (creature->support == FC_SUPPORT_HELD ||
        (creature->support == FC_SUPPORT_TUMBLING && creature->stats.hover))
        place.state = FC_STATE_HELD;
    else if (!below)
        place.state = FC_STATE_BOTTOMLESS;
    return place;
}

FcLength fc_level_clear_of_blocks(const FcScene *scene, FcLength x, FcLength y)
{
    for (;;) {
        g_autoptr(GPtrArray) around = fc_scene_blocks_touching(scene, (FcBox){x, x, y, y});
        const FcBlock *below = fc_block_below(scene, x, y);
        gboolean has_footing = below && below->top == y;
        FcLength lifted = y;
        for (guint i = 0; i < around->len; i++) {
            const FcBlock *block = around->pdata[i];
            /* One who stands at the very foot of a wall is beside it. */
            if (!has_footing || (block->left < x && x < block->right))
                lifted = MAX(lifted, block->top);
        }
        if (lifted == y)
            return y;
        y = lifted;
    }
}

FcLength fc_pit_depth(const FcScene *scene, const FcBlock *floor)
{
    FcLength above = floor->top + 1;
    FcLength rim = MIN(fc_level_clear_of_blocks(scene, floor->left - 1, above),
                       fc_level_clear_of_blocks(scene, floor->right + 1, above));
    gboolean is_open =
        fc_level_clear_of_blocks(scene, (floor->left + floor->right) / 2, above) == above;
    return is_open && rim > above ? rim - floor->top : 0;
}

GPtrArray *fc_creatures_underneath(const FcScene *scene, const FcCreature *faller,
                                   const FcBlock *ground)
{
    FcBox width = fc_creature_box(faller);
    GPtrArray *found = fc_scene_creatures_touching(
        scene, (FcBox){width.left + 1, width.right - 1, ground->top, ground->top});
    guint kept = 0;
    for (guint i = 0; i < found->len; i++) {
        const FcCreature *other = found->pdata[i];
        if (other->y == ground->top && !g_str_equal(other->id, faller->id))
            found->pdata[kept++] = found->pdata[i];
    }
    g_ptr_array_set_size(found, (int)kept);
    return found;
}

const FcBlock *fc_block_clung_to(const FcScene *scene, const FcCreature *creature)
{
    FcBox arms = fc_creature_box(creature);
    arms.top = creature->y + 2 * fc_stats_standing_reach(&creature->stats);
    g_autoptr(GPtrArray) near = fc_scene_blocks_touching(scene, arms);
    FcLength hands = creature->y + fc_stats_standing_reach(&creature->stats);
    const FcBlock *best = NULL;
    gint64 least_stretch = G_MAXINT64;
    for (guint i = 0; i < near->len; i++) {
        const FcBlock *block = near->pdata[i];
        FcLength aside = ABS(CLAMP(creature->x, block->left, block->right) - creature->x);
        gint64 stretch = (gint64)aside * G_MAXINT + ABS(block->top - hands); /* the wall first */
        if (block->top > creature->y && block->top <= arms.top && stretch < least_stretch) {
            best = block;
            least_stretch = stretch;
        }
    }
    return best;
}

FcBox fc_scene_extent(const FcScene *scene, gboolean with_hidden)
{
    FcBox extent = {G_MAXINT, G_MININT, G_MAXINT, G_MININT};
    for (int i = 0; i < fc_scene_n_blocks(scene); i++) {
        const FcBlock *block = fc_scene_block(scene, i);
        FcBox box = fc_block_box(block);
        if (fc_block_is_solid(block))
            box.bottom = MAX(box.bottom, box.top - SHOWN_GROUND_DEPTH);
        extent = fc_box_union(extent, box);
    }
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        const FcCreature *creature = fc_scene_creature(scene, i);
        FcBox box = fc_creature_box(creature);
        box.left -= FC_SQUARE / 2;
        box.right += FC_SQUARE / 2;
        if (creature->jump.kind == FC_JUMP_HIGH && with_hidden)
            box.top = MAX(box.top, creature->y + creature->jump.height);
        const FcBlock *far = fc_scene_find_block(scene, creature->jump.to);
        if (far) /* for the token at the end of its arc */
            box.top = MAX(box.top, far->top + fc_stats_width(&creature->stats));
        if (with_hidden || !creature->hidden)
            extent = fc_box_union(extent, box);
    }
    if (extent.left > extent.right)
        return (FcBox){FC_FEET(-40), FC_FEET(40), FC_FEET(-10), FC_FEET(50)};
    return extent;
}
