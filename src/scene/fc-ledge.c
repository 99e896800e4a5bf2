#include "fc-ledge.h"

#include <stdlib.h>

typedef struct {
    FcLedge span;
    guint position;
} Plank;

typedef struct {
    FcLedge span;
    guint first_block; /* which tells one ledge from another */
} Membership;

static int compare_planks(const void *a, const void *b)
{
    const FcLedge *first = a;
    const FcLedge *second = b;
    return first->top != second->top ? first->top - second->top : first->left - second->left;
}

static void *find_all_ledges(const GPtrArray *blocks)
{
    Membership *ledges = g_new(Membership, blocks->len + 1);
    g_autofree Plank *planks = g_new(Plank, blocks->len + 1);
    size_t count = 0;
    for (guint i = 0; i < blocks->len; i++) {
        const FcBlock *block = blocks->pdata[i];
        ledges[i] = (Membership){{block->left, block->right, block->top}, i};
        if (fc_block_is_solid(block))
            planks[count++] = (Plank){ledges[i].span, i};
    }
    qsort(planks, count, sizeof *planks, compare_planks);

    for (size_t first = 0, end = 0; first < count; first = end) {
        FcLedge ledge = planks[first].span;
        for (; end < count && planks[end].span.top == ledge.top &&
               planks[end].span.left <= ledge.right;
             end++)
            ledge.right = MAX(ledge.right, planks[end].span.right);
        for (size_t i = first; i < end; i++)
            ledges[planks[i].position] = (Membership){ledge, planks[first].position};
    }
    return ledges;
}

static const Membership *membership_of(const FcScene *scene, const FcBlock *block)
{
    const Membership *ledges = fc_list_derived(scene->blocks, find_all_ledges);
    return &ledges[fc_list_find(scene->blocks, block->id)];
}

FcLedge fc_ledge_of(const FcScene *scene, const FcBlock *block)
{
    return membership_of(scene, block)->span;
}

gboolean fc_is_same_ledge(const FcScene *scene, const FcBlock *a, const FcBlock *b)
{
    return membership_of(scene, a)->first_block == membership_of(scene, b)->first_block;
}

gboolean fc_block_is_buried(const FcScene *scene, const FcBlock *block)
{
    FcLength middle = (block->left + block->right) / 2;
    g_autoptr(GPtrArray) above =
        fc_scene_blocks_touching(scene, (FcBox){middle, middle, block->top + 1, block->top + 1});
    for (guint i = 0; i < above->len; i++) {
        const FcBlock *cover = above->pdata[i];
        if (cover->left <= block->left && cover->right >= block->right)
            return TRUE;
    }
    return FALSE;
}

static int distance_to(const FcBlock *block, const FcCreature *creature)
{
    return ABS(CLAMP(creature->x, block->left, block->right) - creature->x) +
           ABS(block->top - creature->y);
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer creature)
{
    return distance_to(*(FcBlock *const *)a, creature) -
           distance_to(*(FcBlock *const *)b, creature);
}

static gboolean is_new_ledge(guint8 *seen, const FcScene *scene, const FcBlock *block)
{
    guint ledge = membership_of(scene, block)->first_block;
    gboolean is_new = !seen[ledge];
    seen[ledge] = TRUE;
    return is_new;
}

GPtrArray *fc_ledges_in(const FcScene *scene, FcBox area, const FcCreature *creature, guint most)
{
    g_autoptr(GPtrArray) blocks = fc_scene_blocks_touching(scene, area);
    g_autofree guint8 *seen = g_new0(guint8, scene->blocks->items->len);
    GPtrArray *ledges = g_ptr_array_new();
    const FcBlock *own = fc_place_of(scene, creature).ground;
    if (own)
        is_new_ledge(seen, scene, own);
    g_ptr_array_sort_with_data(blocks, compare_distances, (gpointer)creature);
    for (guint i = 0; i < blocks->len && ledges->len < most; i++) {
        const FcBlock *block = blocks->pdata[i];
        if (block->top <= area.top && !fc_block_is_buried(scene, block) &&
            is_new_ledge(seen, scene, block))
            g_ptr_array_add(ledges, blocks->pdata[i]);
    }
    return ledges;
}

FcLength fc_ledge_foothold(FcLedge ledge, const FcCreature *creature, FcLength x)
{
    FcLength inset = MIN(fc_stats_width(&creature->stats), ledge.right - ledge.left) / 2;
    return CLAMP(x, ledge.left + inset, ledge.right - inset);
}
