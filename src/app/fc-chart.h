/* The small chart of a ruling: a histogram of a fall's damage, or the twenty faces of a check. */
#pragma once

#include "fc-palette.h"
#include "fc-verdict.h"

#include <gtk/gtk.h>

#define FC_TYPE_CHART (fc_chart_get_type())
G_DECLARE_FINAL_TYPE(FcChart, fc_chart, FC, CHART, GtkWidget)

void fc_chart_show(FcChart *self, const FcVerdict *verdict);
