#pragma once

#include "fc-canvas.h"

#define FC_MAX_COVERS 3

typedef enum {
    FC_PRESS_NONE,
    FC_PRESS_WAITING, /* to see whether it is a click or a drag */
    FC_PRESS_DRAGGING,
    FC_PRESS_PANNING,
} FcPress;

struct _FcCanvas {
    GtkWidget parent_instance;
    FcEditor *editor;
    FcAudience audience;
    FcPainter *painter;
    guint font_serial;
    const FcPalette *palette;
    gboolean reach_map;
    GtkWidget *covers[FC_MAX_COVERS];
    int n_covers;

    FcView view;
    gboolean is_fitted; /* the user has not chosen the view, so it may follow the scene */
    FcBox followed;     /* the selection, as it was last brought into view */

    FcTool tool;
    FcPress press;
    graphene_point_t pressed_at;
    graphene_point_t pointer;
    GdkModifierType modifiers;
    gboolean space_held;
    double pinch_scale;
    FcDrag *drag;
    guint scroll_tick;
    gint64 scrolled_at;

    GHashTable *paths; /* FcArc by id, while they are animated */
    FcScene *animated; /* from before the turn, so that nobody is hurt until they land */
    gint64 animation_start;
    double animation_progress;
    guint animation_tick;
};

void fc_canvas_add_pointer_input(FcCanvas *self);
void fc_canvas_add_key_input(FcCanvas *self);

/* For when the user has panned or zoomed. */
void fc_canvas_view_chosen(FcCanvas *self);

/* TRUE if there was a drag to cancel. */
gboolean fc_canvas_cancel_drag(FcCanvas *self);

void fc_canvas_offer_menu(FcCanvas *self, double x, double y);
