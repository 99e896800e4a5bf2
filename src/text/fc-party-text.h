/* A party check, and what is solved from it, as words. */
#pragma once

#include "fc-solver.h"

/* A table of fc-table.h. */
GPtrArray *fc_party_table(const GPtrArray *members);

/* "At least one drops to 0 HP: 27%" */
char *fc_party_risk_text(const GPtrArray *members);
char *fc_party_death_text(const GPtrArray *members);

/* That for a fall, and for a jump the chance that everyone makes it. */
char *fc_party_answer(const GPtrArray *members);

/* The headline, with the start that everyone is given. */
char *fc_party_heading(const FcVerdict *selected);

/* Who should grab, who reacts, and more chances for the whole party, a line each. */
char *fc_party_remarks(const GPtrArray *members);

char *fc_solution_text(const GPtrArray *members, FcPeril peril, FcSolution solution);
