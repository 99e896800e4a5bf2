/* The scene's title, notes, options and log. */
#pragma once

#include "fc-panel.h"

#define FC_TYPE_SCENE_PANEL (fc_scene_panel_get_type())
G_DECLARE_FINAL_TYPE(FcScenePanel, fc_scene_panel, FC, SCENE_PANEL, FcPanel)
