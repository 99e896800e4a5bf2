#include "fc-drag.h"

#include "fc-creature-edit.h"
#include "fc-terrain-edit.h"

#include <math.h>

#define HALF_FOOT (FC_FOOT / 2)
#define FREE_STEP (FC_FOOT / 10)
#define MAGNET_PIXELS 6
#define UPWARD_PIXELS 44
#define DROP_PIXELS 8

struct FcDrag {
    FcEditor *editor;
    FcScene *base;
    FcSelection *selection;
    FcTool tool;
    FcHit hit;
    FcPoint start;
    gboolean extends;
    FcLength kept_level; /* where the dragged creature last stood */
    FcSketch sketch;
    char *drawn;
};

typedef struct {
    const FcView *view;
    double x;
    double y;
    FcPoint at;
    gboolean snaps;
} Pointer;

FcDrag *fc_drag_new(FcEditor *editor, FcTool tool, FcHit hit, FcPoint start, gboolean extends)
{
    FcDrag *self = g_new(FcDrag, 1);
    *self = (FcDrag){g_object_ref(editor),
                     fc_scene_ref(fc_editor_get_committed(editor)),
                     fc_selection_ref(fc_editor_get_selection(editor)),
                     tool,
                     hit,
                     start,
                     extends};
    if (hit.kind == FC_HIT_CREATURE)
        self->kept_level = fc_scene_find_creature(self->base, hit.id)->y;
    return self;
}

void fc_drag_free(FcDrag *self)
{
    g_object_unref(self->editor);
    fc_scene_unref(self->base);
    fc_selection_unref(self->selection);
    g_free(self->drawn);
    g_free(self);
}

FcSketch fc_drag_get_sketch(const FcDrag *self)
{
    return self->sketch;
}

static FcLength sideways_step(const FcView *view)
{
    return fc_view_step(view, HALF_FOOT, 14);
}

static gboolean is_only_a_wobble(const FcView *view, double right)
{
    return fabs(right) < sideways_step(view) / 2.0 + 4 / view->scale;
}

static FcPoint snap_creature(const FcScene *scene, const FcView *view, FcPoint feet, FcPoint kept)
{
    FcLength x = fc_length_clamp(is_only_a_wobble(view, feet.x - kept.x)
                                     ? (FcLength)kept.x
                                     : fc_length_snap(feet.x, sideways_step(view)));
    FcLength y = fc_snap_level(scene, x, fc_length_clamp(fc_length_snap(feet.y, 1)),
                               fc_view_step(view, FC_SQUARE, 3), (FcLength)kept.y);
    return (FcPoint){x, y};
}

/* The pointer is at its feet, or anywhere up to its chest if it would then stand. */
FcPoint fc_drop_place(const FcScene *scene, const FcView *view, const FcStats *stats, double x,
                      double y)
{
    FcPoint nowhere = {2.0 * FC_MAX_HEIGHT, 2.0 * FC_MAX_HEIGHT};
    FcPoint feet = snap_creature(scene, view, fc_view_unproject(view, x, y + DROP_PIXELS), nowhere);
    const FcBlock *ground = fc_block_below(scene, (FcLength)feet.x, (FcLength)feet.y);
    if (ground && fc_view_unproject(view, x, y).y - ground->top <= fc_stats_width(stats) * 0.75)
        feet.y = ground->top;
    return feet;
}

static void move_creatures(FcDrag *self, FcScene *scene, const Pointer *pointer)
{
    const FcCreature *held = fc_scene_find_creature(self->base, self->hit.id);
    FcPoint feet = {held->x + pointer->at.x - self->start.x,
                    held->y + pointer->at.y - self->start.y};
    /* Out of a fan, it goes where its token is taken. Lifted straight up, it keeps its place. */
    if (self->selection->creatures->len == 1 && !is_only_a_wobble(pointer->view, feet.x - held->x))
        feet.x += self->hit.fanned_by;
    if (pointer->snaps)
        feet = snap_creature(scene, pointer->view, feet, (FcPoint){held->x, self->kept_level});
    FcLength right = fc_length_snap(feet.x, pointer->snaps ? 1 : FREE_STEP) - held->x;
    FcLength up = fc_length_snap(feet.y, pointer->snaps ? 1 : FREE_STEP) - held->y;

    for (guint i = 0; i < self->selection->creatures->len; i++) {
        const FcCreature *creature =
            fc_scene_find_creature(self->base, self->selection->creatures->pdata[i]);
        fc_creature_place(scene, creature->id, creature->x + right, creature->y + up);
    }
    /* Brushing past a wall lifts it to the top, but the pointer has not put it there. */
    const FcCreature *moved = fc_scene_find_creature(scene, held->id);
    gboolean is_aimed = fabs(held->y + pointer->at.y - self->start.y - moved->y) <= FC_SQUARE / 2.0;
    if (is_aimed && fc_place_of(scene, moved).state == FC_STATE_STANDING)
        self->kept_level = moved->y;
}

