/* What would happen to one creature in a scene: its situation, its ruling and the odds. */
#pragma once

#include "fc-gap.h"
#include "fc-impact.h"
#include "fc-odds.h"

typedef enum {
    FC_VERDICT_NONE,
    FC_VERDICT_FALL,
    FC_VERDICT_JUMP,
    FC_VERDICT_CLAMBER,
} FcVerdictKind;

/* Immutable. It keeps its scene and creature alive. */
typedef struct {
    FcScene *scene;
    FcCreature *creature;
    FcRules rules;
    FcPlace place;
    FcVerdictKind kind;
    FcRuling *ruling; /* NULL, like the odds, where there is nothing to rule on */
    FcOdds *odds;

    FcFall fall;
    FcFallFacts fall_facts;
    GPtrArray *underneath;

    FcJump jump;
    FcJumpFacts jump_facts;
    FcGap gap;

    const FcBlock *clung_to;
} FcVerdict;

/* The creature need not be the scene's own: a changed copy asks "what if". */
FcVerdict *fc_verdict_new(const FcScene *scene, const FcCreature *creature, FcOddsScope scope);

/* Leaves out whoever is underneath, unless they change what happens to the creature itself. */
FcVerdict *fc_verdict_new_brief(const FcScene *scene, const FcCreature *creature);

/* It has no odds. */
FcVerdict *fc_verdict_new_to_play(const FcScene *scene, const FcCreature *creature);

/* The same fall under a rule set that outlives the result, with odds for the faller only. */
FcVerdict *fc_verdict_new_under(const FcVerdict *fall, const FcRuleSet *set);

/* The fall into the gap of a long jump, or NULL where there is no floor. */
FcVerdict *fc_verdict_new_for_miss(const FcVerdict *jump);

/* The same jump by the other approach, or NULL where both have the same DC. */
FcVerdict *fc_verdict_new_other_approach(const FcVerdict *jump);

/* A jump to this block from where the creature stands, keeping the options of its plan. */
FcVerdict *fc_verdict_new_jump_to(const FcScene *scene, const FcCreature *creature,
                                  const FcBlock *far);

FcVerdict *fc_verdict_ref(const FcVerdict *self);
void fc_verdict_unref(FcVerdict *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcVerdict, fc_verdict_unref)

static inline gboolean fc_verdict_crosses_gap(const FcVerdict *self)
{
    return self->kind == FC_VERDICT_JUMP && self->jump.gap > 0;
}

/* The fall that it is in or, if nothing held it up, would be in. It needs ground below. */
FcFall fc_fall_from(const FcRules *rules, const FcCreature *creature, FcPlace place);

/* The chance of getting across, up or there. It needs a jump or a clamber with odds. */
FcChance fc_verdict_success(const FcVerdict *self);

/* The check that decides a jump or a clamber, or NULL. */
const FcCheck *fc_verdict_check(const FcVerdict *self);

/* The creature, with the ground that it would land on or the place that it jumps to. */
FcBox fc_verdict_extent(const FcVerdict *self);
