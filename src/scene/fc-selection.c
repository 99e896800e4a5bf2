#include "fc-selection.h"

FcSelection *fc_selection_new(const FcScene *scene, const GPtrArray *creatures, const char *block)
{
    FcSelection *self = g_atomic_rc_box_new0(FcSelection);
    self->creatures = g_ptr_array_new_with_free_func(g_free);
    self->members = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; creatures && i < creatures->len; i++) {
        const char *id = creatures->pdata[i];
        if (fc_scene_find_creature(scene, id) && !fc_selection_has(self, id)) {
            char *kept = g_strdup(id);
            g_ptr_array_add(self->creatures, kept);
            g_hash_table_add(self->members, kept);
        }
    }
    if (block && fc_scene_find_block(scene, block))
        self->block = g_strdup(block);
    return self;
}

FcSelection *fc_selection_ref(const FcSelection *self)
{
    return g_atomic_rc_box_acquire((FcSelection *)self);
}

static void clear_selection(gpointer data)
{
    FcSelection *self = data;
    g_hash_table_unref(self->members);
    g_ptr_array_unref(self->creatures);
    g_free(self->block);
}

void fc_selection_unref(FcSelection *self)
{
    g_atomic_rc_box_release_full(self, clear_selection);
}

gboolean fc_selection_has(const FcSelection *self, const char *creature)
{
    return g_hash_table_contains(self->members, creature);
}

gboolean fc_selection_equal(const FcSelection *a, const FcSelection *b)
{
    if (a->creatures->len != b->creatures->len || g_strcmp0(a->block, b->block) != 0)
        return FALSE;
    for (guint i = 0; i < a->creatures->len; i++)
        if (!g_str_equal(a->creatures->pdata[i], b->creatures->pdata[i]))
            return FALSE;
    return TRUE;
}
