#include "fc-field-row.h"

#include "fc-locale.h"
#include "fc-phrase.h"
#include "fc-text.h"
#include "fc-toast.h"
#include "fc-widgets.h"

#include <glib/gi18n.h>

struct _FcFieldRow {
    GtkBox parent_instance;
    FcField field;
    int step;
    FcFieldFunc edited;
    gpointer owner;
    GtkWidget *control;
    FcUnits units;
    int number;
    int automatic;
    char *shown; /* in the entry, before any typing */
    gboolean is_showing;
};

G_DEFINE_FINAL_TYPE(FcFieldRow, fc_field_row, GTK_TYPE_BOX)

static gboolean is_optional(const FcField *field)
{
    return field->type <= FC_FIELD_FLAGS && field->fallback == FC_UNSET && !field->required;
}

static char *text_of(const FcFieldRow *self, FcValue value)
{
    if (self->field.type == FC_FIELD_TEXT)
        return g_strdup(value.text ? value.text : "");
    if (self->field.type == FC_FIELD_DICE)
        return g_strdup(fc_dice_text(value.dice).text);
    if (value.number == FC_UNSET)
        return g_strdup("");
    if (self->field.type == FC_FIELD_LENGTH)
        return g_strdup(fc_length_text(value.number, self->units).text);
    return self->field.type == FC_FIELD_BONUS ? g_strdup(fc_bonus_text(value.number).text)
                                              : g_strdup_printf("%d", value.number);
}

static void complain(FcFieldRow *self, const GError *error)
{
    g_autofree char *message = g_strdup_printf("%s: %s", _(self->field.label), error->message);
    fc_toast(GTK_WIDGET(self), message);
}

static void submit(FcFieldRow *self, int number)
{
    g_autoptr(GError) error = NULL;
    if (!self->is_showing && !self->edited(self->owner, &self->field, (FcValue){number}, &error))
        complain(self, error);
}

static gboolean commit_text(FcFieldRow *self)
{
    g_autofree char *typed = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));
    if (g_str_equal(typed, self->shown))
        return TRUE;
    g_autoptr(GError) error = NULL;
    FcValue value = {FC_UNSET};
    gboolean is_cleared = !*g_strstrip(typed) && is_optional(&self->field);
    if ((!is_cleared &&
         !fc_field_parse(&self->field, typed, fc_locale_notation(self->units), &value, &error)) ||
        !self->edited(self->owner, &self->field, value, &error)) {
        gtk_widget_add_css_class(self->control, "error");
        complain(self, error);
        return FALSE;
    }
    gtk_widget_remove_css_class(self->control, "error");
    gtk_editable_set_text(GTK_EDITABLE(self->control), self->shown);
    return TRUE;
}

static gboolean is_being_typed(FcFieldRow *self)
{
    return !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->control)), self->shown);
}

static void revert_text(FcFieldRow *self)
{
    gtk_widget_remove_css_class(self->control, "error");
    gtk_editable_set_text(GTK_EDITABLE(self->control), self->shown);
}

static void on_activate(FcFieldRow *self)
{
    if (commit_text(self))
        gtk_editable_select_region(GTK_EDITABLE(self->control), 0, -1);
}

static gboolean select_untouched_text(gpointer row)
{
    FcFieldRow *self = row;
    if (gtk_widget_get_first_child(row) &&
        gtk_widget_get_state_flags(self->control) & GTK_STATE_FLAG_FOCUS_WITHIN &&
        !is_being_typed(self))
        gtk_editable_select_region(GTK_EDITABLE(self->control), 0, -1);
    return G_SOURCE_REMOVE;
}

/* A click on a figure means to replace it. The click itself has yet to place the cursor. */
static void on_focus_entered(FcFieldRow *self)
{
    if (self->field.type != FC_FIELD_TEXT)
        g_idle_add_full(G_PRIORITY_HIGH, select_untouched_text, g_object_ref(self), g_object_unref);
}

static gboolean deselect_unfocused_text(gpointer row)
{
    FcFieldRow *self = row;
    if (gtk_widget_get_first_child(row) &&
        !(gtk_widget_get_state_flags(self->control) & GTK_STATE_FLAG_FOCUS_WITHIN))
        gtk_editable_select_region(GTK_EDITABLE(self->control), 0, 0);
    return G_SOURCE_REMOVE;
}

/* Not at once: under X11, giving up the selection just before the next field takes it can cost
 * that field its own, and then typing adds to its figure instead of replacing it. */
