#include "fc-document.h"

#include "fc-file.h"
#include "fc-job.h"

#include <glib/gi18n.h>

#define DRAFT_DELAY_MILLISECONDS 800

struct _FcDocument {
    GObject parent_instance;
    FcEditor *editor;
    char *path;
    char *stamp;
    FcDraft *draft;
    FcScene *drafted;
    guint timer;
};

G_DEFINE_FINAL_TYPE(FcDocument, fc_document, G_TYPE_OBJECT)

typedef struct {
    FcDraft *draft;
    GError *error;
} Flush;

static void flush_draft(gpointer data)
{
    Flush *flush = data;
    fc_draft_flush(flush->draft, &flush->error);
}

static void report_flush(gpointer self, gpointer data)
{
    const GError *error = ((Flush *)data)->error;
    g_signal_emit_by_name(self, "draft-state", error ? error->message : NULL);
}

static void free_flush(gpointer data)
{
    Flush *flush = data;
    fc_draft_unref(flush->draft);
    g_clear_error(&flush->error);
    g_free(flush);
}

static gboolean start_flush(gpointer data)
{
    static const FcJob job = {flush_draft, report_flush, free_flush, N_("Keeping a draft…")};
    FcDocument *self = data;
    Flush *flush = g_new0(Flush, 1);
    flush->draft = fc_draft_ref(self->draft);
    self->timer = 0;
    fc_job_run(&job, self, flush);
    return G_SOURCE_REMOVE;
}

static void set_drafted(FcDocument *self, const FcScene *scene)
{
    g_clear_pointer(&self->drafted, fc_scene_unref);
    self->drafted = scene ? fc_scene_ref(scene) : NULL;
    fc_draft_set(self->draft, scene, self->path, self->stamp);
}

/* The timer is not restarted by later changes, so steady editing cannot put the draft off. */
static void on_editor_changed(FcDocument *self)
{
    const FcScene *unsaved =
        fc_editor_is_modified(self->editor) ? fc_editor_get_committed(self->editor) : NULL;
    if (unsaved == self->drafted)
        return;
    set_drafted(self, unsaved);
    if (!unsaved) {
        g_clear_handle_id(&self->timer, g_source_remove);
        start_flush(self);
    } else if (!self->timer) {
        self->timer = g_timeout_add(DRAFT_DELAY_MILLISECONDS, start_flush, self);
    }
}

void fc_document_set_file(FcDocument *self, const char *path, const char *stamp)
{
    g_free(self->path);
    g_free(self->stamp);
    self->path = g_strdup(path);
    self->stamp = g_strdup(stamp);
    g_signal_emit_by_name(self, "changed");
}

const char *fc_document_get_path(FcDocument *self)
{
    return self->path;
}

gboolean fc_document_is_outdated(FcDocument *self)
{
    g_autofree char *stamp = self->path ? fc_file_stamp(self->path) : NULL;
    return stamp && g_strcmp0(stamp, self->stamp) != 0;
}

void fc_document_adopt_draft(FcDocument *self, FcDraft *draft)
{
    fc_document_discard_draft(self);
    fc_draft_unref(self->draft);
    self->draft = fc_draft_ref(draft);
    on_editor_changed(self);
}

void fc_document_discard_draft(FcDocument *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    set_drafted(self, NULL);
    fc_draft_flush(self->draft, NULL);
}

static void fc_document_finalize(GObject *object)
{
    FcDocument *self = FC_DOCUMENT(object);
    if (self->timer) /* the window went without the user's say, so its work must be kept */
        fc_draft_flush(self->draft, NULL);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_pointer(&self->drafted, fc_scene_unref);
    g_object_unref(self->editor);
    fc_draft_unref(self->draft);
    g_free(self->path);
    g_free(self->stamp);
    G_OBJECT_CLASS(fc_document_parent_class)->finalize(object);
}

static void fc_document_class_init(FcDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fc_document_finalize;
    g_signal_new("changed", FC_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("draft-state", FC_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void fc_document_init(FcDocument *self)
{
    self->draft = fc_draft_new();
}

FcDocument *fc_document_new(FcEditor *editor)
{
    FcDocument *self = g_object_new(FC_TYPE_DOCUMENT, NULL);
    self->editor = g_object_ref(editor);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_editor_changed), self);
    return self;
}
