#include "fc-brush.h"
#include "fc-phrase.h"

#include <math.h>

#define MAX_DETAILED_TOKENS 400

typedef enum {
    POSE_UPRIGHT,
    POSE_PRONE,
    POSE_DOWN,
    POSE_DEAD,
} Pose;

static Pose pose_of(const FcCreature *creature)
{
    if (creature->conditions & FC_CONDITION_DEAD)
        return POSE_DEAD;
    if (fc_creature_hp(creature) == 0)
        return POSE_DOWN;
    return creature->conditions & FC_CONDITION_PRONE ? POSE_PRONE : POSE_UPRIGHT;
}

/* In a circle of radius 1 around the origin. */
static void trace_figure(cairo_t *cairo, gboolean winged)
{
    cairo_arc(cairo, 0, -0.3, 0.25, 0, 2 * G_PI);
    cairo_move_to(cairo, -0.44, 0.52);
    cairo_curve_to(cairo, -0.44, -0.12, 0.44, -0.12, 0.44, 0.52);
    cairo_close_path(cairo);
    for (int side = -1; winged && side <= 1; side += 2) {
        cairo_move_to(cairo, side * 0.3, 0.05);
        cairo_line_to(cairo, side * 0.7, -0.38);
        cairo_curve_to(cairo, side * 0.8, -0.1, side * 0.7, 0.15, side * 0.48, 0.25);
        cairo_close_path(cairo);
    }
}

void fc_token_draw(cairo_t *cairo, const FcCreature *creature, double size)
{
    Pose pose = pose_of(creature);
    GdkRGBA colour = pose >= POSE_DOWN || !creature->id ? (GdkRGBA){0.47F, 0.46F, 0.48F, 1}
                                                        : fc_token_colour(creature);
    double rim = MIN(2, size / 16) / (size / 2);
    cairo_scale(cairo, size / 2, size / 2);
    cairo_translate(cairo, 1, 1);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_arc(cairo, 0, 0, 1, 0, 2 * G_PI);
    cairo_fill(cairo);
    gdk_cairo_set_source_rgba(cairo, &colour);
    cairo_arc(cairo, 0, 0, 1 - rim, 0, 2 * G_PI);
    cairo_fill(cairo);

    cairo_set_source_rgb(cairo, 1, 1, 1);
    if (pose == POSE_DEAD) {
        cairo_rotate(cairo, G_PI / 4);
        cairo_rectangle(cairo, -0.6, -0.11, 1.2, 0.22);
        cairo_rectangle(cairo, -0.11, -0.6, 0.22, 1.2);
    } else {
        cairo_rotate(cairo, pose == POSE_UPRIGHT ? 0 : -G_PI / 2);
        trace_figure(cairo, creature->stats.fly_speed > 0);
    }
    cairo_fill(cairo);
}

static void draw_face(cairo_t *cairo, const void *creature, double size)
{
    fc_token_draw(cairo, creature, size);
}

static void paint_face(const FcBrush *brush, const FcCreature *creature, graphene_rect_t rect,
                       double opacity)
{
    GdkRGBA colour = fc_token_colour(creature);
    FcPhrase key = fc_phrase("token %u %d %d %d", gdk_rgba_hash(&colour), (int)rect.size.width,
                             pose_of(creature), creature->stats.fly_speed > 0);
    if (opacity < 1)
        gtk_snapshot_push_opacity(brush->snapshot, opacity);
    fc_brush_put_node(brush->snapshot,
                      fc_brush_stamp(brush, key.text, rect.size.width, draw_face, creature),
                      rect.origin);
    if (opacity < 1)
        gtk_snapshot_pop(brush->snapshot);
}

void fc_paint_ghost(const FcBrush *brush, const FcCreature *creature, FcPoint feet)
{
    graphene_rect_t rect = fc_token_rect(brush->view, creature, feet);
    paint_face(brush, creature, rect, 0.45);
    fc_brush_keep_free(brush, rect);
}

