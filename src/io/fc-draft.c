#include "fc-draft.h"

#include "fc-file.h"
#include "fc-scene-file.h"

#include <glib/gstdio.h>

#define SCENE_SUFFIX ".fallcalc"
#define ORIGIN_GROUP "Origin"

struct FcDraft {
    char *name;
    int lock;
    GMutex flushing;
    GMutex setting; /* guards the rest */
    FcScene *scene;
    char *origin;
};

static char *path_of(const FcDraft *self, const char *suffix)
{
    g_autofree char *name = g_strconcat("drafts/", self->name, suffix, NULL);
    return fc_file_user_path(name);
}

static FcDraft *new_named(char *name)
{
    FcDraft *self = g_atomic_rc_box_new0(FcDraft);
    self->name = name;
    self->lock = -1;
    g_mutex_init(&self->flushing);
    g_mutex_init(&self->setting);
    return self;
}

FcDraft *fc_draft_new(void)
{
    return new_named(g_uuid_string_random());
}

static gboolean take_lock(FcDraft *self)
{
    g_autofree char *path = path_of(self, ".lock");
    if (self->lock < 0)
        self->lock = fc_file_lock(path, FALSE);
    return self->lock >= 0;
}

GPtrArray *fc_draft_adopt_abandoned(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func((GDestroyNotify)fc_draft_unref);
    g_autofree char *path = fc_file_user_path("drafts");
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
        if (!g_str_has_suffix(name, SCENE_SUFFIX))
            continue;
        g_autoptr(FcDraft) draft = new_named(g_strndup(name, strlen(name) - strlen(SCENE_SUFFIX)));
        if (take_lock(draft))
            g_ptr_array_add(drafts, g_steal_pointer(&draft));
    }
    return drafts;
}

FcDraft *fc_draft_ref(FcDraft *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_draft(gpointer data)
{
    FcDraft *self = data;
    if (self->lock >= 0)
        g_close(self->lock, NULL);
    g_clear_pointer(&self->scene, fc_scene_unref);
    g_mutex_clear(&self->flushing);
    g_mutex_clear(&self->setting);
    g_free(self->origin);
    g_free(self->name);
}

void fc_draft_unref(FcDraft *self)
{
    g_atomic_rc_box_release_full(self, clear_draft);
}

FcScene *fc_draft_load(FcDraft *self, char **path, char **stamp, GError **error)
{
    g_autofree char *scene_path = path_of(self, SCENE_SUFFIX);
    g_autofree char *origin_path = path_of(self, ".origin");
    g_autoptr(GKeyFile) origin = g_key_file_new();
    g_key_file_load_from_file(origin, origin_path, G_KEY_FILE_NONE, NULL);
    g_autofree char *uri = g_key_file_get_string(origin, ORIGIN_GROUP, "Uri", NULL);
    *path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    *stamp = g_key_file_get_string(origin, ORIGIN_GROUP, "Stamp", NULL);
    return fc_scene_load(scene_path, NULL, error);
}

void fc_draft_set(FcDraft *self, const FcScene *scene, const char *path, const char *stamp)
{
    g_autoptr(GKeyFile) origin = g_key_file_new();
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    if (uri)
        g_key_file_set_string(origin, ORIGIN_GROUP, "Uri", uri);
    if (stamp)
        g_key_file_set_string(origin, ORIGIN_GROUP, "Stamp", stamp);

    g_mutex_lock(&self->setting);
    g_clear_pointer(&self->scene, fc_scene_unref);
    g_free(self->origin);
    self->scene = scene ? fc_scene_ref(scene) : NULL;
    self->origin = g_key_file_to_data(origin, NULL, NULL);
    g_mutex_unlock(&self->setting);
}

static void remove_files(FcDraft *self)
{
    static const char *const suffixes[] = {SCENE_SUFFIX, ".origin", ".lock"};
    if (self->lock < 0)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *path = path_of(self, suffixes[i]);
        g_unlink(path);
    }
    g_close(self->lock, NULL);
    self->lock = -1;
}

static gboolean write_files(FcDraft *self, const FcScene *scene, const char *origin, GError **error)
{
    g_autofree char *scene_path = path_of(self, SCENE_SUFFIX);
    g_autofree char *origin_path = path_of(self, ".origin");
    take_lock(self); /* if that fails, so does the writing, with a better message */
    return fc_scene_save(scene, scene_path, error) &&
           fc_file_write(origin_path, origin, strlen(origin), error);
}

gboolean fc_draft_flush(FcDraft *self, GError **error)
{
    g_mutex_lock(&self->flushing);
    g_mutex_lock(&self->setting);
    g_autoptr(FcScene) scene = self->scene ? fc_scene_ref(self->scene) : NULL;
    g_autofree char *origin = g_strdup(self->origin);
    g_mutex_unlock(&self->setting);

    gboolean done = !scene || write_files(self, scene, origin, error);
    if (!scene)
        remove_files(self);
    g_mutex_unlock(&self->flushing);
    return done;
}
