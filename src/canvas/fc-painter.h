/* Paints a scene for the editor, the players' window and handouts. It needs no widget. */
#pragma once

#include "fc-palette.h"
#include "fc-selection.h"
#include "fc-view.h"

#include <gtk/gtk.h>

typedef enum {
    FC_AUDIENCE_GM,
    FC_AUDIENCE_PLAYERS, /* sees no DCs, odds, monsters' hit points or hidden creatures */
} FcAudience;

typedef enum {
    FC_SKETCH_NONE,
    FC_SKETCH_BAND,
    FC_SKETCH_BLOCK,
    FC_SKETCH_RULER,
} FcSketchKind;

/* What a gesture in progress shows besides the scene. */
typedef struct {
    FcSketchKind kind;
    FcBox box;
    gboolean slopes_down; /* which diagonal of the box a ruler is */
} FcSketch;

/* Only the first three are required. */
typedef struct {
    const FcScene *scene;
    FcView view;
    const FcPalette *palette;
    FcAudience audience;
    const FcSelection *selection;
    const FcVerdict *verdict; /* drawn in full */
    gboolean rules_on_all;    /* draws every ruling in view, as a handout does */
    gboolean reach_map;
    gboolean jump_handle;
    FcSketch sketch;
    GHashTable *moved;              /* as for fc_tokens_lay_out() */
    const graphene_rect_t *covered; /* by widgets, so no label goes there */
    int n_covered;
} FcPicture;

typedef struct FcPainter FcPainter;

/* The scale is a screen's, or 0 for a picture that stays sharp at any size. */
FcPainter *fc_painter_new(PangoContext *context, int pixel_scale);
void fc_painter_free(FcPainter *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcPainter, fc_painter_free)

void fc_painter_paint(FcPainter *self, GtkSnapshot *snapshot, const FcPicture *picture);

/* The rectangles of the labels of the last picture, as graphene_rect_t. */
const GArray *fc_painter_get_labels(const FcPainter *self);

/* A token's face, filling a square of this size at the origin. It is grey without an id. */
void fc_token_draw(cairo_t *cairo, const FcCreature *creature, double size);
