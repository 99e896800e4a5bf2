/* Work that may be slow, on another thread. The application shows itself busy if it lasts. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    void (*work)(gpointer data);
    void (*done)(gpointer owner, gpointer data); /* on the main thread, unless the owner is gone */
    GDestroyNotify free;
    const char *activity; /* untranslated */
} FcJob;

void fc_job_run(const FcJob *job, gpointer owner, gpointer data);

/* What the job that last made the application busy is doing. */
const char *fc_job_get_activity(void);
