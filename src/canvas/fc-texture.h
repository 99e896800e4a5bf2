#pragma once

#include "fc-palette.h"

#define FC_TILE_SIZE 96

typedef struct {
    FcSurface surface;
    GdkRGBA colour;
} FcTexture;

/* Draws one seamless tile of the FcTexture in `data`. */
void fc_texture_draw(cairo_t *cairo, const void *data, double size);
