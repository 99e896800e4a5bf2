/* Plays the rulings of one or more creatures that fall or jump at the same moment. */
#pragma once

#include "fc-arc.h"
#include "fc-play.h"

typedef struct {
    FcVerdict *verdict;
    FcPlay *play;
} FcResult;

typedef struct FcTurn FcTurn;

/* Creatures with nothing to roll for are passed over. */
FcTurn *fc_turn_new(const FcScene *scene, const GPtrArray *ids);
void fc_turn_free(FcTurn *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcTurn, fc_turn_free)

const FcScene *fc_turn_get_scene(const FcTurn *self);

/* The play that waits for a roll, or NULL once the turn is over. */
const FcPlay *fc_turn_get_waiting(const FcTurn *self);

gboolean fc_turn_enter(FcTurn *self, int value, GError **error);
void fc_turn_roll(FcTurn *self, GRand *random);
void fc_turn_roll_to_end(FcTurn *self, GRand *random);

/* The results so far, the waiting one included. */
int fc_turn_n_results(const FcTurn *self);
const FcResult *fc_turn_get_result(const FcTurn *self, int index);

/* A new scene with a finished turn applied: harm, conditions and places. */
FcScene *fc_turn_apply(const FcTurn *self);

/* The way from where the creature was to where the result leaves it. */
FcArc fc_result_path(const FcResult *result);
