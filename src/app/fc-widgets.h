/* Small additions to GTK's own widgets. */
#pragma once

#include <gtk/gtk.h>

/* Sets text without the relayout that GTK would do even for the same text. */
void fc_label_update(GtkLabel *label, const char *text);
void fc_widget_set_class(GtkWidget *widget, const char *name, gboolean has);

/* Fills a grid from a table of fc-table.h, up to so many rows. */
void fc_grid_show_table(GtkGrid *grid, const GPtrArray *rows, guint max_rows);

/* Otherwise GTK 4.8 offers every page to a screen reader. */
void fc_stack_mute_hidden_pages(GtkStack *stack);

/* The accessible name. */
void fc_widget_set_name(gpointer widget, const char *name);
