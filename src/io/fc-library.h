/* The GM's own creatures and party, in one file that several windows may change at once. */
#pragma once

#include "fc-stats.h"

typedef struct {
    GPtrArray *creatures; /* shared FcStats records, like the party */
    GPtrArray *party;
    char *unknown;
    char *notice; /* says where a damaged file was set aside, if one was */
} FcLibrary;

FcLibrary *fc_library_new_starter(void);
void fc_library_free(FcLibrary *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcLibrary, fc_library_free)

typedef void (*FcLibraryEdit)(FcLibrary *library, gpointer data);

/* Reads the file afresh, edits and writes it, all under a lock. Returns what it then holds.
 * A missing file is an empty library. So is a damaged one, once it has been set aside. */
FcLibrary *fc_library_update(const char *path, FcLibraryEdit edit, gpointer data, GError **error);

/* Adds those that it lacks, and returns how many. A different creature with a name that is taken
 * gets a number after it. */
int fc_library_add(FcLibrary *self, const GPtrArray *creatures);

/* Replaces the creature of that name or, with NULL, removes it. */
void fc_library_replace(FcLibrary *self, const char *name, const FcStats *stats);
