/* A part of the window that shows the editor's state. It refreshes only while it can be seen. */
#pragma once

#include "fc-editor.h"
#include "fc-form.h"
#include "fc-job.h"
#include "fc-rows.h"

#include <adwaita.h>

#define FC_UI(name) "/com/example/FallCalc/ui/" name ".ui"

#define FC_TYPE_PANEL (fc_panel_get_type())
G_DECLARE_DERIVABLE_TYPE(FcPanel, fc_panel, FC, PANEL, AdwBin)

struct _FcPanelClass {
    AdwBinClass parent_class;
    void (*refresh)(gpointer panel, FcEditor *editor);
};

void fc_panel_bind(gpointer panel, FcEditor *editor);
FcEditor *fc_panel_get_editor(gpointer panel);
void fc_panel_refresh(gpointer panel);

/* Starts the job, unless the panel's last one is still running: then it frees the data, and the
 * panel refreshes again once that one is done. So a drag never builds up a queue. */
void fc_panel_work(gpointer panel, const FcJob *job, gpointer data);
gboolean fc_panel_is_working(gpointer panel);

/* For a panel's forms on fc_creature_schema. It changes every selected creature. */
gboolean fc_panel_edit_creatures(gpointer panel, const FcField *field, FcValue value,
                                 GError **error);

/* For a panel's forms on fc_settings_schema. */
gboolean fc_panel_edit_settings(gpointer panel, const FcField *field, FcValue value,
                                GError **error);
