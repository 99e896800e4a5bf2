#include "fc-item-row.h"

#include "fc-block-text.h"
#include "fc-brush.h"
#include "fc-drawing.h"
#include "fc-painter.h"
#include "fc-plain-text.h"
#include "fc-widgets.h"

#include <adwaita.h>

#define ICON 32
#define ICON_GAP 8

struct _FcItemRow {
    GtkWidget parent_instance;
    char *name;
    char *detail;
    gboolean is_block;
    FcSurface surface;
    FcCreature look; /* of its texts, only the id is valid */
    char *id;
};

G_DEFINE_FINAL_TYPE(FcItemRow, fc_item_row, GTK_TYPE_WIDGET)

static void show_texts(FcItemRow *self, const char *name, const char *detail)
{
    g_autofree char *line = fc_plain_line(name);
    if (g_strcmp0(line, self->name) == 0 && g_strcmp0(detail, self->detail) == 0)
        return;
    g_free(self->name);
    g_free(self->detail);
    self->name = g_steal_pointer(&line);
    self->detail = g_strdup(detail);
    gtk_widget_queue_draw(GTK_WIDGET(self));

    g_autofree char *spoken = g_strdup_printf("%s, %s", self->name, detail);
    fc_widget_set_name(self, spoken);
    GtkWidget *list_item = gtk_widget_get_parent(GTK_WIDGET(self));
    if (list_item) /* which is what takes the focus, and so what is read out */
        fc_widget_set_name(list_item, spoken);
}

void fc_item_row_show_creature(FcItemRow *self, const FcCreature *creature, const char *detail)
{
    if (self->is_block || g_strcmp0(self->id, creature->id) != 0 ||
        self->look.stats.size != creature->stats.size ||
        self->look.token_colour != creature->token_colour ||
        self->look.conditions != creature->conditions ||
        self->look.stats.fly_speed != creature->stats.fly_speed)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    g_free(self->id);
    self->is_block = FALSE;
    self->look = *creature;
    self->look.id = self->id = g_strdup(creature->id);
    show_texts(self, creature->stats.name, detail);
}

void fc_item_row_show_block(FcItemRow *self, const FcBlock *block, const char *detail)
{
    if (!self->is_block || self->surface != block->surface)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->is_block = TRUE;
    self->surface = block->surface;
    g_autofree char *title = fc_block_title(block);
    show_texts(self, title, detail);
}

static void draw_icon(FcItemRow *self, GtkSnapshot *snapshot, float middle)
{
    float size = self->is_block ? 18 : 17 + 3 * (float)self->look.stats.size;
    graphene_rect_t rect = {{(ICON - size) / 2, middle - size / 2}, {size, size}};
    if (self->is_block) {
        GdkRGBA rim = fc_colour_with_alpha(&fc_current_palette()->ink, 0.3F);
        gtk_snapshot_append_color(snapshot, &rim, graphene_rect_inset(&rect, -1, 1));
        gtk_snapshot_append_color(snapshot, &fc_current_palette()->surfaces[self->surface],
                                  graphene_rect_inset(&rect, 1, 1));
        return;
    }
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &rect);
    cairo_translate(cairo, rect.origin.x, rect.origin.y);
    fc_token_draw(cairo, &self->look, size);
    cairo_destroy(cairo);
}

static void draw_text(GtkWidget *widget, GtkSnapshot *snapshot, const char *text,
                      gboolean is_detail, float middle)
{
    g_autoptr(PangoLayout) layout =
        fc_scaled_layout_new(widget, text, is_detail ? FC_SMALL_TEXT : 1);
    int height = 0;
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_width(layout,
                           MAX(1, gtk_widget_get_width(widget) - ICON - ICON_GAP) * PANGO_SCALE);
    pango_layout_get_pixel_size(layout, NULL, &height);

    fc_brush_text(snapshot, layout, ICON + ICON_GAP, middle + 1 - (float)(is_detail ? 0 : height),
                  is_detail ? &fc_current_palette()->faint_ink : &fc_current_palette()->ink);
}

static void fc_item_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FcItemRow *self = FC_ITEM_ROW(widget);
    int middle = gtk_widget_get_height(widget) / 2;
    if (!self->name)
        return;
    draw_icon(self, snapshot, (float)middle);
    draw_text(widget, snapshot, self->name, FALSE, (float)middle);
    draw_text(widget, snapshot, self->detail, TRUE, (float)middle);
}

static void fc_item_row_finalize(GObject *object)
{
    FcItemRow *self = FC_ITEM_ROW(object);
    g_free(self->name);
    g_free(self->detail);
    g_free(self->id);
    G_OBJECT_CLASS(fc_item_row_parent_class)->finalize(object);
}

static void fc_item_row_class_init(FcItemRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = fc_item_row_finalize;
    widget_class->snapshot = fc_item_row_snapshot;
    gtk_widget_class_set_css_name(widget_class, "itemrow");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void fc_item_row_init(FcItemRow *self)
{
    gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
    fc_redraw_on_style_change(self);
}

static void on_setup(GtkListItemFactory *factory, GtkListItem *item)
{
    GtkWidget *row = g_object_new(FC_TYPE_ITEM_ROW, NULL);
    g_object_set_data(G_OBJECT(row), "item", item);
    gtk_list_item_set_child(item, row);
}

GtkListItemFactory *fc_item_factory_new(GCallback bind, GCallback unbind, gpointer owner)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), NULL);
    g_signal_connect_swapped(factory, "bind", bind, owner);
    if (unbind)
        g_signal_connect_swapped(factory, "unbind", unbind, owner);
    return factory;
}
