/* A row of a side list: a token or a swatch, a name and a line of detail. It is one widget that
 * draws itself, because lists hold many and a drag changes one on every frame. */
#pragma once

#include "fc-block.h"
#include "fc-creature.h"

#include <gtk/gtk.h>

#define FC_TYPE_ITEM_ROW (fc_item_row_get_type())
G_DECLARE_FINAL_TYPE(FcItemRow, fc_item_row, FC, ITEM_ROW, GtkWidget)

void fc_item_row_show_creature(FcItemRow *self, const FcCreature *creature, const char *detail);
void fc_item_row_show_block(FcItemRow *self, const FcBlock *block, const char *detail);

/* A factory of FcItemRow widgets. Its callbacks get the owner, then the GtkListItem. */
GtkListItemFactory *fc_item_factory_new(GCallback bind, GCallback unbind, gpointer owner);
