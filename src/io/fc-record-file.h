/* FallCalc's own files: a format, a version, one record's fields, and lists of other records. */
#pragma once

#include "fc-record-json.h"

#define FC_MAX_FILE_LISTS 3

typedef struct {
    const char *name;
    const FcSchema *schema;
    int limit;
    gboolean required;
} FcListFormat;

typedef struct {
    const char *name;
    const FcSchema *schema;
    FcListFormat lists[FC_MAX_FILE_LISTS + 1]; /* ends with a NULL name */
} FcFormat;

/* Gets the file's own record, with no list, and then each item of each list. A record lasts for
 * the call. */
typedef gboolean (*FcTakeFunc)(FcReader *reader, const FcListFormat *list, const void *record,
                               gpointer data, GError **error);

/* Warnings, where that is not NULL, gets a line for each key that looks misspelt. A file that does
 * not name this format is refused as FC_ERROR_OTHER_FORMAT. */
gboolean fc_record_file_read(const FcFormat *format, GBytes *bytes, GPtrArray *warnings,
                             FcTakeFunc take, gpointer data, GError **error);

/* The lists are in the format's order. It refuses to write what could not be read back. */
gboolean fc_record_file_save(const FcFormat *format, const void *record,
                             const GPtrArray *const *lists, const char *path, GError **error);
