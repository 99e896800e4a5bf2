#include "fc-brush.h"
#include "fc-phrase.h"
#include "fc-texture.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_TEXTURED_AREA 400
#define MAX_TEXTURED_BLOCKS 200
#define MAX_LABELLED_BLOCKS 60
#define LIP 3
#define SPIKE 12

static void fill_with_stamp(const FcBrush *brush, graphene_rect_t rect, GskRenderNode *stamp,
                            graphene_rect_t tile)
{
    if (!graphene_rect_intersection(&rect, &brush->bounds, &rect))
        return;
    gtk_snapshot_push_repeat(brush->snapshot, &rect, &tile);
    fc_brush_put_node(brush->snapshot, stamp, tile.origin);
    gtk_snapshot_pop(brush->snapshot);
}

static void fill_with_texture(const FcBrush *brush, graphene_rect_t rect, FcSurface surface)
{
    const FcView *view = brush->view;
    FcTexture texture = {surface, brush->palette->surfaces[surface]};
    FcPhrase key = fc_phrase("texture %d %u", surface, gdk_rgba_hash(&texture.colour));
    /* The pattern moves with the scene, but keeps its size at any zoom. */
    float x = (float)fmod(round(view->width / 2.0 - view->centre.x * view->scale), FC_TILE_SIZE);
    float y = (float)fmod(round(view->height / 2.0 + view->centre.y * view->scale), FC_TILE_SIZE);
    fill_with_stamp(brush, rect,
                    fc_brush_stamp(brush, key.text, FC_TILE_SIZE, fc_texture_draw, &texture),
                    fc_rect(x, y, FC_TILE_SIZE, FC_TILE_SIZE));
}

static void draw_spike(cairo_t *cairo, const void *colour, double size)
{
    cairo_move_to(cairo, 1.5, size);
    cairo_line_to(cairo, size / 2, 0);
    cairo_line_to(cairo, size - 1.5, size);
    gdk_cairo_set_source_rgba(cairo, colour);
    cairo_fill(cairo);
}

static void paint_block(const FcBrush *brush, const FcBlock *block, gboolean detailed)
{
    const FcPalette *palette = brush->palette;
    const GdkRGBA *colour = &palette->surfaces[block->surface];
    graphene_rect_t rect = fc_view_rect(brush->view, fc_block_box(block));
    if (rect.size.width < 2 * LIP) /* a long fall must not shrink its ground out of sight */
        rect = fc_rect(rect.origin.x - LIP, rect.origin.y, 2 * LIP, rect.size.height);
    gboolean is_textured = detailed && rect.size.width * rect.size.height >= LEAST_TEXTURED_AREA;
    if (!is_textured ||
        brush->painter->pixel_scale == 0) /* PDF viewers leave seams between tiles */
        fc_brush_fill(brush, rect, colour);
    if (is_textured)
        fill_with_texture(brush, rect, block->surface);
    if (detailed && palette->outline.alpha > 0)
        fc_brush_outline(brush->snapshot, rect, 0, 1, &palette->outline);

    gboolean on_dark_sky = palette->sky_top.green < 0.5F;
    GdkRGBA lip = fc_colour_shade(colour, on_dark_sky ? 1.55F : 0.62F);
    if (!fc_block_is_buried(brush->scene, block))
        fc_brush_fill(brush, fc_rect(rect.origin.x, rect.origin.y, rect.size.width, LIP), &lip);
    if (block->hazard.count && detailed) {
        FcPhrase key = fc_phrase("spike %u", gdk_rgba_hash(&palette->faint_ink));
        float top = rect.origin.y - SPIKE;
        fill_with_stamp(brush, fc_rect(rect.origin.x, top, rect.size.width, SPIKE),
                        fc_brush_stamp(brush, key.text, SPIKE, draw_spike, &palette->faint_ink),
                        fc_rect(fmodf(rect.origin.x, SPIKE), top, SPIKE, SPIKE));
    }
}

void fc_paint_terrain(const FcBrush *brush)
{
    g_autoptr(GPtrArray) blocks =
        fc_scene_blocks_touching(brush->scene, fc_view_box(brush->view, SPIKE));
    for (guint i = 0; i < blocks->len; i++)
        paint_block(brush, blocks->pdata[i], blocks->len <= MAX_TEXTURED_BLOCKS);
}

static char *describe(const FcBrush *brush, const FcBlock *block)
{
    GString *text = g_string_new(block->name);
    if (block->hazard.count && brush->picture->audience == FC_AUDIENCE_GM)
        fc_text_append(text, " ", "+%s", fc_dice_text(block->hazard).text);
    if (!fc_block_is_solid(block))
        fc_text_append(text, " · ", _("Water, %s deep"),
                       fc_length_text(fc_block_depth(block), brush->units).text);
    else if (fc_surface_is_soft(block->surface) && !fc_block_is_buried(brush->scene, block))
        fc_text_append(text, " · ", _("%s, soft"), fc_choice_label(fc_surfaces, block->surface));
    return g_string_free(text, FALSE);
}

void fc_paint_terrain_labels(const FcBrush *brush)
{
    g_autoptr(GPtrArray) blocks =
        fc_scene_blocks_touching(brush->scene, fc_view_box(brush->view, 0));
    for (guint i = 0; i < blocks->len && blocks->len <= MAX_LABELLED_BLOCKS; i++) {
        g_autofree char *text = describe(brush, blocks->pdata[i]);
        graphene_rect_t rect = fc_view_rect(brush->view, fc_block_box(blocks->pdata[i]));
        if (!*text || !graphene_rect_intersection(&rect, &brush->bounds, &rect) ||
            rect.size.width < 36)
            continue;
        rect.size.height = MIN(rect.size.height, 72);
        fc_brush_label(brush, (FcLabel){text, FC_TEXT_SMALL, &brush->palette->ink, rect,
                                        rect.size.height < 22 ? "B" : "CB"});
    }
}
