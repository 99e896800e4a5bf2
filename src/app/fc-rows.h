/* Lines of facts under a "heading", refilled on every frame of a drag. It keeps its widgets between
 * fillings, and hides itself when it has no lines. */
#pragma once

#include "fc-chance.h"

#include <gtk/gtk.h>

/* Only the title is required. All texts are plain. */
typedef struct {
    const char *title;
    const char *subtitle;
    const char *figure;
    const FcChance *chance; /* shown as a percentage */
    gboolean with_bar;
    gboolean strong;
    int depth;
} FcRow;

#define FC_TYPE_ROWS (fc_rows_get_type())
G_DECLARE_FINAL_TYPE(FcRows, fc_rows, FC, ROWS, GtkBox)

void fc_rows_add(FcRows *self, FcRow row);
void fc_rows_add_lines(FcRows *self, const char *text);

/* A last line for those that there is no room for, if the count is above 0. */
void fc_rows_add_more(FcRows *self, int count);

/* Ends a filling; the next fc_rows_add() starts another. */
void fc_rows_finish(FcRows *self);

/* Sets text without the relayout that GTK would do even for the same text. */
void fc_label_update(GtkLabel *label, const char *text);
void fc_widget_set_class(GtkWidget *widget, const char *name, gboolean has);

/* Fills a grid from a table of fc-table.h, up to so many rows. */
void fc_grid_show_table(GtkGrid *grid, const GPtrArray *rows, guint max_rows);
