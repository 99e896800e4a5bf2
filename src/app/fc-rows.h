/* Lines of facts under a "heading", refilled on every frame of a drag. It keeps its widgets between
 * fillings, and hides itself when it has no lines. */
#pragma once

#include "fc-chance.h"
#include "fc-text.h"
#include "fc-widgets.h"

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
