/* The rules in force, as tables of fc-table.h. */
#pragma once

#include "fc-rules.h"

GPtrArray *fc_rule_set_table(const FcRules *rules, FcUnits units);
GPtrArray *fc_impact_table(void);
GPtrArray *fc_jump_dc_table(FcUnits units);

/* What a rule set does besides its table, a line each. */
char *fc_rule_set_switches_text(const FcRules *rules, FcUnits units);
