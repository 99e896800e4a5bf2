#include "fc-import.h"

#include "fc-error.h"
#include "fc-file.h"
#include "fc-import-entry.h"
#include "fc-plain-text.h"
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

static const FcImportFormat *format_of_file(const FcBestiary *bestiary)
{
    const FcImportFormat *format =
        fc_json_member(fc_bestiary_get_root(bestiary), "monster") ? &fc_format_5etools : NULL;
    for (guint i = 0; !format && i < MIN(fc_bestiary_n_entries(bestiary), FC_MAX_ITEMS); i++) {
        g_autoptr(JsonNode) node = fc_bestiary_parse_entry(bestiary, i);
        format = format_of(node);
    }
    return format;
}

gboolean fc_import_recognises(GBytes *bytes)
{
    g_autoptr(FcBestiary) bestiary = fc_bestiary_open(bytes, NULL);
    return bestiary && format_of_file(bestiary);
}

static void read_entry(FcImport *self, const FcImportFormat *usual, FcBestiary *bestiary,
                       guint position)
{
    g_autoptr(JsonNode) node = fc_bestiary_parse_entry(bestiary, position);
    const char *given = fc_bestiary_name_of(node);
    g_autofree char *name = g_strstrip(fc_plain_line(given ? given : ""));
    if (!*name) {
        g_ptr_array_add(
            self->remarks,
            g_strdup_printf(_("Entry %u: skipped, because it has no name"), position + 1));
        return;
    }
    FcEntry entry = {.remarks = self->remarks, .bestiary = bestiary};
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
    g_autoptr(FcBestiary) bestiary = fc_bestiary_open(bytes, error);
    if (!bestiary)
        return NULL;
    const FcImportFormat *format = format_of_file(bestiary);
    guint count = fc_bestiary_n_entries(bestiary);
    if (!format) {
        fc_refuse(
            error,
            _("it holds no full stat block from 5e-database, Open5e, Foundry VTT or 5etools"));
        return NULL;
    }
    if (count > FC_MAX_ITEMS) {
        fc_refuse_limit(error, _("%u entries are more than the limit of %d"), count, FC_MAX_ITEMS);
        return NULL;
    }

    FcImport *self = g_new(FcImport, 1);
    *self = (FcImport){g_ptr_array_new_with_free_func(fc_record_unref),
                       g_ptr_array_new_with_free_func(g_free), format->name};
    for (guint i = 0; i < count; i++)
        read_entry(self, format, bestiary, i);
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
