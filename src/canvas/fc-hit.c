#include "fc-hit.h"

#include "fc-tokens.h"

#include <math.h>

#define EDGE_PIXELS 5

gboolean fc_has_jump_handle(FcEditor *editor)
{
    return fc_editor_get_selection(editor)->creatures->len == 1 && fc_editor_get_verdict(editor) &&
           fc_editor_get_verdict(editor)->place.state == FC_STATE_STANDING &&
           fc_creature_hp(fc_editor_get_creature(editor)) > 0;
}

static const FcToken *token_at(const GArray *tokens, double x, double y)
{
    for (guint i = tokens->len; i-- > 0;)
        if (fc_circle_contains(&g_array_index(tokens, FcToken, i).rect, x, y))
            return &g_array_index(tokens, FcToken, i);
    return NULL;
}

const FcCreature *fc_hit_creature(const FcScene *scene, const FcView *view, double x, double y)
{
    g_autoptr(GArray) tokens = fc_tokens_lay_out(scene, view, TRUE, NULL);
    const FcToken *token = token_at(tokens, x, y);
    return token ? token->creature : NULL;
}

/* A thin block keeps a middle to move it by: its sides are then only outside it. */
static int side_along(double at, double start, double size, FcSide first, FcSide last)
{
    double inside = size > 3 * EDGE_PIXELS ? EDGE_PIXELS : 0;
    return at < start + inside ? (int)first : at > start + size - inside ? (int)last : 0;
}

static FcHit block_at(FcEditor *editor, const FcView *view, double x, double y)
{
    FcPoint first = fc_view_unproject(view, x - EDGE_PIXELS, y - EDGE_PIXELS);
    FcPoint last = fc_view_unproject(view, x + EDGE_PIXELS, y + EDGE_PIXELS);
    g_autoptr(GPtrArray) near = fc_scene_blocks_touching(
        fc_editor_get_scene(editor),
        fc_box_between(fc_length_snap(first.x, 1), fc_length_snap(first.y, 1),
                       fc_length_snap(last.x, 1), fc_length_snap(last.y, 1)));

    FcHit hit = {FC_HIT_SKY};
    int best_rank = -1;
    for (guint i = 0; i < near->len; i++) {
        const FcBlock *block = near->pdata[i];
        graphene_rect_t rect = fc_view_rect(view, fc_block_box(block));
        int sides = side_along(x, rect.origin.x, rect.size.width, FC_SIDE_LEFT, FC_SIDE_RIGHT) |
                    side_along(y, rect.origin.y, rect.size.height, FC_SIDE_TOP, FC_SIDE_BOTTOM);
        int rank =
            sides && block == fc_editor_get_block(editor)
                ? 2
                : graphene_rect_contains_point(&rect, &(graphene_point_t){(float)x, (float)y});
        if (rank >= best_rank) {
            hit = (FcHit){FC_HIT_BLOCK, block->id, sides};
            best_rank = rank;
        }
    }
    return hit;
}

FcHit fc_hit_test(FcEditor *editor, const FcView *view, double x, double y)
{
    if (x < fc_view_ruler_width(view))
        return (FcHit){FC_HIT_RULER};
    g_autoptr(GArray) tokens = fc_tokens_lay_out(fc_editor_get_scene(editor), view, TRUE, NULL);
    if (fc_has_jump_handle(editor)) {
        graphene_rect_t handle = fc_jump_handle_rect(tokens, fc_editor_get_verdict(editor));
        if (handle.size.width > 0 && fc_circle_contains(&handle, x, y))
            return (FcHit){FC_HIT_JUMP_HANDLE, fc_editor_get_creature(editor)->id};
    }
    const FcToken *token = token_at(tokens, x, y);
    if (!token)
        return block_at(editor, view, x, y);
    const FcCreature *creature = token->creature;
    graphene_rect_t unfanned = fc_token_rect(view, creature, (FcPoint){creature->x, creature->y});
    return (FcHit){FC_HIT_CREATURE, creature->id,
                   .fanned_by = (token->rect.origin.x - unfanned.origin.x) / view->scale};
}

const char *fc_hit_cursor(FcHit hit)
{
    gboolean sideways = hit.sides & (FC_SIDE_LEFT | FC_SIDE_RIGHT);
    gboolean upright = hit.sides & (FC_SIDE_TOP | FC_SIDE_BOTTOM);
    if (sideways && upright)
        return hit.sides == (FC_SIDE_LEFT | FC_SIDE_TOP) ||
                       hit.sides == (FC_SIDE_RIGHT | FC_SIDE_BOTTOM)
                   ? "nwse-resize"
                   : "nesw-resize";
    if (hit.sides)
        return sideways ? "ew-resize" : "ns-resize";
    static const char *const cursors[] = {"default", "all-scroll", "grab", "pointer", "move"};
    return cursors[hit.kind];
}
