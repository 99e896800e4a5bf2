#include "fc-record-file.h"

#include "fc-error.h"
#include "fc-file.h"
#include "fc-json-file.h"
#include "fc-json-guard.h"

#include <glib/gi18n.h>

#define FORMAT_VERSION 1

static gboolean check_name(FcReader *reader, const FcFormat *format, JsonNode *root, GError **error)
{
    const FcChoice names[] = {{format->name, NULL}, {NULL, NULL}};
    const FcField field = {"format", .type = FC_FIELD_CHOICE, .required = TRUE, .choices = names};
    int position = 0;
    gboolean matches =
        JSON_NODE_HOLDS_OBJECT(root)
            ? fc_reader_read_field(reader, &field, root, &position, error)
            : fc_refuse(error, _("it must be an object with \"format\": \"%s\""), format->name);
    if (!matches && error)
        (*error)->code = FC_ERROR_OTHER_FORMAT;
    return matches;
}

static gboolean check_version(FcReader *reader, JsonNode *root, GError **error)
{
    const FcField field = {"version", .type = FC_FIELD_WHOLE, .min = 1, .max = G_MAXINT,
                           .required = TRUE};
    int version = 0;
    if (!fc_reader_read_field(reader, &field, root, &version, error))
        return FALSE;
    if (version > FORMAT_VERSION)
        g_set_error(error, FC_ERROR, FC_ERROR_NEWER,
                    _("version: the file is version %d, from a newer FallCalc; this one reads up "
                      "to version %d"),
                    version, FORMAT_VERSION);
    return version <= FORMAT_VERSION;
}

static gboolean check_list(const FcJsonFile *file, const FcListFormat *list, GError **error)
{
    JsonNode *node = fc_json_member(file->root, list->name);
    guint count = fc_json_file_n_items(file, list->name);
    if (!node && list->required)
        return fc_refuse(error, _("missing; write [] for none"));
    if (node && !JSON_NODE_HOLDS_ARRAY(node))
        return fc_refuse(error, _("it must be a list in [ ]"));
    return count <= (guint)list->limit ||
           fc_refuse_limit(error, _("%u entries are more than the limit of %d"), count,
                           list->limit);
}

static gboolean read_list(FcReader *reader, const FcJsonFile *file, const FcListFormat *list,
                          FcTakeFunc take, gpointer data, GError **error)
{
    g_string_assign(reader->path, list->name);
    if (!check_list(file, list, error))
        return fc_reader_blame(reader, error);

    g_autofree void *record = g_malloc(list->schema->size);
    for (guint i = 0; i < fc_json_file_n_items(file, list->name); i++) {
        g_autoptr(JsonNode) item = fc_json_file_parse_item(file, list->name, i, error);
        g_string_printf(reader->path, "%s[%u]", list->name, i);
        if (!item || !fc_reader_read(reader, list->schema, item, NULL, record, error))
            return FALSE;
        if (!take(reader, list, record, data, error))
            return fc_reader_blame(reader, error);
    }
    return TRUE;
}

gboolean fc_record_file_read(const FcFormat *format, GBytes *bytes, GPtrArray *warnings,
                             FcTakeFunc take, gpointer data, GError **error)
{
    const char *handled[2 + G_N_ELEMENTS(format->lists)] = {"format", "version"};
    const char **list_names = handled + 2;
    for (size_t i = 0; i < G_N_ELEMENTS(format->lists); i++)
        list_names[i] = format->lists[i].name;

    g_autoptr(FcJsonFile) file = fc_json_file_open(bytes, list_names, error);
    g_auto(FcReader) reader = fc_reader_new(warnings);
    g_autofree void *record = g_malloc(format->schema->size);
    if (!file || !check_name(&reader, format, file->root, error) ||
        !check_version(&reader, file->root, error) ||
        !fc_reader_read(&reader, format->schema, file->root, handled, record, error) ||
        !take(&reader, NULL, record, data, error))
        return FALSE;
    for (const FcListFormat *list = format->lists; list->name; list++)
        if (!read_list(&reader, file, list, take, data, error))
            return FALSE;
    return TRUE;
}

/* Each line break comes out as the given one, which indents what follows it. */
static void append_lines(GString *text, const char *lines, const char *line_break)
{
    for (const char *end = NULL; (end = strchr(lines, '\n')); lines = end + 1)
        g_string_append(g_string_append_len(text, lines, end - lines), line_break);
    g_string_append(text, lines);
}

static void append_list(GString *text, const FcListFormat *list, const GPtrArray *records,
                        gboolean pretty)
{
    const char *member_break = pretty ? "\n  " : "";
    const char *item_break = pretty ? "\n    " : "";
    g_string_append_printf(text, ",%s\"%s\"%s[", member_break, list->name, pretty ? " : " : ":");
    for (guint i = 0; i < records->len; i++) {
        JsonObject *object = json_object_new();
        fc_record_write(list->schema, records->pdata[i], FC_WRITE_CHANGED, object);
        g_autofree char *item = fc_json_print(object, pretty);
        g_string_append(g_string_append(text, i > 0 ? "," : ""), item_break);
        append_lines(text, item, item_break);
    }
    g_string_append_printf(text, "%s]", records->len > 0 ? member_break : "");
}

/* The lists are printed an item at a time, for the reason that they are parsed so. */
static GString *print_file(const FcFormat *format, const void *record,
                           const GPtrArray *const *lists, gboolean pretty)
{
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "format", format->name);
    json_object_set_int_member(object, "version", FORMAT_VERSION);
    fc_record_write(format->schema, record, FC_WRITE_CHANGED, object);
    g_autofree char *head = fc_json_print(object, pretty);

    const char *closer = pretty ? "\n}" : "}";
    GString *text = g_string_new_len(head, (gssize)(strlen(head) - strlen(closer)));
    for (int i = 0; format->lists[i].name; i++)
        if (format->lists[i].required || lists[i]->len > 0)
            append_list(text, &format->lists[i], lists[i], pretty);
    return g_string_append_c(g_string_append(text, closer), '\n');
}

gboolean fc_record_file_save(const FcFormat *format, const void *record,
                             const GPtrArray *const *lists, const char *path, GError **error)
{
    g_autoptr(GString) text = print_file(format, record, lists, TRUE);
    if (text->len > FC_MAX_SCENE_BYTES) { /* it may have been read without indentation */
        g_string_free(text, TRUE);
        text = print_file(format, record, lists, FALSE);
    }
    if (fc_file_check_size(text->len, FC_MAX_SCENE_BYTES, error) &&
        fc_json_guard(text->str, text->len, NULL, error) &&
        fc_file_write(path, text->str, text->len, error))
        return TRUE;
    fc_file_prefix_error(error, path);
    return FALSE;
}
