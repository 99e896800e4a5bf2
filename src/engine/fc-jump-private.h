/* What the two sets of jump rules share. */
#pragma once

#include "fc-jump.h"

#define FC_REACH_WEAPON_LENGTH FC_FEET(5)

/* Writes the outcome with the fall that follows it, and with mercy where that applies. */
void fc_jump_write_outcome(const FcJump *jump, FcRuling *ruling, FcSteps *steps, FcOutcome outcome);

/* Writes a high jump that one check decides. */
FcCheck *fc_jump_write_high_check(FcSteps *steps, FcD20 d20, int dc);

/* How far above its feet it gets with the given part, where its hands reach this high. */
FcLength fc_jump_reach_with(FcReachWith with, FcLength hands);

void fc_zyraen_write_high(const FcJump *jump, FcRuling *ruling, FcJumpFacts *facts);
void fc_zyraen_write_long(const FcJump *jump, FcRuling *ruling, FcJumpFacts *facts);
void fc_standard_write_high(const FcJump *jump, FcRuling *ruling, FcJumpFacts *facts);
void fc_standard_write_long(const FcJump *jump, FcRuling *ruling, FcJumpFacts *facts);
