#pragma once

#include <glib.h>

/* In 1/120 ft, which makes inches, half feet and game metres (1.5 m = 5 ft) all exact. */
typedef int FcLength;

#define FC_FOOT 120
#define FC_METRE 400
#define FC_FEET(count) ((count)*FC_FOOT)
#define FC_SQUARE FC_FEET(5)
#define FC_MAX_COORDINATE FC_FEET(300000)
#define FC_MAX_HEIGHT (2 * FC_MAX_COORDINATE)

typedef enum {
    FC_UNITS_FEET,
    FC_UNITS_METRES,
} FcUnits;

/* How a number was written: what a bare one measures, and its decimal mark. */
typedef struct {
    FcUnits units;
    char decimal_mark; /* 0 in files, whose locale is unknown: a comma is then refused */
} FcNotation;

static inline int fc_floor_div(int dividend, int divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

static inline int fc_ceil_div(int dividend, int divisor)
{
    return -fc_floor_div(-dividend, divisor);
}

static inline double fc_length_to_feet(FcLength length)
{
    return length / (double)FC_FOOT;
}

static inline FcLength fc_length_clamp(FcLength coordinate)
{
    return CLAMP(coordinate, -FC_MAX_COORDINATE, FC_MAX_COORDINATE);
}

/* Saturates far outside every allowed range, so that a range check still refuses it. */
FcLength fc_length_from_feet(double feet);

FcLength fc_length_snap(double length, FcLength step);

/* Reads 35, 5'6", 9 m, 2 mi and the like. */
gboolean fc_length_parse(const char *text, FcNotation notation, FcLength *length, GError **error);

/* The length as shown to people. It is never rounded onto a value where a rule changes. */
typedef struct {
    char text[40];
} FcLengthText;

FcLengthText fc_length_number(FcLength length, FcUnits units);
FcLengthText fc_length_text(FcLength length, FcUnits units);
