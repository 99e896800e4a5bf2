/* A packed R-tree: entries are sorted into tiles, under a complete binary tree of bounds. */

#include "fc-box-index.h"

#include <math.h>
#include <stdlib.h>

#define LEAF_SIZE 8

typedef struct {
    FcBox box;
    int position;
} Entry;

typedef struct {
    FcBox box;
    FcLength lowest_top;
} Node;

struct FcBoxIndex {
    Entry *entries;
    int n_entries;
    Node *nodes; /* node n has children 2n and 2n + 1, and the leaves come last */
    int n_leaves;
};

static const Node empty_node = {{G_MAXINT, G_MININT, G_MAXINT, G_MININT}, G_MAXINT};

static int compare_centres(const void *a, const void *b)
{
    const FcBox *first = a;
    const FcBox *second = b;
    return first->left + first->right - second->left - second->right;
}

static int compare_tops(const void *a, const void *b)
{
    return ((const FcBox *)a)->top - ((const FcBox *)b)->top;
}

static Node join(Node a, Node b)
{
    return (Node){fc_box_union(a.box, b.box), MIN(a.lowest_top, b.lowest_top)};
}

static void sort_into_tiles(Entry *entries, int count)
{
    int strip = LEAF_SIZE * (int)ceil(sqrt((double)count / LEAF_SIZE));
    qsort(entries, (size_t)count, sizeof *entries, compare_centres);
    for (int start = 0; start < count; start += strip)
        qsort(entries + start, (size_t)MIN(strip, count - start), sizeof *entries, compare_tops);
}

FcBoxIndex *fc_box_index_new(const GPtrArray *items, FcBoxFunc box_of)
{
    FcBoxIndex *self = g_new(FcBoxIndex, 1);
    self->n_entries = (int)items->len;
    self->entries = g_new(Entry, items->len + 1);
    for (int i = 0; i < self->n_entries; i++)
        self->entries[i] = (Entry){box_of(items->pdata[i]), i};
    sort_into_tiles(self->entries, self->n_entries);

    self->n_leaves = 1;
    while (self->n_leaves * LEAF_SIZE < self->n_entries)
        self->n_leaves *= 2;
    self->nodes = g_new(Node, 2 * (size_t)self->n_leaves);
    for (int leaf = 0; leaf < self->n_leaves; leaf++) {
        Node node = empty_node;
        for (int i = leaf * LEAF_SIZE; i < MIN((leaf + 1) * LEAF_SIZE, self->n_entries); i++)
            node = join(node, (Node){self->entries[i].box, self->entries[i].box.top});
        self->nodes[self->n_leaves + leaf] = node;
    }
    for (size_t node = (size_t)self->n_leaves - 1; node > 0; node--)
        self->nodes[node] = join(self->nodes[2 * node], self->nodes[2 * node + 1]);
    return self;
}

void fc_box_index_free(FcBoxIndex *self)
{
    g_free(self->entries);
    g_free(self->nodes);
    g_free(self);
}

static int search(const FcBoxIndex *self, int node, FcBox area, FcPositionTest test, gpointer data)
{
    if (!fc_boxes_touch(self->nodes[node].box, area))
        return -1;
    if (node < self->n_leaves) {
        int found = search(self, 2 * node, area, test, data);
        return found >= 0 ? found : search(self, 2 * node + 1, area, test, data);
    }
    int first = (node - self->n_leaves) * LEAF_SIZE;
    for (int i = first; i < MIN(first + LEAF_SIZE, self->n_entries); i++)
        if (fc_boxes_touch(self->entries[i].box, area) && test(self->entries[i].position, data))
            return self->entries[i].position;
    return -1;
}

int fc_box_index_search(const FcBoxIndex *self, FcBox area, FcPositionTest test, gpointer data)
{
    return search(self, 1, area, test, data);
}

static void find_highest(const FcBoxIndex *self, int node, FcLength x, FcLength y, Entry *best)
{
    const Node *bounds = &self->nodes[node];
    if (x < bounds->box.left || x > bounds->box.right || bounds->lowest_top > y ||
        bounds->box.top < best->box.top)
        return;
    if (node < self->n_leaves) {
        find_highest(self, 2 * node + 1, x, y, best);
        find_highest(self, 2 * node, x, y, best);
        return;
    }
    int first = (node - self->n_leaves) * LEAF_SIZE;
    for (int i = first; i < MIN(first + LEAF_SIZE, self->n_entries); i++) {
        const Entry *entry = &self->entries[i];
        if (x < entry->box.left || x > entry->box.right || entry->box.top > y)
            continue;
        if (entry->box.top > best->box.top ||
            (entry->box.top == best->box.top && entry->position > best->position))
            *best = *entry;
    }
}

int fc_box_index_highest(const FcBoxIndex *self, FcLength x, FcLength y)
{
    Entry best = {{.top = G_MININT}, -1};
    find_highest(self, 1, x, y, &best);
    return best.position;
}