static void aim_jump(FcDrag *self, FcScene *scene, const Pointer *pointer)
{
    FcCreature jumper = *fc_scene_find_creature(scene, self->hit.id);
    const FcCreature *flier = fc_hit_creature(scene, pointer->view, pointer->x, pointer->y);
    FcLength x = fc_length_clamp(fc_length_snap(pointer->at.x, 1));
    FcLength y = fc_length_clamp(fc_length_snap(pointer->at.y, 1));
    const FcBlock *far = fc_block_below(scene, x, fc_level_clear_of_blocks(scene, x, y));
    FcLength half = fc_stats_width(&jumper.stats) / 2;
    gboolean is_other_ledge =
        far && !fc_is_same_ledge(scene, far, fc_place_of(scene, &jumper).ground);
    gboolean is_upward =
        y > jumper.y + half && ABS(x - jumper.x) < half + UPWARD_PIXELS / pointer->view->scale;

    if (flier && flier->y > jumper.y && fc_place_of(scene, flier).state != FC_STATE_STANDING) {
        fc_jump_plan_aim_high(&jumper.jump, flier->y - jumper.y);
        jumper.jump.with = MAX(jumper.jump.with, FC_WITH_WEAPON);
    } else if (is_upward && !(is_other_ledge && far->top > jumper.y)) {
        fc_jump_plan_aim_high(
            &jumper.jump,
            fc_length_snap(y - jumper.y,
                           pointer->snaps ? fc_view_step(pointer->view, HALF_FOOT, 5) : FREE_STEP));
    } else if (is_other_ledge) {
        fc_jump_plan_aim_long(&jumper.jump, far->id);
    } else {
        jumper.jump = fc_jump_plan_none();
    }
    fc_scene_put_creature(scene, &jumper);
}

/* To the edge of another block where one is near, and otherwise to the grid. */
static FcLength snap_edge(const FcDrag *self, const Pointer *pointer, double value,
                          gboolean is_level)
{
    if (!pointer->snaps)
        return fc_length_snap(value, FREE_STEP);
    FcLength snapped =
        fc_length_snap(value, fc_view_step(pointer->view, HALF_FOOT,
                                           is_level && self->tool == FC_TOOL_SELECT ? 5 : 14));
    double best = is_level && self->tool == FC_TOOL_SELECT ? fabs(snapped - value)
                                                           : MAGNET_PIXELS / pointer->view->scale;
    g_autoptr(GPtrArray) blocks =
        fc_scene_blocks_touching(self->base, fc_view_box(pointer->view, 0));
    for (guint i = 0; i < blocks->len; i++) {
        const FcBlock *block = blocks->pdata[i];
        const FcLength edges[] = {is_level ? block->top : block->left,
                                  is_level ? block->bottom : block->right};
        for (size_t e = 0; e < G_N_ELEMENTS(edges); e++) {
            if (fabs(edges[e] - value) <= best) {
                best = fabs(edges[e] - value);
                snapped = edges[e];
            }
        }
    }
    return snapped;
}

static void reshape_block(FcDrag *self, FcScene *scene, const Pointer *pointer)
{
    const FcBlock *block = fc_scene_find_block(self->base, self->hit.id);
    double right = pointer->at.x - self->start.x;
    double up = pointer->at.y - self->start.y;
    FcLength left = snap_edge(self, pointer, block->left + right, FALSE);
    FcLength top = snap_edge(self, pointer, block->top + up, TRUE);
    FcBox box = fc_block_box(block);
    int sides = self->hit.sides;

    if (!sides)
        box = (FcBox){left, box.right + left - box.left, box.bottom + top - box.top, top};
    if (sides & FC_SIDE_LEFT)
        box.left = MIN(left, box.right - HALF_FOOT);
    if (sides & FC_SIDE_RIGHT)
        box.right = MAX(snap_edge(self, pointer, box.right + right, FALSE), box.left + HALF_FOOT);
    if (sides & FC_SIDE_TOP)
        box.top = MAX(top, box.bottom + HALF_FOOT);
    if (sides & FC_SIDE_BOTTOM)
        box.bottom = MIN(snap_edge(self, pointer, box.bottom + up, TRUE), box.top - HALF_FOOT);

    FcBlock changed = fc_block_with_box(block, box);
    fc_terrain_update(scene, &changed);
    self->sketch = (FcSketch){FC_SKETCH_BLOCK, fc_block_box(&changed)};
}

