#include "fc-dialogs.h"

#include "fc-config.h"
#include "fc-phrase.h"
#include "fc-plain-text.h"
#include "fc-rule-sets.h"

#include <glib/gi18n.h>

#define MAX_DETAILS 500

static const struct {
    const char *name;
    const char *suffix;
} file_kinds[] = {
    [FC_FILES_SCENE] = {N_("FallCalc scenes"), "fallcalc"},
    [FC_FILES_JSON] = {N_("JSON files"), "json"},
    [FC_FILES_PNG] = {N_("PNG pictures"), "png"},
    [FC_FILES_PDF] = {N_("PDF documents"), "pdf"},
};

typedef struct {
    GtkWindow *parent;
    FcPathFunc chosen;
    FcAnswerFunc answered;
    gpointer data;
    const char *suffix; /* to add to a name that is typed without one */
    FcAnswer answer;
} Request;

static Request *keep(Request request)
{
    return g_memdup2(&request, sizeof request);
}

/* The chooser has asked about overwriting the typed name only, so no other file may be hit. */
static char *with_suffix(char *path, const char *suffix)
{
    if (!path || !suffix || strchr(strrchr(path, G_DIR_SEPARATOR), '.') ||
        g_file_test(path, G_FILE_TEST_EXISTS))
        return path;
    char *longer = g_strconcat(path, ".", suffix, NULL);
    gboolean taken = g_file_test(longer, G_FILE_TEST_EXISTS);
    g_free(taken ? longer : path);
    return taken ? path : longer;
}

static void on_file_response(GtkFileChooserNative *chooser, int response, gpointer data)
{
    g_autofree Request *request = data;
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser))
                                : NULL;
    g_autofree char *path = with_suffix(file ? g_file_get_path(file) : NULL, request->suffix);
    if (file && !path)
        fc_tell(request->parent, _("Not a Local File"),
                _("FallCalc works with files on this computer, or on a mounted drive."), NULL);
    request->chosen(request->parent, path, request->data);
    g_object_unref(chooser);
}

static GtkFileChooser *new_chooser(const char *title, GtkFileChooserAction action, FcFileKind kind,
                                   Request request)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, request.parent, action, NULL, NULL);
    g_autoptr(GtkFileFilter) usual = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) any = gtk_file_filter_new();
    gtk_file_filter_set_name(usual, _(file_kinds[kind].name));
    gtk_file_filter_add_suffix(usual, file_kinds[kind].suffix);
    gtk_file_filter_set_name(any, _("All files"));
    gtk_file_filter_add_pattern(any, "*");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), usual);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), any);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    g_signal_connect(chooser, "response", G_CALLBACK(on_file_response), keep(request));
    return GTK_FILE_CHOOSER(chooser);
}

void fc_choose_file_to_open(GtkWindow *parent, const char *title, FcFileKind kind,
                            FcPathFunc chosen, gpointer data)
{
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(new_chooser(title, GTK_FILE_CHOOSER_ACTION_OPEN, kind,
                                                         (Request){parent, chosen, .data = data})));
}

