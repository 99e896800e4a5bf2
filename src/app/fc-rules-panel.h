/* Edits the rule set in force. The first change to a built-in one makes it the GM's own. */
#pragma once

#include "fc-panel.h"

#define FC_TYPE_RULES_PANEL (fc_rules_panel_get_type())
G_DECLARE_FINAL_TYPE(FcRulesPanel, fc_rules_panel, FC, RULES_PANEL, FcPanel)
