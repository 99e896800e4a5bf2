/* The scene being edited: its history of snapshots, the selection, and the selected ruling.
 *
 * Signals: "changed" after any change of scene or selection, previews included, and "refused"
 * with a message where an edit would break a limit. */
#pragma once

#include "fc-selection.h"
#include "fc-verdict.h"

#include <glib-object.h>

#define FC_TYPE_EDITOR (fc_editor_get_type())
G_DECLARE_FINAL_TYPE(FcEditor, fc_editor, FC, EDITOR, GObject)

/* Starts with the first creature selected. */
FcEditor *fc_editor_new(const FcScene *scene);
void fc_editor_reset(FcEditor *self, const FcScene *scene);

/* The preview while there is one. */
const FcScene *fc_editor_get_scene(FcEditor *self);
const FcScene *fc_editor_get_committed(FcEditor *self);

/* A copy of the committed scene, to change and then preview or commit. */
FcScene *fc_editor_begin(FcEditor *self);

/* Shows a scene without recording it, as a drag does. NULL ends the preview. */
void fc_editor_preview(FcEditor *self, const FcScene *scene);
gboolean fc_editor_is_previewing(FcEditor *self);

/* One undo step. Commits in a row with the same key, if it is not NULL, share a step. */
gboolean fc_editor_commit(FcEditor *self, const FcScene *scene, const char *merge_key);

/* Commits a scene that differs in these settings alone. */
void fc_editor_commit_settings(FcEditor *self, const FcSettings *settings, const char *merge_key);

/* Commits a change of one field of fc_creature_schema in every selected creature. */
void fc_editor_commit_creature_field(FcEditor *self, const FcField *field, FcValue value);

gboolean fc_editor_can_undo(FcEditor *self);
gboolean fc_editor_can_redo(FcEditor *self);
void fc_editor_undo(FcEditor *self);
void fc_editor_redo(FcEditor *self);

/* NULL means that no file holds any state of this scene. */
void fc_editor_set_saved(FcEditor *self, const FcScene *saved);
gboolean fc_editor_is_modified(FcEditor *self);

/* Before a played scene is committed, gives each creature without a start the one that it had
 * before it was moved into its fall. */
void fc_editor_remember_start(FcEditor *self, FcScene *played);

const FcSelection *fc_editor_get_selection(FcEditor *self);
void fc_editor_select(FcEditor *self, const GPtrArray *creatures, const char *block);
void fc_editor_select_creature(FcEditor *self, const char *id);
void fc_editor_toggle_creature(FcEditor *self, const char *id);

/* The scene and the selection as they are now, to be worked on by another thread. */
typedef struct {
    FcScene *scene;
    FcSelection *selection;
} FcMoment;

FcMoment fc_editor_keep_moment(FcEditor *self);
void fc_moment_clear(FcMoment *moment);

/* Of the first selected creature, or NULL. */
const FcCreature *fc_editor_get_creature(FcEditor *self);
const FcVerdict *fc_editor_get_verdict(FcEditor *self);

const FcBlock *fc_editor_get_block(FcEditor *self);
