/* A list of shared records that scenes share until one of them changes it. Its look-up tables are
 * built on first use, from any thread. */
#pragma once

#include "fc-box-index.h"
#include "fc-schema.h"

typedef struct {
    GPtrArray *items;
    /*< private >*/
    gatomicrefcount references;
    const FcSchema *schema;
    FcBoxFunc box_of;
    FcBoxIndex *places;
    int n_scans;
    GHashTable *ids;
    gint ids_are_shared; /* with a list that this one was copied from or to */
    void *derived;
} FcList;

FcList *fc_list_new(const FcSchema *schema, FcBoxFunc box_of);
FcList *fc_list_ref(FcList *self);
void fc_list_unref(FcList *self);

gboolean fc_list_equal(const FcList *a, const FcList *b);

/* For records whose first field is their id. -1 where there is none. */
int fc_list_find(FcList *self, const char *id);

char *fc_id_from_name(const char *name);

/* An id made from the name that no record has. */
char *fc_list_new_id(FcList *self, const char *name);

const FcBoxIndex *fc_list_places(FcList *self);

/* Borrowed records, in the list's order. */
GPtrArray *fc_list_touching(FcList *self, FcBox area);

/* One more table, which `derive` allocates with g_malloc(). */
const void *fc_list_derived(FcList *self, void *(*derive)(const GPtrArray *items));

/* These copy the record, and first the list if it is shared. */
void fc_list_append(FcList **self, const void *record);
void fc_list_put(FcList **self, int position, const void *record);
void fc_list_remove(FcList **self, int position, int count);
