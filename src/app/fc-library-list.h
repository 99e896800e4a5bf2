/* The searchable library. Its rows can be dragged, as FcLibraryItem objects.
 *
 * Signal: "chosen" with the item that should join the scene. */
#pragma once

#include <adwaita.h>

#define FC_TYPE_LIBRARY_LIST (fc_library_list_get_type())
G_DECLARE_FINAL_TYPE(FcLibraryList, fc_library_list, FC, LIBRARY_LIST, AdwBin)

void fc_library_list_focus_search(FcLibraryList *self);
void fc_library_list_search_for(FcLibraryList *self, const char *text);
