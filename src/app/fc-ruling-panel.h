/* The ruling for the one selected creature, with the figures that decide it. */
#pragma once

#include "fc-panel.h"

#define FC_TYPE_RULING_PANEL (fc_ruling_panel_get_type())
G_DECLARE_FINAL_TYPE(FcRulingPanel, fc_ruling_panel, FC, RULING_PANEL, FcPanel)

/* What it shows: the selection's verdict, or that of a missed jump's fall. NULL if none. */
const FcVerdict *fc_ruling_panel_get_verdict(FcRulingPanel *self);

void fc_ruling_panel_focus_first_field(FcRulingPanel *self);
