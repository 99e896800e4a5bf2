#pragma once

#include "fc-block.h"
#include "fc-creature.h"

#include <gdk/gdk.h>

/* The one size of small text, as in style.css: each further size of a font slows the launch. */
#define FC_SMALL_TEXT 0.875

typedef struct {
    GdkRGBA sky_top;
    GdkRGBA sky_bottom;
    GdkRGBA grid;
    GdkRGBA paper; /* behind the ruler and plain labels */
    GdkRGBA ink;
    GdkRGBA faint_ink;
    GdkRGBA outline; /* of blocks; clear unless the contrast is high */
    GdkRGBA accent;  /* this and the next three are for lines and text */
    GdkRGBA good;
    GdkRGBA caution;
    GdkRGBA danger;
    GdkRGBA on_colour; /* text on any of those four */
    GdkRGBA surfaces[FC_N_SURFACES];
} FcPalette;

/* They last as long as the program, so a pointer identifies one. */
const FcPalette *fc_palette_get(gboolean dark, gboolean high_contrast);

GdkRGBA fc_token_colour(const FcCreature *creature);

/* From danger, through caution, to good. */
const GdkRGBA *fc_palette_for_chance(const FcPalette *palette, double chance_of_success);

GdkRGBA fc_colour_with_alpha(const GdkRGBA *colour, float alpha);

/* Below 1 darkens it, and above 1 lightens it. */
GdkRGBA fc_colour_shade(const GdkRGBA *colour, float factor);
