/* The scene's creatures and then its blocks. It puts all that is painted within reach of the
 * keyboard and of a screen reader. */
#pragma once

#include "fc-panel.h"

#define FC_TYPE_SCENE_LIST (fc_scene_list_get_type())
G_DECLARE_FINAL_TYPE(FcSceneList, fc_scene_list, FC, SCENE_LIST, FcPanel)

void fc_scene_list_set_menu(FcSceneList *self, GMenuModel *menu);
