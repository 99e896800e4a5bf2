/* The actions that prepare a scene. */

#include "fc-window-private.h"

#include "fc-creature-edit.h"
#include "fc-library-store.h"
#include "fc-party.h"
#include "fc-terrain-edit.h"
#include "fc-toast.h"

#include <glib/gi18n.h>

static void undo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_field_row_commit_typing(window);
    fc_editor_undo(FC_WINDOW(window)->editor);
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_editor_redo(FC_WINDOW(window)->editor);
}

/* Beside the selected creature if that is in view, and otherwise in the middle of the view. */
static FcPoint spot_in_view(FcWindow *self)
{
    const FcCreature *selected = fc_editor_get_creature(self->editor);
    FcBox visible = fc_view_box(fc_canvas_get_view(self->canvas), 0);
    if (selected && fc_boxes_touch(visible, fc_creature_box(selected)))
        return (FcPoint){selected->x, selected->y};
    return (FcPoint){fc_length_snap((visible.left + visible.right) / 2.0, FC_SQUARE) +
                         FC_SQUARE / 2.0,
                     fc_length_snap(visible.top, FC_SQUARE) - 2 * FC_SQUARE};
}

/* Commits a scene with creatures added at its end, and selects those. */
static void commit_additions(FcWindow *self, const FcScene *scene)
{
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    for (int i = fc_scene_n_creatures(fc_editor_get_committed(self->editor));
         i < fc_scene_n_creatures(scene); i++)
        g_ptr_array_add(added, (gpointer)fc_scene_creature(scene, i)->id);
    if (fc_editor_commit(self->editor, scene, NULL) && added->len > 0)
        fc_editor_select(self->editor, added, NULL);
}

void fc_window_add_creature(FcWindow *self, const FcStats *stats, const FcPoint *at)
{
    g_autoptr(FcScene) scene = fc_editor_begin(self->editor);
    FcPoint spot = at ? *at : spot_in_view(self);
    FcCreature creature;
    fc_record_init(&fc_creature_schema, &creature);
    creature.stats = *stats;
    creature.x = fc_length_clamp((FcLength)spot.x);
    creature.y = fc_length_clamp((FcLength)spot.y);
    if (at)
        fc_creature_add(scene, &creature);
    else
        fc_creature_add_near(scene, &creature, creature.x, creature.y);
    commit_additions(self, scene);
}

static void add_creature(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcStats stats;
    fc_record_init(&fc_stats_schema, &stats);
    stats.name = _("Creature");
    fc_window_add_creature(window, &stats, NULL);
    if (fc_editor_get_creature(FC_WINDOW(window)->editor))
        fc_inspector_focus_name(FC_WINDOW(window)->inspector);
}

static void add_block(GSimpleAction *action, GVariant *tool, gpointer window)
{
    fc_canvas_draw_in_view(FC_WINDOW(window)->canvas,
                           (FcTool)CLAMP(g_variant_get_int32(tool), FC_TOOL_LEDGE, FC_TOOL_WATER));
    gtk_widget_grab_focus(GTK_WIDGET(FC_WINDOW(window)->canvas));
}

static void duplicate(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcEditor *editor = FC_WINDOW(window)->editor;
    const GPtrArray *ids = fc_editor_get_selection(editor)->creatures;
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    fc_creatures_duplicate(scene, ids);
    commit_additions(window, scene);
}

static void delete_selection(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcEditor *editor = FC_WINDOW(window)->editor;
    const FcSelection *selection = fc_editor_get_selection(editor);
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    if (selection->block)
        fc_terrain_delete(scene, selection->block);
    fc_creatures_delete(scene, selection);
    fc_editor_commit(editor, scene, NULL);
}

static void rename_selection(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_inspector_focus_name(FC_WINDOW(window)->inspector);
}

static void select_all(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcEditor *editor = FC_WINDOW(window)->editor;
    GtkWidget *focus = gtk_window_get_focus(window);
    if (GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus)) /* an empty one passes the key on */
        return;
    g_autoptr(GPtrArray) ids = fc_scene_creature_ids(fc_editor_get_committed(editor));
    fc_editor_select(editor, ids, NULL);
}

/* Steps through the creatures and then the blocks. */
static void select_next(GSimpleAction *action, GVariant *step, gpointer window)
{
    FcEditor *editor = FC_WINDOW(window)->editor;
    const FcScene *scene = fc_editor_get_committed(editor);
    const FcCreature *creature = fc_editor_get_creature(editor);
    const FcBlock *block = fc_editor_get_block(editor);
    int n_creatures = fc_scene_n_creatures(scene);
    int count = n_creatures + fc_scene_n_blocks(scene);
    if (count == 0)
        return;
    int position = creature ? fc_list_find(scene->creatures, creature->id)
                   : block  ? n_creatures + fc_list_find(scene->blocks, block->id)
                            : -1;
    position = (position + (g_variant_get_int32(step) < 0 ? 2 * count - 1 : 1)) % count;
    if (position < n_creatures)
        fc_editor_select_creature(editor, fc_scene_creature(scene, position)->id);
    else
        fc_editor_select(editor, NULL, fc_scene_block(scene, position - n_creatures)->id);
}

static void commit_plan(FcWindow *self, FcJumpPlan plan)
{
    g_autoptr(FcScene) scene = fc_editor_begin(self->editor);
    FcCreature jumper = *fc_editor_get_creature(self->editor);
    jumper.jump = plan;
    fc_scene_put_creature(scene, &jumper);
    fc_editor_commit(self->editor, scene, NULL);
    fc_inspector_show_tab(self->inspector, "ruling");
}

