/* Finds boxes by place in logarithmic time, which keeps the cost of a whole scene linear. */
#pragma once

#include "fc-length.h"

typedef struct {
    FcLength left;
    FcLength right;
    FcLength bottom;
    FcLength top;
} FcBox;

static inline gboolean fc_boxes_touch(FcBox a, FcBox b)
{
    return a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top;
}

static inline gboolean fc_boxes_overlap(FcBox a, FcBox b)
{
    return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

/* To touch this is to overlap the box. */
static inline FcBox fc_box_inside(FcBox box)
{
    return (FcBox){box.left + 1, box.right - 1, box.bottom + 1, box.top - 1};
}

static inline FcBox fc_box_union(FcBox a, FcBox b)
{
    return (FcBox){MIN(a.left, b.left), MAX(a.right, b.right), MIN(a.bottom, b.bottom),
                   MAX(a.top, b.top)};
}

static inline FcBox fc_box_between(FcLength x1, FcLength y1, FcLength x2, FcLength y2)
{
    return (FcBox){MIN(x1, x2), MAX(x1, x2), MIN(y1, y2), MAX(y1, y2)};
}

typedef struct FcBoxIndex FcBoxIndex;
typedef FcBox (*FcBoxFunc)(const void *item);

FcBoxIndex *fc_box_index_new(const GPtrArray *items, FcBoxFunc box_of);
void fc_box_index_free(FcBoxIndex *self);

typedef gboolean (*FcPositionTest)(int position, gpointer data);

/* Tests the items that touch the area until one passes. Returns its position, or else -1. */
int fc_box_index_search(const FcBoxIndex *self, FcBox area, FcPositionTest test, gpointer data);

/* The item that spans x with the highest top up to y; of equals, the last. Otherwise -1. */
int fc_box_index_highest(const FcBoxIndex *self, FcLength x, FcLength y);
