#pragma once

#include <adwaita.h>

/* A small window with a header bar that Escape closes, and that goes when its parent does. */
GtkWindow *fc_side_window_new(GtkWindow *parent, const char *title, GtkWidget *content, int width,
                              int height);

AdwHeaderBar *fc_side_window_get_header(GtkWindow *window);

/* Lets it go behind its parent or to another screen, and fill that screen on F11. */
void fc_side_window_set_free(GtkWindow *window);
