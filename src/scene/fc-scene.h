/* A scene is a snapshot. To edit one, copy it, which is cheap, and change the copy before anything
 * else holds it. A change frees the record it replaces unless another scene shares it. */
#pragma once

#include "fc-block.h"
#include "fc-list.h"
#include "fc-rules.h"

#define FC_MAX_ITEMS 10000
#define FC_MAX_LOG_ENTRIES 2000
#define FC_MAX_LOG_CHARACTERS 1000

typedef struct {
    const char *title;
    const char *notes;
    FcUnits units;
    FcRules rules;
    FcRuleSet own_rules; /* the GM's own while another set is in force; it has no name otherwise */
    const char *unknown;
} FcSettings;

typedef struct {
    const char *text;
    const char *unknown;
} FcLogEntry;

typedef struct {
    FcSettings *settings;
    FcList *blocks;
    FcList *creatures;
    FcList *log;
} FcScene;

extern const FcSchema fc_settings_schema;
extern const FcSchema fc_log_entry_schema;

FcScene *fc_scene_new(const FcRuleSet *fall_rules);
FcScene *fc_scene_copy(const FcScene *self);
FcScene *fc_scene_ref(const FcScene *self);
void fc_scene_unref(FcScene *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcScene, fc_scene_unref)

gboolean fc_scene_equal(const FcScene *a, const FcScene *b);
gboolean fc_scene_check_limits(const FcScene *self, GError **error);

void fc_scene_set_settings(FcScene *self, const FcSettings *settings);

static inline int fc_scene_n_blocks(const FcScene *self)
{
    return (int)self->blocks->items->len;
}

static inline int fc_scene_n_creatures(const FcScene *self)
{
    return (int)self->creatures->items->len;
}

static inline const FcBlock *fc_scene_block(const FcScene *self, int position)
{
    return g_ptr_array_index(self->blocks->items, position);
}

static inline const FcCreature *fc_scene_creature(const FcScene *self, int position)
{
    return g_ptr_array_index(self->creatures->items, position);
}

const FcBlock *fc_scene_find_block(const FcScene *self, const char *id);
const FcCreature *fc_scene_find_creature(const FcScene *self, const char *id);

/* Each replaces the one with the same id, or else appends, and returns the stored copy. */
const FcBlock *fc_scene_put_block(FcScene *self, const FcBlock *block);
const FcCreature *fc_scene_put_creature(FcScene *self, const FcCreature *creature);

/* The oldest entries make way once the log is full. */
void fc_scene_add_to_log(FcScene *self, const char *text);

static inline FcBox fc_block_box(const FcBlock *block)
{
    return (FcBox){block->left, block->right, block->bottom, block->top};
}

/* The square that its token fills. */
FcBox fc_creature_box(const FcCreature *creature);

/* Borrowed records, in the scene's order. */
GPtrArray *fc_scene_blocks_touching(const FcScene *self, FcBox area);
GPtrArray *fc_scene_creatures_touching(const FcScene *self, FcBox area);

GPtrArray *fc_scene_creature_ids(const FcScene *self);
