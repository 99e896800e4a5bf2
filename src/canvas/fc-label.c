/* Places labels so that none covers another or leaves the picture. */

#include "fc-brush.h"

#include <math.h>

#define GAP 5
#define MAX_LABELS 160
#define DETOURS 12
#define FLAG_ROWS 5
#define FLAG_OVERHANG 7
#define LEAST_STEM 7

static gboolean overlaps_any(const GArray *rects, const graphene_rect_t *rect)
{
    for (guint i = 0; i < rects->len; i++)
        if (fc_rects_overlap(&g_array_index(rects, graphene_rect_t, i), rect))
            return TRUE;
    return FALSE;
}

static gboolean is_free(const FcBrush *brush, const graphene_rect_t *room)
{
    return !overlaps_any(brush->painter->labels, room) &&
           !overlaps_any(brush->painter->obstacles, room);
}

static graphene_rect_t beside(const graphene_rect_t *anchor, graphene_size_t size, char side)
{
    float x = anchor->origin.x + (anchor->size.width - size.width) / 2;
    float y = anchor->origin.y + (anchor->size.height - size.height) / 2;
    if (side == 'R')
        x = anchor->origin.x + anchor->size.width + GAP;
    else if (side == 'L')
        x = anchor->origin.x - size.width - GAP;
    else if (side == 'A')
        y = anchor->origin.y - size.height - GAP;
    else if (side == 'B')
        y = anchor->origin.y + anchor->size.height + GAP;
    return fc_rect(x, y, size.width, size.height);
}

static void pull_inside(graphene_rect_t *rect, const graphene_rect_t *bounds)
{
    rect->origin.x =
        roundf(MAX(bounds->origin.x + 2, MIN(rect->origin.x, bounds->origin.x + bounds->size.width -
                                                                 rect->size.width - 2)));
    rect->origin.y =
        roundf(MAX(2, MIN(rect->origin.y, bounds->size.height - rect->size.height - 2)));
}

static gboolean find_room(const FcBrush *brush, const FcLabel *label, graphene_size_t size,
                          graphene_rect_t *room)
{
    for (int detour = 0; detour <= (label->required ? DETOURS : 0); detour++) {
        int rows = (detour + 1) / 2 * (detour % 2 ? -1 : 1);
        for (const char *side = label->sides; *side; side++) {
            *room = beside(&label->anchor, size, *side);
            float wanted_y = room->origin.y;
            pull_inside(room, &brush->bounds);
            if (!label->required && fabsf(room->origin.y - wanted_y) > size.height / 2)
                continue;
            room->origin.y += (float)rows * (size.height + 2);
            pull_inside(room, &brush->bounds);
            if (is_free(brush, room))
                return TRUE;
        }
    }
    return FALSE;
}

/* Its corners are notched, not rounded: there are many plates, and a rounded clip is slow. */
static void draw_plate(GtkSnapshot *snapshot, graphene_rect_t room, const GdkRGBA *colour)
{
    float inner = room.size.width - 2;
    gtk_snapshot_append_color(snapshot, colour,
                              &GRAPHENE_RECT_INIT(room.origin.x + 1, room.origin.y, inner, 1));
    gtk_snapshot_append_color(snapshot, colour,
                              &GRAPHENE_RECT_INIT(room.origin.x, room.origin.y + 1, room.size.width,
                                                  room.size.height - 2));
    gtk_snapshot_append_color(
        snapshot, colour,
        &GRAPHENE_RECT_INIT(room.origin.x + 1, room.origin.y + room.size.height - 1, inner, 1));
}

static graphene_size_t padding_of(const FcLabel *label)
{
    return label->style == FC_TEXT_PILL ? (graphene_size_t){10, 3} : (graphene_size_t){5, 1};
}

