#include "fc-form.h"

struct _FcForm {
    GtkBox parent_instance;
    char *fields;
    char *identity;
    GHashTable *rows; /* by path */
};

G_DEFINE_FINAL_TYPE(FcForm, fc_form, GTK_TYPE_BOX)

static void add_row(FcForm *self, const FcSchema *schema, char *path, int step, FcFieldFunc edited,
                    gpointer owner)
{
    FcFieldRow *row = fc_field_row_new(fc_schema_find(schema, path), step, edited, owner);
    g_hash_table_insert(self->rows, path, row);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(row));
}

static void add_all_rows(FcForm *self, const FcSchema *schema, const char *prefix,
                         FcFieldFunc edited, gpointer owner)
{
    g_autofree char *record = g_strndup(prefix, MAX(strlen(prefix), 1) - 1);
    const FcSchema *inner = *record ? fc_schema_find(schema, record).record : schema;
    for (const FcField *field = inner->fields; field->name; field++)
        if (field->label)
            add_row(self, schema, g_strconcat(prefix, field->name, NULL), 0, edited, owner);
}

void fc_form_bind(FcForm *self, const FcSchema *schema, FcFieldFunc edited, gpointer owner)
{
    g_auto(GStrv) specs = g_strsplit_set(self->fields, " \n", -1);
    for (char **spec = specs; *spec; spec++) {
        size_t length = strcspn(*spec, "/*");
        g_autofree char *path = g_strndup(*spec, length);
        int step = (*spec)[length] == '/'
                       ? fc_length_from_feet(g_ascii_strtod(*spec + length + 1, NULL))
                       : 0;
        if ((*spec)[length] == '*')
            add_all_rows(self, schema, path, edited, owner);
        else if (length > 0)
            add_row(self, schema, g_steal_pointer(&path), step, edited, owner);
    }
}

FcFieldRow *fc_form_get_row(FcForm *self, const char *path)
{
    return g_hash_table_lookup(self->rows, path);
}

void fc_form_offer(FcForm *self, const char *path, gboolean offered)
{
    if (fc_form_get_row(self, path))
        gtk_widget_set_visible(GTK_WIDGET(fc_form_get_row(self, path)), offered);
}

void fc_form_show(FcForm *self, const void *record, FcUnits units, const char *identity)
{
    gboolean is_new = g_strcmp0(identity, self->identity) != 0;
    gboolean any_offered = FALSE;
    if (is_new) {
        g_free(self->identity);
        self->identity = g_strdup(identity);
    }
    for (GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self)); row;
         row = gtk_widget_get_next_sibling(row)) {
        if (gtk_widget_get_visible(row)) {
            fc_field_row_show(FC_FIELD_ROW(row), record, units, is_new);
            any_offered = TRUE;
        }
    }
    gtk_widget_set_visible(GTK_WIDGET(self), any_offered);
}

static void fc_form_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    FC_FORM(object)->fields = g_value_dup_string(value);
}

static void fc_form_finalize(GObject *object)
{
    FcForm *self = FC_FORM(object);
    g_hash_table_unref(self->rows);
    g_free(self->fields);
    g_free(self->identity);
    G_OBJECT_CLASS(fc_form_parent_class)->finalize(object);
}

static void fc_form_class_init(FcFormClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->set_property = fc_form_set_property;
    object_class->finalize = fc_form_finalize;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_string("fields", NULL, NULL, NULL,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void fc_form_init(FcForm *self)
{
    self->rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "boxed");
}
