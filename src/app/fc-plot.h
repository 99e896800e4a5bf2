/* Each party member's risk against the height of a fall or the width of a gap. */
#pragma once

#include "fc-solver.h"

#include <gtk/gtk.h>

#define FC_PLOT_SAMPLES 120
#define FC_PLOT_MAX_MEMBERS 8

typedef struct {
    GPtrArray *members;
    double limit;
    FcSolution solution;
    FcLength range;
    int n_lines; /* for the members, and one more after them for the party */
    float lines[FC_PLOT_MAX_MEMBERS + 1][FC_PLOT_SAMPLES];
} FcStudy;

/* Solves and samples, which may be slow. Takes the members. */
FcStudy *fc_study_new(GPtrArray *members, double limit);
void fc_study_free(FcStudy *self);

#define FC_TYPE_PLOT (fc_plot_get_type())
G_DECLARE_FINAL_TYPE(FcPlot, fc_plot, FC, PLOT, GtkWidget)

/* Takes the study. */
void fc_plot_show(FcPlot *self, FcStudy *study);
const FcStudy *fc_plot_get_study(FcPlot *self);
