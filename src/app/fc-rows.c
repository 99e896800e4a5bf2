#include "fc-rows.h"

#include "fc-phrase.h"

#define INDENT 14

typedef struct {
    GtkWidget *box;
    GtkWidget *texts;
    FcText *title;
    FcText *subtitle; /* this and the rest are made when first needed */
    GtkLabel *figure;
    GtkWidget *bar;
    GtkLabel *chance;
} Line;

struct _FcRows {
    GtkBox parent_instance;
    FcText *heading;
    GArray *lines;
    guint filled;
};

G_DEFINE_FINAL_TYPE(FcRows, fc_rows, GTK_TYPE_BOX)

static FcText *new_text(GtkWidget *parent, const char *style)
{
    FcText *text = fc_text_new("");
    if (style)
        gtk_widget_add_css_class(GTK_WIDGET(text), style);
    gtk_box_append(GTK_BOX(parent), GTK_WIDGET(text));
    return text;
}

static Line new_line(FcRows *self)
{
    Line line = {gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10),
                 g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                              TRUE, "valign", GTK_ALIGN_CENTER, NULL)};
    line.title = new_text(line.texts, NULL);
    gtk_box_append(GTK_BOX(line.box), line.texts);
    gtk_box_append(GTK_BOX(self), line.box);
    return line;
}

static void add_figures(Line *line)
{
    line->figure = g_object_new(GTK_TYPE_LABEL, "css-classes",
                                (const char *[]){"heading", "numeric", NULL}, NULL);
    line->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    line->chance = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 6, "css-classes",
                                (const char *[]){"numeric", NULL}, NULL);
    gtk_box_append(GTK_BOX(line->box), GTK_WIDGET(line->figure));
    gtk_box_append(GTK_BOX(line->box), line->bar);
    gtk_box_append(GTK_BOX(line->box), GTK_WIDGET(line->chance));
}

static void show_text(gpointer widget, const char *text)
{
    if (widget)
        gtk_widget_set_visible(widget, text != NULL);
    if (text && FC_IS_TEXT(widget))
        fc_text_set(widget, text);
    else if (text)
        fc_label_update(widget, text);
}

void fc_rows_add(FcRows *self, FcRow row)
{
    if (self->filled == self->lines->len) {
        Line added = new_line(self);
        g_array_append_val(self->lines, added);
    }
    Line *line = &g_array_index(self->lines, Line, self->filled++);
    if (row.subtitle && !line->subtitle)
        line->subtitle = new_text(line->texts, "detail");
    if ((row.figure || row.chance) && !line->figure)
        add_figures(line);

    gtk_widget_set_visible(line->box, TRUE);
    gtk_widget_set_margin_start(line->box, row.depth * INDENT);
    fc_widget_set_class(GTK_WIDGET(line->title), "strong", row.strong);
    show_text(line->title, row.title);
    show_text(line->subtitle, row.subtitle);
    show_text(line->figure, row.figure);
    show_text(line->chance, row.chance ? fc_chance_text(*row.chance).text : NULL);
    if (line->bar)
        gtk_widget_set_visible(line->bar, row.with_bar);
    if (row.with_bar && row.chance &&
        gtk_progress_bar_get_fraction(GTK_PROGRESS_BAR(line->bar)) != fc_chance_value(*row.chance))
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(line->bar), fc_chance_value(*row.chance));
}

void fc_rows_add_lines(FcRows *self, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++)
        fc_rows_add(self, (FcRow){*line});
}

void fc_rows_add_more(FcRows *self, int count)
{
    if (count > 0)
        fc_rows_add(self, (FcRow){fc_more_text(count).text});
}

void fc_rows_finish(FcRows *self)
{
    for (guint i = self->filled; i < self->lines->len; i++)
        gtk_widget_set_visible(g_array_index(self->lines, Line, i).box, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self), self->filled > 0);
    self->filled = 0;
}

static void fc_rows_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    show_text(FC_ROWS(object)->heading, g_value_get_string(value));
}

static void fc_rows_finalize(GObject *object)
{
    g_array_unref(FC_ROWS(object)->lines);
    G_OBJECT_CLASS(fc_rows_parent_class)->finalize(object);
}

static void fc_rows_class_init(FcRowsClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->set_property = fc_rows_set_property;
    object_class->finalize = fc_rows_finalize;
    g_object_class_install_property(object_class, 1,
                                    g_param_spec_string("heading", NULL, NULL, NULL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "rows");
}

static void fc_rows_init(FcRows *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);

    /* Even if unused: GTK 4.8 would go on believing that a box which began empty does not wrap. */
    self->heading = new_text(GTK_WIDGET(self), "heading");
    show_text(self->heading, NULL);
}
