#include "fc-drawing.h"

#include "fc-brush.h"

#include <adwaita.h>

const FcPalette *fc_current_palette(void)
{
    AdwStyleManager *style = adw_style_manager_get_default();
    return fc_palette_get(adw_style_manager_get_dark(style),
                          adw_style_manager_get_high_contrast(style));
}

void fc_redraw_on_style_change(gpointer widget)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

PangoLayout *fc_scaled_layout_new(GtkWidget *widget, const char *text, double scale)
{
    PangoLayout *layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_scale_new(scale));
    pango_layout_set_attributes(layout, attributes);
    return layout;
}

float fc_draw_text(GtkWidget *widget, GtkSnapshot *snapshot, const char *text, double scale,
                   graphene_point_t at, float align, const GdkRGBA *colour)
{
    g_autoptr(PangoLayout) layout = fc_scaled_layout_new(widget, text, scale);
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    float left = MIN(at.x - align * (float)width, (float)(gtk_widget_get_width(widget) - width));
    fc_brush_text(snapshot, layout, MAX(0, left), at.y, colour);
    return (float)width;
}

float fc_draw_caption(GtkWidget *widget, GtkSnapshot *snapshot, const char *text,
                      graphene_point_t at, float align, const GdkRGBA *colour)
{
    return fc_draw_text(widget, snapshot, text, FC_SMALL_TEXT, at, align, colour);
}
