#include "fc-bestiary.h"

#include "fc-json-lookup.h"

typedef struct {
    guint position;
    JsonNode *node; /* once it has been asked for */
} Named;

struct FcBestiary {
    FcJsonFile *file;
    const char *list;  /* NULL where there is only one entry */
    JsonNode *holder;  /* that list, or that entry */
    GHashTable *names; /* made on first use */
};

FcBestiary *fc_bestiary_open(GBytes *bytes, GError **error)
{
    static const char *const lists[] = {"results", "monster", FC_ROOT_LIST, NULL};
    FcJsonFile *file = fc_json_file_open(bytes, lists, error);
    if (!file)
        return NULL;

    const char *const *name = lists;
    while (**name && !fc_json_member(file->root, *name))
        name++;
    JsonNode *holder = **name ? fc_json_member(file->root, *name) : file->root;
    FcBestiary *self = g_new(FcBestiary, 1);
    *self = (FcBestiary){file, JSON_NODE_HOLDS_ARRAY(holder) ? *name : NULL, holder};
    return self;
}

void fc_bestiary_free(FcBestiary *self)
{
    g_clear_pointer(&self->names, g_hash_table_unref);
    fc_json_file_free(self->file);
    g_free(self);
}

JsonNode *fc_bestiary_get_root(const FcBestiary *self)
{
    return self->file->root;
}

guint fc_bestiary_n_entries(const FcBestiary *self)
{
    return self->list ? fc_json_file_n_items(self->file, self->list) : 1;
}

JsonNode *fc_bestiary_parse_entry(const FcBestiary *self, guint position)
{
    return self->list ? fc_json_file_parse_item(self->file, self->list, position, NULL)
                      : json_node_ref(self->holder);
}

const char *fc_bestiary_name_of(JsonNode *entry)
{
    const char *name = fc_json_string(fc_json_member(entry, "name"));
    return name ? name : fc_json_string(fc_json_at(entry, "fields.name"));
}

static void free_named(gpointer data)
{
    g_clear_pointer(&((Named *)data)->node, json_node_unref);
    g_free(data);
}

static void list_names(FcBestiary *self)
{
    self->names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_named);
    for (guint i = fc_bestiary_n_entries(self); i-- > 0;) {
        g_autoptr(JsonNode) entry = fc_bestiary_parse_entry(self, i);
        if (fc_bestiary_name_of(entry))
            g_hash_table_insert(self->names, g_utf8_strdown(fc_bestiary_name_of(entry), -1),
                                g_memdup2(&(Named){i}, sizeof(Named)));
    }
}

JsonNode *fc_bestiary_find(FcBestiary *self, const char *name)
{
    if (!self->names)
        list_names(self);
    g_autofree char *key = g_utf8_strdown(name, -1);
    Named *named = g_hash_table_lookup(self->names, key);
    if (named && !named->node)
        named->node = fc_bestiary_parse_entry(self, named->position);
    return named ? named->node : NULL;
}
