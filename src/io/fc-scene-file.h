#pragma once

#include "fc-scene.h"

/* Warnings, where that is not NULL, gets a line for each key that looks misspelt. A file of
 * creatures from another tool is refused as FC_ERROR_BESTIARY. */
FcScene *fc_scene_read(GBytes *bytes, GPtrArray *warnings, GError **error);
FcScene *fc_scene_load(const char *path, GPtrArray *warnings, GError **error);

gboolean fc_scene_save(const FcScene *scene, const char *path, GError **error);
