#include "fc-scene-file.h"

#include "fc-error.h"
#include "fc-file.h"
#include "fc-import.h"
#include "fc-record-json.h"
#include "fc-rule-sets.h"

#include <glib/gi18n.h>

#define FORMAT "fallcalc-scene"

typedef struct {
    FcScene *scene;
    GHashTable *block_ids;
    GHashTable *creature_ids;
} Loading;

static gboolean append_with_id(FcReader *reader, FcList **list, GHashTable *ids, const char *id,
                               const void *record, GError **error)
{
    gpointer earlier = NULL;
    if (g_hash_table_lookup_extended(ids, id, NULL, &earlier)) {
        g_autofree char *quoted = fc_excerpt(id);
        g_string_append(reader->path, ".id");
        return fc_refuse(error, _("“%s” is also the id of entry [%d]; each needs its own"), quoted,
                         GPOINTER_TO_INT(earlier));
    }
    int position = (int)(*list)->items->len;
    g_hash_table_insert(ids, (gpointer)id, GINT_TO_POINTER(position));
    fc_list_put(list, position, record);
    return TRUE;
}

static gboolean take_block(FcReader *reader, const void *record, gpointer data, GError **error)
{
    Loading *loading = data;
    const FcBlock *block = record;
    return append_with_id(reader, &loading->scene->blocks, loading->block_ids, block->id, block,
                          error);
}

static gboolean check_target(FcReader *reader, const Loading *loading, const FcJumpPlan *plan,
                             const char *path, GError **error)
{
    if (plan->kind != FC_JUMP_LONG || g_hash_table_contains(loading->block_ids, plan->to))
        return TRUE;
    g_autofree char *quoted = fc_excerpt(plan->to);
    g_string_append(reader->path, path);
    return fc_refuse(error, _("no block in “terrain” has the id “%s”"), quoted);
}

static gboolean take_creature(FcReader *reader, const void *record, gpointer data, GError **error)
{
    Loading *loading = data;
    const FcCreature *creature = record;
    return check_target(reader, loading, &creature->jump, ".jump.to", error) &&
           check_target(reader, loading, &creature->start.jump, ".start.jump.to", error) &&
           append_with_id(reader, &loading->scene->creatures, loading->creature_ids, creature->id,
                          creature, error);
}

static gboolean take_log_entry(FcReader *reader, const void *record, gpointer data, GError **error)
{
    FcScene *scene = ((Loading *)data)->scene;
    fc_list_put(&scene->log, (int)scene->log->items->len, record);
    return TRUE;
}

static gboolean check_outline(JsonNode *root, GError **error)
{
    if (g_strcmp0(fc_json_string(fc_json_member(root, "format")), FORMAT) != 0 &&
        fc_import_recognises(root)) {
        g_set_error_literal(error, FC_ERROR, FC_ERROR_BESTIARY,
                            _("this is a file of creatures, not a scene; import it instead"));
        return FALSE;
    }
    if (!fc_reader_check_format(root, FORMAT, error))
        return FALSE;
    const char *missing = !fc_json_member(root, "terrain")     ? "terrain"
                          : !fc_json_member(root, "creatures") ? "creatures"
                                                               : NULL;
    return !missing || fc_refuse(error, _("%s: missing; write [] for none"), missing);
}

FcScene *fc_scene_read(GBytes *bytes, GPtrArray *warnings, GError **error)
{
    static const char *const handled[] = {"format", "version", "terrain", "creatures", "log", NULL};
    g_autoptr(JsonNode) root = fc_json_parse_bytes(bytes, error);
    g_auto(FcReader) reader = fc_reader_new(warnings);
    FcSettings settings;
    if (!root || !check_outline(root, error) ||
        !fc_reader_read(&reader, &fc_settings_schema, root, handled, &settings, error))
        return NULL;
    if (!settings.rules.fall.name)
        settings.rules.fall = *fc_rule_set_built_in(0);

    g_autoptr(FcScene) scene = fc_scene_new(&settings.rules.fall);
    g_autoptr(GHashTable) block_ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) creature_ids = g_hash_table_new(g_str_hash, g_str_equal);
    Loading loading = {scene, block_ids, creature_ids};
    fc_scene_set_settings(scene, &settings);
    if (!fc_reader_read_list(&reader, root, "terrain", &fc_block_schema, FC_MAX_ITEMS, take_block,
                             &loading, error) ||
        !fc_reader_read_list(&reader, root, "creatures", &fc_creature_schema, FC_MAX_ITEMS,
                             take_creature, &loading, error) ||
        !fc_reader_read_list(&reader, root, "log", &fc_log_entry_schema, FC_MAX_LOG_ENTRIES,
                             take_log_entry, &loading, error))
        return NULL;
    return g_steal_pointer(&scene);
}

FcScene *fc_scene_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) bytes = fc_file_read(path, FC_MAX_SCENE_BYTES, error);
    FcScene *scene = bytes ? fc_scene_read(bytes, warnings, error) : NULL;
    if (!scene)
        fc_file_prefix_error(error, path);
    return scene;
}

static void write_list(JsonObject *object, const char *name, const FcList *list)
{
    json_object_set_array_member(object, name,
                                 fc_records_write(list->schema, list->items, FC_WRITE_CHANGED));
}

static JsonObject *scene_to_object(const FcScene *scene)
{
    JsonObject *object = fc_format_object_new(FORMAT);
    fc_record_write(&fc_settings_schema, scene->settings, FC_WRITE_CHANGED, object);
    write_list(object, "terrain", scene->blocks);
    write_list(object, "creatures", scene->creatures);
    if (scene->log->items->len > 0)
        write_list(object, "log", scene->log);
    return object;
}

char *fc_scene_write(const FcScene *scene)
{
    return fc_json_print(scene_to_object(scene), TRUE);
}

gboolean fc_scene_save(const FcScene *scene, const char *path, GError **error)
{
    return fc_file_write_json(path, scene_to_object(scene), error);
}
