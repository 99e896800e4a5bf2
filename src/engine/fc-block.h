#pragma once

#include "fc-schema.h"

typedef enum {
    FC_SURFACE_STONE,
    FC_SURFACE_WOOD,
    FC_SURFACE_EARTH,
    FC_SURFACE_MUD,
    FC_SURFACE_SAND,
    FC_SURFACE_SNOW,
    FC_SURFACE_FEATHERS,
    FC_SURFACE_WATER,
    FC_N_SURFACES,
} FcSurface;

typedef struct {
    const char *id;
    const char *name;
    FcLength left;
    FcLength right;
    FcLength top;
    FcLength bottom;
    FcSurface surface;
    FcDice hazard;
    int climb_dc;
    const char *unknown;
} FcBlock;

#define FC_MAX_NAME 200

extern const FcChoice fc_surfaces[];
extern const FcSchema fc_block_schema;

static inline gboolean fc_surface_is_soft(FcSurface surface)
{
    return surface >= FC_SURFACE_MUD && surface <= FC_SURFACE_FEATHERS;
}

static inline gboolean fc_block_is_solid(const FcBlock *block)
{
    return block->surface != FC_SURFACE_WATER;
}

static inline FcLength fc_block_depth(const FcBlock *block)
{
    return block->top - block->bottom;
}
