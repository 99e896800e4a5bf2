/* Rolling, entering real dice, and the result that waits to be applied.
 *
 * Signal: "changed" when it starts or stops having a result. */
#pragma once

#include "fc-panel.h"
#include "fc-turn.h"

#define FC_TYPE_ROLL_PANEL (fc_roll_panel_get_type())
G_DECLARE_FINAL_TYPE(FcRollPanel, fc_roll_panel, FC, ROLL_PANEL, FcPanel)

/* Starts a turn for the selection. With random dice it plays to the end. */
void fc_roll_panel_start(FcRollPanel *self, gboolean random_dice);
void fc_roll_panel_discard(FcRollPanel *self);

gboolean fc_roll_panel_is_busy(FcRollPanel *self);

/* NULL until a turn is over. Any change of the scene discards it. */
const FcTurn *fc_roll_panel_get_finished(FcRollPanel *self);