static void put(const FcBrush *brush, const FcLabel *label, graphene_rect_t room)
{
    g_array_append_val(brush->painter->labels, room);
    PangoLayout *layout = fc_brush_layout(brush, label->style, label->text);
    graphene_size_t padding = padding_of(label);
    const FcPalette *palette = brush->palette;
    gboolean is_pill = label->style == FC_TEXT_PILL;
    /* A plate keeps plain text readable on any texture. */
    GdkRGBA plate = is_pill ? *label->colour : fc_colour_with_alpha(&palette->paper, 0.72F);
    if (is_pill)
        fc_brush_fill_rounded(brush->overlay, room, room.size.height / 2, &plate);
    else
        draw_plate(brush->overlay, room, &plate);
    fc_brush_text(brush->overlay, layout, room.origin.x + padding.width,
                  room.origin.y + padding.height, is_pill ? &palette->on_colour : label->colour);
}

graphene_size_t fc_brush_label_size(const FcBrush *brush, const FcLabel *label)
{
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(fc_brush_layout(brush, label->style, label->text), &width, &height);
    return (graphene_size_t){(float)width + 2 * padding_of(label).width,
                             (float)height + 2 * padding_of(label).height + label->extra_height};
}

static gboolean is_worth_trying(const FcBrush *brush, const FcLabel *label)
{
    graphene_rect_t near = fc_rect_grow(label->anchor, 1);
    return label->required ||
           (brush->painter->labels->len < MAX_LABELS && fc_rects_overlap(&near, &brush->bounds));
}

graphene_rect_t fc_brush_label(const FcBrush *brush, FcLabel label)
{
    graphene_rect_t room = {0};
    if (!is_worth_trying(brush, &label))
        return room;
    graphene_size_t size = fc_brush_label_size(brush, &label);
    if (size.width > brush->bounds.size.width - 4 || !find_room(brush, &label, size, &room))
        return (graphene_rect_t){0};
    put(brush, &label, room);
    return room;
}

/* What lies against the token itself, such as a larger token behind it, is no hindrance. A smaller
 * one in front is, because the name would seem to be its own. */
static gboolean is_free_for_stem(const FcBrush *brush, const graphene_rect_t *stem,
                                 const graphene_rect_t *token)
{
    const GArray *obstacles = brush->painter->obstacles;
    for (guint i = 0; i < obstacles->len; i++) {
        const graphene_rect_t *obstacle = &g_array_index(obstacles, graphene_rect_t, i);
        gboolean is_smaller = obstacle->size.height < 0.75F * token->size.width;
        if (fc_rects_overlap(obstacle, stem) && (is_smaller || !fc_rects_overlap(obstacle, token)))
            return FALSE;
    }
    return !overlaps_any(brush->painter->labels, stem);
}

graphene_rect_t fc_brush_flag(const FcBrush *brush, FcLabel label, int side,
                              const GdkRGBA *stem_colour)
{
    if (!is_worth_trying(brush, &label))
        return (graphene_rect_t){0};
    graphene_size_t size = fc_brush_label_size(brush, &label);
    float middle = roundf(label.anchor.origin.x + label.anchor.size.width / 2);
    float left = middle - size.width / 2 + (float)side * (size.width / 2 - FLAG_OVERHANG);

    for (int row = 0; row < 2 * FLAG_ROWS; row++) {
        gboolean is_above = row < FLAG_ROWS;
        float length = LEAST_STEM + (float)(row % FLAG_ROWS) * (size.height + 2);
        float stem_top =
            roundf(label.anchor.origin.y + (is_above ? -length : label.anchor.size.height));
        float top = is_above ? stem_top - size.height : stem_top + length;
        graphene_rect_t room = fc_rect(left, top, size.width, size.height);
        graphene_rect_t stem = fc_rect(middle - 1, stem_top, 2, length);
        pull_inside(&room, &brush->bounds);
        if (room.origin.y != top || size.width > brush->bounds.size.width - 4 ||
            !is_free(brush, &room) || !is_free_for_stem(brush, &stem, &label.anchor))
            continue;
        /* Hidden behind a larger token, it would seem to give its name to that one. */
        gtk_snapshot_append_color(brush->overlay, stem_colour, &stem);
        fc_brush_keep_free(brush, stem);
        put(brush, &label, room);
        return room;
    }
    return (graphene_rect_t){0};
}

void fc_brush_keep_free(const FcBrush *brush, graphene_rect_t rect)
{
    g_array_append_val(brush->painter->obstacles, rect);
}
