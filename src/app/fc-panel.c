#include "fc-panel.h"

typedef struct {
    FcEditor *editor;
    gboolean is_working;
    gboolean is_stale;
} FcPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FcPanel, fc_panel, ADW_TYPE_BIN)

FcEditor *fc_panel_get_editor(gpointer panel)
{
    return ((FcPanelPrivate *)fc_panel_get_instance_private(panel))->editor;
}

static void refresh_now(gpointer panel)
{
    if (fc_panel_get_editor(panel))
        FC_PANEL_GET_CLASS(panel)->refresh(panel, fc_panel_get_editor(panel));
}

void fc_panel_refresh(gpointer panel)
{
    if (gtk_widget_get_mapped(panel))
        refresh_now(panel);
}

void fc_panel_bind(gpointer panel, FcEditor *editor)
{
    FcPanelPrivate *private = fc_panel_get_instance_private(panel);
    private->editor = g_object_ref(editor);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(fc_panel_refresh), panel);
    fc_panel_refresh(panel);
}

typedef struct {
    const FcJob *job;
    gpointer data;
} Work;

static void do_work(gpointer data)
{
    ((Work *)data)->job->work(((Work *)data)->data);
}

static void finish_work(gpointer panel, gpointer data)
{
    FcPanelPrivate *private = fc_panel_get_instance_private(panel);
    private->is_working = FALSE;
    ((Work *)data)->job->done(panel, ((Work *)data)->data);
    if (private->is_stale)
        fc_panel_refresh(panel);
}

static void free_work(gpointer data)
{
    ((Work *)data)->job->free(((Work *)data)->data);
    g_free(data);
}

void fc_panel_work(gpointer panel, const FcJob *job, gpointer data)
{
    const FcJob wrapper = {do_work, finish_work, free_work, job->activity};
    FcPanelPrivate *private = fc_panel_get_instance_private(panel);
    private->is_stale = private->is_working;
    private->is_working = TRUE;
    if (private->is_stale)
        job->free(data);
    else
        fc_job_run(&wrapper, panel, g_memdup2(&(Work){job, data}, sizeof(Work)));
}

gboolean fc_panel_is_working(gpointer panel)
{
    return ((FcPanelPrivate *)fc_panel_get_instance_private(panel))->is_working;
}

gboolean fc_panel_edit_creatures(gpointer panel, const FcField *field, FcValue value,
                                 GError **error)
{
    fc_editor_commit_creature_field(fc_panel_get_editor(panel), field, value);
    return TRUE;
}

gboolean fc_panel_edit_settings(gpointer panel, const FcField *field, FcValue value, GError **error)
{
    FcEditor *editor = fc_panel_get_editor(panel);
    FcSettings settings = *fc_editor_get_committed(editor)->settings;
    fc_field_set(field, &settings, value);
    fc_editor_commit_settings(editor, &settings, NULL);
    return TRUE;
}

static void fc_panel_map(GtkWidget *widget)
{
    refresh_now(widget);
    GTK_WIDGET_CLASS(fc_panel_parent_class)->map(widget);
}

static void fc_panel_dispose(GObject *object)
{
    FcPanelPrivate *private = fc_panel_get_instance_private(FC_PANEL(object));
    if (private->editor)
        g_signal_handlers_disconnect_by_data(private->editor, object);
    g_clear_object(&private->editor);
    G_OBJECT_CLASS(fc_panel_parent_class)->dispose(object);
}

static void fc_panel_class_init(FcPanelClass *class)
{
    G_OBJECT_CLASS(class)->dispose = fc_panel_dispose;
    GTK_WIDGET_CLASS(class)->map = fc_panel_map;
    g_type_ensure(FC_TYPE_FORM);
    g_type_ensure(FC_TYPE_ROWS);
    g_type_ensure(FC_TYPE_TEXT);
}

static void fc_panel_init(FcPanel *self)
{
}