static void on_focus_left(FcFieldRow *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !commit_text(self))
        revert_text(self);
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, deselect_unfocused_text, g_object_ref(self),
                    g_object_unref);
}

/* To the next multiple of the step, so that 42 ft goes to 45 ft. */
static void take_step(FcFieldRow *self, int direction)
{
    if (!commit_text(self))
        revert_text(self);
    if (self->number == FC_UNSET && !is_optional(&self->field)) /* it stands for several values */
        return;
    int step = self->step ? self->step : self->field.type == FC_FIELD_LENGTH ? FC_FOOT : 1;
    int number = self->number != FC_UNSET      ? self->number
                 : self->automatic != FC_UNSET ? self->automatic
                                               : 0;
    number =
        (direction > 0 ? fc_floor_div(number, step) + 1 : fc_ceil_div(number, step) - 1) * step;
    submit(self, CLAMP(number, self->field.min, self->field.max));
}

static void on_less(FcFieldRow *self)
{
    take_step(self, -1);
}

static void on_more(FcFieldRow *self)
{
    take_step(self, 1);
}

static gboolean on_key(FcFieldRow *self, guint key)
{
    gboolean steps =
        self->field.type <= FC_FIELD_LENGTH && (key == GDK_KEY_Up || key == GDK_KEY_Down);
    gboolean reverts = key == GDK_KEY_Escape && is_being_typed(self);
    if (steps)
        take_step(self, key == GDK_KEY_Up ? 1 : -1);
    if (reverts)
        revert_text(self);
    return steps || reverts;
}

static GtkWidget *new_entry(FcFieldRow *self)
{
    gboolean is_text = self->field.type == FC_FIELD_TEXT;
    int width = is_text ? 16 : self->field.type == FC_FIELD_LENGTH ? 9 : 7;
    GtkWidget *entry =
        g_object_new(GTK_TYPE_ENTRY, "width-chars", width, "max-width-chars", width, "xalign",
                     is_text ? 0.0 : 1.0, "truncate-multiline", TRUE, NULL);
    if (self->field.type == FC_FIELD_DICE || is_optional(&self->field))
        gtk_entry_set_placeholder_text(GTK_ENTRY(entry), _("none"));
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(on_activate), self);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "enter", G_CALLBACK(on_focus_entered), self);
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
    gtk_widget_add_controller(entry, focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(entry, keys);
    return entry;
}

static void add_step_button(FcFieldRow *self, const char *icon, const char *name, GCallback clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                     "focusable", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    g_autofree char *whole_name = g_strdup_printf("%s: %s", _(self->field.label), name);
    fc_widget_set_name(button, whole_name);
    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(self), button);
}

static void on_switched(FcFieldRow *self)
{
    submit(self, gtk_switch_get_active(GTK_SWITCH(self->control)));
}

static void on_chosen(FcFieldRow *self)
{
    int choice =
        (int)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->control)) - is_optional(&self->field);
    submit(self, choice < 0 ? FC_UNSET : choice);
}

static GtkWidget *new_drop_down(FcFieldRow *self)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    if (is_optional(&self->field))
        gtk_string_list_append(labels, _("Automatic"));
    for (int i = 0; self->field.choices[i].id; i++)
        gtk_string_list_append(labels, fc_choice_label(self->field.choices, i));
    GtkWidget *drop_down = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    fc_widget_set_name(gtk_widget_get_first_child(drop_down), _(self->field.label));
    /* Later versions of GTK would name it after its value. */
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(drop_down), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_chosen), self);
    return drop_down;
}

static void on_flag_toggled(FcFieldRow *self)
{
    int flags = 0;
    GtkWidget *check = gtk_widget_get_first_child(self->control);
    for (int bit = 0; check; bit++, check = gtk_widget_get_next_sibling(check))
        flags |= gtk_check_button_get_active(GTK_CHECK_BUTTON(check)) << bit;
    submit(self, flags);
}

static GtkWidget *new_flags(FcFieldRow *self)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    for (int bit = 0; self->field.choices[bit].id; bit++) {
        GtkWidget *check =
            gtk_check_button_new_with_label(fc_choice_label(self->field.choices, bit));
        g_autofree char *name = g_strdup_printf("%s: %s", _(self->field.label),
                                                fc_choice_label(self->field.choices, bit));
        fc_widget_set_name(check, name);
        gtk_label_set_ellipsize(GTK_LABEL(gtk_widget_get_last_child(check)), PANGO_ELLIPSIZE_END);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_flag_toggled), self);
        gtk_grid_attach(GTK_GRID(grid), check, bit % 2, bit / 2, 1, 1);
    }
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    return grid;
}

