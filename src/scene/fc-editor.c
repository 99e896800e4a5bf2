#include "fc-editor.h"

#include "fc-creature-edit.h"

#define MAX_STEPS 500

typedef struct {
    FcScene *scene;
    FcSelection *selection; /* as it last was while this scene was current */
} Step;

struct _FcEditor {
    GObject parent_instance;
    GArray *steps;
    guint current;
    FcScene *preview;
    FcScene *saved;
    FcVerdict *verdict;
    char *merge_key;
};

G_DEFINE_FINAL_TYPE(FcEditor, fc_editor, G_TYPE_OBJECT)

static guint changed_signal;
static guint refused_signal;

static Step *current_step(FcEditor *self)
{
    return &g_array_index(self->steps, Step, self->current);
}

static void announce(FcEditor *self)
{
    /* Handlers may be working with what the old verdict lent them. */
    FcVerdict *stale = g_steal_pointer(&self->verdict);
    g_signal_emit(self, changed_signal, 0);
    g_clear_pointer(&stale, fc_verdict_unref);
}

static void clear_step(gpointer data)
{
    Step *step = data;
    fc_scene_unref(step->scene);
    fc_selection_unref(step->selection);
}

static void fc_editor_finalize(GObject *object)
{
    FcEditor *self = FC_EDITOR(object);
    g_array_unref(self->steps);
    g_clear_pointer(&self->preview, fc_scene_unref);
    g_clear_pointer(&self->saved, fc_scene_unref);
    g_clear_pointer(&self->verdict, fc_verdict_unref);
    g_free(self->merge_key);
    G_OBJECT_CLASS(fc_editor_parent_class)->finalize(object);
}

