/* Handouts. */

#include "fc-window-private.h"

#include "fc-file.h"
#include "fc-group.h"
#include "fc-handout.h"
#include "fc-job.h"
#include "fc-toast.h"

#include <glib/gi18n.h>

typedef struct {
    FcScene *scene;
    gboolean as_pdf;
    FcAudience audience;
    char *title;
    graphene_size_t paper;
    char *path;
    GError *error;
} Export;

static void write_handout(gpointer data)
{
    Export *export = data;
    g_autoptr(GPtrArray) ids = fc_scene_creature_ids(export->scene);
    gboolean lists_targets = export->as_pdf && export->audience == FC_AUDIENCE_GM;
    if (lists_targets && !fc_group_check_targets(export->scene, ids, &export->error))
        return;
    g_autoptr(GBytes) bytes = export->as_pdf ? fc_handout_pdf(export->scene, export->audience,
                                                              export->title, export->paper)
                                             : fc_handout_png(export->scene, export->audience);
    if (!fc_file_write(export->path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                       &export->error))
        fc_file_prefix_error(&export->error, export->path);
}

static void on_show_exported(AdwToast *toast, GtkWindow *window)
{
    fc_show_file(window, g_object_get_data(G_OBJECT(toast), "path"));
}

static void finish_export(gpointer window, gpointer data)
{
    const Export *export = data;
    if (export->error) {
        fc_tell(window, _("Could Not Export"), export->error->message, NULL);
        return;
    }
    g_autofree char *name = g_filename_display_basename(export->path);
    g_autofree char *text = g_strdup_printf(_("Exported “%s”"), name);
    AdwToast *toast = fc_toast_new(text);
    adw_toast_set_button_label(toast, _("_Open"));
    g_object_set_data_full(G_OBJECT(toast), "path", g_strdup(export->path), g_free);
    g_signal_connect_object(toast, "button-clicked", G_CALLBACK(on_show_exported), window, 0);
    fc_toast_show(window, toast);
}

static void free_export(gpointer data)
{
    Export *export = data;
    fc_scene_unref(export->scene);
    g_clear_error(&export->error);
    g_free(export->title);
    g_free(export->path);
    g_free(export);
}

static void on_path_chosen(gpointer window, const char *path, gpointer data)
{
    static const FcJob job = {write_handout, finish_export, free_export, N_("Exporting…")};
    ((Export *)data)->path = g_strdup(path);
    if (path)
        fc_job_run(&job, window, data);
    else
        free_export(data);
}

/* The kind is "pdf" or "png", with "-players" after it for their version. */
static void export_handout(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    FcWindow *self = window;
    const char *kind = g_variant_get_string(parameter, NULL);
    fc_field_row_commit_typing(window);
    GtkPaperSize *paper = gtk_paper_size_new(NULL);
    Export export = {fc_scene_ref(fc_editor_get_committed(self->editor)),
                     g_str_has_prefix(kind, "pdf"),
                     g_str_has_suffix(kind, "-players") ? FC_AUDIENCE_PLAYERS : FC_AUDIENCE_GM,
                     fc_window_scene_name(self),
                     {(float)gtk_paper_size_get_width(paper, GTK_UNIT_POINTS),
                      (float)gtk_paper_size_get_height(paper, GTK_UNIT_POINTS)}};
    gtk_paper_size_free(paper);

    g_autofree char *name = g_strdup_printf(
        export.audience == FC_AUDIENCE_GM ? _("%s (GM)") : _("%s (players)"), export.title);
    fc_choose_file_to_save(window, _("Export"), export.as_pdf ? FC_FILES_PDF : FC_FILES_PNG, name,
                           fc_document_get_path(self->document), on_path_chosen,
                           g_memdup2(&export, sizeof export));
}

void fc_window_add_export_actions(FcWindow *self)
{
    static const GActionEntry actions[] = {{"export", export_handout, "s"}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}
