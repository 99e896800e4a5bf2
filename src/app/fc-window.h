#pragma once

#include "fc-draft.h"
#include "fc-examples.h"

#include <adwaita.h>

#define FC_TYPE_WINDOW (fc_window_get_type())
G_DECLARE_FINAL_TYPE(FcWindow, fc_window, FC, WINDOW, AdwApplicationWindow)

/* It shows the example or, without one, a new scene. */
FcWindow *fc_window_new(GtkApplication *application, const FcExample *example);

/* These load on another thread, and tell the user what goes wrong. */
void fc_window_open(FcWindow *self, const char *path);
void fc_window_recover(FcWindow *self, FcDraft *draft);

/* The window that has this file, or NULL. */
FcWindow *fc_window_find(GtkApplication *application, const char *path);
