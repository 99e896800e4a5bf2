#include "fc-scene-list.h"

#include "fc-block-text.h"
#include "fc-item-row.h"
#include "fc-menu.h"
#include "fc-summary.h"

struct _FcSceneList {
    FcPanel parent_instance;
    GtkListView *list;
    GtkMenuButton *add_button;
    GMenuModel *add_menu;

    /* The model only counts rows: each shows whatever the scene has at its position. */
    GtkStringList *slots;
    GtkSelectionModel *selection;
    GHashTable *bound_items;
    FcScene *shown_scene;

    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE(FcSceneList, fc_scene_list, FC_TYPE_PANEL)

static void show_item(FcEditor *editor, GtkListItem *item)
{
    const FcScene *scene = fc_editor_get_scene(editor);
    FcItemRow *row = FC_ITEM_ROW(gtk_list_item_get_child(item));
    int position = (int)gtk_list_item_get_position(item);
    int n_creatures = fc_scene_n_creatures(scene);
    if (position >= 0 && position < n_creatures) {
        const FcCreature *creature = fc_scene_creature(scene, position);
        g_autoptr(FcVerdict) verdict = creature == fc_editor_get_creature(editor)
                                           ? fc_verdict_ref(fc_editor_get_verdict(editor))
                                           : fc_verdict_new_brief(scene, creature);
        g_autofree char *brief = fc_summary_brief(verdict);
        fc_item_row_show_creature(row, creature, brief);
    } else if (position >= 0 && position - n_creatures < fc_scene_n_blocks(scene)) {
        const FcBlock *block = fc_scene_block(scene, position - n_creatures);
        g_autofree char *detail = fc_block_brief(block, scene->settings->units);
        fc_item_row_show_block(row, block, detail);
    }
}

static void on_bind(FcSceneList *self, GtkListItem *item)
{
    g_hash_table_add(self->bound_items, item);
    if (fc_panel_get_editor(self))
        show_item(fc_panel_get_editor(self), item);
}

static void on_unbind(FcSceneList *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound_items, item);
}

static void show_items(FcSceneList *self, FcEditor *editor, gboolean only_selected)
{
    GHashTableIter items;
    gpointer item = NULL;
    g_hash_table_iter_init(&items, self->bound_items);
    while (g_hash_table_iter_next(&items, &item, NULL))
        if (!only_selected || gtk_list_item_get_selected(item))
            show_item(editor, item);
}

static void resize_model(FcSceneList *self, guint wanted)
{
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->slots));
    guint kept = MIN(count, wanted);
    g_autofree const char **added = g_new0(const char *, wanted - kept + 1);
    for (guint i = 0; i < wanted - kept; i++)
        added[i] = "";
    if (count != wanted)
        gtk_string_list_splice(self->slots, kept, count - kept, added);
}

static void show_selection(FcSceneList *self, const FcScene *scene, const FcSelection *selection)
{
    g_autoptr(GtkBitset) selected = gtk_bitset_new_empty();
    g_autoptr(GtkBitset) all =
        gtk_bitset_new_range(0, g_list_model_get_n_items(G_LIST_MODEL(self->slots)));
    g_autoptr(GtkBitset) before = gtk_selection_model_get_selection(self->selection);
    for (guint i = 0; i < selection->creatures->len; i++)
        gtk_bitset_add(selected,
                       (guint)fc_list_find(scene->creatures, selection->creatures->pdata[i]));
    if (selection->block)
        gtk_bitset_add(selected, (guint)(fc_scene_n_creatures(scene) +
                                         fc_list_find(scene->blocks, selection->block)));
    if (gtk_bitset_equals(selected, before))
        return;
    gtk_selection_model_set_selection(self->selection, selected, all);
    if (!gtk_bitset_is_empty(selected))
        gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u",
                                   gtk_bitset_get_minimum(selected));
}

