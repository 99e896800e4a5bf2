/* Work that may be slow, on another thread. The application shows itself busy if it lasts. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    void (*work)(gpointer data);
    void (*done)(gpointer owner, gpointer data); /* on the main thread, unless the owner is gone */
    GDestroyNotify free;
} FcJob;

void fc_job_run(const FcJob *job, gpointer owner, gpointer data);
