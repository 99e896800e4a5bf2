#include "fc-widgets.h"

#include "fc-phrase.h"

void fc_label_update(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_label(label), text))
        gtk_label_set_label(label, text);
}

void fc_widget_set_class(GtkWidget *widget, const char *name, gboolean has)
{
    if (has && !gtk_widget_has_css_class(widget, name))
        gtk_widget_add_css_class(widget, name);
    else if (!has && gtk_widget_has_css_class(widget, name))
        gtk_widget_remove_css_class(widget, name);
}

static GtkLabel *cell_at(GtkGrid *grid, int column, int row)
{
    GtkWidget *cell = gtk_grid_get_child_at(grid, column, row);
    if (!cell) {
        cell =
            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "yalign", 0.0, "wrap", TRUE, "hexpand",
                         TRUE, "wrap-mode", column ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR, NULL);
        gtk_widget_add_css_class(cell, row ? "numeric" : "detail");
        gtk_grid_attach(grid, cell, column, row, 1, 1);
    }
    return GTK_LABEL(cell);
}

void fc_grid_show_table(GtkGrid *grid, const GPtrArray *rows, guint max_rows)
{
    int count = (int)MIN(rows->len, max_rows);
    int cut_row = rows->len > max_rows ? count - 1 : -1;
    FcPhrase more = fc_more_text((int)rows->len - cut_row);
    for (int row = 0; row < count; row++) {
        char **cells = rows->pdata[row];
        for (int column = 0; cells[column]; column++)
            fc_label_update(cell_at(grid, column, row), row != cut_row ? cells[column]
                                                        : column       ? ""
                                                                       : more.text);
    }
    while (gtk_grid_get_child_at(grid, 0, count))
        gtk_grid_remove_row(grid, count);
}

static void mark_hidden_pages(GtkWidget *stack)
{
    GtkWidget *shown = gtk_stack_get_visible_child(GTK_STACK(stack));
    for (GtkWidget *page = gtk_widget_get_first_child(stack); page && shown;
         page = gtk_widget_get_next_sibling(page))
        gtk_accessible_update_state(GTK_ACCESSIBLE(page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                    page != shown, -1);
}

void fc_stack_mute_hidden_pages(GtkStack *stack)
{
    g_signal_connect(stack, "notify::visible-child", G_CALLBACK(mark_hidden_pages), NULL);
    mark_hidden_pages(GTK_WIDGET(stack));
}

void fc_widget_set_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}