static void fc_editor_class_init(FcEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fc_editor_finalize;
    changed_signal = g_signal_new("changed", FC_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    refused_signal = g_signal_new("refused", FC_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void fc_editor_init(FcEditor *self)
{
    self->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(self->steps, clear_step);
}

FcEditor *fc_editor_new(const FcScene *scene)
{
    FcEditor *self = g_object_new(FC_TYPE_EDITOR, NULL);
    fc_editor_reset(self, scene);
    return self;
}

static void replace_scene(FcScene **slot, const FcScene *scene)
{
    FcScene *old = *slot;
    *slot = scene ? fc_scene_ref(scene) : NULL;
    g_clear_pointer(&old, fc_scene_unref);
}

void fc_editor_reset(FcEditor *self, const FcScene *scene)
{
    g_autoptr(GPtrArray) first = g_ptr_array_new();
    if (fc_scene_n_creatures(scene) > 0)
        g_ptr_array_add(first, (gpointer)fc_scene_creature(scene, 0)->id);
    Step step = {fc_scene_ref(scene), fc_selection_new(scene, first, NULL)};
    g_array_set_size(self->steps, 0);
    g_array_append_val(self->steps, step);
    self->current = 0;
    replace_scene(&self->preview, NULL);
    replace_scene(&self->saved, scene);
    g_clear_pointer(&self->merge_key, g_free);
    announce(self);
}

const FcScene *fc_editor_get_committed(FcEditor *self)
{
    return current_step(self)->scene;
}

const FcScene *fc_editor_get_scene(FcEditor *self)
{
    return self->preview ? self->preview : fc_editor_get_committed(self);
}

FcScene *fc_editor_begin(FcEditor *self)
{
    return fc_scene_copy(fc_editor_get_committed(self));
}

void fc_editor_preview(FcEditor *self, const FcScene *scene)
{
    if (scene ? self->preview && fc_scene_equal(scene, self->preview) : !self->preview)
        return;
    replace_scene(&self->preview, scene);
    announce(self);
}

gboolean fc_editor_is_previewing(FcEditor *self)
{
    return self->preview != NULL;
}

gboolean fc_editor_commit(FcEditor *self, const FcScene *scene, const char *merge_key)
{
    g_autoptr(GError) error = NULL;
    if (!fc_scene_check_limits(scene, &error))
        g_signal_emit(self, refused_signal, 0, error->message);
    if (error || fc_scene_equal(scene, fc_editor_get_committed(self))) {
        fc_editor_preview(self, NULL);
        return !error;
    }

    const FcSelection *selection = fc_editor_get_selection(self);
    Step step = {fc_scene_ref(scene),
                 fc_selection_new(scene, selection->creatures, selection->block)};
    gboolean merges = merge_key && g_strcmp0(merge_key, self->merge_key) == 0;
    g_array_set_size(self->steps, self->current + (merges ? 0 : 1));
    if (self->steps->len > MAX_STEPS)
        g_array_remove_index(self->steps, 0);
    g_array_append_val(self->steps, step);
    self->current = self->steps->len - 1;

    g_free(self->merge_key);
    self->merge_key = g_strdup(merge_key);
    replace_scene(&self->preview, NULL);
    announce(self);
    return TRUE;
}

void fc_editor_commit_settings(FcEditor *self, const FcSettings *settings, const char *merge_key)
{
    g_autoptr(FcScene) scene = fc_editor_begin(self);
    fc_scene_set_settings(scene, settings);
    fc_editor_commit(self, scene, merge_key);
}

void fc_editor_commit_creature_field(FcEditor *self, const FcField *field, FcValue value)
{
    g_autoptr(FcScene) scene = fc_editor_begin(self);
    const GPtrArray *ids = fc_editor_get_selection(self)->creatures;
    for (guint i = 0; i < ids->len; i++) {
        FcCreature creature = *fc_scene_find_creature(scene, ids->pdata[i]);
        fc_field_set(field, &creature, value);
        fc_creature_update(scene, &creature);
    }
    fc_editor_commit(self, scene, NULL);
}

gboolean fc_editor_can_undo(FcEditor *self)
{
    return !self->preview && self->current > 0;
}

gboolean fc_editor_can_redo(FcEditor *self)
{
    return !self->preview && self->current + 1 < self->steps->len;
}

static void go_to_step(FcEditor *self, guint step)
{
    self->current = step;
    g_clear_pointer(&self->merge_key, g_free);
    announce(self);
}

void fc_editor_undo(FcEditor *self)
{
    if (fc_editor_can_undo(self))
        go_to_step(self, self->current - 1);
}

void fc_editor_redo(FcEditor *self)
{
    if (fc_editor_can_redo(self))
        go_to_step(self, self->current + 1);
}

void fc_editor_set_saved(FcEditor *self, const FcScene *saved)
{
    replace_scene(&self->saved, saved);
    g_clear_pointer(&self->merge_key, g_free);
    announce(self);
}

gboolean fc_editor_is_modified(FcEditor *self)
{
    return self->saved != fc_editor_get_committed(self);
}

/* Looks back to when it last had a footing, but not past a save: what was saved is prep. */
static const FcCreature *before_its_fall(FcEditor *self, const char *id)
{
    const FcCreature *found = NULL;
    const FcList *blocks = NULL;
    for (int i = (int)self->current; i >= 0; i--) {
        const FcScene *scene = g_array_index(self->steps, Step, i).scene;
        const FcCreature *earlier = fc_scene_find_creature(scene, id);
        if (!earlier)
            break;
        if (earlier == found && scene->blocks == blocks && scene != self->saved)
            continue; /* nothing has changed for it */
        blocks = scene->blocks;
        found = earlier;
        FcState state = fc_place_of(scene, earlier).state;
        if (scene == self->saved || (state != FC_STATE_FALLING && state != FC_STATE_BOTTOMLESS))
            break;
    }
    return found;
}

void fc_editor_remember_start(FcEditor *self, FcScene *played)
{
    const FcScene *before = fc_editor_get_committed(self);
    for (int i = 0; i < fc_scene_n_creatures(before); i++) {
        FcCreature start = *fc_scene_creature(before, i);
        FcCreature creature = *fc_scene_creature(played, i);
        if (start.start.x != FC_UNSET)
            continue;
        const FcCreature *earlier = before_its_fall(self, start.id);
        /* One that is still above its old place after a round's fall was not shoved, but set up. */
        gboolean was_set_up = creature.fallen > 0 && creature.y > earlier->y;
        if (!was_set_up && (earlier->x != start.x || earlier->y != start.y)) {
            start.x = earlier->x;
            start.y = earlier->y;
            start.clinging = earlier->clinging;
            start.fallen = earlier->fallen;
            start.feather_fall = earlier->feather_fall;
            start.descent = earlier->descent;
        }
        start.support = earlier->support;
        fc_creature_mark_start(&start);
        creature.start = start.start;
        fc_scene_put_creature(played, &creature);
    }
}

const FcSelection *fc_editor_get_selection(FcEditor *self)
{
    return current_step(self)->selection;
}

void fc_editor_select(FcEditor *self, const GPtrArray *creatures, const char *block)
{
    Step *step = current_step(self);
    g_autoptr(FcSelection) old = step->selection;
    step->selection = fc_selection_new(step->scene, creatures, block);
    if (!fc_selection_equal(old, step->selection))
        announce(self);
}

void fc_editor_select_creature(FcEditor *self, const char *id)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_ptr_array_add(ids, (gpointer)id);
    fc_editor_select(self, ids, NULL);
}

void fc_editor_toggle_creature(FcEditor *self, const char *id)
{
    const FcSelection *selection = fc_editor_get_selection(self);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = 0; i < selection->creatures->len; i++)
        if (!g_str_equal(selection->creatures->pdata[i], id))
            g_ptr_array_add(ids, selection->creatures->pdata[i]);
    if (!fc_selection_has(selection, id))
        g_ptr_array_add(ids, (gpointer)id);
    fc_editor_select(self, ids, NULL);
}

FcMoment fc_editor_keep_moment(FcEditor *self)
{
    return (FcMoment){fc_scene_ref(fc_editor_get_scene(self)),
                      fc_selection_ref(fc_editor_get_selection(self))};
}

void fc_moment_clear(FcMoment *moment)
{
    g_clear_pointer(&moment->scene, fc_scene_unref);
    g_clear_pointer(&moment->selection, fc_selection_unref);
}

const FcCreature *fc_editor_get_creature(FcEditor *self)
{
    const GPtrArray *ids = fc_editor_get_selection(self)->creatures;
    return ids->len ? fc_scene_find_creature(fc_editor_get_scene(self), ids->pdata[0]) : NULL;
}

const FcVerdict *fc_editor_get_verdict(FcEditor *self)
{
    const FcCreature *creature = fc_editor_get_creature(self);
    if (creature && !self->verdict)
        self->verdict = fc_verdict_new(fc_editor_get_scene(self), creature, FC_ODDS_LISTED);
    return self->verdict;
}

const FcBlock *fc_editor_get_block(FcEditor *self)
{
    return fc_scene_find_block(fc_editor_get_scene(self), fc_editor_get_selection(self)->block);
}
