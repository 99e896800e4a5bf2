/* Each party member's risk against the height of a fall or the width of a gap. */
#pragma once

#include "fc-study.h"

#include <gtk/gtk.h>

#define FC_TYPE_PLOT (fc_plot_get_type())
G_DECLARE_FINAL_TYPE(FcPlot, fc_plot, FC, PLOT, GtkWidget)

/* Takes the study. */
void fc_plot_show(FcPlot *self, FcStudy *study);
const FcStudy *fc_plot_get_study(FcPlot *self);
