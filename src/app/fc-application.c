#include "fc-application.h"

#include "fc-config.h"
#include "fc-ui-resources.h"
#include "fc-window.h"

#include <glib/gi18n.h>

#define ICON_DELAY_MILLISECONDS 300

/* GSettings itself looks neither in a build folder nor under an unusual prefix. */
static GSettingsSchema *find_schema(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *in_build = g_canonicalize_filename("../../../data", program ? program : "/");
    const char *folders[] = {in_build, FC_SCHEMADIR};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GSettingsSchemaSource) source =
            g_settings_schema_source_new_from_directory(folders[i], NULL, TRUE, NULL);
        GSettingsSchema *schema =
            source ? g_settings_schema_source_lookup(source, FC_APP_ID, FALSE) : NULL;
        if (schema)
            return schema;
    }
    return NULL;
}

GSettings *fc_application_get_settings(void)
{
    static GSettings *settings;
    if (!settings) {
        g_autoptr(GSettingsSchema) schema = find_schema();
        settings = schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(FC_APP_ID);
    }
    return settings;
}

/* Drawing the icon loads an SVG library, which can wait until the window is up. */
static gboolean set_window_icon(gpointer unused)
{
    gtk_window_set_default_icon_name(FC_APP_ID);
    return G_SOURCE_REMOVE;
}

static FcWindow *show_window(GApplication *application, const FcExample *example)
{
    FcWindow *window = fc_window_new(GTK_APPLICATION(application), example);
    gtk_window_present(GTK_WINDOW(window));
    if (!gtk_window_get_default_icon_name())
        g_timeout_add(ICON_DELAY_MILLISECONDS, set_window_icon, NULL);
    return window;
}

static gboolean recover_drafts(GApplication *application)
{
    g_autoptr(GPtrArray) drafts = fc_draft_adopt_abandoned();
    for (guint i = 0; i < drafts->len; i++)
        fc_window_recover(show_window(application, NULL), drafts->pdata[i]);
    return drafts->len > 0;
}

static void on_activate(GApplication *application)
{
    if (recover_drafts(application))
        return;
    g_autofree char *last = NULL;
    g_settings_get(fc_application_get_settings(), "last-file", "^ay", &last);
    if (gtk_application_get_windows(GTK_APPLICATION(application)))
        show_window(application, NULL);
    else if (g_file_test(last, G_FILE_TEST_IS_REGULAR))
        fc_window_open(show_window(application, NULL), last);
    else
        show_window(application, &fc_examples[0]);
}

static void on_open(GApplication *application, GFile **files, int count)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *path = g_file_is_native(files[i]) || g_file_peek_path(files[i])
                                    ? g_file_get_path(files[i])
                                    : g_file_get_uri(files[i]);
        FcWindow *holder = fc_window_find(GTK_APPLICATION(application), path);
        if (holder)
            gtk_window_present(GTK_WINDOW(holder));
        else
            fc_window_open(show_window(application, NULL), path);
    }
    recover_drafts(application);
}

static void new_window(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    show_window(application, NULL);
}

/* Each window asks about its own unsaved work. */
static void quit(GSimpleAction *action, GVariant *parameter, gpointer application)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *window = windows; window; window = window->next)
        gtk_window_close(window->data);
}

static int on_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("fallcalc %s\n", FC_VERSION);
    return 0;
}

AdwApplication *fc_application_new(void)
{
    static const GActionEntry actions[] = {{"new-window", new_window}, {"quit", quit}};
    fc_ui_get_resource(); /* nothing else refers to it, so the linker would leave it out */
    g_set_application_name("FallCalc");

    AdwApplication *self = adw_application_new(FC_APP_ID, G_APPLICATION_HANDLES_OPEN);
    g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
    g_application_add_main_option(G_APPLICATION(self), "version", 0, G_OPTION_FLAG_NONE,
                                  G_OPTION_ARG_NONE, _("Print the version"), NULL);
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect(self, "handle-local-options", G_CALLBACK(on_local_options), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(self, "open", G_CALLBACK(on_open), NULL);
    return self;
}
