/* The rulings of several selected creatures, the most at risk first. */
#pragma once

#include "fc-panel.h"

#define FC_TYPE_GROUP_PANEL (fc_group_panel_get_type())
G_DECLARE_FINAL_TYPE(FcGroupPanel, fc_group_panel, FC, GROUP_PANEL, FcPanel)

void fc_group_panel_focus_height(FcGroupPanel *self);