static void refresh(gpointer panel, FcEditor *editor)
{
    FcSceneList *self = panel;
    const FcScene *scene = fc_editor_get_scene(editor);
    if (fc_editor_is_previewing(editor)) {
        g_clear_pointer(&self->shown_scene, fc_scene_unref);
        show_items(self, editor, TRUE);
        return;
    }
    self->is_showing = TRUE;
    if (scene != self->shown_scene) {
        g_clear_pointer(&self->shown_scene, fc_scene_unref);
        self->shown_scene = fc_scene_ref(scene);
        resize_model(self, (guint)(fc_scene_n_creatures(scene) + fc_scene_n_blocks(scene)));
        show_items(self, editor, FALSE);
    }
    show_selection(self, scene, fc_editor_get_selection(editor));
    self->is_showing = FALSE;
}

static void on_selection_changed(FcSceneList *self)
{
    FcEditor *editor = fc_panel_get_editor(self);
    if (self->is_showing || !editor)
        return;
    g_autoptr(GtkBitset) live = gtk_selection_model_get_selection(self->selection);
    g_autoptr(GtkBitset) selected = gtk_bitset_copy(live);
    g_autoptr(FcScene) scene = fc_scene_ref(fc_editor_get_committed(editor));
    g_autoptr(GPtrArray) creatures = g_ptr_array_new();
    const char *block = NULL;
    GtkBitsetIter positions;
    guint position = 0;
    for (gboolean more = gtk_bitset_iter_init_first(&positions, selected, &position); more;
         more = gtk_bitset_iter_next(&positions, &position)) {
        if ((int)position < fc_scene_n_creatures(scene))
            g_ptr_array_add(creatures, (gpointer)fc_scene_creature(scene, (int)position)->id);
        else if (creatures->len == 0)
            block = fc_scene_block(scene, (int)position - fc_scene_n_creatures(scene))->id;
    }
    fc_field_row_commit_typing(GTK_WIDGET(self));
    fc_editor_select(editor, creatures, block);
}

static void on_activate(GtkWidget *list)
{
    gtk_widget_activate_action(list, "win.focus-scene", NULL);
}

static void fill_add_menu(GtkMenuButton *button, gpointer menu)
{
    gtk_menu_button_set_menu_model(button, menu);
}

void fc_scene_list_set_menu(FcSceneList *self, GMenuModel *menu)
{
    fc_menu_add_to_list(self->list, menu);
}

static void fc_scene_list_finalize(GObject *object)
{
    FcSceneList *self = FC_SCENE_LIST(object);
    g_clear_pointer(&self->shown_scene, fc_scene_unref);
    g_hash_table_unref(self->bound_items);
    g_object_unref(self->selection);
    G_OBJECT_CLASS(fc_scene_list_parent_class)->finalize(object);
}

static void fc_scene_list_class_init(FcSceneListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fc_scene_list_finalize;
    FC_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, FC_UI("scene-list"));
    gtk_widget_class_bind_template_child(widget_class, FcSceneList, list);
    gtk_widget_class_bind_template_child(widget_class, FcSceneList, add_button);
    gtk_widget_class_bind_template_child(widget_class, FcSceneList, add_menu);
}

static void fc_scene_list_init(FcSceneList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->add_button, fill_add_menu, self->add_menu, NULL);
    self->bound_items = g_hash_table_new(NULL, NULL);
    self->slots = gtk_string_list_new(NULL);
    self->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self->slots)));
    g_autoptr(GtkListItemFactory) factory =
        fc_item_factory_new(G_CALLBACK(on_bind), G_CALLBACK(on_unbind), self);
    gtk_list_view_set_factory(self->list, factory);
    gtk_list_view_set_model(self->list, self->selection);
    g_signal_connect_swapped(self->selection, "selection-changed", G_CALLBACK(on_selection_changed),
                             self);
    g_signal_connect(self->list, "activate", G_CALLBACK(on_activate), NULL);
}
