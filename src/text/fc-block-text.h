/* Terrain as words. */
#pragma once

#include "fc-scene.h"

/* Its name or, without one, its id as words: "Ledge 2". */
char *fc_block_title(const FcBlock *block);

/* For the scene list: "Stone · top at 20 ft". */
char *fc_block_brief(const FcBlock *block, FcUnits units);

/* "10 ft × 5 ft · top at 20 ft" */
char *fc_box_text(FcBox box, FcUnits units);

/* The same, or for the floor of a pit, "A pit 10 ft wide and 30 ft deep". */
char *fc_block_measures(const FcScene *scene, const FcBlock *block);
