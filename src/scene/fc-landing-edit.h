/* Changes what a creature would land on, in a copy of its verdict's scene. */
#pragma once

#include "fc-verdict.h"

#define FC_POOL_DEPTH FC_FEET(20)

/* What it would land on: for a jump, the floor of the gap. NULL where there is nothing. */
const FcBlock *fc_landing_of(const FcVerdict *verdict);

void fc_landing_set_surface(FcScene *scene, const FcVerdict *verdict, FcSurface surface);
void fc_landing_set_depth(FcScene *scene, const FcBlock *water, FcLength depth);
void fc_landing_set_drop(FcScene *scene, const FcVerdict *jump, FcLength drop);

/* Raises or sinks a pit's floor, with what it rests on and with walls to match. */
void fc_landing_set_level(FcScene *scene, const char *floor_id, FcLength top);
