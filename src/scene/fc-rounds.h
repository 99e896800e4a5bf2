/* A long fall, round by round. */
#pragma once

#include "fc-selection.h"

/* The coming round included. 0 where it is not falling, or has nothing to land on. */
int fc_rounds_to_land(const FcScene *scene, const FcCreature *creature);

/* Moves a falling creature down by one round. FALSE where it would land in that round. */
gboolean fc_scene_next_round(FcScene *scene, const char *id);

/* Whom the coming round is about: those of the selected who fall, and all who are part of the way
 * down already. The ids are borrowed from the scene. */
typedef struct {
    GPtrArray *landing;
    GPtrArray *falling_on;
    int rounds_to_land; /* for the first to do so; 0 where none will */
    int rounds_for_all;
    gboolean is_long; /* FALSE where all are in falls of one round */
} FcRound;

FcRound fc_round_of(const FcScene *scene, const FcSelection *selection);
void fc_round_clear(FcRound *round);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FcRound, fc_round_clear)
