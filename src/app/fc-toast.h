#pragma once

#include <adwaita.h>

/* Each window says where its toasts go. */
void fc_toast_set_place(gpointer window, AdwToastOverlay *overlay);

/* A passing message in the window that the widget is in. */
void fc_toast(GtkWidget *widget, const char *text);
AdwToast *fc_toast_new(const char *text);
void fc_toast_show(GtkWidget *widget, AdwToast *toast);
void fc_toast_dismiss(AdwToast *toast);

void fc_copy_text(GtkWidget *widget, const char *text);
