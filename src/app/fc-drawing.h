/* For the widgets that draw themselves. */
#pragma once

#include "fc-palette.h"

#include <gtk/gtk.h>

/* For the style that the application has now. */
const FcPalette *fc_current_palette(void);
void fc_redraw_on_style_change(gpointer widget);

/* At this share of the widget's own size of text. */
PangoLayout *fc_scaled_layout_new(GtkWidget *widget, const char *text, double scale);

/* Each draws text with the point at this share of its width, and returns its width. */
float fc_draw_text(GtkWidget *widget, GtkSnapshot *snapshot, const char *text, double scale,
                   graphene_point_t at, float align, const GdkRGBA *colour);
float fc_draw_caption(GtkWidget *widget, GtkSnapshot *snapshot, const char *text,
                      graphene_point_t at, float align, const GdkRGBA *colour);
