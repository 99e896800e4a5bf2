/* What shows the selected block, and a gesture in progress. */

#include "fc-block-text.h"
#include "fc-brush.h"

#include <glib/gi18n.h>
#include <math.h>

#define GRIP 8

static void paint_measured_box(const FcBrush *brush, FcBox box, const char *text)
{
    graphene_rect_t rect = fc_view_rect(brush->view, box);
    fc_brush_outline(brush->snapshot, fc_rect_grow(rect, 1), 0, 2, &brush->palette->accent);
    if (graphene_rect_intersection(&rect, &brush->bounds, &rect))
        fc_brush_label(brush, (FcLabel){text, FC_TEXT_PILL, &brush->palette->accent, rect,
                                        rect.size.height > 60 ? "CBA" : "BA", TRUE});
}

void fc_paint_selected_block(const FcBrush *brush)
{
    const FcSelection *selection = brush->picture->selection;
    const FcBlock *block = selection ? fc_scene_find_block(brush->scene, selection->block) : NULL;
    if (!block || brush->picture->sketch.kind == FC_SKETCH_BLOCK)
        return;
    g_autofree char *text = fc_block_measures(brush->scene, block);
    paint_measured_box(brush, fc_block_box(block), text);

    graphene_rect_t rect = fc_view_rect(brush->view, fc_block_box(block));
    static const float grips[][2] = {{0.5F, 0}, {0, 0.5F}, {1, 0.5F}, {0.5F, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(grips); i++) {
        graphene_rect_t grip =
            fc_rect_grow(fc_rect(roundf(rect.origin.x + grips[i][0] * rect.size.width),
                                 roundf(rect.origin.y + grips[i][1] * rect.size.height), 0, 0),
                         GRIP / 2.0F);
        fc_brush_fill(brush, fc_rect_grow(grip, 1), &brush->palette->accent);
        fc_brush_fill(brush, fc_rect_grow(grip, -1), &brush->palette->paper);
    }
}

static void paint_measure(const FcBrush *brush, const FcSketch *sketch)
{
    FcBox box = sketch->box;
    FcArc line = {2,
                  {{box.left, sketch->slopes_down ? box.top : box.bottom},
                   {box.right, sketch->slopes_down ? box.bottom : box.top}}};
    g_autofree char *text = g_strdup_printf(
        _("%s across, %s high"), fc_length_text(box.right - box.left, brush->units).text,
        fc_length_text(box.top - box.bottom, brush->units).text);
    fc_brush_curve(brush, &line, FALSE, &brush->palette->ink);
    fc_brush_label(brush, (FcLabel){text, FC_TEXT_PILL, &brush->palette->accent,
                                    fc_brush_spot(brush, (box.left + box.right) / 2.0,
                                                  (box.bottom + box.top) / 2.0),
                                    "AR", TRUE});
}

void fc_paint_sketch(const FcBrush *brush)
{
    const FcSketch *sketch = &brush->picture->sketch;
    if (sketch->kind == FC_SKETCH_BLOCK) {
        g_autofree char *text = fc_box_text(sketch->box, brush->units);
        paint_measured_box(brush, sketch->box, text);
    } else if (sketch->kind == FC_SKETCH_RULER) {
        paint_measure(brush, sketch);
    } else if (sketch->kind == FC_SKETCH_BAND) {
        graphene_rect_t rect = fc_view_rect(brush->view, sketch->box);
        GdkRGBA tint = fc_colour_with_alpha(&brush->palette->accent, 0.15F);
        fc_brush_fill(brush, rect, &tint);
        fc_brush_outline(brush->snapshot, rect, 0, 1, &brush->palette->accent);
    }
}
