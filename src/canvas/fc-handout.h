/* A scene as a picture or as pages to print. Both are safe to make on another thread. */
#pragma once

#include "fc-painter.h"

GBytes *fc_handout_png(const FcScene *scene, FcAudience audience);

/* The paper's size is in points. The title serves where the scene has none. */
GBytes *fc_handout_pdf(const FcScene *scene, FcAudience audience, const char *title,
                       graphene_size_t paper);
