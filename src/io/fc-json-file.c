#include "fc-json-file.h"

#include "fc-json-guard.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static JsonNode *parse(const FcJsonFile *self, const char *text, gssize length, GError **error)
{
    return json_parser_load_from_data(self->parser, text, length, error)
               ? json_parser_steal_root(self->parser)
               : NULL;
}

static char *name_of_list(const FcJsonFile *self, const FcJsonMark *mark)
{
    g_autoptr(JsonNode) key =
        mark->key ? parse(self, mark->key, (gssize)mark->key_length, NULL) : NULL;
    return g_strdup(mark->key ? fc_json_string(key) : FC_ROOT_LIST);
}

/* Notes where the items of each long list lie, and returns the text without them. */
static char *set_lists_aside(FcJsonFile *self, const char *text, gsize length, const GArray *marks,
                             const char *const *long_lists)
{
    GString *outline = g_string_new(NULL);
    const char *copied = text;
    GPtrArray *bounds = NULL;
    for (guint i = 0; i < marks->len; i++) {
        const FcJsonMark *mark = &g_array_index(marks, FcJsonMark, i);
        g_autofree char *name = *mark->at == '[' ? name_of_list(self, mark) : NULL;
        if (name && (!mark->key || *name) && g_strv_contains(long_lists, name)) {
            bounds = g_ptr_array_new();
            g_hash_table_insert(self->lists, g_steal_pointer(&name), bounds);
            g_string_append_len(outline, copied, mark->at + 1 - copied);
        }
        if (!bounds)
            continue;
        g_ptr_array_add(bounds, (gpointer)mark->at);
        copied = mark->at;
        bounds = *mark->at == ']' ? NULL : bounds;
    }
    return g_string_free(g_string_append_len(outline, copied, text + length - copied), FALSE);
}

FcJsonFile *fc_json_file_open(GBytes *bytes, const char *const *long_lists, GError **error)
{
    gsize length = g_bytes_get_size(bytes);
    const char *text = length ? g_bytes_get_data(bytes, NULL) : "";
    gsize skipped = strlen(BYTE_ORDER_MARK);
    if (length >= skipped && memcmp(text, BYTE_ORDER_MARK, skipped) == 0) {
        text += skipped;
        length -= skipped;
    }
    g_autoptr(GArray) marks = g_array_new(FALSE, FALSE, sizeof(FcJsonMark));
    if (!fc_json_guard(text, length, marks, error))
        return NULL;

    g_autoptr(FcJsonFile) self = g_new0(FcJsonFile, 1);
    self->bytes = g_bytes_ref(bytes);
    self->lists =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    self->parser = json_parser_new();
    g_autofree char *outline = set_lists_aside(self, text, length, marks, long_lists);
    self->root = parse(self, outline, -1, error);
    return self->root ? g_steal_pointer(&self) : NULL;
}

void fc_json_file_free(FcJsonFile *self)
{
    g_clear_pointer(&self->root, json_node_unref);
    g_object_unref(self->parser);
    g_hash_table_unref(self->lists);
    g_bytes_unref(self->bytes);
    g_free(self);
}

guint fc_json_file_n_items(const FcJsonFile *self, const char *list)
{
    const GPtrArray *bounds = g_hash_table_lookup(self->lists, list);
    return bounds ? bounds->len - 1 : 0;
}

JsonNode *fc_json_file_parse_item(const FcJsonFile *self, const char *list, guint position,
                                  GError **error)
{
    const GPtrArray *bounds = g_hash_table_lookup(self->lists, list);
    const char *start = (const char *)bounds->pdata[position] + 1;
    return parse(self, start, (const char *)bounds->pdata[position + 1] - start, error);
}

JsonNode *fc_json_parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(FcJsonFile) file = fc_json_file_open(bytes, (const char *[]){NULL}, error);
    return file ? g_steal_pointer(&file->root) : NULL;
}