/* Each press aims at the next ledge on that side. */
static void jump_sideways(GSimpleAction *action, GVariant *direction, gpointer window)
{
    FcWindow *self = window;
    const FcCreature *jumper = fc_editor_get_creature(self->editor);
    const FcBlock *far = fc_next_jump_target(fc_editor_get_committed(self->editor), jumper,
                                             g_variant_get_int32(direction) < 0 ? -1 : 1);
    FcJumpPlan plan = jumper->jump;
    if (!far) {
        fc_toast(window, _("There is no other ledge on that side"));
        return;
    }
    fc_jump_plan_aim_long(&plan, far->id);
    commit_plan(self, plan);
}

static void jump_up(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const FcCreature *jumper = fc_editor_get_creature(FC_WINDOW(window)->editor);
    FcJumpPlan plan = jumper->jump;
    fc_jump_plan_aim_high(&plan, plan.kind == FC_JUMP_HIGH
                                     ? plan.height + FC_FOOT
                                     : fc_stats_standing_reach(&jumper->stats) + FC_FEET(2));
    commit_plan(window, plan);
}

static void clear_jump(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    commit_plan(window, fc_jump_plan_none());
}

static void save_to_library(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_field_row_commit_typing(window);
    fc_library_store_add(window, &fc_editor_get_creature(FC_WINDOW(window)->editor)->stats);
}

static void keep_party(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const FcScene *scene = fc_editor_get_committed(FC_WINDOW(window)->editor);
    g_autoptr(GPtrArray) party = g_ptr_array_new();
    for (int i = 0; i < fc_scene_n_creatures(scene); i++)
        if (fc_scene_creature(scene, i)->party)
            g_ptr_array_add(party, (gpointer)&fc_scene_creature(scene, i)->stats);
    fc_library_store_keep_party(window, party);
}

static gboolean is_pit_selected(FcWindow *self)
{
    const FcBlock *block = fc_editor_get_block(self->editor);
    return block && fc_pit_depth(fc_editor_get_committed(self->editor), block) > 0;
}

static void add_party(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcWindow *self = window;
    g_autoptr(FcScene) scene = fc_editor_begin(self->editor);
    const FcCreature *selected = fc_editor_get_creature(self->editor);
    FcPoint spot = spot_in_view(self);
    if (fc_party_bring_in(scene, fc_library_store_get_party(), fc_length_clamp((FcLength)spot.x),
                          fc_length_clamp((FcLength)spot.y)) == 0)
        fc_toast(window, _("The whole party is here already"));
    /* The selected fall, jump or pit stays selected, since that is what the party is to try. */
    else if (selected ? fc_editor_get_verdict(self->editor)->kind != FC_VERDICT_NONE
                      : is_pit_selected(self))
        fc_editor_commit(self->editor, scene, NULL);
    else
        commit_additions(self, scene);
}

static void try_pit(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcEditor *editor = FC_WINDOW(window)->editor;
    const FcBlock *floor = fc_editor_get_block(editor);
    g_autoptr(FcScene) scene = fc_editor_begin(editor);
    FcCreature faller = *fc_party_volunteer(scene);
    g_autofree char *id = g_strdup(faller.id);
    faller.x = (floor->left + floor->right) / 2;
    faller.y = floor->top + fc_pit_depth(scene, floor);
    faller.support = FC_SUPPORT_NONE;
    fc_creature_update(scene, &faller);
    fc_editor_commit(editor, scene, NULL);
    fc_editor_select_creature(editor, id);
}

static void on_import_chosen(gpointer window, const char *path, gpointer unused)
{
    if (path)
        fc_library_store_import(window, path);
}

static void import_creatures(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_choose_file_to_open(window, _("Import Creatures"), FC_FILES_JSON, on_import_chosen, NULL);
}

void fc_window_update_edit_actions(FcWindow *self)
{
    const FcSelection *selection = fc_editor_get_selection(self->editor);
    const FcScene *scene = fc_editor_get_committed(self->editor);
    guint count = selection->creatures->len;
    gboolean can_jump = fc_has_jump_handle(self->editor);
    fc_window_enable(self, "undo", fc_editor_can_undo(self->editor));
    fc_window_enable(self, "redo", fc_editor_can_redo(self->editor));
    fc_window_enable(self, "duplicate", count > 0);
    fc_window_enable(self, "delete", count > 0 || selection->block);
    fc_window_enable(self, "rename", count == 1 || selection->block);
    fc_window_enable(self, "type-height", count > 0);
    fc_window_enable(self, "save-to-library", count == 1);
    fc_window_enable(self, "jump", can_jump);
    fc_window_enable(self, "jump-up", can_jump);
    fc_window_enable(self, "clear-jump",
                     count == 1 && fc_editor_get_creature(self->editor)->jump.kind != FC_JUMP_NONE);
    fc_window_enable(self, "keep-party", fc_scene_has_party(scene));
    fc_window_enable(self, "try-pit", is_pit_selected(self) && fc_party_volunteer(scene));
}

void fc_window_add_edit_actions(FcWindow *self)
{
    static const GActionEntry actions[] = {
        {"undo", undo},
        {"redo", redo},
        {"add-creature", add_creature},
        {"add-block", add_block, "i"},
        {"duplicate", duplicate},
        {"delete", delete_selection},
        {"rename", rename_selection},
        {"select-all", select_all},
        {"select-next", select_next, "i"},
        {"jump", jump_sideways, "i"},
        {"jump-up", jump_up},
        {"clear-jump", clear_jump},
        {"save-to-library", save_to_library},
        {"keep-party", keep_party},
        {"add-party", add_party},
        {"try-pit", try_pit},
        {"import", import_creatures},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
