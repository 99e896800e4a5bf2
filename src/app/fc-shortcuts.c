#include "fc-shortcuts.h"

#include "fc-side-window.h"
#include "fc-text.h"

#include <glib/gi18n.h>

/* A row without keys starts a group, and one without an action is handled by the canvas. */
static const struct {
    const char *title;
    const char *keys;
    const char *action;
} shortcuts[] = {
    {N_("Files")},
    {N_("New scene"), "<Control>n", "win.new"},
    {N_("New window"), "<Control><Shift>n", "app.new-window"},
    {N_("Open"), "<Control>o", "win.open"},
    {N_("Save"), "<Control>s", "win.save"},
    {N_("Save as"), "<Control><Shift>s", "win.save-as"},
    {N_("Import creatures"), "<Control>i", "win.import"},
    {N_("Export the GM’s PDF"), "<Control>p", "win.export::pdf"},
    {N_("Close the window"), "<Control>w", "window.close"},
    {N_("Quit"), "<Control>q", "app.quit"},
    {N_("Editing")},
    {N_("Undo"), "<Control>z", "win.undo"},
    {N_("Redo"), "<Control><Shift>z <Control>y", "win.redo"},
    {N_("Add a creature"), "c", "win.add-creature"},
    {N_("Search the library"), "<Control>f", "win.search-library"},
    {N_("Duplicate"), "<Control>d", "win.duplicate"},
    {N_("Rename"), "F2", "win.rename"},
    {N_("Delete"), "Delete", "win.delete"},
    {N_("Select all creatures"), "<Control>a", "win.select-all"},
    {N_("Select the next"), "period", "win.select-next(1)"},
    {N_("Select the previous"), "comma", "win.select-next(-1)"},
    {N_("In the Scene")},
    {N_("Go to the scene"), "F6", "win.focus-scene"},
    {N_("Move the selection, with any arrow"), "Up"},
    {N_("Move it finely"), "<Shift>Up"},
    {N_("Resize a block"), "<Control>Up"},
    {N_("Drag without snapping"), "<Shift>"},
    {N_("Type a height or a gap"), "<Control>h", "win.type-height"},
    {N_("Jump to the next ledge on the left"), "j", "win.jump(-1)"},
    {N_("Jump to the next ledge on the right"), "k", "win.jump(1)"},
    {N_("High jump, and higher"), "h", "win.jump-up"},
    {N_("Clear the jump"), "x", "win.clear-jump"},
    {N_("Tools")},
    {N_("Select"), "v", "win.tool(0)"},
    {N_("Ledge"), "l", "win.tool(1)"},
    {N_("Pit"), "p", "win.tool(2)"},
    {N_("Water"), "w", "win.tool(3)"},
    {N_("Ruler"), "u", "win.tool(4)"},
    {N_("Draw with the tool, in mid-view"), "Return"},
    {N_("Reach map"), "m", "win.reach-map"},
    {N_("Cancel a drag, a tool or a roll"), "Escape", "win.escape"},
    {N_("Play")},
    {N_("Roll"), "<Control>r", "win.roll"},
    {N_("Enter a roll"), "<Control>e", "win.enter-roll"},
    {N_("Apply the result"), "<Control>Return", "win.apply"},
    {N_("Next round"), "n", "win.next-round"},
    {N_("Copy for chat"), "<Control>c", "win.copy"},
    {N_("Players’ window"), "F5", "win.players"},
    {N_("View")},
    {N_("Zoom in"), "plus equal KP_Add <Control>plus", "win.zoom(1)"},
    {N_("Zoom out"), "minus KP_Subtract <Control>minus", "win.zoom(-1)"},
    {N_("Zoom to fit"), "0 <Control>0", "win.zoom(0)"},
    {N_("Pan"), "<Alt>Up"},
    {N_("Ruling tab"), "<Alt>1", "win.tab::ruling"},
    {N_("Creature tab"), "<Alt>2", "win.tab::creature"},
    {N_("Party tab"), "<Alt>3", "win.tab::party"},
    {N_("Scene tab"), "<Alt>4", "win.tab::scene"},
    {N_("Rules reference"), "F1", "win.reference"},
    {N_("Keyboard shortcuts"), "<Control>question", "win.shortcuts"},
};

static void add_binding(GtkEventController *controller, const char *keys,
                        const char *detailed_action)
{
    g_autofree char *triggers = g_strdelimit(g_strdup(keys), " ", '|');
    g_autofree char *action = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(detailed_action, &action, &target, NULL);
    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(triggers), gtk_named_action_new(action));
    gtk_shortcut_set_arguments(shortcut, target);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller), shortcut);
}

/* Typing a figure anywhere starts on the height. */
static gboolean type_digit(GtkWidget *window, GVariant *arguments, gpointer digit)
{
    if (!g_action_group_get_action_enabled(G_ACTION_GROUP(window), "type-height"))
        return FALSE;
    g_action_group_activate_action(G_ACTION_GROUP(window), "type-height", NULL);
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    if (GTK_IS_EDITABLE(focus)) {
        gtk_editable_set_text(GTK_EDITABLE(focus), (char[]){(char)GPOINTER_TO_INT(digit), '\0'});
        gtk_editable_set_position(GTK_EDITABLE(focus), -1);
    }
    return TRUE;
}

void fc_shortcuts_add_to_window(GtkWidget *window)
{
    /* Text fields and panes have their own use for these keys, and otherwise get keys first. */
    static const char *const overriding[] = {"win.undo", "win.redo", "win.focus-scene", NULL};
    GtkEventController *first = gtk_shortcut_controller_new();
    GtkEventController *last = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(first, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(window, first);
    gtk_widget_add_controller(window, last);
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        const char *action = shortcuts[i].action;
        if (action)
            add_binding(g_strv_contains(overriding, action) ? first : last, shortcuts[i].keys,
                        action);
    }
    for (int digit = '1'; digit <= '9'; digit++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(last),
            gtk_shortcut_new(gtk_keyval_trigger_new((guint)digit, 0),
                             gtk_callback_action_new(type_digit, GINT_TO_POINTER(digit), NULL)));
}

static GtkWidget *new_row(const char *title, const char *keys)
{
    GtkWidget *row = g_object_new(GTK_TYPE_BOX, "css-name", "fieldrow", NULL);
    g_autofree char *usual_key = g_strndup(keys, strcspn(keys, " "));
    gtk_box_append(GTK_BOX(row), g_object_new(FC_TYPE_TEXT, "label", title, "hexpand", TRUE, NULL));
    gtk_box_append(GTK_BOX(row), gtk_shortcut_label_new(usual_key));
    return row;
}

void fc_shortcuts_show(GtkWindow *parent)
{
    GtkWidget *page =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    GtkWidget *group = page;
    gtk_widget_add_css_class(page, "page");
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (shortcuts[i].keys) {
            gtk_box_append(GTK_BOX(group), new_row(_(shortcuts[i].title), shortcuts[i].keys));
            continue;
        }
        GtkWidget *heading =
            g_object_new(FC_TYPE_TEXT, "label", _(shortcuts[i].title), "margin-top", 10, NULL);
        group = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        gtk_widget_add_css_class(heading, "heading");
        gtk_widget_add_css_class(group, "boxed");
        gtk_box_append(GTK_BOX(page), heading);
        gtk_box_append(GTK_BOX(page), group);
    }
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", page, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, NULL);
    gtk_window_present(fc_side_window_new(parent, _("Keyboard shortcuts"), scroller, 480, 760));
}
