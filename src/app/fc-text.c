#include "fc-text.h"

#include "fc-widgets.h"

#define LEAST_WIDTH 64

enum {
    PROPERTY_LABEL = 1,
    PROPERTY_CENTRED,
};

struct _FcText {
    GtkWidget parent_instance;
    PangoLayout *layout;
};

G_DEFINE_FINAL_TYPE(FcText, fc_text, GTK_TYPE_WIDGET)

FcText *fc_text_new(const char *text)
{
    return g_object_new(FC_TYPE_TEXT, "label", text, NULL);
}

void fc_text_set(FcText *self, const char *text)
{
    if (g_str_equal(pango_layout_get_text(self->layout), text))
        return;
    pango_layout_set_text(self->layout, text, -1);
    fc_widget_set_name(self, text);
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

const char *fc_text_get(FcText *self)
{
    return pango_layout_get_text(self->layout);
}

static GtkSizeRequestMode fc_text_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Laying out again is the slow part, and text on one line that still fits needs none. */
static void wrap_to(PangoLayout *layout, int width)
{
    int used = 0;
    if (pango_layout_get_width(layout) == width * PANGO_SCALE)
        return;
    if (pango_layout_get_alignment(layout) == PANGO_ALIGN_LEFT &&
        pango_layout_get_width(layout) > 0) {
        pango_layout_get_pixel_size(layout, &used, NULL);
        if (used <= width && !pango_layout_is_wrapped(layout))
            return;
    }
    pango_layout_set_width(layout, width * PANGO_SCALE);
}

static void fc_text_measure(GtkWidget *widget, GtkOrientation orientation, int width, int *least,
                            int *natural, int *least_baseline, int *natural_baseline)
{
    PangoLayout *layout = FC_TEXT(widget)->layout;
    *least = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : 0;
    /* GTK also asks about a width without limit, which no text here ever gets. */
    if (orientation == GTK_ORIENTATION_VERTICAL && width > 0 && width <= G_MAXSHORT) {
        wrap_to(layout, width);
        pango_layout_get_pixel_size(layout, NULL, least);
    }
    *natural = *least;
}

static void fc_text_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    PangoLayout *layout = FC_TEXT(widget)->layout;
    int height = 0;
    wrap_to(layout, gtk_widget_get_width(widget));
    pango_layout_get_pixel_size(layout, NULL, &height);
    int top = (gtk_widget_get_height(widget) - height) / 2;
    gtk_snapshot_render_layout(snapshot, gtk_widget_get_style_context(widget), 0, top, layout);
}

static void fc_text_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROPERTY_LABEL)
        fc_text_set(FC_TEXT(object), g_value_get_string(value));
    else
        pango_layout_set_alignment(FC_TEXT(object)->layout, g_value_get_boolean(value)
                                                                ? PANGO_ALIGN_CENTER
                                                                : PANGO_ALIGN_LEFT);
}

static void fc_text_finalize(GObject *object)
{
    g_object_unref(FC_TEXT(object)->layout);
    G_OBJECT_CLASS(fc_text_parent_class)->finalize(object);
}

static void fc_text_class_init(FcTextClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    object_class->set_property = fc_text_set_property;
    object_class->finalize = fc_text_finalize;
    widget_class->get_request_mode = fc_text_get_request_mode;
    widget_class->measure = fc_text_measure;
    widget_class->snapshot = fc_text_snapshot;
    g_object_class_install_property(object_class, PROPERTY_LABEL,
                                    g_param_spec_string("label", NULL, NULL, "", flags));
    g_object_class_install_property(object_class, PROPERTY_CENTRED,
                                    g_param_spec_boolean("centred", NULL, NULL, FALSE, flags));
    gtk_widget_class_set_css_name(widget_class, "label");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void fc_text_init(FcText *self)
{
    self->layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "");
    pango_layout_set_wrap(self->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_auto_dir(self->layout, FALSE);
}
