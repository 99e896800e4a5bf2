/* Terrain as words. */
#pragma once

#include "fc-block.h"
#include "fc-box-index.h"

/* Its name or, without one, its id as words: "Ledge 2". */
char *fc_block_title(const FcBlock *block);

/* For the scene list: "Stone · top at 20 ft". */
char *fc_block_brief(const FcBlock *block, FcUnits units);

/* "10 ft × 5 ft · top at 20 ft" */
char *fc_box_text(FcBox box, FcUnits units);
