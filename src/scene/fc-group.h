/* Several creatures at once, by their ids. */
#pragma once

#include "fc-verdict.h"

#define FC_MAX_TARGETS 200000

/* Refuses a group that would land on too many creatures in all, before any is ruled on. */
gboolean fc_group_check_targets(const FcScene *scene, const GPtrArray *ids, GError **error);

/* Their brief verdicts, from the likeliest to drop to the least. */
GPtrArray *fc_group_by_risk(const FcScene *scene, const GPtrArray *ids);

/* The rest edit a scene that is still the caller's own copy. */

/* The field is one of fc_creature_schema. */
void fc_group_set_field(FcScene *scene, const GPtrArray *ids, const FcField *field, FcValue value);

/* Puts each this far above the block below it. */
gboolean fc_group_set_height(FcScene *scene, const GPtrArray *ids, FcLength height, GError **error);