const FcBlock *fc_tool_draw(FcScene *scene, FcTool tool, FcBox box)
{
    if (tool == FC_TOOL_PIT)
        return fc_terrain_dig(scene, box);
    return fc_terrain_add(scene, box, tool == FC_TOOL_WATER ? FC_SURFACE_WATER : FC_SURFACE_STONE);
}

static void draw_with_tool(FcDrag *self, FcScene *scene, const Pointer *pointer)
{
    FcBox box = fc_box_between(fc_length_clamp(snap_edge(self, pointer, self->start.x, FALSE)),
                               fc_length_clamp(snap_edge(self, pointer, self->start.y, TRUE)),
                               fc_length_clamp(snap_edge(self, pointer, pointer->at.x, FALSE)),
                               fc_length_clamp(snap_edge(self, pointer, pointer->at.y, TRUE)));
    g_clear_pointer(&self->drawn, g_free);
    if (self->tool == FC_TOOL_RULER) {
        self->sketch =
            (FcSketch){FC_SKETCH_RULER, box,
                       (pointer->at.x > self->start.x) != (pointer->at.y > self->start.y)};
        return;
    }
    /* A stroke along one line still makes something: a plank, or a pit one square wide. */
    if (box.top == box.bottom)
        box.bottom -= self->tool == FC_TOOL_LEDGE ? 2 * FC_FOOT : FC_SQUARE;
    if (box.left == box.right)
        box.right += FC_SQUARE;
    if (self->tool == FC_TOOL_PIT)
        box = fc_terrain_pit_bounds(scene, box);

    const FcBlock *drawn = fc_tool_draw(scene, self->tool, box);
    self->drawn = drawn ? g_strdup(drawn->id) : NULL;
    self->sketch = (FcSketch){FC_SKETCH_BLOCK, box};
}

static void stretch_band(FcDrag *self, const Pointer *pointer)
{
    FcBox box = fc_box_between(fc_length_snap(self->start.x, 1), fc_length_snap(self->start.y, 1),
                               fc_length_snap(pointer->at.x, 1), fc_length_snap(pointer->at.y, 1));
    g_autoptr(GPtrArray) caught = fc_scene_creatures_touching(self->base, box);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    if (self->extends)
        g_ptr_array_extend(ids, self->selection->creatures, NULL, NULL);
    for (guint i = 0; i < caught->len; i++)
        g_ptr_array_add(ids, (gpointer)((const FcCreature *)caught->pdata[i])->id);
    self->sketch = (FcSketch){FC_SKETCH_BAND, box};
    fc_editor_select(self->editor, ids, NULL);
}

/* Another edit, by a shortcut in mid-drag, ends the drag rather than be overwritten by it. */
static gboolean is_current(const FcDrag *self)
{
    return fc_editor_get_committed(self->editor) == self->base;
}

void fc_drag_move(FcDrag *self, const FcView *view, double x, double y, gboolean snaps)
{
    Pointer pointer = {view, x, y, fc_view_unproject(view, x, y), snaps};
    if (!is_current(self))
        return;
    if (self->tool == FC_TOOL_SELECT && self->hit.kind == FC_HIT_SKY) {
        stretch_band(self, &pointer);
        return;
    }
    g_autoptr(FcScene) scene = fc_scene_copy(self->base);
    if (self->tool != FC_TOOL_SELECT)
        draw_with_tool(self, scene, &pointer);
    else if (self->hit.kind == FC_HIT_CREATURE)
        move_creatures(self, scene, &pointer);
    else if (self->hit.kind == FC_HIT_JUMP_HANDLE)
        aim_jump(self, scene, &pointer);
    else
        reshape_block(self, scene, &pointer);
    fc_editor_preview(self->editor, scene);
}

void fc_drag_finish(FcDrag *self)
{
    g_autoptr(FcScene) scene = fc_scene_ref(fc_editor_get_scene(self->editor));
    if (is_current(self) && fc_editor_commit(self->editor, scene, NULL) && self->drawn)
        fc_editor_select(self->editor, NULL, self->drawn);
}

void fc_drag_cancel(FcDrag *self)
{
    fc_editor_preview(self->editor, NULL);
    fc_editor_select(self->editor, self->selection->creatures, self->selection->block);
}
