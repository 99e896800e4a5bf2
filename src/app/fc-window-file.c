/* New, open, save and close, none of which may lose work. */

#include "fc-window-private.h"

#include "fc-application.h"
#include "fc-file.h"
#include "fc-job.h"
#include "fc-library-store.h"
#include "fc-recent.h"
#include "fc-scene-file.h"

#include <glib/gi18n.h>

typedef enum {
    NEXT_NOTHING,
    NEXT_CLOSE,
    NEXT_SHOW,
} NextKind;

/* What takes the open scene's place once its work is saved or given up. */
typedef struct {
    NextKind kind;
    FcScene *scene;
    const FcExample *example;
    char *path;
    char *stamp;
    GPtrArray *warnings;
    FcDraft *draft;
    GError *error;
    gboolean was_dropped;
} Next;

typedef struct {
    FcScene *scene;
    char *path;
    char *stamp;
    GError *error;
    Next *next;
} Saving;

static Next *new_next(Next next)
{
    next.warnings = g_ptr_array_new_with_free_func(g_free);
    return g_rc_box_dup(sizeof next, &next);
}

static void clear_next(gpointer data)
{
    Next *next = data;
    g_clear_pointer(&next->scene, fc_scene_unref);
    g_clear_pointer(&next->draft, fc_draft_unref);
    g_clear_error(&next->error);
    g_ptr_array_unref(next->warnings);
    g_free(next->path);
    g_free(next->stamp);
}

static void release_next(gpointer next)
{
    g_rc_box_release_full(next, clear_next);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Next, release_next)

