/* Moves the far ledge of a long jump, in a copy of its verdict's scene. */
#pragma once

#include "fc-verdict.h"

void fc_gap_set_width(FcScene *scene, const FcVerdict *jump, FcLength width);
void fc_gap_set_rise(FcScene *scene, const FcVerdict *jump, FcLength rise);
