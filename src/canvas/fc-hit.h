/* What is under the pointer. */
#pragma once

#include "fc-editor.h"
#include "fc-view.h"

typedef enum {
    FC_HIT_SKY,
    FC_HIT_RULER,
    FC_HIT_CREATURE,
    FC_HIT_JUMP_HANDLE,
    FC_HIT_BLOCK,
} FcHitKind;

typedef enum {
    FC_SIDE_LEFT = 1 << 0,
    FC_SIDE_RIGHT = 1 << 1,
    FC_SIDE_TOP = 1 << 2,
    FC_SIDE_BOTTOM = 1 << 3,
} FcSide;

typedef struct {
    FcHitKind kind;
    const char *id;   /* borrowed from the scene */
    int sides;        /* of a block, where the pointer is on them */
    double fanned_by; /* how far right of its creature a token is drawn, as a length */
} FcHit;

FcHit fc_hit_test(FcEditor *editor, const FcView *view, double x, double y);

/* The token there, or NULL. */
const FcCreature *fc_hit_creature(const FcScene *scene, const FcView *view, double x, double y);

const char *fc_hit_cursor(FcHit hit);

/* One selected creature that stands, and is not down, has one. */
gboolean fc_has_jump_handle(FcEditor *editor);
