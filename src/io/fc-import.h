/* Creatures from the files of other tools. */
#pragma once

#include "fc-creature.h"

#include <json-glib/json-glib.h>

typedef struct {
    GPtrArray *creatures; /* shared FcStats records */
    GPtrArray *remarks;   /* a line for each entry that was skipped and value that was guessed */
    const char *format;   /* the tool's name */
} FcImport;

FcImport *fc_import_read(GBytes *bytes, GError **error);
FcImport *fc_import_load(const char *path, GError **error);
void fc_import_free(FcImport *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcImport, fc_import_free)

gboolean fc_import_recognises(GBytes *bytes);

/* With every save and skill spelled out. */
JsonObject *fc_import_stats_object(const FcStats *stats);
