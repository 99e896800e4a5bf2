#pragma once

#include "fc-canvas.h"
#include "fc-dialogs.h"
#include "fc-document.h"
#include "fc-inspector.h"
#include "fc-library-list.h"
#include "fc-roll-panel.h"
#include "fc-scene-list.h"
#include "fc-window.h"

typedef enum {
    FC_SIDE_WINDOW_PLAYERS,
    FC_SIDE_WINDOW_RULES,
    FC_SIDE_WINDOW_REFERENCE,
    FC_N_SIDE_WINDOWS,
} FcSideWindow;

struct _FcWindow {
    AdwApplicationWindow parent_instance;
    AdwWindowTitle *title;
    GtkMenuButton *new_button;
    GtkMenuButton *recent_button;
    GtkMenuButton *rules_button;
    GtkMenuButton *main_button;
    GtkLabel *rules_label;
    GtkWidget *activity;
    GtkLabel *activity_label;
    GtkWidget *notice;
    FcText *notice_label;
    GtkWidget *notice_discard;
    FcText *draft_warning;
    FcSceneList *scene_list;
    FcLibraryList *library_list;
    AdwToastOverlay *toasts;
    FcCanvas *canvas;
    GtkWidget *tool_bar;
    GtkWidget *zoom_bar;
    FcInspector *inspector;
    FcRollPanel *roll_panel;
    GMenuModel *selection_menu;
    GMenuModel *rules_menu;
    GMenuModel *main_menu;

    FcEditor *editor;
    FcDocument *document;
    const FcExample *example; /* that the scene came from, until it has a file */
    GtkWindow *side_windows[FC_N_SIDE_WINDOWS];
    FcCanvas *players_canvas;
    FcUnits remembered_units;

    gboolean is_saving;
    gboolean is_copying;
    gboolean is_asking; /* about unsaved work */
};

/* Each file of actions adds its own, and says when they are enabled. */
void fc_window_add_file_actions(FcWindow *self);
void fc_window_add_export_actions(FcWindow *self);
void fc_window_add_edit_actions(FcWindow *self);
void fc_window_add_play_actions(FcWindow *self);
void fc_window_add_view_actions(FcWindow *self);
void fc_window_add_copy_actions(FcWindow *self);
void fc_window_add_rules_actions(FcWindow *self);
void fc_window_add_side_actions(FcWindow *self);
void fc_window_add_menus(FcWindow *self);
void fc_window_add_drop_targets(FcWindow *self);
void fc_window_update_edit_actions(FcWindow *self);
void fc_window_update_play_actions(FcWindow *self);
void fc_window_update_rules(FcWindow *self);

void fc_window_enable(FcWindow *self, const char *action, gboolean enabled);

void fc_window_show_scene(FcWindow *self, const FcScene *scene, const FcExample *example);
void fc_window_show_notice(FcWindow *self, const char *text, gboolean offers_discard);

/* What to call the scene: its title, or else its file's name. */
char *fc_window_scene_name(FcWindow *self);

gboolean fc_window_on_close_request(FcWindow *self);

/* Opens a scene, or imports a file of creatures without asking. */
void fc_window_take_dropped_file(FcWindow *self, const char *path);

/* Adds a creature at the point or, without one, at a free spot in view; and selects it. */
void fc_window_add_creature(FcWindow *self, const FcStats *stats, const FcPoint *at);

/* The position is that of a built-in rule set, or this. */
#define FC_OWN_RULES (-1)
void fc_window_put_in_force(FcWindow *self, int position);
