#pragma once

#include "fc-scene.h"

/* The texts are untranslated, and a scene stores its title so: it is the same in every language. */
typedef struct {
    const char *id;
    const char *title;
    const char *note;
} FcExample;

/* It ends with a NULL id. The first is shown on the first launch. */
extern const FcExample fc_examples[];

/* Without an example, level ground and one creature. */
FcScene *fc_example_new_scene(const FcExample *example, FcUnits units);
