/* The tables in force, from the data that the rulings use, with their authors' credits. */
#pragma once

#include "fc-panel.h"

#define FC_TYPE_REFERENCE_PANEL (fc_reference_panel_get_type())
G_DECLARE_FINAL_TYPE(FcReferencePanel, fc_reference_panel, FC, REFERENCE_PANEL, FcPanel)
