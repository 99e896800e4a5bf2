/* The library as a list for every window: the GM's own creatures, then the starters. Each change
 * goes to the file on another thread, and any trouble is told in the widget's window. */
#pragma once

#include "fc-library.h"

#include <gtk/gtk.h>

#define FC_TYPE_LIBRARY_ITEM (fc_library_item_get_type())
G_DECLARE_FINAL_TYPE(FcLibraryItem, fc_library_item, FC, LIBRARY_ITEM, GObject)

struct _FcLibraryItem {
    GObject parent_instance;
    FcStats *stats;
    gboolean is_own;
};

/* It is empty until the first fc_library_store_load() is done. */
GListModel *fc_library_store_get_items(void);

/* The kept party, as FcStats records. */
const GPtrArray *fc_library_store_get_party(void);

void fc_library_store_load(GtkWidget *widget);
void fc_library_store_add(GtkWidget *widget, const FcStats *stats);
void fc_library_store_import(GtkWidget *widget, const char *path);
void fc_library_store_keep_party(GtkWidget *widget, const GPtrArray *party);

/* With NULL, removes it and offers to bring it back. */
void fc_library_store_replace(GtkWidget *widget, const FcStats *old, const FcStats *stats);
