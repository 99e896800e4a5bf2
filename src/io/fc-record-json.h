/* Records to and from JSON, by their schemas. */
#pragma once

#include "fc-json.h"
#include "fc-schema.h"

typedef struct {
    GString *path;       /* to the value in hand, such as creatures[2].stats.size */
    GStringChunk *texts; /* that the records read so far borrow, besides those in the JSON */
    GPtrArray *warnings; /* may be NULL */
} FcReader;

FcReader fc_reader_new(GPtrArray *warnings);
void fc_reader_clear(FcReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FcReader, fc_reader_clear)

/* Puts the path before the message, and returns FALSE. */
gboolean fc_reader_blame(const FcReader *reader, GError **error);

/* Reads one member of an object into a record. One that is not given is left, unless required. */
gboolean fc_reader_read_field(FcReader *reader, const FcField *field, JsonNode *object,
                              void *record, GError **error);

/* Members named in `handled`, which may be NULL, are the caller's and are not kept as unknown. */
gboolean fc_reader_read(FcReader *reader, const FcSchema *schema, JsonNode *node,
                        const char *const *handled, void *record, GError **error);

typedef enum {
    FC_WRITE_CHANGED, /* leaves out what is at its default */
    FC_WRITE_ALL,     /* leaves out only what is unset */
} FcWriteMode;

void fc_record_write(const FcSchema *schema, const void *record, FcWriteMode mode,
                     JsonObject *object);
