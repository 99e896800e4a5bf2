#include "fc-plot.h"

#include "fc-drawing.h"
#include "fc-palette.h"
#include "fc-phrase.h"
#include "fc-plain-text.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define PLOT_HEIGHT 130
#define LINE 17
#define AXIS 38
#define KEY_SAMPLE 22
#define KEY_COLUMNS 2

struct _FcPlot {
    GtkWidget parent_instance;
    FcStudy *study;
};

G_DEFINE_FINAL_TYPE(FcPlot, fc_plot, GTK_TYPE_WIDGET)

/* The party's own line adds nothing for one member, or for a gap, where it is the lowest line. */
static int n_drawn_lines(const FcStudy *study)
{
    return study->n_lines +
           (study->members->len > 1 && fc_study_member(study, 0)->kind == FC_VERDICT_FALL);
}

static void use_line_style(cairo_t *cairo, const FcStudy *study, int line)
{
    static const double dashes[][2] = {{1, 0}, {7, 3}, {2, 2}, {11, 3}};
    gboolean is_party = line == study->n_lines;
    GdkRGBA colour = is_party ? fc_current_palette()->ink
                              : fc_token_colour(fc_study_member(study, line)->creature);
    if (adw_style_manager_get_dark(adw_style_manager_get_default()))
        colour = fc_colour_shade(&colour, 1.5F);
    gdk_cairo_set_source_rgba(cairo, &colour);
    cairo_set_line_width(cairo, is_party ? 2.5 : 1.8);
    cairo_set_dash(cairo, dashes[line % 4], is_party || line % 4 == 0 ? 0 : 2, 0);
}

static void draw_lines(GtkWidget *widget, GtkSnapshot *snapshot, const FcStudy *study, float width)
{
    cairo_t *cairo = gtk_snapshot_append_cairo(
        snapshot, &GRAPHENE_RECT_INIT(0, 0, AXIS + width, (float)gtk_widget_get_height(widget)));
    for (int line = 0; line < n_drawn_lines(study); line++) {
        for (int i = 0; i < FC_STUDY_SAMPLES; i++)
            for (int end = i; end <= i + 1; end++)
                cairo_line_to(cairo, AXIS + width * (float)end / FC_STUDY_SAMPLES,
                              LINE + PLOT_HEIGHT * (1 - study->lines[line][i]));
        int key_row = line / KEY_COLUMNS;
        graphene_point_t key = {AXIS + width * (float)(line % KEY_COLUMNS) / KEY_COLUMNS,
                                (float)(PLOT_HEIGHT + (2 + key_row) * LINE + 4)};
        cairo_move_to(cairo, key.x, key.y + LINE / 2.0);
        cairo_rel_line_to(cairo, KEY_SAMPLE, 0);
        use_line_style(cairo, study, line);
        cairo_stroke(cairo);

        g_autofree char *name = fc_shortened(
            line == study->n_lines ? _("anyone")
                                   : fc_study_member(study, line)->creature->stats.name,
            16);
        key.x += KEY_SAMPLE + 5;
        fc_draw_caption(widget, snapshot, name, key, 0, &fc_current_palette()->ink);
    }
    cairo_destroy(cairo);
}

static void draw_level(GtkWidget *widget, GtkSnapshot *snapshot, double chance, const GdkRGBA *line,
                       const GdkRGBA *text)
{
    float y = (float)(int)(LINE + PLOT_HEIGHT * (1 - chance));
    gtk_snapshot_append_color(
        snapshot, line,
        &GRAPHENE_RECT_INIT(AXIS, y, (float)gtk_widget_get_width(widget) - AXIS, 1));
    if (text)
        fc_draw_caption(widget, snapshot,
                        fc_chance_text((FcChance){chance, chance > 0, chance < 1}).text,
                        (graphene_point_t){AXIS - 4, y - LINE / 2.0F}, 1, text);
}

static void fc_plot_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const FcStudy *study = FC_PLOT(widget)->study;
    const FcPalette *palette = fc_current_palette();
    if (!study)
        return;
    FcUnits units = fc_study_member(study, 0)->scene->settings->units;
    float width = (float)gtk_widget_get_width(widget) - AXIS;
    GdkRGBA faint = fc_colour_with_alpha(&palette->ink, 0.15F);
    for (int half = 0; half <= 2; half++) {
        gboolean has_room = ABS(half / 2.0 - study->goal.limit) > 0.1;
        draw_level(widget, snapshot, half / 2.0, &faint, has_room ? &palette->faint_ink : NULL);
        fc_draw_caption(widget, snapshot, fc_length_text(study->range * half / 2, units).text,
                        (graphene_point_t){AXIS + width * (float)half / 2, LINE + PLOT_HEIGHT + 2},
                        (float)half / 2, &palette->faint_ink);
    }
    draw_level(widget, snapshot, study->goal.limit, &palette->danger, &palette->danger);
    if (study->solution.status == FC_SOLVED) {
        float x = (float)(int)(AXIS + width * (float)study->solution.size / (float)study->range);
        gtk_snapshot_append_color(snapshot, &palette->accent,
                                  &GRAPHENE_RECT_INIT(x - 1, LINE, 2, PLOT_HEIGHT));
        fc_draw_caption(widget, snapshot, fc_length_text(study->solution.size, units).text,
                        (graphene_point_t){x, 0}, 0.5F, &palette->accent);
    }
    draw_lines(widget, snapshot, study, width);
}

void fc_plot_show(FcPlot *self, FcStudy *study)
{
    g_clear_pointer(&self->study, fc_study_free);
    self->study = study;
    gtk_widget_set_size_request(
        GTK_WIDGET(self), -1,
        PLOT_HEIGHT + (2 + fc_ceil_div(n_drawn_lines(study), KEY_COLUMNS)) * LINE + 4);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const FcStudy *fc_plot_get_study(FcPlot *self)
{
    return self->study;
}

static void fc_plot_finalize(GObject *object)
{
    g_clear_pointer(&FC_PLOT(object)->study, fc_study_free);
    G_OBJECT_CLASS(fc_plot_parent_class)->finalize(object);
}

static void fc_plot_class_init(FcPlotClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fc_plot_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = fc_plot_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void fc_plot_init(FcPlot *self)
{
    fc_redraw_on_style_change(self);
}