static void build(FcFieldRow *self)
{
    FcFieldType type = self->field.type;
    gtk_box_append(GTK_BOX(self), g_object_new(FC_TYPE_TEXT, "label", _(self->field.label),
                                               "hexpand", TRUE, NULL));
    self->control = type == FC_FIELD_SWITCH   ? gtk_switch_new()
                    : type == FC_FIELD_CHOICE ? new_drop_down(self)
                    : type == FC_FIELD_FLAGS  ? new_flags(self)
                                              : new_entry(self);
    if (type == FC_FIELD_SWITCH)
        g_signal_connect_swapped(self->control, "notify::active", G_CALLBACK(on_switched), self);
    fc_widget_set_name(self->control, _(self->field.label));
    gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);
    gtk_box_append(GTK_BOX(self), self->control);
    if (self->step) {
        add_step_button(self, "list-remove-symbolic", _("less"), G_CALLBACK(on_less));
        add_step_button(self, "list-add-symbolic", _("more"), G_CALLBACK(on_more));
    }
    if (self->field.hint)
        gtk_widget_set_tooltip_text(GTK_WIDGET(self), _(self->field.hint));
}

static void show_text(FcFieldRow *self, FcValue value, gboolean is_new_record)
{
    g_autofree char *text = text_of(self, value);
    if (!is_new_record && g_strcmp0(text, self->shown) == 0)
        return;
    if (self->field.type <= FC_FIELD_LENGTH && !is_optional(&self->field))
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->control),
                                       value.number == FC_UNSET ? _("mixed") : NULL);
    g_free(self->shown);
    self->shown = g_steal_pointer(&text);
    revert_text(self);
}

void fc_field_row_show(FcFieldRow *self, const void *record, FcUnits units, gboolean is_new_record)
{
    FcValue value = fc_field_get(&self->field, record);
    self->is_showing = TRUE;
    self->units = units;
    self->number = value.number;
    if (!self->control)
        build(self);

    if (self->field.type == FC_FIELD_SWITCH) {
        gtk_switch_set_active(GTK_SWITCH(self->control), value.number);
    } else if (self->field.type == FC_FIELD_CHOICE) {
        gtk_drop_down_set_selected(
            GTK_DROP_DOWN(self->control),
            value.number == FC_UNSET ? 0 : (guint)(value.number + is_optional(&self->field)));
    } else if (self->field.type == FC_FIELD_FLAGS) {
        GtkWidget *check = gtk_widget_get_first_child(self->control);
        for (int bit = 0; check; bit++, check = gtk_widget_get_next_sibling(check))
            gtk_check_button_set_active(GTK_CHECK_BUTTON(check), value.number >> bit & 1);
    } else {
        show_text(self, value, is_new_record);
    }
    self->is_showing = FALSE;
}

void fc_field_row_set_automatic(FcFieldRow *self, int number)
{
    g_autofree char *text = text_of(self, (FcValue){number});
    /* Translators: in an empty field, what it comes to if it is left empty. Keep it short. */
    FcPhrase placeholder = fc_phrase(_("auto %s"), text);
    self->automatic = number;
    if (g_strcmp0(gtk_entry_get_placeholder_text(GTK_ENTRY(self->control)), placeholder.text) != 0)
        gtk_entry_set_placeholder_text(GTK_ENTRY(self->control), placeholder.text);
}

void fc_field_row_focus(FcFieldRow *self)
{
    gtk_widget_grab_focus(self->control);
}

void fc_field_row_commit_typing(GtkWidget *widget)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    FcFieldRow *self =
        focus ? (FcFieldRow *)gtk_widget_get_ancestor(focus, FC_TYPE_FIELD_ROW) : NULL;
    if (self && GTK_IS_ENTRY(self->control) && !commit_text(self))
        revert_text(self);
}

static void fc_field_row_finalize(GObject *object)
{
    g_free(FC_FIELD_ROW(object)->shown);
    G_OBJECT_CLASS(fc_field_row_parent_class)->finalize(object);
}

static void fc_field_row_class_init(FcFieldRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fc_field_row_finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "fieldrow");
}

static void fc_field_row_init(FcFieldRow *self)
{
    self->automatic = FC_UNSET;
}

FcFieldRow *fc_field_row_new(FcField field, int step, FcFieldFunc edited, gpointer owner)
{
    FcFieldRow *self = g_object_new(FC_TYPE_FIELD_ROW, NULL);
    self->field = field;
    self->step = step;
    self->edited = edited;
    self->owner = owner;
    return self;
}
