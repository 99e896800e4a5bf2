#include "fc-library-store.h"

#include "fc-dialogs.h"
#include "fc-file.h"
#include "fc-import.h"
#include "fc-job.h"
#include "fc-phrase.h"
#include "fc-plain-text.h"
#include "fc-toast.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FcLibraryItem, fc_library_item, G_TYPE_OBJECT)

static void fc_library_item_finalize(GObject *object)
{
    fc_record_unref(FC_LIBRARY_ITEM(object)->stats);
    G_OBJECT_CLASS(fc_library_item_parent_class)->finalize(object);
}

static void fc_library_item_class_init(FcLibraryItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fc_library_item_finalize;
}

static void fc_library_item_init(FcLibraryItem *self)
{
}

static GListStore *items;
static GPtrArray *kept_party;
static int newest_shown;

typedef struct {
    FcLibraryEdit edit;
    char *import_path;
    FcStats *old;
    GPtrArray *creatures;

    int order; /* in which the file was read, as jobs may finish out of turn */
    FcImport *import;
    int added;
    FcLibrary *library;
    FcLibrary *starters;
    GError *error;
} Change;

GListModel *fc_library_store_get_items(void)
{
    if (!items)
        items = g_list_store_new(FC_TYPE_LIBRARY_ITEM);
    return G_LIST_MODEL(items);
}

const GPtrArray *fc_library_store_get_party(void)
{
    if (!kept_party)
        kept_party = g_ptr_array_new();
    return kept_party;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate((*(FcStats *const *)a)->name, (*(FcStats *const *)b)->name);
}

static void change_file(gpointer data)
{
    static GMutex one_at_a_time;
    static int count;
    Change *change = data;
    if (change->import_path) {
        change->import = fc_import_load(change->import_path, &change->error);
        if (!change->import)
            return;
        g_ptr_array_unref(change->creatures);
        change->creatures = g_ptr_array_ref(change->import->creatures);
    }
    g_autofree char *path = fc_file_user_path("library.json");
    g_mutex_lock(&one_at_a_time);
    change->library = fc_library_update(path, change->edit, change, &change->error);
    change->order = ++count;
    g_mutex_unlock(&one_at_a_time);
    change->starters = fc_library_new_starter();
    if (change->library)
        g_ptr_array_sort(change->library->creatures, compare_names);
}

/* A creature of the GM's own hides the starter of the same name. */
static void append_items(GPtrArray *list, GHashTable *names, const GPtrArray *creatures,
                         gboolean are_own)
{
    for (guint i = 0; i < creatures->len; i++) {
        if (!g_hash_table_add(names, (gpointer)((FcStats *)creatures->pdata[i])->name) && !are_own)
            continue;
        FcLibraryItem *item = g_object_new(FC_TYPE_LIBRARY_ITEM, NULL);
        item->stats = fc_record_ref(creatures->pdata[i]);
        item->is_own = are_own;
        g_ptr_array_add(list, item);
    }
}

static void show_library(const Change *change)
{
    guint count = g_list_model_get_n_items(fc_library_store_get_items());
    if (change->order < newest_shown || !change->starters || (!change->library && count > 0))
        return;
    newest_shown = change->order;
    g_autoptr(GPtrArray) list = g_ptr_array_new_with_free_func(g_object_unref);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    if (change->library) {
        append_items(list, names, change->library->creatures, TRUE);
        g_clear_pointer(&kept_party, g_ptr_array_unref);
        kept_party = g_ptr_array_ref(change->library->party->len ? change->library->party
                                                                 : change->starters->party);
    }
    append_items(list, names, change->starters->party, FALSE);
    append_items(list, names, change->starters->creatures, FALSE);
    g_list_store_splice(items, 0, count, list->pdata, list->len);
}

static void tell_import(GtkWindow *window, const Change *change)
{
    int known = (int)change->creatures->len - change->added;
    g_autoptr(GString) body = g_string_new(NULL);
    fc_text_append(body, "",
                   ngettext("%d creature from %s was added to your library.",
                            "%d creatures from %s were added to your library.",
                            (gulong)change->added),
                   change->added, change->import->format);
    if (change->creatures->len == 1) {
        g_autofree char *name = fc_excerpt(((FcStats *)change->creatures->pdata[0])->name);
        g_string_printf(body,
                        known ? _("“%s” is in your library already.")
                              : _("“%s” was added to your library."),
                        name);
    } else if (known > 0)
        fc_text_append(body, " ",
                       ngettext("%d was there already.", "%d were there already.", (gulong)known),
                       known);
    gtk_widget_activate_action(
        GTK_WIDGET(window), "win.find-in-library", "s",
        change->creatures->len == 1 ? ((FcStats *)change->creatures->pdata[0])->name : "");
    if (change->import->remarks->len > 0)
        fc_tell(window, _("Imported"), body->str, change->import->remarks);
    else
        fc_toast(GTK_WIDGET(window), body->str);
}

