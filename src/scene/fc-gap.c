#include "fc-gap.h"

#define SEARCHED_FOR_LEDGES FC_FEET(200)

FcLength fc_gap_narrowest(const FcCreature *jumper)
{
    return fc_stats_width(&jumper->stats) / 2;
}

static gboolean is_solid(int position, gpointer scene)
{
    return fc_block_is_solid(fc_scene_block(scene, position));
}

static const FcBlock *in_the_way(const FcScene *scene, const FcCreature *jumper, FcLength from,
                                 FcLength to, FcLength level)
{
    FcBox passage = fc_box_between(from, level, to, level + fc_stats_height(&jumper->stats));
    int position = fc_box_index_search(fc_list_places(scene->blocks), fc_box_inside(passage),
                                       is_solid, (gpointer)scene);
    return position >= 0 ? fc_scene_block(scene, position) : NULL;
}

static const FcBlock *find_obstacle(const FcScene *scene, const FcCreature *jumper,
                                    const FcGap *gap)
{
    const FcBlock *block = in_the_way(scene, jumper, jumper->x, gap->near_edge, gap->near.top);
    if (!block)
        block = in_the_way(scene, jumper, gap->near_edge, gap->far_edge,
                           MAX(gap->near.top, gap->far.top));
    if (!block)
        block =
            in_the_way(scene, jumper, gap->far_edge, gap->far_edge + gap->direction, gap->far.top);
    return block;
}

/* Where the ledges overlap, the creature crosses at the nearest end of the upper one. */
static void place_overlapping_edges(FcGap *gap, FcLength x)
{
    FcLedge upper = gap->far.top > gap->near.top ? gap->far : gap->near;
    FcLedge lower = gap->far.top > gap->near.top ? gap->near : gap->far;
    gboolean left_serves = lower.left < upper.left;
    gboolean right_serves = lower.right > upper.right;
    gboolean by_left =
        left_serves != right_serves ? left_serves : ABS(x - upper.left) < ABS(x - upper.right);
    gap->near_edge = gap->far_edge = by_left ? upper.left : upper.right;
    gap->direction = by_left == (gap->far.top > gap->near.top) ? 1 : -1;
}

FcGap fc_gap_measure(const FcScene *scene, const FcBlock *near, const FcBlock *far, FcJump *jump)
{
    FcGap gap = {.near = fc_ledge_of(scene, near), .far = fc_ledge_of(scene, far)};
    if (gap.far.left >= gap.near.right) {
        gap.direction = 1;
        gap.near_edge = gap.near.right;
        gap.far_edge = gap.far.left;
    } else if (gap.far.right <= gap.near.left) {
        gap.direction = -1;
        gap.near_edge = gap.near.left;
        gap.far_edge = gap.far.right;
    } else {
        place_overlapping_edges(&gap, jump->jumper->x);
    }
    gap.middle = (gap.near_edge + gap.far_edge) / 2;

    FcLength width = ABS(gap.far_edge - gap.near_edge);
    jump->far = far;
    jump->rise = gap.far.top - gap.near.top;
    jump->room = ABS(gap.near_edge - jump->jumper->x);
    jump->gap = width < fc_gap_narrowest(jump->jumper) ? 0 : width;
    if (jump->gap > 0) {
        jump->obstacle = find_obstacle(scene, jump->jumper, &gap);
        jump->floor = fc_block_below(scene, gap.middle, gap.near.top);
        jump->drop = jump->floor ? gap.near.top - jump->floor->top : 0;
    }
    return gap;
}

const FcBlock *fc_next_jump_target(const FcScene *scene, const FcCreature *jumper, int direction)
{
    FcBox area = {jumper->x - SEARCHED_FOR_LEDGES, jumper->x + SEARCHED_FOR_LEDGES,
                  -FC_MAX_COORDINATE, jumper->y + SEARCHED_FOR_LEDGES};
    g_autoptr(GPtrArray) ledges = fc_ledges_in(scene, area, jumper, G_MAXUINT);
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    const FcBlock *aimed = fc_scene_find_block(scene, jumper->jump.to);
    int n_across = 0;
    for (guint i = 0; i < ledges->len; i++) {
        FcJump jump = {.jumper = jumper};
        if (fc_gap_measure(scene, fc_place_of(scene, jumper).ground, ledges->pdata[i], &jump)
                .direction == direction)
            g_ptr_array_insert(targets, jump.gap > 0 ? n_across++ : -1, ledges->pdata[i]);
    }
    for (guint i = 0; aimed && i < targets->len; i++)
        if (fc_is_same_ledge(scene, aimed, targets->pdata[i]))
            return targets->pdata[(i + 1) % targets->len];
    return targets->len > 0 ? targets->pdata[0] : NULL;
}
