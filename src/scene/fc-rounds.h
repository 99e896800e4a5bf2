/* A long fall, round by round. */
#pragma once

#include "fc-selection.h"

/* Moves a falling creature down by one round. FALSE where it would land in that round. */
gboolean fc_scene_next_round(FcScene *scene, const char *id);

/* Whom the coming round is about: those of the selected who fall, and all who are part of the way
 * down already. The ids are borrowed from the scene. */
typedef struct {
    GPtrArray *landing;
    GPtrArray *falling_on;
    int rounds_to_land; /* for the first to do so, with the coming one; 0 where none will */
    int rounds_for_all;
    gboolean is_long; /* FALSE where all are in falls of one round */
} FcRound;

FcRound fc_round_of(const FcScene *scene, const FcSelection *selection);
void fc_round_clear(FcRound *round);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FcRound, fc_round_clear)
