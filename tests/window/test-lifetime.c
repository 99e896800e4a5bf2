/* A sanitizer cannot see a leaked widget, so this checks that a closed window really goes. */

#include "fc-application.h"
#include "fc-test.h"
#include "fc-window-private.h"

static void settle(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void watch_descendants(GtkWidget *widget, GPtrArray *watched)
{
    if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Fc")) {
        gpointer *slot = g_new0(gpointer, 1);
        g_set_weak_pointer(slot, widget);
        g_ptr_array_add(watched, slot);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        watch_descendants(child, watched);
}

static void test_closed_window_frees_everything(void)
{
    static const char *const tabs[] = {"creature", "party", "scene", "ruling"};
    static const char *const actions[] = {"roll", "select-all", "players", "own-rules",
                                          "reference"};
    g_autoptr(AdwApplication) application = fc_application_new();
    g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
    FcWindow *window = fc_window_new(GTK_APPLICATION(application), &fc_examples[0]);
    FcEditor *editor = g_object_ref(window->editor);
    gtk_window_present(GTK_WINDOW(window));
    for (size_t i = 0; i < G_N_ELEMENTS(tabs); i++) {
        g_action_group_activate_action(G_ACTION_GROUP(window), "tab",
                                       g_variant_new_string(tabs[i]));
        settle();
    }
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_action_group_activate_action(G_ACTION_GROUP(window), actions[i], NULL);
        settle();
    }

    g_autoptr(GPtrArray) watched = g_ptr_array_new_with_free_func(g_free);
    watch_descendants(GTK_WIDGET(window), watched);
    for (int i = 0; i < FC_N_SIDE_WINDOWS; i++)
        watch_descendants(GTK_WIDGET(window->side_windows[i]), watched);
    g_assert_cmpuint(watched->len, >, 100);
    gtk_window_close(GTK_WINDOW(window));
    settle();
    for (guint i = 0; i < watched->len; i++) {
        gpointer survivor = *(gpointer *)watched->pdata[i];
        g_assert_cmpstr(survivor ? G_OBJECT_TYPE_NAME(survivor) : NULL, ==, NULL);
    }
    g_assert_finalize_object(editor);
}

int main(int argc, char **argv)
{
    g_setenv("GTK_A11Y", "none", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lifetime/closed-window-frees-everything",
                    test_closed_window_frees_everything);
    return g_test_run();
}
