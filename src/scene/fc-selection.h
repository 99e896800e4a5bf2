/* Some creatures or one block, by id. Immutable, and shared by reference. */
#pragma once

#include "fc-scene.h"

typedef struct {
    GPtrArray *creatures; /* ids; the first is the one whose ruling is shown */
    char *block;
    /*< private >*/
    GHashTable *members;
} FcSelection;

/* Keeps those of the ids that the scene has. Either may be NULL. */
FcSelection *fc_selection_new(const FcScene *scene, const GPtrArray *creatures, const char *block);
FcSelection *fc_selection_ref(const FcSelection *self);
void fc_selection_unref(FcSelection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcSelection, fc_selection_unref)

gboolean fc_selection_has(const FcSelection *self, const char *creature);
gboolean fc_selection_equal(const FcSelection *a, const FcSelection *b);
