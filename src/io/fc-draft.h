/* A copy of unsaved work, apart from the user's file. Its owner holds a lock on it, so a draft
 * whose lock is free was left by a crash. */
#pragma once

#include "fc-scene.h"

typedef struct FcDraft FcDraft;

/* Touches no file until there is something to keep. */
FcDraft *fc_draft_new(void);

/* Takes over every abandoned draft. */
GPtrArray *fc_draft_adopt_abandoned(void);

FcDraft *fc_draft_ref(FcDraft *self);
void fc_draft_unref(FcDraft *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcDraft, fc_draft_unref)

/* The path and the stamp are those of the user's file, and may be NULL. */
FcScene *fc_draft_load(FcDraft *self, char **path, char **stamp, GError **error);

/* Says what the draft should hold, which is quick. A NULL scene means no draft. */
void fc_draft_set(FcDraft *self, const FcScene *scene, const char *path, const char *stamp);

/* Makes the disk agree with the last fc_draft_set(), from any thread. */
gboolean fc_draft_flush(FcDraft *self, GError **error);
