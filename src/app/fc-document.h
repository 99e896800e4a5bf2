/* A scene's file, and the draft that keeps its unsaved work.
 *
 * Signals: "changed" when its file does, and "draft-state" with a message, or NULL once drafts
 * are being written again. */
#pragma once

#include "fc-draft.h"
#include "fc-editor.h"

#define FC_TYPE_DOCUMENT (fc_document_get_type())
G_DECLARE_FINAL_TYPE(FcDocument, fc_document, FC, DOCUMENT, GObject)

FcDocument *fc_document_new(FcEditor *editor);

/* The path and the stamp of fc_file_stamp() may be NULL. */
void fc_document_set_file(FcDocument *self, const char *path, const char *stamp);
const char *fc_document_get_path(FcDocument *self);

/* Whether something else has written the file since it was opened or saved. */
gboolean fc_document_is_outdated(FcDocument *self);

/* Goes on with a recovered draft. */
void fc_document_adopt_draft(FcDocument *self, FcDraft *draft);

/* For when the user has agreed to lose whatever is unsaved. */
void fc_document_discard_draft(FcDocument *self);
