/* The path of a creature's feet, for drawing a jump and for moving the creature along it. */
#pragma once

#include "fc-verdict.h"

#define FC_ARC_MAX_POINTS 36

/* In the units of FcLength. */
typedef struct {
    double x;
    double y;
} FcPoint;

typedef struct {
    int n_points;
    FcPoint points[FC_ARC_MAX_POINTS];
} FcArc;

/* From the edge to where the outcome of a planned long jump leaves the creature. */
FcArc fc_arc_of_outcome(const FcVerdict *jump, FcOutcome outcome);

/* From the edge to just under the far lip. */
FcArc fc_arc_of_near_miss(const FcVerdict *jump);

/* What the jumper is trying for: to land, or to catch the edge. */
FcOutcome fc_arc_aim(const FcVerdict *jump);

static inline FcPoint fc_arc_end(const FcArc *arc)
{
    return arc->points[arc->n_points - 1];
}

/* The point this far, from 0 to 1, along the arc's length. */
FcPoint fc_arc_point_at(const FcArc *arc, double progress);
