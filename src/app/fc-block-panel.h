#pragma once

#include "fc-panel.h"

#define FC_TYPE_BLOCK_PANEL (fc_block_panel_get_type())
G_DECLARE_FINAL_TYPE(FcBlockPanel, fc_block_panel, FC, BLOCK_PANEL, FcPanel)

void fc_block_panel_focus_name(FcBlockPanel *self);