void fc_paint_arms(const FcBrush *brush, const FcCreature *creature, FcPoint feet, FcPoint hands)
{
    GdkRGBA colour = fc_token_colour(creature);
    FcArc arms = {2, {{feet.x, MIN(hands.y, feet.y + fc_stats_width(&creature->stats))}, hands}};
    fc_brush_curve(brush, &arms, FALSE, &colour);
    fc_brush_keep_free(brush, fc_rect_grow(fc_brush_arc_bounds(brush, &arms), 3));
    fc_brush_fill_rounded(brush->snapshot, fc_rect_grow(fc_brush_spot(brush, hands.x, hands.y), 4),
                          4, &colour);
}

static void draw_jump_handle(cairo_t *cairo, const void *data, double size)
{
    const FcBrush *brush = data;
    cairo_scale(cairo, size / 2, size / 2);
    cairo_translate(cairo, 1, 1);
    cairo_scale(cairo, brush->picture->verdict->gap.direction < 0 ? -1 : 1, 1);
    gdk_cairo_set_source_rgba(cairo, &brush->palette->good);
    cairo_arc(cairo, 0, 0, 1, 0, 2 * G_PI);
    cairo_fill(cairo);

    gdk_cairo_set_source_rgba(cairo, &brush->palette->on_colour);
    cairo_set_line_width(cairo, 0.18);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_move_to(cairo, -0.58, 0.35);
    cairo_curve_to(cairo, -0.4, -0.6, 0.2, -0.6, 0.42, 0.05);
    cairo_stroke(cairo);
    cairo_move_to(cairo, 0.58, 0.48);
    cairo_line_to(cairo, 0.7, -0.12);
    cairo_line_to(cairo, 0.1, 0.1);
    cairo_fill(cairo);
}

static void paint_grip(const FcBrush *brush, const FcCreature *creature)
{
    const FcBlock *block = fc_block_clung_to(brush->scene, creature);
    if (block)
        fc_paint_arms(brush, creature, (FcPoint){creature->x, creature->y},
                      (FcPoint){CLAMP(creature->x, block->left, block->right), block->top});
}

/* Among this many, a face or a ring could not be made out, and would be slow to paint. */
static void paint_speck(const FcBrush *brush, const FcToken *token, gboolean is_selected)
{
    GdkRGBA colour = is_selected ? brush->palette->accent : fc_token_colour(token->creature);
    fc_brush_fill(
        brush, fc_rect_grow(token->rect, -roundf(token->rect.size.width / (is_selected ? 8 : 4))),
        &colour);
}

void fc_paint_tokens(const FcBrush *brush)
{
    const FcPicture *picture = brush->picture;
    for (guint i = 0; i < brush->tokens->len; i++) {
        const FcToken *token = &g_array_index(brush->tokens, FcToken, i);
        gboolean is_selected =
            picture->selection && fc_selection_has(picture->selection, token->creature->id);
        if (brush->tokens->len > MAX_DETAILED_TOKENS) {
            paint_speck(brush, token, is_selected);
            continue;
        }
        if (token->creature->clinging && !picture->moved)
            paint_grip(brush, token->creature);
        paint_face(brush, token->creature, token->rect, token->creature->hidden ? 0.55 : 1);
        if (is_selected)
            fc_brush_outline(brush->snapshot, fc_rect_grow(token->rect, 3),
                             token->rect.size.width / 2 + 3, 3, &brush->palette->accent);
    }

    if (brush->jump_handle.size.width > 0) {
        graphene_rect_t rect = brush->jump_handle;
        FcPhrase key = fc_phrase("handle %u %d", gdk_rgba_hash(&brush->palette->good),
                                 picture->verdict->gap.direction);
        fc_brush_put_node(brush->snapshot,
                          fc_brush_stamp(brush, key.text, rect.size.width, draw_jump_handle, brush),
                          rect.origin);
    }
}
