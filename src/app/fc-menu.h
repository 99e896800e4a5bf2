#pragma once

#include <gtk/gtk.h>

/* Pops up a context menu at a point of the widget. */
void fc_menu_pop_up(GtkWidget *widget, GMenuModel *menu, double x, double y);

/* Makes a right click on a row of a list, or the Menu key, select it and pop up the menu. */
void fc_menu_add_to_list(GtkListView *list, GMenuModel *menu);

/* The text may be a user's. */
void fc_menu_append_choice(GMenu *menu, const char *text, const char *action, GVariant *target);
