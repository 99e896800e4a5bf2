/* A long fall, round by round. */
#pragma once

#include "fc-scene.h"

/* The coming round included. 0 where it is not falling, or has nothing to land on. */
int fc_rounds_to_land(const FcScene *scene, const FcCreature *creature);

gboolean fc_falls_past_this_round(const FcScene *scene, const FcCreature *creature);

/* Moves a falling creature down by one round. FALSE where it would land in that round. */
gboolean fc_scene_next_round(FcScene *scene, const char *id);