static void close_for_good(FcWindow *self)
{
    GSettings *settings = fc_application_get_settings();
    const char *path = fc_document_get_path(self->document);
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set_int(settings, "window-width", width);
    g_settings_set_int(settings, "window-height", height);
    g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
    g_settings_set(settings, "last-file", "^ay", path ? path : "");
    fc_document_discard_draft(self->document);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void show_next(FcWindow *self, const Next *next)
{
    fc_document_set_file(self->document, next->path, next->stamp);
    fc_window_show_scene(self, next->scene, next->example);
    if (next->draft) {
        fc_editor_set_saved(self->editor, NULL);
        fc_document_adopt_draft(self->document, next->draft);
        fc_window_show_notice(self,
                              _("This is unsaved work, recovered after FallCalc ended "
                                "unexpectedly. Save it to keep it."),
                              TRUE);
    } else if (next->path) {
        fc_recent_add(next->path);
    }
    fc_tell_misspellings(GTK_WINDOW(self), next->warnings);
}

static void go_on(FcWindow *self, const Next *next)
{
    if (next->kind == NEXT_CLOSE)
        close_for_good(self);
    else if (next->kind == NEXT_SHOW)
        show_next(self, next);
}

static void leave_scene(FcWindow *self, Next *next);

static void write_scene(gpointer data)
{
    Saving *saving = data;
    if (fc_scene_save(saving->scene, saving->path, &saving->error))
        saving->stamp = fc_file_stamp(saving->path);
}

static void finish_saving(gpointer owner, gpointer data)
{
    FcWindow *self = owner;
    Saving *saving = data;
    g_autoptr(Next) waiting = g_object_steal_data(owner, "after-saving");
    self->is_saving = FALSE;
    fc_window_enable(self, "save", TRUE);
    fc_window_enable(self, "save-as", TRUE);
    if (saving->error) {
        g_autofree char *body =
            g_strdup_printf(_("%s\n\nThe file is as it was, and your work is still here, unsaved."),
                            saving->error->message);
        fc_tell(GTK_WINDOW(self), _("Could Not Save"), body, NULL);
        return;
    }
    fc_document_set_file(self->document, saving->path, saving->stamp);
    fc_editor_set_saved(self->editor, saving->scene);
    fc_recent_add(saving->path);
    if (gtk_widget_get_visible(self->notice_discard))
        fc_window_show_notice(self, NULL, FALSE);
    /* This asks again if the scene was edited while it was being written. */
    Next *next = waiting ? waiting : saving->next;
    gboolean was_just_replaced = g_strcmp0(next->path, saving->path) == 0;
    if (next->kind != NEXT_NOTHING && !was_just_replaced) /* or it would show the old contents */
        leave_scene(self, next);
}

static void free_saving(gpointer data)
{
    Saving *saving = data;
    fc_scene_unref(saving->scene);
    release_next(saving->next);
    g_clear_error(&saving->error);
    g_free(saving->path);
    g_free(saving->stamp);
    g_free(saving);
}

/* This and the next three take the reference to `next`. */
static void save_to(gpointer window, const char *path, gpointer next)
{
    static const FcJob job = {write_scene, finish_saving, free_saving, N_("Saving…")};
    FcWindow *self = window;
    if (!path) {
        release_next(next);
        return;
    }
    Saving saving = {fc_scene_ref(fc_editor_get_committed(self->editor)), g_strdup(path),
                     .next = next};
    self->is_saving = TRUE;
    fc_window_enable(self, "save", FALSE);
    fc_window_enable(self, "save-as", FALSE);
    fc_job_run(&job, self, g_memdup2(&saving, sizeof saving));
}

static void save_elsewhere(FcWindow *self, Next *next)
{
    g_autofree char *name = fc_window_scene_name(self);
    fc_choose_file_to_save(GTK_WINDOW(self), _("Save Scene"), FC_FILES_SCENE, name,
                           fc_document_get_path(self->document), save_to, next);
}

static void on_overwrite_answered(gpointer window, FcAnswer answer, gpointer next)
{
    if (answer == FC_ANSWER_SUGGESTED)
        save_elsewhere(window, next);
    else
        save_to(window,
                answer == FC_ANSWER_DESTRUCTIVE ? fc_document_get_path(FC_WINDOW(window)->document)
                                                : NULL,
                next);
}

static void save_then(FcWindow *self, Next *next)
{
    if (!fc_document_get_path(self->document))
        save_elsewhere(self, next);
    else if (fc_document_is_outdated(self->document))
        fc_ask(GTK_WINDOW(self), _("The File Has Changed"),
               _("Something else has changed this file since it was opened. Overwriting it loses "
                 "those changes."),
               _("_Overwrite"), _("Save _As…"), on_overwrite_answered, next);
    else
        save_to(self, fc_document_get_path(self->document), next);
}

static void on_unsaved_answered(gpointer window, FcAnswer answer, gpointer data)
{
    g_autoptr(Next) next = data;
    FC_WINDOW(window)->is_asking = FALSE;
    if (answer == FC_ANSWER_SUGGESTED)
        save_then(window, g_steal_pointer(&next));
    else if (answer == FC_ANSWER_DESTRUCTIVE)
        go_on(window, next);
}

static void leave_scene(FcWindow *self, Next *next)
{
    fc_field_row_commit_typing(GTK_WIDGET(self));
    if (self->is_asking)
        return;
    if (self->is_saving) {
        g_object_set_data_full(G_OBJECT(self), "after-saving", g_rc_box_acquire(next),
                               release_next);
    } else if (!fc_editor_is_modified(self->editor)) {
        go_on(self, next);
    } else {
        g_autofree char *name = fc_window_scene_name(self);
        g_autofree char *body = g_strdup_printf(_("“%s” has changes that are not saved."), name);
        self->is_asking = TRUE;
        fc_ask(GTK_WINDOW(self), _("Save Changes?"), body, _("_Discard"), _("_Save"),
               on_unsaved_answered, g_rc_box_acquire(next));
    }
}

gboolean fc_window_on_close_request(FcWindow *self)
{
    g_autoptr(Next) next = new_next((Next){NEXT_CLOSE});
    leave_scene(self, next);
    return TRUE;
}

static void read_scene(gpointer data)
{
    Next *next = data;
    if (next->draft) {
        next->scene = fc_draft_load(next->draft, &next->path, &next->stamp, &next->error);
        return;
    }
    next->stamp = fc_file_stamp(next->path); /* first, so that a change while reading is noticed */
    next->scene = fc_scene_load(next->path, next->warnings, &next->error);
}

static void on_import_answered(gpointer window, FcAnswer answer, gpointer path)
{
    if (answer == FC_ANSWER_SUGGESTED)
        fc_library_store_import(window, path);
    g_free(path);
}

static void finish_reading(gpointer window, gpointer data)
{
    Next *next = data;
    gboolean is_bestiary = g_error_matches(next->error, FC_ERROR, FC_ERROR_BESTIARY);
    if (next->scene)
        leave_scene(window, next);
    else if (next->was_dropped &&
             (is_bestiary || (g_error_matches(next->error, FC_ERROR, FC_ERROR_LIMIT) &&
                              !g_str_has_suffix(next->path, ".fallcalc"))))
        fc_library_store_import(window, next->path); /* a bestiary may be larger than any scene */
    else if (!is_bestiary)
        fc_tell(window, next->draft ? _("Could Not Recover Unsaved Work") : _("Could Not Open"),
                next->error->message, NULL);
    else
        fc_ask(window, _("Import These Creatures?"), next->error->message, NULL, _("_Import"),
               on_import_answered, g_strdup(next->path));
}

static const FcJob reading = {read_scene, finish_reading, release_next, N_("Opening…")};

static void start_opening(FcWindow *self, const char *path, gboolean was_dropped)
{
    FcWindow *holder = fc_window_find(gtk_window_get_application(GTK_WINDOW(self)), path);
    if (holder && holder != self)
        gtk_window_present(GTK_WINDOW(holder));
    else
        fc_job_run(&reading, self,
                   new_next((Next){NEXT_SHOW, .path = g_strdup(path), .was_dropped = was_dropped}));
}

void fc_window_open(FcWindow *self, const char *path)
{
    start_opening(self, path, FALSE);
}

void fc_window_take_dropped_file(FcWindow *self, const char *path)
{
    start_opening(self, path, TRUE);
}

void fc_window_recover(FcWindow *self, FcDraft *draft)
{
    fc_job_run(&reading, self, new_next((Next){NEXT_SHOW, .draft = fc_draft_ref(draft)}));
}

static Next *new_scene_from(const char *example_id)
{
    const FcExample *example = fc_examples;
    while (example->id && !g_str_equal(example->id, example_id))
        example++;
    example = example->id ? example : NULL;
    FcUnits units = (FcUnits)g_settings_get_enum(fc_application_get_settings(), "units");
    return new_next((Next){NEXT_SHOW, fc_example_new_scene(example, units), example});
}

static void new_scene(GSimpleAction *action, GVariant *example, gpointer window)
{
    g_autoptr(Next) next = new_scene_from(example ? g_variant_get_string(example, NULL) : "");
    leave_scene(window, next);
}

static void on_open_chosen(gpointer window, const char *path, gpointer unused)
{
    if (path)
        fc_window_open(window, path);
}

static void open_scene(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_choose_file_to_open(window, _("Open Scene"), FC_FILES_SCENE, on_open_chosen, NULL);
}

static void open_recent(GSimpleAction *action, GVariant *path, gpointer window)
{
    fc_window_open(window, g_variant_get_bytestring(path));
}

static void save(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_field_row_commit_typing(window);
    save_then(window, new_next((Next){NEXT_NOTHING}));
}

static void save_as(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_field_row_commit_typing(window);
    save_elsewhere(window, new_next((Next){NEXT_NOTHING}));
}

static void on_discard_answered(gpointer window, FcAnswer answer, gpointer unused)
{
    if (answer != FC_ANSWER_DESTRUCTIVE)
        return;
    g_autofree char *path = g_strdup(fc_document_get_path(FC_WINDOW(window)->document));
    g_autoptr(Next) next = new_scene_from("");
    go_on(window, next);
    on_open_chosen(window, path, NULL);
}

static void discard_recovered(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_ask(window, _("Discard the Recovered Work?"), _("It cannot be brought back."), _("_Discard"),
           NULL, on_discard_answered, NULL);
}

static void dismiss_notice(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    fc_window_show_notice(window, NULL, FALSE);
}

void fc_window_add_file_actions(FcWindow *self)
{
    static const GActionEntry actions[] = {
        {"new", new_scene},
        {"example", new_scene, "s"},
        {"open", open_scene},
        {"open-recent", open_recent, "ay"},
        {"save", save},
        {"save-as", save_as},
        {"discard-recovered", discard_recovered},
        {"dismiss-notice", dismiss_notice},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
