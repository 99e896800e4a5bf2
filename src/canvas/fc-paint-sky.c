/* The sky with its grid, and the ruler of heights. */

#include "fc-brush.h"

#include <glib/gi18n.h>
#include <math.h>

#define GRID_PIXELS 18
#define TICK_PIXELS 48
#define TICK_LENGTH 6
#define UNIT_ROOM 26

void fc_paint_sky(const FcBrush *brush)
{
    const FcView *view = brush->view;
    const FcPalette *palette = brush->palette;
    float width = (float)view->width;
    float height = (float)view->height;
    gtk_snapshot_append_linear_gradient(
        brush->snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height), &(graphene_point_t){0, 0},
        &(graphene_point_t){0, height},
        (GskColorStop[]){{0, palette->sky_top}, {1, palette->sky_bottom}}, 2);

    FcBox box = fc_view_box(view, 0);
    FcLength step = fc_view_step(view, FC_SQUARE, GRID_PIXELS);
    for (FcLength x = fc_ceil_div(box.left, step) * step; x <= box.right; x += step)
        fc_brush_fill(brush, fc_rect(roundf(fc_view_x(view, x)), 0, 1, height), &palette->grid);
    for (FcLength y = fc_ceil_div(box.bottom, step) * step; y <= box.top; y += step)
        fc_brush_fill(brush, fc_rect(0, roundf(fc_view_y(view, y)), width, 1), &palette->grid);
}

static void write_on_ruler(const FcBrush *brush, FcTextStyle style, const char *text, float y)
{
    PangoLayout *layout = fc_brush_layout(brush, style, text);
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    if (y + (float)height / 2 < (float)brush->view->height)
        fc_brush_text(brush->snapshot, layout,
                      brush->bounds.origin.x - TICK_LENGTH - 4 - (float)width,
                      y - (float)height / 2, &brush->palette->faint_ink);
}

void fc_paint_ruler(const FcBrush *brush)
{
    const FcView *view = brush->view;
    float edge = brush->bounds.origin.x;
    fc_brush_fill(brush, fc_rect(0, 0, edge, (float)view->height), &brush->palette->paper);
    fc_brush_fill(brush, fc_rect(edge - 1, 0, 1, (float)view->height), &brush->palette->grid);
    /* Translators: the symbols of metres and of feet, at the top of the ruler. */
    write_on_ruler(brush, FC_TEXT_NAME, brush->units == FC_UNITS_METRES ? _("m") : _("ft"),
                   UNIT_ROOM / 2.0F);

    FcBox box = fc_view_box(view, 0);
    FcLength step = fc_view_step(view, FC_FOOT / 2, TICK_PIXELS);
    for (FcLength level = fc_ceil_div(box.bottom, step) * step; level <= box.top; level += step) {
        float y = roundf(fc_view_y(view, level));
        fc_brush_fill(brush, fc_rect(edge - TICK_LENGTH, y, TICK_LENGTH, 1),
                      &brush->palette->faint_ink);
        if (y > UNIT_ROOM + 6)
            write_on_ruler(brush, FC_TEXT_SMALL, fc_length_number(level, brush->units).text, y);
    }
}
