/* One table of keys, behind both the bindings and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

void fc_shortcuts_add_to_window(GtkWidget *window);
void fc_shortcuts_show(GtkWindow *parent);
