#include "fc-scene.h"

#include "fc-error.h"
#include "fc-plain-text.h"

#include <glib/gi18n.h>

static const FcChoice units[] = {{"feet", N_("Feet")}, {"metres", N_("Metres")}, {NULL, NULL}};

static const FcField settings_fields[] = {
    {FC_FIELD(FcSettings, title), N_("Title"), FC_FIELD_TEXT, .max = FC_MAX_NAME},
    {FC_FIELD(FcSettings, notes), N_("Notes"), FC_FIELD_TEXT, .max = 100000},
    {FC_FIELD(FcSettings, units), N_("Units"), FC_FIELD_CHOICE, .choices = units},
    {FC_FIELD(FcSettings, rules), .type = FC_FIELD_RECORD, .record = &fc_rules_schema},
    {FC_FIELD(FcSettings, own_rules), .type = FC_FIELD_RECORD, .record = &fc_rule_set_schema},
    {0},
};

const FcSchema fc_settings_schema = {FC_SCHEMA(FcSettings, settings_fields)};

static const FcField log_fields[] = {
    {FC_FIELD(FcLogEntry, text), .type = FC_FIELD_TEXT, .max = FC_MAX_LOG_CHARACTERS,
     .required = TRUE},
    {0},
};

const FcSchema fc_log_entry_schema = {FC_SCHEMA(FcLogEntry, log_fields)};

FcBox fc_creature_box(const FcCreature *creature)
{
    FcLength width = fc_stats_width(&creature->stats);
    return (FcBox){creature->x - width / 2, creature->x + width / 2, creature->y,
                   creature->y + width};
}

static FcBox box_of_block(const void *block)
{
    return fc_block_box(block);
}

static FcBox box_of_creature(const void *creature)
{
    return fc_creature_box(creature);
}

FcScene *fc_scene_new(const FcRuleSet *fall_rules)
{
    FcSettings settings;
    fc_record_init(&fc_settings_schema, &settings);
    settings.rules.fall = *fall_rules;

    FcScene *self = g_atomic_rc_box_new(FcScene);
    self->settings = fc_record_share(&fc_settings_schema, &settings);
    self->blocks = fc_list_new(&fc_block_schema, box_of_block);
    self->creatures = fc_list_new(&fc_creature_schema, box_of_creature);
    self->log = fc_list_new(&fc_log_entry_schema, NULL);
    return self;
}

FcScene *fc_scene_copy(const FcScene *self)
{
    FcScene *copy = g_atomic_rc_box_new(FcScene);
    *copy = (FcScene){fc_record_ref(self->settings), fc_list_ref(self->blocks),
                      fc_list_ref(self->creatures), fc_list_ref(self->log)};
    return copy;
}

FcScene *fc_scene_ref(const FcScene *self)
{
    return g_atomic_rc_box_acquire((FcScene *)self);
}

static void clear_scene(gpointer data)
{
    FcScene *self = data;
    fc_record_unref(self->settings);
    fc_list_unref(self->blocks);
    fc_list_unref(self->creatures);
    fc_list_unref(self->log);
}

void fc_scene_unref(FcScene *self)
{
    g_atomic_rc_box_release_full(self, clear_scene);
}

gboolean fc_scene_equal(const FcScene *a, const FcScene *b)
{
    return fc_record_equal(&fc_settings_schema, a->settings, b->settings) &&
           fc_list_equal(a->blocks, b->blocks) && fc_list_equal(a->creatures, b->creatures) &&
           fc_list_equal(a->log, b->log);
}

gboolean fc_scene_check_limits(const FcScene *self, GError **error)
{
    if (fc_scene_n_creatures(self) > FC_MAX_ITEMS)
        return fc_refuse_limit(error, _("A scene holds at most %d creatures"), FC_MAX_ITEMS);
    if (fc_scene_n_blocks(self) > FC_MAX_ITEMS)
        return fc_refuse_limit(error, _("A scene holds at most %d blocks"), FC_MAX_ITEMS);
    return TRUE;
}

void fc_scene_set_settings(FcScene *self, const FcSettings *settings)
{
    FcSettings *old = self->settings;
    self->settings = fc_record_share(&fc_settings_schema, settings);
    fc_record_unref(old);
}

static const void *find_in(FcList *list, const char *id)
{
    int position = fc_list_find(list, id);
    return position >= 0 ? list->items->pdata[position] : NULL;
}

const FcBlock *fc_scene_find_block(const FcScene *self, const char *id)
{
    return find_in(self->blocks, id);
}

const FcCreature *fc_scene_find_creature(const FcScene *self, const char *id)
{
    return find_in(self->creatures, id);
}

static const void *put_by_id(FcList **list, const char *id, const void *record)
{
    int position = fc_list_find(*list, id);
    if (position >= 0)
        fc_list_put(list, position, record);
    else
        fc_list_append(list, record);
    return (*list)->items->pdata[position >= 0 ? (guint)position : (*list)->items->len - 1];
}

const FcBlock *fc_scene_put_block(FcScene *self, const FcBlock *block)
{
    return put_by_id(&self->blocks, block->id, block);
}

const FcCreature *fc_scene_put_creature(FcScene *self, const FcCreature *creature)
{
    return put_by_id(&self->creatures, creature->id, creature);
}

void fc_scene_add_to_log(FcScene *self, const char *text)
{
    g_autofree char *line = fc_shortened(text, FC_MAX_LOG_CHARACTERS);
    if (self->log->items->len >= FC_MAX_LOG_ENTRIES)
        fc_list_remove(&self->log, 0, 1);
    fc_list_append(&self->log, &(FcLogEntry){line});
}

GPtrArray *fc_scene_blocks_touching(const FcScene *self, FcBox area)
{
    return fc_list_touching(self->blocks, area);
}

GPtrArray *fc_scene_creatures_touching(const FcScene *self, FcBox area)
{
    return fc_list_touching(self->creatures, area);
}

GPtrArray *fc_scene_creature_ids(const FcScene *self)
{
    GPtrArray *ids = g_ptr_array_new();
    for (int i = 0; i < fc_scene_n_creatures(self); i++)
        g_ptr_array_add(ids, (gpointer)fc_scene_creature(self, i)->id);
    return ids;
}