void fc_choose_file_to_save(GtkWindow *parent, const char *title, FcFileKind kind, const char *name,
                            const char *near, FcPathFunc chosen, gpointer data)
{
    const char *suffix = file_kinds[kind].suffix;
    GtkFileChooser *chooser = new_chooser(title, GTK_FILE_CHOOSER_ACTION_SAVE, kind,
                                          (Request){parent, chosen, NULL, data, suffix});
    g_autofree char *stem = g_strdelimit(fc_shortened(name, 60), "/", '-');
    g_autofree char *whole = g_strconcat(stem, ".", suffix, NULL);
    if (near) {
        g_autofree char *path = g_path_get_dirname(near);
        g_autoptr(GFile) folder = g_file_new_for_path(path);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    gtk_file_chooser_set_current_name(chooser, whole);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

static gboolean deliver_answer(gpointer data)
{
    g_autofree Request *request = data;
    if (request->parent)
        request->answered(request->parent, request->answer, request->data);
    g_clear_weak_pointer(&request->parent);
    return G_SOURCE_REMOVE;
}

/* Once the dialog has gone, because an answer may destroy the window that it still refers to. */
static void on_answer(AdwMessageDialog *dialog, const char *response, Request *request)
{
    g_signal_handlers_disconnect_by_data(dialog, request);
    request->answer = g_str_equal(response, "suggested")     ? FC_ANSWER_SUGGESTED
                      : g_str_equal(response, "destructive") ? FC_ANSWER_DESTRUCTIVE
                                                             : FC_ANSWER_CANCEL;
    g_object_add_weak_pointer(G_OBJECT(request->parent), (gpointer *)&request->parent);
    g_idle_add_full(G_PRIORITY_DEFAULT, deliver_answer, request, NULL);
}

static void add_answer(AdwMessageDialog *dialog, const char *id, const char *label,
                       AdwResponseAppearance appearance)
{
    if (!label)
        return;
    adw_message_dialog_add_response(dialog, id, label);
    adw_message_dialog_set_response_appearance(dialog, id, appearance);
}

void fc_ask(GtkWindow *parent, const char *heading, const char *body, const char *destructive,
            const char *suggested, FcAnswerFunc answered, gpointer data)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
    add_answer(dialog, "close", _("_Cancel"), ADW_RESPONSE_DEFAULT);
    add_answer(dialog, "destructive", destructive, ADW_RESPONSE_DESTRUCTIVE);
    add_answer(dialog, "suggested", suggested, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, suggested ? "suggested" : "close");
    g_signal_connect(dialog, "response", G_CALLBACK(on_answer),
                     keep((Request){parent, NULL, answered, data}));
    gtk_window_present(GTK_WINDOW(dialog));
}

static GtkWidget *new_details(const GPtrArray *details)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < MIN(details->len, MAX_DETAILS); i++)
        fc_text_append(text, "\n", "• %s", (char *)details->pdata[i]);
    if (details->len > MAX_DETAILS)
        fc_text_append(text, "\n", "%s", fc_more_text((int)details->len - MAX_DETAILS).text);
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, "selectable", TRUE,
                     "focusable", FALSE, "max-width-chars", 60, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "min-content-height",
                        MIN(60 + 40 * (int)details->len, 240), "width-request", 400, NULL);
}

void fc_tell(GtkWindow *parent, const char *heading, const char *body, const GPtrArray *details)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));
    add_answer(dialog, "close", _("_OK"), ADW_RESPONSE_DEFAULT);
    adw_message_dialog_set_default_response(dialog, "close");
    if (details && details->len > 0)
        adw_message_dialog_set_extra_child(dialog, new_details(details));
    gtk_window_present(GTK_WINDOW(dialog));
}

void fc_tell_misspellings(GtkWindow *parent, const GPtrArray *warnings)
{
    if (warnings->len > 0)
        fc_tell(parent, _("Check the Spelling"),
                _("The file has opened, but some of its keys look misspelt."), warnings);
}

void fc_show_about(GtkWindow *parent)
{
    const char *credits[FC_N_BUILT_IN_RULE_SETS + 2] = {
        "Zyraen, “Long Jump DCs and High Jump DCs”"};
    for (int i = 0; i < FC_N_BUILT_IN_RULE_SETS; i++)
        credits[i + 1] = fc_rule_set_built_in(i)->credit;
    g_autoptr(GBytes) notice = fc_data_get("srd-notice.txt");

    AdwAboutWindow *about =
        g_object_new(ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "application-name", "FallCalc",
                     "application-icon", FC_APP_ID, "version", FC_VERSION, "developer-name",
                     _("The FallCalc contributors"), "license-type", GTK_LICENSE_MIT_X11,
                     "comments", _("Fall damage and jump odds for tabletop game masters."),
                     /* Translators: say who or what made this translation. */
                     "translator-credits", _("translator-credits"), NULL);
    adw_about_window_add_credit_section(about, _("Rules"), credits);
    adw_about_window_add_legal_section(about, "SRD 5.1", NULL, GTK_LICENSE_CUSTOM,
                                       g_bytes_get_data(notice, NULL));
    gtk_window_present(GTK_WINDOW(about));
}

void fc_show_file(GtkWindow *parent, const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    gtk_show_uri(parent, uri, GDK_CURRENT_TIME);
}
