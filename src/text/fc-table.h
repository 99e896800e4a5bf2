/* Tables of words, for the window, the terminal and handouts alike. */
#pragma once

#include "fc-solver.h"

/* Each is an array of rows, which are string vectors. The first row is the heading. */
GPtrArray *fc_party_table(const GPtrArray *members);
GPtrArray *fc_rule_set_table(const FcRules *rules, FcUnits units);
GPtrArray *fc_impact_table(void);
GPtrArray *fc_jump_dc_table(FcUnits units);

/* With its columns lined up for a terminal. */
char *fc_table_text(const GPtrArray *rows);

/* "At least one drops: 27%" */
char *fc_party_risk_text(const GPtrArray *members);

/* The headline, with the start that everyone is given. */
char *fc_party_heading(const FcVerdict *selected);

/* Who should grab, who reacts, and more chances for the whole party, a line each. */
char *fc_party_remarks(const GPtrArray *members);

char *fc_solution_text(const GPtrArray *members, FcSolution solution);

/* What a rule set does besides its table, a line each. */
char *fc_rule_set_switches_text(const FcRules *rules, FcUnits units);
