#include "fc-scene-file.h"

#include "fc-error.h"
#include "fc-file.h"
#include "fc-import.h"
#include "fc-plain-text.h"
#include "fc-record-file.h"
#include "fc-rule-sets.h"

#include <glib/gi18n.h>

static const FcFormat format = {
    "fallcalc-scene",
    &fc_settings_schema,
    {
        {"terrain", &fc_block_schema, FC_MAX_ITEMS, .required = TRUE},
        {"creatures", &fc_creature_schema, FC_MAX_ITEMS, .required = TRUE},
        {"log", &fc_log_entry_schema, FC_MAX_LOG_ENTRIES},
    },
};

static gboolean append_with_id(FcReader *reader, FcList **list, const char *id, const void *record,
                               GError **error)
{
    int earlier = fc_list_find(*list, id);
    if (earlier >= 0) {
        g_autofree char *quoted = fc_excerpt(id);
        g_string_append(reader->path, ".id");
        return fc_refuse(error, _("“%s” is also the id of entry [%d]; each needs its own"), quoted,
                         earlier);
    }
    fc_list_append(list, record);
    return TRUE;
}

static gboolean check_target(FcReader *reader, const FcScene *scene, const FcJumpPlan *plan,
                             const char *path, GError **error)
{
    if (plan->kind != FC_JUMP_LONG || fc_scene_find_block(scene, plan->to))
        return TRUE;
    g_autofree char *quoted = fc_excerpt(plan->to);
    g_string_append(reader->path, path);
    return fc_refuse(error, _("no block in “terrain” has the id “%s”"), quoted);
}

static gboolean take_creature(FcReader *reader, FcScene *scene, const FcCreature *creature,
                              GError **error)
{
    return check_target(reader, scene, &creature->jump, ".jump.to", error) &&
           check_target(reader, scene, &creature->start.jump, ".start.jump.to", error) &&
           append_with_id(reader, &scene->creatures, creature->id, creature, error);
}

static void take_settings(FcScene *scene, FcSettings settings)
{
    if (!settings.rules.fall.name)
        settings.rules.fall = *fc_rule_set_built_in(0);
    fc_scene_set_settings(scene, &settings);
}

static gboolean take_record(FcReader *reader, const FcListFormat *list, const void *record,
                            gpointer data, GError **error)
{
    FcScene *scene = data;
    if (!list)
        take_settings(scene, *(const FcSettings *)record);
    else if (list->schema == &fc_block_schema)
        return append_with_id(reader, &scene->blocks, ((const FcBlock *)record)->id, record, error);
    else if (list->schema == &fc_creature_schema)
        return take_creature(reader, scene, record, error);
    else
        fc_list_append(&scene->log, record);
    return TRUE;
}

FcScene *fc_scene_read(GBytes *bytes, GPtrArray *warnings, GError **error)
{
    g_autoptr(FcScene) scene = fc_scene_new(fc_rule_set_built_in(0));
    g_autoptr(GError) fault = NULL;
    if (fc_record_file_read(&format, bytes, warnings, take_record, scene, &fault))
        return g_steal_pointer(&scene);

    if (g_error_matches(fault, FC_ERROR, FC_ERROR_OTHER_FORMAT) && fc_import_recognises(bytes))
        g_set_error_literal(error, FC_ERROR, FC_ERROR_BESTIARY,
                            _("this is a file of creatures, not a scene; import it instead"));
    else
        g_propagate_error(error, g_steal_pointer(&fault));
    return NULL;
}

FcScene *fc_scene_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) bytes = fc_file_read(path, FC_MAX_SCENE_BYTES, error);
    FcScene *scene = bytes ? fc_scene_read(bytes, warnings, error) : NULL;
    if (!scene)
        fc_file_prefix_error(error, path);
    return scene;
}

gboolean fc_scene_save(const FcScene *scene, const char *path, GError **error)
{
    const GPtrArray *lists[] = {scene->blocks->items, scene->creatures->items, scene->log->items};
    return fc_record_file_save(&format, scene->settings, lists, path, error);
}
