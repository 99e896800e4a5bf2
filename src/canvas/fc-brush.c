#include "fc-brush.h"

#include "fc-plain-text.h"

#include <math.h>

#define LARGEST_IMAGE 160
#define DASH 7
#define DASH_PERIOD 12
#define WIDEST_TEXT 380

PangoLayout *fc_brush_layout(const FcBrush *brush, FcTextStyle style, const char *text)
{
    g_autofree char *key = g_strdup_printf("%d%s", style, text);
    PangoLayout *layout = g_hash_table_lookup(brush->painter->layouts, key);
    if (layout)
        return layout;

    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_scale_new(FC_SMALL_TEXT));
    if (style != FC_TEXT_SMALL)
        pango_attr_list_insert(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    g_autofree char *line = fc_plain_line(text);
    layout = pango_layout_new(brush->painter->context);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, WIDEST_TEXT * PANGO_SCALE);
    pango_layout_set_text(layout, line, -1);
    g_hash_table_insert(brush->painter->layouts, g_steal_pointer(&key), layout);
    return layout;
}

void fc_brush_text(GtkSnapshot *snapshot, PangoLayout *layout, float x, float y,
                   const GdkRGBA *colour)
{
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &(graphene_point_t){roundf(x), roundf(y)});
    gtk_snapshot_append_layout(snapshot, layout, colour);
    gtk_snapshot_restore(snapshot);
}

void fc_brush_fill(const FcBrush *brush, graphene_rect_t rect, const GdkRGBA *colour)
{
    graphene_rect_t picture = fc_rect(0, 0, (float)brush->view->width, (float)brush->view->height);
    if (graphene_rect_intersection(&rect, &picture, &rect))
        gtk_snapshot_append_color(brush->snapshot, colour, &rect);
}

void fc_brush_fill_rounded(GtkSnapshot *snapshot, graphene_rect_t rect, float radius,
                           const GdkRGBA *colour)
{
    GskRoundedRect shape;
    gtk_snapshot_push_rounded_clip(snapshot,
                                   gsk_rounded_rect_init_from_rect(&shape, &rect, radius));
    gtk_snapshot_append_color(snapshot, colour, &rect);
    gtk_snapshot_pop(snapshot);
}

void fc_brush_outline(GtkSnapshot *snapshot, graphene_rect_t rect, float radius, float width,
                      const GdkRGBA *colour)
{
    GskRoundedRect shape;
    gtk_snapshot_append_border(snapshot, gsk_rounded_rect_init_from_rect(&shape, &rect, radius),
                               (float[]){width, width, width, width},
                               (GdkRGBA[]){*colour, *colour, *colour, *colour});
}

/* Dashes count from the bottom, so that they stand still while the top is dragged. */
void fc_brush_dashes_down(const FcBrush *brush, float x, float top, float bottom, float width,
                          const GdkRGBA *colour)
{
    int first = (int)MAX(top, 0);
    int last = (int)MIN(bottom, (float)brush->view->height);
    for (int y = last; y > first; y -= DASH_PERIOD) {
        int start = MAX(first, y - DASH);
        fc_brush_fill(
            brush, fc_rect(roundf(x - width / 2), (float)start, width, (float)(y - start)), colour);
    }
}

graphene_rect_t fc_brush_arc_bounds(const FcBrush *brush, const FcArc *arc)
{
    graphene_rect_t bounds = fc_brush_spot(brush, arc->points[0].x, arc->points[0].y);
    for (int i = 1; i < arc->n_points; i++) {
        graphene_point_t point = fc_view_point(brush->view, arc->points[i]);
        graphene_rect_expand(&bounds, &point, &bounds);
    }
    return bounds;
}

void fc_brush_curve(const FcBrush *brush, const FcArc *arc, gboolean dashed, const GdkRGBA *colour)
{
    graphene_rect_t bounds = fc_rect_grow(fc_brush_arc_bounds(brush, arc), 3);
    if (!graphene_rect_intersection(&bounds, &brush->bounds, &bounds))
        return;

    cairo_t *cairo = gtk_snapshot_append_cairo(brush->snapshot, &bounds);
    for (int i = 0; i < arc->n_points; i++) {
        graphene_point_t point = fc_view_point(brush->view, arc->points[i]);
        cairo_line_to(cairo, point.x, point.y);
    }
    gdk_cairo_set_source_rgba(cairo, colour);
    cairo_set_line_width(cairo, dashed ? 2 : 3);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_dash(cairo, (double[]){5, 6}, dashed ? 2 : 0, 0);
    cairo_stroke(cairo);
    cairo_destroy(cairo);
}

/* Replaying a drawing on each frame is slow, and so is a GdkTexture under GTK 4.8's cairo
 * renderer. A drawing of one ready image is quick under every renderer. */
static void draw_as_image(cairo_t *target, float size, int scale, FcStampFunc draw,
                          const void *data)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)size * scale, (int)size * scale);
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cairo = cairo_create(image);
    draw(cairo, data, size);
    cairo_destroy(cairo);
    cairo_set_source_surface(target, image, 0, 0);
    cairo_paint(target);
    cairo_surface_destroy(image);
}

GskRenderNode *fc_brush_stamp(const FcBrush *brush, const char *key, float size, FcStampFunc draw,
                              const void *data)
{
    GskRenderNode *node = g_hash_table_lookup(brush->painter->stamps, key);
    if (node)
        return node;
    node = gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, size, size));
    cairo_t *cairo = gsk_cairo_node_get_draw_context(node);
    if (brush->painter->pixel_scale > 0 && size <= LARGEST_IMAGE)
        draw_as_image(cairo, size, brush->painter->pixel_scale, draw, data);
    else
        draw(cairo, data, size);
    cairo_destroy(cairo);
    g_hash_table_insert(brush->painter->stamps, g_strdup(key), node);
    return node;
}

void fc_brush_put_node(GtkSnapshot *snapshot, GskRenderNode *node, graphene_point_t at)
{
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &at);
    gtk_snapshot_append_node(snapshot, node);
    gtk_snapshot_restore(snapshot);
}

graphene_rect_t fc_brush_token_rect(const FcBrush *brush, const FcCreature *creature)
{
    const FcToken *token = fc_tokens_find(brush->tokens, creature->id);
    return token ? token->rect
                 : fc_token_rect(brush->view, creature, (FcPoint){creature->x, creature->y});
}
