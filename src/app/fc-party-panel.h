/* The party check, and designing backwards from it. */
#pragma once

#include "fc-panel.h"

#define FC_TYPE_PARTY_PANEL (fc_party_panel_get_type())
G_DECLARE_FINAL_TYPE(FcPartyPanel, fc_party_panel, FC, PARTY_PANEL, FcPanel)
