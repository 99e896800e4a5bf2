#pragma once

#include "fc-library-store.h"

/* Edits a creature of the library. A starter is saved as a copy among the GM's own. */
void fc_stats_window_show(GtkWindow *parent, FcLibraryItem *item);
