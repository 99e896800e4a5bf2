#include "fc-job.h"

#include <glib/gi18n.h>

#define PATIENCE_MILLISECONDS 100

typedef struct {
    FcJob job;
    GObject *owner;
    gpointer data;
    guint timer;
} Running;

static const char *activity = "";

const char *fc_job_get_activity(void)
{
    return activity;
}

static gboolean show_busy(gpointer data)
{
    activity = _(((Running *)data)->job.activity);
    ((Running *)data)->timer = 0;
    g_application_mark_busy(g_application_get_default());
    return G_SOURCE_REMOVE;
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Running *running = data;
    running->job.work(running->data);
    g_task_return_boolean(task, TRUE);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree Running *running = data;
    if (running->timer)
        g_source_remove(running->timer);
    else
        g_application_unmark_busy(g_application_get_default());
    if (running->owner)
        running->job.done(running->owner, running->data);
    g_clear_weak_pointer(&running->owner);
    running->job.free(running->data);
    g_application_release(g_application_get_default());
}

void fc_job_run(const FcJob *job, gpointer owner, gpointer data)
{
    Running *running = g_new0(Running, 1);
    running->job = *job;
    running->data = data;
    running->timer = g_timeout_add(PATIENCE_MILLISECONDS, show_busy, running);
    g_set_weak_pointer(&running->owner, owner);
    g_application_hold(g_application_get_default()); /* so that quitting cuts no write short */

    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, running);
    g_task_set_task_data(task, running, NULL);
    g_task_run_in_thread(task, work);
}
