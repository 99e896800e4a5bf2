/* One drag with a tool. Each move previews an edit of the scene as it was when the drag began. */
#pragma once

#include "fc-hit.h"
#include "fc-painter.h"

typedef enum {
    FC_TOOL_SELECT,
    FC_TOOL_LEDGE,
    FC_TOOL_PIT,
    FC_TOOL_WATER,
    FC_TOOL_RULER,
} FcTool;

typedef struct FcDrag FcDrag;

/* A rubber band that extends keeps what is already selected. */
FcDrag *fc_drag_new(FcEditor *editor, FcTool tool, FcHit hit, FcPoint start, gboolean extends);
void fc_drag_free(FcDrag *self);

void fc_drag_move(FcDrag *self, const FcView *view, double x, double y, gboolean snaps);
FcSketch fc_drag_get_sketch(const FcDrag *self);

/* Commits it as one undo step, and selects what it drew. */
void fc_drag_finish(FcDrag *self);
void fc_drag_cancel(FcDrag *self);

/* What a terrain tool does with a box. Returns the block to select, which may be NULL. */
const FcBlock *fc_tool_draw(FcScene *scene, FcTool tool, FcBox box);

/* Where a new creature goes that is dropped on this pixel. */
FcPoint fc_drop_place(const FcScene *scene, const FcView *view, const FcStats *stats, double x,
                      double y);
