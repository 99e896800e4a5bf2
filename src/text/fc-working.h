/* Reads a ruling as words. */
#pragma once

#include "fc-verdict.h"

typedef struct {
    int depth;
    char *text;
} FcLine;

/* The working, as FcLine values. Targets beyond the first few are only counted. */
GArray *fc_working_lines(const FcVerdict *verdict);

/* The same as text, each line after the indent. */
char *fc_working_text(const FcVerdict *verdict, const char *indent);

/* "DC 15 · Dexterity save +2 with advantage" */
char *fc_check_text(const FcCheck *check);

/* For one of a target's saves, what it takes on a failure and on a success. */
char *fc_save_stakes_text(const FcVerdict *verdict, const FcStep *save);
