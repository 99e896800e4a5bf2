#pragma once

#include "fc-panel.h"

#define FC_TYPE_CREATURE_PANEL (fc_creature_panel_get_type())
G_DECLARE_FINAL_TYPE(FcCreaturePanel, fc_creature_panel, FC, CREATURE_PANEL, FcPanel)

void fc_creature_panel_focus_name(FcCreaturePanel *self);

/* Shows what the unset bonuses and height come to, in a form whose paths have this prefix. */
void fc_form_show_automatic_stats(FcForm *form, const char *prefix, const FcStats *stats);
