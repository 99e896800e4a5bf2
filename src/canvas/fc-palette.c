#include "fc-palette.h"

/* clang-format off */
#define RGBA(hex, alpha) {((hex) >> 16) / 255.0F, ((hex) >> 8 & 255) / 255.0F, ((hex) & 255) / 255.0F, alpha}
/* clang-format on */
#define RGB(hex) RGBA(hex, 1)

static const FcPalette light = {
    .sky_top = RGB(0xd3e6f9),
    .sky_bottom = RGB(0xf1f3ee),
    .grid = RGBA(0x1a3a5c, 0.07F),
    .paper = RGB(0xfafafa),
    .ink = RGB(0x241f31),
    .faint_ink = RGB(0x5e5c64),
    .accent = RGB(0x1a66c4),
    .good = RGB(0x1b7f4f),
    .caution = RGB(0x9c6500),
    .danger = RGB(0xc01c28),
    .on_colour = RGB(0xffffff),
    .surfaces = {RGB(0x9f9d98), RGB(0xb98a56), RGB(0x96805f), RGB(0x7d5a3c), RGB(0xe2cb8f),
                 RGB(0xf7fafd), RGB(0xe9dcea), RGB(0x74abec)},
};

static const FcPalette dark = {
    .sky_top = RGB(0x141c2e),
    .sky_bottom = RGB(0x27303d),
    .grid = RGBA(0xc0d8ff, 0.06F),
    .paper = RGB(0x242424),
    .ink = RGB(0xf6f5f4),
    .faint_ink = RGB(0xb4b3b8),
    .accent = RGB(0x78aeed),
    .good = RGB(0x6fdc9b),
    .caution = RGB(0xf5c85c),
    .danger = RGB(0xff8a80),
    .on_colour = RGB(0x15161c),
    .surfaces = {RGB(0x55545a), RGB(0x7a5834), RGB(0x5c4d38), RGB(0x523a26), RGB(0x94824f),
                 RGB(0xaab4c2), RGB(0x8f8294), RGB(0x27568f)},
};

const FcPalette *fc_palette_get(gboolean is_dark, gboolean high_contrast)
{
    static FcPalette contrasted[2];
    const FcPalette *usual = is_dark ? &dark : &light;
    if (!high_contrast)
        return usual;
    FcPalette *palette = &contrasted[is_dark != FALSE];
    *palette = *usual;
    palette->sky_top = palette->sky_bottom = palette->paper = usual->on_colour;
    palette->faint_ink = palette->outline = usual->ink;
    palette->grid.alpha = 0.25F;
    return palette;
}

GdkRGBA fc_token_colour(const FcCreature *creature)
{
    static const GdkRGBA colours[FC_N_TOKEN_COLOURS] = {
        RGB(0x813d9c), RGB(0x1b8a9c), RGB(0xb5651d), RGB(0x3a7d44),
        RGB(0xc2407a), RGB(0x3f5fc4), RGB(0xa83a32), RGB(0x7d7422),
    };
    return colours[fc_creature_colour(creature)];
}

const GdkRGBA *fc_palette_for_chance(const FcPalette *palette, double chance_of_success)
{
    return chance_of_success >= 0.75  ? &palette->good
           : chance_of_success >= 0.4 ? &palette->caution
                                      : &palette->danger;
}

GdkRGBA fc_colour_with_alpha(const GdkRGBA *colour, float alpha)
{
    return (GdkRGBA){colour->red, colour->green, colour->blue, alpha};
}

GdkRGBA fc_colour_shade(const GdkRGBA *colour, float factor)
{
    return (GdkRGBA){MIN(colour->red * factor, 1), MIN(colour->green * factor, 1),
                     MIN(colour->blue * factor, 1), colour->alpha};
}
