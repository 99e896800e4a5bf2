/* Fills the lists of the ruling panel from a verdict. */
#pragma once

#include "fc-rows.h"
#include "fc-verdict.h"

/* The faller's or jumper's own saves and checks, and those of the creatures underneath. */
void fc_list_checks(FcRows *own, FcRows *underneath, const FcVerdict *verdict, gboolean in_a_drag);

void fc_list_reactions(FcRows *rows, const FcVerdict *verdict);
void fc_list_outcomes(FcRows *rows, const FcVerdict *verdict);
void fc_list_approaches(FcRows *rows, const FcVerdict *verdict);
void fc_list_working(FcRows *rows, const FcVerdict *verdict);
void fc_list_other_rules(FcRows *rows, const FcVerdict *verdict);
void fc_list_advice(FcRows *rows, const FcVerdict *verdict);
