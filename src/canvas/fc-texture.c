#include "fc-texture.h"

#define MARGIN 8

static void use_shade(cairo_t *cairo, const FcTexture *texture, float factor)
{
    GdkRGBA shade = fc_colour_shade(&texture->colour, factor);
    gdk_cairo_set_source_rgba(cairo, &shade);
}

/* Courses of blocks or planks, each a little lighter or darker than the next. */
static void draw_courses(cairo_t *cairo, const FcTexture *texture, int length, int height,
                         GRand *random)
{
    for (int row = 0; row * height < FC_TILE_SIZE; row++) {
        for (int x = 0; x < FC_TILE_SIZE; x += length) {
            int start = x + row % 2 * length / 2;
            use_shade(cairo, texture, (float)g_rand_double_range(random, 0.965, 1.045));
            cairo_rectangle(cairo, start + 1, row * height + 1, length - 1, height - 1);
            cairo_rectangle(cairo, start + 1 - FC_TILE_SIZE, row * height + 1, length - 1,
                            height - 1);
            cairo_fill(cairo);
        }
    }
}

static void draw_specks(cairo_t *cairo, const FcTexture *texture, int count, double radius,
                        GRand *random)
{
    for (int i = 0; i < count; i++) {
        use_shade(cairo, texture, i % 3 ? 0.84F : 1.12F);
        double x = g_rand_double_range(random, radius, FC_TILE_SIZE - radius);
        double y = g_rand_double_range(random, radius, FC_TILE_SIZE - radius);
        cairo_arc(cairo, x, y, radius * g_rand_double_range(random, 0.5, 1), 0, 2 * G_PI);
        cairo_fill(cairo);
    }
}

static void draw_strokes(cairo_t *cairo, const FcTexture *texture, float shade, int slant)
{
    use_shade(cairo, texture, shade);
    cairo_set_line_width(cairo, 1.3);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    for (int y = MARGIN; y < FC_TILE_SIZE; y += 2 * MARGIN) {
        for (int x = 3 + y / (2 * MARGIN) % 2 * 24; x < FC_TILE_SIZE; x += 48) {
            cairo_move_to(cairo, x, y + slant);
            cairo_rel_curve_to(cairo, 5, -5, 11, 5 - slant, 17, -2 * slant);
        }
    }
    cairo_stroke(cairo);
}

void fc_texture_draw(cairo_t *cairo, const void *data, double size)
{
    const FcTexture *texture = data;
    g_autoptr(GRand) random = g_rand_new_with_seed(texture->surface + 1);
    use_shade(cairo, texture, texture->surface <= FC_SURFACE_WOOD ? 0.87F : 1);
    cairo_rectangle(cairo, 0, 0, size, size);
    cairo_fill(cairo);

    switch (texture->surface) {
    case FC_SURFACE_STONE:
        draw_courses(cairo, texture, 32, 16, random);
        break;
    case FC_SURFACE_WOOD:
        draw_courses(cairo, texture, FC_TILE_SIZE, 8, random);
        break;
    case FC_SURFACE_EARTH:
        draw_specks(cairo, texture, 45, 3, random);
        break;
    case FC_SURFACE_MUD:
        draw_strokes(cairo, texture, 0.78F, 0);
        draw_specks(cairo, texture, 25, 2, random);
        break;
    case FC_SURFACE_SAND:
        draw_specks(cairo, texture, 160, 1.1, random);
        break;
    case FC_SURFACE_SNOW:
        draw_specks(cairo, texture, 40, 1.5, random);
        break;
    case FC_SURFACE_FEATHERS:
        draw_strokes(cairo, texture, 0.8F, 3);
        break;
    default:
        draw_strokes(cairo, texture, 1.2F, 0);
    }
}
