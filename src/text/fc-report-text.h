#pragma once

#include "fc-verdict.h"

/* What the panel says of a verdict, a line each, without its headline and working. */
char *fc_report_facts(const FcVerdict *verdict);

/* The headline, then the facts, the working and the advice, indented. */
char *fc_report_text(const FcVerdict *verdict);
