/* The selected fall or jump, tried by each member of the party. */
#pragma once

#include "fc-verdict.h"

/* A verdict for each member who is still up, in the selected creature's place. Where the scene
 * has no such member, the selected creature stands in for the party. */
GPtrArray *fc_party_check(const FcVerdict *selected);

/* Folds in one more creature that rolls independently. Start from fc_chance_known(FALSE). */
FcChance fc_chance_of_either(FcChance a, FcChance b);

FcChance fc_party_chance_that_any_drops(const GPtrArray *verdicts);

gboolean fc_scene_has_party(const FcScene *scene);

/* The first member who is up, or else any creature that is, or NULL. */
const FcCreature *fc_party_volunteer(const FcScene *scene);

/* Adds those of the FcStats whose names no member in the scene has, near a point. Returns how many.
 */
int fc_party_bring_in(FcScene *scene, const GPtrArray *party, FcLength x, FcLength y);
