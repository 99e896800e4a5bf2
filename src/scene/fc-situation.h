/* The figures of a fall or a jump that a GM types, and the edits of the scene that make them so. */
#pragma once

#include "fc-verdict.h"

typedef struct {
    FcLength height;
    FcSurface surface;
    FcLength depth;
    FcLength gap;
    FcLength rise;
    FcLength drop; /* into the gap; unset where it is bottomless */
    int hp;
    FcCreature creature;
    const char *unknown;
} FcSituation;

extern const FcSchema fc_situation_schema;

/* Borrows from the verdict. */
FcSituation fc_situation_of(const FcVerdict *verdict);

/* Changes a copy of the verdict's scene wherever the wanted situation differs from its own. */
void fc_situation_apply(FcScene *scene, const FcVerdict *verdict, const FcSituation *wanted);

/* Refuses one that would take the scene past its limits. */
gboolean fc_situation_check(const FcVerdict *verdict, const FcSituation *wanted, GError **error);
gboolean fc_situation_check_height(const FcScene *scene, const FcBlock *ground, FcLength height,
                                   GError **error);
