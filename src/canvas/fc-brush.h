/* What the parts of the painter share while they paint one picture. */
#pragma once

#include "fc-painter.h"
#include "fc-tokens.h"

#define FC_MAX_MARKED_TARGETS 40
#define FC_NAME_CHARACTERS 18

struct FcPainter {
    PangoContext *context;
    int pixel_scale;
    GHashTable *layouts; /* by style and text */
    GHashTable *stamps;  /* render nodes, by a key that names their looks */
    GArray *labels;
    GArray *obstacles; /* that labels keep off besides each other */

    /* The sky and the terrain, kept for as long as they look the same. */
    GskRenderNode *backdrop;
    GskRenderNode *ruler;
    FcList *backdrop_blocks;
    FcView backdrop_view;
    const FcPalette *backdrop_palette;
    FcUnits backdrop_units;
};

typedef struct {
    FcPainter *painter;
    const FcPicture *picture;
    const FcScene *scene;
    const FcView *view;
    const FcPalette *palette;
    FcUnits units;
    graphene_rect_t bounds; /* right of the ruler */
    GArray *tokens;
    graphene_rect_t jump_handle; /* with no width where there is none */
    GtkSnapshot *snapshot;       /* under the tokens */
    GtkSnapshot *overlay;        /* over them */
} FcBrush;

typedef enum {
    FC_TEXT_SMALL,
    FC_TEXT_NAME,
    FC_TEXT_PILL,
} FcTextStyle;

PangoLayout *fc_brush_layout(const FcBrush *brush, FcTextStyle style, const char *text);
void fc_brush_text(GtkSnapshot *snapshot, PangoLayout *layout, float x, float y,
                   const GdkRGBA *colour);

/* Cut to the picture, so that a vast rectangle costs no more than a small one. */
void fc_brush_fill(const FcBrush *brush, graphene_rect_t rect, const GdkRGBA *colour);
void fc_brush_fill_rounded(GtkSnapshot *snapshot, graphene_rect_t rect, float radius,
                           const GdkRGBA *colour);
void fc_brush_outline(GtkSnapshot *snapshot, graphene_rect_t rect, float radius, float width,
                      const GdkRGBA *colour);
void fc_brush_dashes_down(const FcBrush *brush, float x, float top, float bottom, float width,
                          const GdkRGBA *colour);
graphene_rect_t fc_brush_arc_bounds(const FcBrush *brush, const FcArc *arc);
void fc_brush_curve(const FcBrush *brush, const FcArc *arc, gboolean dashed, const GdkRGBA *colour);

typedef void (*FcStampFunc)(cairo_t *cairo, const void *data, double size);

/* A small drawing that is made once for its key. */
GskRenderNode *fc_brush_stamp(const FcBrush *brush, const char *key, float size, FcStampFunc draw,
                              const void *data);
void fc_brush_put_node(GtkSnapshot *snapshot, GskRenderNode *node, graphene_point_t at);

typedef struct {
    const char *text;
    FcTextStyle style;
    const GdkRGBA *colour; /* of a pill, or else of the text */
    graphene_rect_t anchor;
    const char *sides;  /* to try in turn: Right, Left, Above, Below, Centred */
    gboolean required;  /* it moves further off rather than be left out */
    float extra_height; /* kept free under the text */
} FcLabel;

/* Paints it where it covers nothing and stays in the picture. Earlier labels have first pick.
 * Returns where it went, with no width if there was no room. */
graphene_rect_t fc_brush_label(const FcBrush *brush, FcLabel label);
/* The same on a stem from the anchor, above or else below it, flying to the left for a side of -1,
 * to the right for 1, and centred for 0. */
graphene_rect_t fc_brush_flag(const FcBrush *brush, FcLabel label, int side,
                              const GdkRGBA *stem_colour);
graphene_size_t fc_brush_label_size(const FcBrush *brush, const FcLabel *label);
void fc_brush_keep_free(const FcBrush *brush, graphene_rect_t rect);

static inline graphene_rect_t fc_rect(float x, float y, float width, float height)
{
    return (graphene_rect_t){{x, y}, {width, height}};
}

static inline graphene_rect_t fc_rect_grow(graphene_rect_t rect, float by)
{
    return fc_rect(rect.origin.x - by, rect.origin.y - by, rect.size.width + 2 * by,
                   rect.size.height + 2 * by);
}

static inline gboolean fc_rects_overlap(const graphene_rect_t *a, const graphene_rect_t *b)
{
    return a->origin.x < b->origin.x + b->size.width && b->origin.x < a->origin.x + a->size.width &&
           a->origin.y < b->origin.y + b->size.height && b->origin.y < a->origin.y + a->size.height;
}

static inline graphene_rect_t fc_brush_spot(const FcBrush *brush, double x, double y)
{
    return fc_rect(fc_view_x(brush->view, x), fc_view_y(brush->view, y), 0, 0);
}

/* The creature's token or, if that is out of view, where it would be. */
graphene_rect_t fc_brush_token_rect(const FcBrush *brush, const FcCreature *creature);

void fc_paint_sky(const FcBrush *brush);
void fc_paint_ruler(const FcBrush *brush);
void fc_paint_terrain(const FcBrush *brush);
void fc_paint_terrain_labels(const FcBrush *brush);
void fc_paint_selected_block(const FcBrush *brush);
void fc_paint_sketch(const FcBrush *brush);

void fc_paint_tokens(const FcBrush *brush);
void fc_paint_names(const FcBrush *brush, const GPtrArray *verdicts);
void fc_paint_ghost(const FcBrush *brush, const FcCreature *creature, FcPoint feet);
void fc_paint_arms(const FcBrush *brush, const FcCreature *creature, FcPoint feet, FcPoint hands);

/* The main label, which gets first pick, and then the rest. */
void fc_paint_fall_label(const FcBrush *brush, const FcVerdict *verdict, const GPtrArray *verdicts);
void fc_paint_fall(const FcBrush *brush, const FcVerdict *verdict);
void fc_paint_other_fall(const FcBrush *brush, const FcCreature *creature, gboolean in_detail);

void fc_paint_jump(const FcBrush *brush, const FcVerdict *jump);
void fc_paint_other_jump(const FcBrush *brush, const FcCreature *creature, gboolean with_miss);
void fc_paint_reach_map(const FcBrush *brush, const FcVerdict *standing);
