#include "fc-list.h"

#define ID_STEM_CHARACTERS 32

/* A drag makes a new list on each frame and asks it little, which does not repay an index. */
#define SCANS_BEFORE_INDEXING 16

static const char *id_of(const void *record)
{
    return *(const char *const *)record;
}

FcList *fc_list_new(const FcSchema *schema, FcBoxFunc box_of)
{
    FcList *self = g_new0(FcList, 1);
    g_atomic_ref_count_init(&self->references);
    self->items = g_ptr_array_new_with_free_func(fc_record_unref);
    self->schema = schema;
    self->box_of = box_of;
    return self;
}

FcList *fc_list_ref(FcList *self)
{
    g_atomic_ref_count_inc(&self->references);
    return self;
}

static void forget_tables(FcList *self, gboolean ids_too)
{
    self->n_scans = 0;
    g_clear_pointer(&self->places, fc_box_index_free);
    g_clear_pointer(&self->derived, g_free);
    if (ids_too) {
        g_clear_pointer(&self->ids, g_hash_table_unref);
        self->ids_are_shared = FALSE;
    }
}

void fc_list_unref(FcList *self)
{
    if (!g_atomic_ref_count_dec(&self->references))
        return;
    forget_tables(self, TRUE);
    g_ptr_array_unref(self->items);
    g_free(self);
}

gboolean fc_list_equal(const FcList *a, const FcList *b)
{
    if (a->items->len != b->items->len)
        return FALSE;
    for (guint i = 0; a != b && i < a->items->len; i++)
        if (!fc_record_equal(a->schema, a->items->pdata[i], b->items->pdata[i]))
            return FALSE;
    return TRUE;
}

int fc_list_find(FcList *self, const char *id)
{
    if (g_once_init_enter(&self->ids)) {
        GHashTable *ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (guint i = 0; i < self->items->len; i++)
            g_hash_table_insert(ids, g_strdup(id_of(self->items->pdata[i])),
                                GUINT_TO_POINTER(i + 1));
        g_once_init_leave(&self->ids, ids);
    }
    return id ? GPOINTER_TO_INT(g_hash_table_lookup(self->ids, id)) - 1 : -1;
}

char *fc_id_from_name(const char *name)
{
    GString *stem = g_string_new(NULL);
    for (const char *at = name; *at && stem->len < ID_STEM_CHARACTERS; at++) {
        if (g_ascii_isalpha(*at))
            g_string_append_c(stem, g_ascii_tolower(*at));
        else if (*at == ' ' && stem->len > 0 && g_ascii_isalpha(at[1]))
            g_string_append_c(stem, '-');
    }
    if (stem->len == 0)
        g_string_append(stem, "item");

    return g_string_free(stem, FALSE);
}

char *fc_list_new_id(FcList *self, const char *name)
{
    g_autofree char *stem = fc_id_from_name(name);
    char *id = g_strdup(stem);
    for (int number = 2; fc_list_find(self, id) >= 0; number++) {
        g_free(id);
        id = g_strdup_printf("%s-%d", stem, number);
    }
    return id;
}

const FcBoxIndex *fc_list_places(FcList *self)
{
    if (g_once_init_enter(&self->places))
        g_once_init_leave(&self->places, fc_box_index_new(self->items, self->box_of));
    return self->places;
}

static gboolean collect_position(int position, gpointer positions)
{
    g_array_append_val(positions, position);
    return FALSE;
}

static int compare_positions(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

GPtrArray *fc_list_touching(FcList *self, FcBox area)
{
    GPtrArray *found = g_ptr_array_new();
    if (!g_atomic_pointer_get(&self->places) &&
        g_atomic_int_add(&self->n_scans, 1) < SCANS_BEFORE_INDEXING) {
        for (guint i = 0; i < self->items->len; i++)
            if (fc_boxes_touch(self->box_of(self->items->pdata[i]), area))
                g_ptr_array_add(found, self->items->pdata[i]);
        return found;
    }
    g_autoptr(GArray) positions = g_array_new(FALSE, FALSE, sizeof(int));
    fc_box_index_search(fc_list_places(self), area, collect_position, positions);
    g_array_sort(positions, compare_positions);
    for (guint i = 0; i < positions->len; i++)
        g_ptr_array_add(found, self->items->pdata[g_array_index(positions, int, i)]);
    return found;
}

const void *fc_list_derived(FcList *self, void *(*derive)(const GPtrArray *items))
{
    if (g_once_init_enter(&self->derived))
        g_once_init_leave(&self->derived, derive(self->items));
    return self->derived;
}

static gpointer ref_record(gconstpointer record, gpointer unused)
{
    return fc_record_ref(record);
}

static FcList *make_writable(FcList **list)
{
    FcList *shared = *list;
    if (g_atomic_ref_count_compare(&shared->references, 1))
        return shared;
    FcList *own = fc_list_new(shared->schema, shared->box_of);
    g_ptr_array_extend(own->items, shared->items, ref_record, NULL);
    GHashTable *ids = g_atomic_pointer_get(&shared->ids);
    own->ids = ids ? g_hash_table_ref(ids) : NULL;
    own->ids_are_shared = TRUE;
    g_atomic_int_set(&shared->ids_are_shared, TRUE);
    fc_list_unref(shared);
    *list = own;
    return own;
}

void fc_list_append(FcList **self, const void *record)
{
    void *shared = fc_record_share((*self)->schema, record);
    FcList *own = make_writable(self);
    forget_tables(own, own->ids_are_shared);
    g_ptr_array_add(own->items, shared);
    if (own->ids)
        g_hash_table_insert(own->ids, g_strdup(id_of(shared)), GUINT_TO_POINTER(own->items->len));
}

void fc_list_put(FcList **self, int position, const void *record)
{
    void *shared = fc_record_share((*self)->schema, record);
    FcList *own = make_writable(self);
    void *old = own->items->pdata[position];
    forget_tables(own, g_strcmp0(id_of(old), id_of(shared)) != 0);
    own->items->pdata[position] = shared;
    fc_record_unref(old);
}

void fc_list_remove(FcList **self, int position, int count)
{
    FcList *own = make_writable(self);
    forget_tables(own, TRUE);
    g_ptr_array_remove_range(own->items, (guint)position, (guint)count);
}
