#include "fc-import.h"

#include "fc-error.h"
#include "fc-file.h"
#include "fc-import-entry.h"
#include "fc-record-json.h"
#include "fc-scene.h"

#include <glib/gi18n.h>

static const FcImportFormat *format_of(JsonNode *node)
{
    static const FcImportFormat *const formats[] = {&fc_format_foundry, &fc_format_5e_database,
                                                    &fc_format_open5e, &fc_format_5etools};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (formats[i]->recognises(node))
            return formats[i];
    return NULL;
}

static GPtrArray *entries_of(JsonNode *root)
{
    JsonNode *list = fc_json_member(root, "results");
    list = list ? list : fc_json_member(root, "monster");
    list = list ? list : root;
    if (JSON_NODE_HOLDS_ARRAY(list))
        return fc_json_items(list);
    GPtrArray *one = g_ptr_array_new();
    g_ptr_array_add(one, list);
    return one;
}

static const FcImportFormat *format_of_file(JsonNode *root, const GPtrArray *entries)
{
    if (fc_json_member(root, "monster"))
        return &fc_format_5etools;
    for (guint i = 0; i < entries->len; i++)
        if (format_of(entries->pdata[i]))
            return format_of(entries->pdata[i]);
    return NULL;
}

gboolean fc_import_recognises(JsonNode *root)
{
    g_autoptr(GPtrArray) entries = entries_of(root);
    return format_of_file(root, entries) != NULL;
}

static const char *name_of(JsonNode *node)
{
    const char *name = fc_json_string(fc_json_member(node, "name"));
    return name ? name : fc_json_string(fc_json_at(node, "fields.name"));
}

static void read_entry(FcImport *self, const FcImportFormat *usual, JsonNode *node, guint position,
                       GHashTable *siblings)
{
    g_autofree char *name = g_strstrip(fc_plain_line(name_of(node) ? name_of(node) : ""));
    if (!*name) {
        g_ptr_array_add(
            self->remarks,
            g_strdup_printf(_("Entry %u: skipped, because it has no name"), position + 1));
        return;
    }
    FcEntry entry = {.remarks = self->remarks, .siblings = siblings};
    fc_record_init(&fc_stats_schema, &entry.stats);
    entry.stats.name = name;
    entry.stats.speed = 0;
    if (g_utf8_strlen(name, -1) > FC_MAX_NAME) {
        *g_utf8_offset_to_pointer(name, FC_MAX_NAME) = '\0';
        fc_entry_remark(&entry, "%s", _("its name is too long, so it is cut short"));
    }

    guint earlier_remarks = self->remarks->len;
    const FcImportFormat *format = format_of(node) ? format_of(node) : usual;
    g_autoptr(GError) error = NULL;
    if (format->read(&entry, node, &error)) {
        g_ptr_array_add(self->creatures, fc_record_share(&fc_stats_schema, &entry.stats));
    } else {
        g_ptr_array_set_size(self->remarks, (int)earlier_remarks);
        fc_entry_remark(&entry, _("skipped, because %s"), error->message);
    }
}

FcImport *fc_import_read(GBytes *bytes, GError **error)
{
    g_autoptr(JsonNode) root = fc_json_parse_bytes(bytes, error);
    if (!root)
        return NULL;
    g_autoptr(GPtrArray) entries = entries_of(root);
    const FcImportFormat *format = format_of_file(root, entries);
    if (!format) {
        fc_refuse(
            error,
            _("it holds no full stat block from 5e-database, Open5e, Foundry VTT or 5etools"));
        return NULL;
    }
    if (entries->len > FC_MAX_ITEMS) {
        fc_refuse_limit(error, _("%u entries are more than the limit of %d"), entries->len,
                        FC_MAX_ITEMS);
        return NULL;
    }

    g_autoptr(GHashTable) siblings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = entries->len; i-- > 0;)
        if (name_of(entries->pdata[i]))
            g_hash_table_insert(siblings, g_utf8_strdown(name_of(entries->pdata[i]), -1),
                                entries->pdata[i]);

    FcImport *self = g_new(FcImport, 1);
    *self = (FcImport){g_ptr_array_new_with_free_func(fc_record_unref),
                       g_ptr_array_new_with_free_func(g_free), format->name};
    for (guint i = 0; i < entries->len; i++)
        read_entry(self, format, entries->pdata[i], i, siblings);
    return self;
}

FcImport *fc_import_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = fc_file_read(path, FC_MAX_IMPORT_BYTES, error);
    FcImport *self = bytes ? fc_import_read(bytes, error) : NULL;
    if (!self)
        fc_file_prefix_error(error, path);
    return self;
}

void fc_import_free(FcImport *self)
{
    g_ptr_array_unref(self->creatures);
    g_ptr_array_unref(self->remarks);
    g_free(self);
}

JsonObject *fc_import_stats_object(const FcStats *stats)
{
    FcStats full = *stats;
    for (FcTest test = 0; test < FC_TEST_PLAIN; test++) {
        FcField field = fc_schema_find(&fc_stats_schema, fc_tests[test].id);
        fc_field_set(&field, &full, (FcValue){fc_stats_bonus(stats, test)});
    }
    JsonObject *object = json_object_new();
    fc_record_write(&fc_stats_schema, &full, FC_WRITE_ALL, object);
    return object;
}
