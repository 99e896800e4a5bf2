/* A scene with one creature, made from options. */
#pragma once

#include "fc-scene.h"

typedef enum {
    FC_QUICK_FALL = 1 << 0,
    FC_QUICK_JUMP = 1 << 1,
} FcQuickKind;

typedef struct FcQuick FcQuick;

/* Adds the options of those kinds to the context. */
FcQuick *fc_quick_new(GOptionContext *context, int kinds);
void fc_quick_free(FcQuick *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcQuick, fc_quick_free)

gboolean fc_quick_any_given(const FcQuick *self);

/* Call these once the options are parsed. The gap, which may be NULL, serves where none is given.
 */
FcScene *fc_quick_fall(FcQuick *self, const char *height, GError **error);
FcScene *fc_quick_jump(FcQuick *self, const char *gap, GError **error);

/* Whether their error was in a file of rules, rather than in an option. */
gboolean fc_quick_blames_file(const FcQuick *self);
