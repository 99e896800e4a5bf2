/* The side view of a scene. The GM's edits it; the players' only pans and zooms.
 *
 * Signals: "tool-done" once a terrain tool has drawn something, and "menu" with a point. */
#pragma once

#include "fc-drag.h"
#include "fc-turn.h"

#define FC_TYPE_CANVAS (fc_canvas_get_type())
G_DECLARE_FINAL_TYPE(FcCanvas, fc_canvas, FC, CANVAS, GtkWidget)

/* Call this once, before it is shown. */
void fc_canvas_bind(FcCanvas *self, FcEditor *editor, FcAudience audience);

void fc_canvas_set_palette(FcCanvas *self, const FcPalette *palette);
void fc_canvas_set_tool(FcCanvas *self, FcTool tool);
void fc_canvas_set_reach_map(FcCanvas *self, gboolean shown);

/* Labels keep clear of this widget, which lies over the canvas for as long as both exist. */
void fc_canvas_add_cover(FcCanvas *self, GtkWidget *cover);

const FcView *fc_canvas_get_view(FcCanvas *self);
void fc_canvas_zoom(FcCanvas *self, double factor);
void fc_canvas_fit(FcCanvas *self);

/* Moves the creatures of a turn along their paths, unless animations are off. */
void fc_canvas_animate(FcCanvas *self, const FcTurn *turn);

/* Draws something of a usual size with a terrain tool, in the middle of the view. */
void fc_canvas_draw_in_view(FcCanvas *self, FcTool tool);
