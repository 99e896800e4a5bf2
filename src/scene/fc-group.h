/* Several creatures at once, by their ids. */
#pragma once

#include "fc-verdict.h"

#define FC_MAX_TARGETS 200000

/* Refuses a group that would land on too many creatures in all, before any is ruled on. */
gboolean fc_group_check_targets(const FcScene *scene, const GPtrArray *ids, GError **error);

/* Their brief verdicts, from the likeliest to drop to the least. */
GPtrArray *fc_group_by_risk(const FcScene *scene, const GPtrArray *ids);

/* Puts each this far above the block below it, in a scene that is still the caller's own copy. */
gboolean fc_group_set_height(FcScene *scene, const GPtrArray *ids, FcLength height, GError **error);
