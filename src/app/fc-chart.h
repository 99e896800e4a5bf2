/* The small chart of a ruling: a histogram of a fall's damage, or the twenty faces of a check. */
#pragma once

#include "fc-palette.h"
#include "fc-verdict.h"

#include <gtk/gtk.h>

#define FC_TYPE_CHART (fc_chart_get_type())
G_DECLARE_FINAL_TYPE(FcChart, fc_chart, FC, CHART, GtkWidget)

void fc_chart_show(FcChart *self, const FcVerdict *verdict);

/* For the style that the application has now. */
const FcPalette *fc_current_palette(void);

/* Draws small text with the point at this share of its width, and returns its width. */
float fc_draw_caption(GtkWidget *widget, GtkSnapshot *snapshot, const char *text,
                      graphene_point_t at, float align, const GdkRGBA *colour);
