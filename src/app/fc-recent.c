#include "fc-recent.h"

#include "fc-menu.h"

#include <glib/gi18n.h>

#define MAX_RECENT 10
#define MIME_TYPE "application/x-fallcalc-scene"

void fc_recent_add(const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    GtkRecentData data = {.mime_type = (char *)MIME_TYPE,
                          .app_name = (char *)"FallCalc",
                          .app_exec = (char *)"fallcalc %f"};
    if (uri)
        gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

GMenu *fc_recent_menu_new(void)
{
    GMenu *menu = g_menu_new();
    GList *files =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);
    for (GList *file = files; file && g_menu_model_get_n_items(G_MENU_MODEL(menu)) < MAX_RECENT;
         file = file->next) {
        if (!g_str_equal(gtk_recent_info_get_mime_type(file->data), MIME_TYPE) ||
            !gtk_recent_info_exists(file->data))
            continue;
        g_autofree char *path =
            g_filename_from_uri(gtk_recent_info_get_uri(file->data), NULL, NULL);
        g_autofree char *name = g_filename_display_basename(path);
        fc_menu_append_choice(menu, name, "win.open-recent", g_variant_new_bytestring(path));
    }
    g_list_free_full(files, (GDestroyNotify)gtk_recent_info_unref);
    if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
        g_menu_append(menu, _("No Recent Scenes"), "win.none");
    return menu;
}
