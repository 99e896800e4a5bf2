/* The desktop's list of recent files. */
#pragma once

#include <gtk/gtk.h>

void fc_recent_add(const char *path);

/* Its items activate win.open-recent. */
GMenu *fc_recent_menu_new(void);
