/* The state that Reset Encounter returns to. */
#pragma once

#include "fc-scene.h"

void fc_scene_mark_start(FcScene *scene);
gboolean fc_scene_has_start(const FcScene *scene);
void fc_scene_return_to_start(FcScene *scene);
