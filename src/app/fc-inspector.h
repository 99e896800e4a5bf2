/* The tabs on the right, and which panel the first one shows for the selection. */
#pragma once

#include "fc-panel.h"

#define FC_TYPE_INSPECTOR (fc_inspector_get_type())
G_DECLARE_FINAL_TYPE(FcInspector, fc_inspector, FC, INSPECTOR, FcPanel)

/* "ruling", "creature", "party" or "scene" */
void fc_inspector_show_tab(FcInspector *self, const char *tab);

void fc_inspector_focus_name(FcInspector *self);
void fc_inspector_focus_height(FcInspector *self);

/* The one on show, which for a jump may be that of its fall. */
const FcVerdict *fc_inspector_get_verdict(FcInspector *self);