static void on_bring_back(AdwToast *toast, GtkWidget *widget)
{
    fc_library_store_add(widget, g_object_get_data(G_OBJECT(toast), "stats"));
}

static void offer_to_bring_back(GtkWidget *widget, const FcStats *removed)
{
    g_autofree char *name = fc_excerpt(removed->name);
    g_autofree char *text = g_strdup_printf(_("Removed “%s” from your library"), name);
    AdwToast *toast = fc_toast_new(text);
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_timeout(toast, 10);
    g_object_set_data_full(G_OBJECT(toast), "stats", fc_record_ref(removed), fc_record_unref);
    g_signal_connect_object(toast, "button-clicked", G_CALLBACK(on_bring_back), widget, 0);
    fc_toast_show(widget, toast);
}

static void add_creatures(FcLibrary *library, gpointer data)
{
    Change *change = data;
    change->added = fc_library_add(library, change->creatures);
}

static void replace_creature(FcLibrary *library, gpointer data)
{
    Change *change = data;
    fc_library_replace(library, change->old->name,
                       change->creatures->len ? change->creatures->pdata[0] : NULL);
}

static void replace_party(FcLibrary *library, gpointer data)
{
    g_ptr_array_unref(library->party);
    library->party = g_ptr_array_ref(((Change *)data)->creatures);
}

static void finish_change(gpointer owner, gpointer data)
{
    const Change *change = data;
    show_library(change);
    if (change->error) {
        fc_tell(owner,
                change->import_path ? _("Could Not Import")
                : change->edit      ? _("Could Not Change the Library")
                                    : _("Could Not Open the Library"),
                change->error->message, NULL);
        return;
    }
    if (change->library->notice)
        fc_tell(owner, _("Your Library Is Damaged"), change->library->notice, NULL);
    if (change->import)
        tell_import(owner, change);
    else if (change->edit == add_creatures)
        fc_toast(owner, change->added ? _("Saved to your library")
                                      : _("Your library has that creature already"));
    else if (change->edit == replace_party)
        fc_toast(owner, _("The party is kept, ready for any scene"));
    else if (change->edit && change->creatures->len == 0)
        offer_to_bring_back(owner, change->old);
}

static void free_change(gpointer data)
{
    Change *change = data;
    g_clear_pointer(&change->old, fc_record_unref);
    g_clear_pointer(&change->import, fc_import_free);
    g_clear_pointer(&change->library, fc_library_free);
    g_clear_pointer(&change->starters, fc_library_free);
    g_clear_error(&change->error);
    g_ptr_array_unref(change->creatures);
    g_free(change->import_path);
    g_free(change);
}

static void start_change(GtkWidget *widget, Change wanted, const FcStats *const *creatures,
                         guint count)
{
    static const FcJob job = {change_file, finish_change, free_change, N_("Updating the library…")};
    wanted.creatures = g_ptr_array_new_with_free_func(fc_record_unref);
    for (guint i = 0; i < count; i++)
        g_ptr_array_add(wanted.creatures, fc_record_share(&fc_stats_schema, creatures[i]));
    fc_job_run(&job, gtk_widget_get_root(widget), g_memdup2(&wanted, sizeof wanted));
}

void fc_library_store_load(GtkWidget *widget)
{
    start_change(widget, (Change){0}, NULL, 0);
}

void fc_library_store_add(GtkWidget *widget, const FcStats *stats)
{
    start_change(widget, (Change){add_creatures}, &stats, 1);
}

void fc_library_store_import(GtkWidget *widget, const char *path)
{
    start_change(widget, (Change){add_creatures, g_strdup(path)}, NULL, 0);
}

void fc_library_store_keep_party(GtkWidget *widget, const GPtrArray *party)
{
    start_change(widget, (Change){replace_party}, (const FcStats *const *)party->pdata, party->len);
}

void fc_library_store_replace(GtkWidget *widget, const FcStats *old, const FcStats *stats)
{
    start_change(widget, (Change){replace_creature, .old = fc_record_ref(old)}, &stats,
                 stats ? 1 : 0);
}
