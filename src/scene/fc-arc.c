#include "fc-arc.h"

#include <math.h>

#define POINTS_A_SIDE 16
#define LIP_CLEARANCE (FC_FOOT / 4.0)
#define BOTTOMLESS_DROP FC_FEET(40)
#define FLATTEST_POWER 64

static void add_point(FcArc *arc, double x, double y)
{
    arc->points[arc->n_points++] = (FcPoint){x, y};
}

/* Two half curves that meet at the apex. A power of 2 is a parabola; higher ones are squarer. */
static FcArc sample(FcPoint from, FcPoint apex, FcPoint to, int power)
{
    FcArc arc = {0};
    for (int i = -POINTS_A_SIDE; i <= POINTS_A_SIDE; i++) {
        FcPoint end = i < 0 ? from : to;
        double share = (double)ABS(i) / POINTS_A_SIDE;
        add_point(&arc, apex.x + (end.x - apex.x) * share,
                  apex.y + (end.y - apex.y) * pow(share, power));
    }
    return arc;
}

static gboolean segment_enters(FcPoint a, FcPoint b, const FcBlock *block)
{
    if (a.x == b.x || MAX(a.x, b.x) <= block->left || MIN(a.x, b.x) >= block->right)
        return FALSE;
    double slope = (b.y - a.y) / (b.x - a.x);
    double y1 = a.y + slope * (CLAMP(a.x, block->left, block->right) - a.x);
    double y2 = a.y + slope * (CLAMP(b.x, block->left, block->right) - a.x);
    return MIN(y1, y2) < block->top - 0.5 && MAX(y1, y2) > block->bottom + 0.5;
}

static gboolean enters_any(const FcArc *arc, const GPtrArray *blocks)
{
    for (guint b = 0; b < blocks->len; b++)
        for (int i = 1; i < arc->n_points && fc_block_is_solid(blocks->pdata[b]); i++)
            if (segment_enters(arc->points[i - 1], arc->points[i], blocks->pdata[b]))
                return TRUE;
    return FALSE;
}

/* As near to a parabola as the blocks allow, and at its top no later than the far edge. */
static FcArc leap(const FcVerdict *jump, double top, FcPoint to)
{
    const FcGap *gap = &jump->gap;
    FcPoint from = {gap->near_edge, gap->near.top};
    top = MAX(top, MAX(from.y, to.y));
    g_autoptr(GPtrArray) blocks = fc_scene_blocks_touching(
        jump->scene, fc_box_between((int)from.x, (int)MIN(from.y, to.y), (int)to.x, (int)top));
    for (guint i = 0; i < blocks->len; i++) {
        const FcBlock *roof = blocks->pdata[i];
        if (fc_block_is_solid(roof) && roof->bottom > MAX(from.y, to.y))
            top = MIN(top, roof->bottom);
    }

    double up = sqrt(top - from.y);
    double down = sqrt(top - to.y);
    double run = fabs(to.x - from.x) * (up + down > 0 ? up / (up + down) : 0.5);
    FcPoint apex = {from.x + gap->direction * MIN(run, ABS(gap->far_edge - gap->near_edge)), top};

    FcArc arc = sample(from, apex, to, 2);
    for (int power = 4; power <= FLATTEST_POWER && enters_any(&arc, blocks); power *= 2)
        arc = sample(from, apex, to, power);
    return arc;
}

static FcPoint hanging_place(const FcVerdict *jump)
{
    const FcGap *gap = &jump->gap;
    const FcStats *stats = &jump->creature->stats;
    FcLength x =
        gap->far_edge - gap->direction * MAX(0, MIN(fc_stats_width(stats), jump->jump.gap - 2) /
                                                    2); /* nearer the far wall */
    FcLength y = gap->far.top - jump->jump_facts.reach;
    const FcBlock *below = fc_block_below(jump->scene, x, gap->far.top - 1);
    return (FcPoint){x, fc_length_clamp(below ? MAX(y, below->top) : y)};
}

static FcArc fall_into_gap(const FcVerdict *jump)
{
    const FcGap *gap = &jump->gap;
    double drop = jump->jump.floor ? jump->jump.drop : BOTTOMLESS_DROP;
    FcArc arc = leap(jump, gap->near.top + LIP_CLEARANCE,
                     (FcPoint){gap->middle, gap->near.top - MIN(drop, jump->jump.gap)});
    add_point(&arc, gap->middle, MAX(gap->near.top - drop, -FC_MAX_COORDINATE));
    return arc;
}

FcArc fc_arc_of_outcome(const FcVerdict *jump, FcOutcome outcome)
{
    const FcGap *gap = &jump->gap;
    double top = gap->near.top + jump->jump_facts.lift;
    if (outcome == FC_OUTCOME_FALL)
        return fall_into_gap(jump);
    if (outcome == FC_OUTCOME_CLING || outcome == FC_OUTCOME_STUNNED)
        return leap(jump, top, hanging_place(jump));

    FcLength inside = gap->far_edge + gap->direction * fc_gap_narrowest(jump->creature);
    return leap(jump, MAX(top, MAX(gap->near.top, gap->far.top) + LIP_CLEARANCE),
                (FcPoint){fc_ledge_foothold(gap->far, jump->creature, inside), gap->far.top});
}

FcArc fc_arc_of_near_miss(const FcVerdict *jump)
{
    const FcGap *gap = &jump->gap;
    return leap(jump, gap->near.top + jump->jump_facts.lift * 0.55,
                (FcPoint){gap->far_edge, gap->far.top - 1.5 * FC_FOOT});
}

FcOutcome fc_arc_aim(const FcVerdict *jump)
{
    const FcChance *outcomes = jump->odds->outcomes;
    if (jump->jump_facts.approach != FC_APPROACH_AUTO)
        return jump->jump_facts.approach == FC_APPROACH_GRAB ? FC_OUTCOME_CLING : FC_OUTCOME_LAND;
    return outcomes[FC_OUTCOME_CLING].possible && !jump->jump_facts.check ? FC_OUTCOME_CLING
                                                                          : FC_OUTCOME_LAND;
}

static double segment_length(const FcArc *arc, int end)
{
    return hypot(arc->points[end].x - arc->points[end - 1].x,
                 arc->points[end].y - arc->points[end - 1].y);
}

FcPoint fc_arc_point_at(const FcArc *arc, double progress)
{
    double left = 0;
    for (int i = 1; i < arc->n_points; i++)
        left += segment_length(arc, i) * progress;
    for (int i = 1; i < arc->n_points; i++) {
        double length = segment_length(arc, i);
        if (left < length) {
            FcPoint a = arc->points[i - 1];
            FcPoint b = arc->points[i];
            return (FcPoint){a.x + (b.x - a.x) * left / length, a.y + (b.y - a.y) * left / length};
        }
        left -= length;
    }
    return fc_arc_end(arc);
}
