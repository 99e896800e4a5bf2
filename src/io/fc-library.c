#include "fc-library.h"

#include "fc-error.h"
#include "fc-file.h"
#include "fc-record-file.h"
#include "fc-rule-sets.h"
#include "fc-scene.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define ROOM_FOR_NUMBER 8

typedef struct {
    const char *unknown;
} Rest;

static const FcField no_fields[] = {{0}};
static const FcSchema rest_schema = {FC_SCHEMA(Rest, no_fields)};

static const FcFormat format = {
    "fallcalc-library",
    &rest_schema,
    {{"creatures", &fc_stats_schema, FC_MAX_ITEMS}, {"party", &fc_stats_schema, FC_MAX_ITEMS}},
};

static FcLibrary *new_library(void)
{
    FcLibrary *self = g_new0(FcLibrary, 1);
    self->creatures = g_ptr_array_new_with_free_func(fc_record_unref);
    self->party = g_ptr_array_new_with_free_func(fc_record_unref);
    return self;
}

void fc_library_free(FcLibrary *self)
{
    g_ptr_array_unref(self->creatures);
    g_ptr_array_unref(self->party);
    g_free(self->unknown);
    g_free(self->notice);
    g_free(self);
}

static gboolean take_record(FcReader *reader, const FcListFormat *list, const void *record,
                            gpointer data, GError **error)
{
    FcLibrary *self = data;
    if (list)
        g_ptr_array_add(list == &format.lists[0] ? self->creatures : self->party,
                        fc_record_share(&fc_stats_schema, record));
    else
        self->unknown = g_strdup(((const Rest *)record)->unknown);
    return TRUE;
}

static FcLibrary *read_library(GBytes *bytes, GError **error)
{
    g_autoptr(FcLibrary) self = new_library();
    return fc_record_file_read(&format, bytes, NULL, take_record, self, error)
               ? g_steal_pointer(&self)
               : NULL;
}

FcLibrary *fc_library_new_starter(void)
{
    g_autoptr(GBytes) bytes = fc_data_get("starter-creatures.json");
    return read_library(bytes, NULL);
}

static FcLibrary *set_aside(const char *path, const GError *damage, GError **error)
{
    g_autofree char *aside = g_strconcat(path, ".damaged-XXXXXX", NULL);
    int descriptor = g_mkstemp(aside);
    if (descriptor < 0 || !g_close(descriptor, NULL) || g_rename(path, aside) != 0) {
        g_propagate_error(error, g_error_copy(damage));
        return NULL;
    }
    g_autofree char *shown = g_filename_display_name(aside);
    FcLibrary *self = new_library();
    self->notice = g_strdup_printf(_("%s\n\nThe file has been set aside, unchanged, as %s. Repair "
                                     "it and give it its old name to get those creatures back."),
                                   damage->message, shown);
    return self;
}

static FcLibrary *load_locked(const char *path, GError **error)
{
    g_autoptr(GError) fault = NULL;
    g_autoptr(GBytes) bytes = fc_file_read(path, FC_MAX_SCENE_BYTES, &fault);
    FcLibrary *self = bytes ? read_library(bytes, &fault) : NULL;
    if (self || g_error_matches(fault, G_FILE_ERROR, G_FILE_ERROR_NOENT))
        return self ? self : new_library();

    fc_file_prefix_error(&fault, path);
    /* A file that cannot be opened, or that a newer FallCalc wrote, is not damaged. */
    if (fault->domain == FC_ERROR && fault->code != FC_ERROR_NEWER)
        return set_aside(path, fault, error);
    g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
}

static gboolean save_locked(const FcLibrary *self, const char *path, GError **error)
{
    if (self->creatures->len > FC_MAX_ITEMS)
        return fc_refuse_limit(error, _("The library holds at most %d creatures"), FC_MAX_ITEMS);
    const GPtrArray *lists[] = {self->creatures, self->party};
    return fc_record_file_save(&format, &(Rest){self->unknown}, lists, path, error);
}

FcLibrary *fc_library_update(const char *path, FcLibraryEdit edit, gpointer data, GError **error)
{
    /* Where no lock file can be made, no library can be written either, and that is reported. */
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    int lock = fc_file_lock(lock_path, TRUE);
    FcLibrary *self = load_locked(path, error);
    if (self && edit) {
        edit(self, data);
        if (!save_locked(self, path, error))
            g_clear_pointer(&self, fc_library_free);
    }
    if (lock >= 0)
        g_close(lock, NULL);
    return self;
}

static gboolean add_one(FcLibrary *self, GHashTable *by_name, const FcStats *stats)
{
    g_autofree char *stem = g_utf8_substring(
        stats->name, 0, MIN(g_utf8_strlen(stats->name, -1), FC_MAX_NAME - ROOM_FOR_NUMBER));
    g_autofree char *numbered = NULL;
    FcStats named = *stats;
    const FcStats *holder = NULL;
    for (int number = 2; (holder = g_hash_table_lookup(by_name, named.name)); number++) {
        if (fc_record_equal(&fc_stats_schema, holder, &named))
            return FALSE;
        g_free(numbered);
        named.name = numbered = g_strdup_printf("%s (%d)", stem, number);
    }
    FcStats *shared = fc_record_share(&fc_stats_schema, &named);
    g_ptr_array_add(self->creatures, shared);
    g_hash_table_insert(by_name, (gpointer)shared->name, shared);
    return TRUE;
}

int fc_library_add(FcLibrary *self, const GPtrArray *creatures)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < self->creatures->len; i++) {
        FcStats *stats = self->creatures->pdata[i];
        g_hash_table_insert(by_name, (gpointer)stats->name, stats);
    }
    int added = 0;
    for (guint i = 0; i < creatures->len; i++)
        added += add_one(self, by_name, creatures->pdata[i]);
    return added;
}

void fc_library_replace(FcLibrary *self, const char *name, const FcStats *stats)
{
    for (guint i = 0; i < self->creatures->len; i++) {
        if (g_str_equal(((FcStats *)self->creatures->pdata[i])->name, name)) {
            g_ptr_array_remove_index(self->creatures, i);
            break;
        }
    }
    g_autoptr(GPtrArray) one = g_ptr_array_new();
    if (stats)
        g_ptr_array_add(one, (gpointer)stats);
    fc_library_add(self, one);
}
