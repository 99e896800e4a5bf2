#include "fc-chart.h"

#include "fc-drawing.h"
#include "fc-summary.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 84
#define CAPTION 16
#define WIDEST_BAR 28

struct _FcChart {
    GtkWidget parent_instance;
    FcVerdict *verdict;
};

G_DEFINE_FINAL_TYPE(FcChart, fc_chart, GTK_TYPE_WIDGET)

static void fill(GtkSnapshot *snapshot, const GdkRGBA *colour, float left, float top, float right,
                 float bottom)
{
    gtk_snapshot_append_color(snapshot, colour,
                              &GRAPHENE_RECT_INIT(roundf(left), roundf(top),
                                                  roundf(right) - roundf(left),
                                                  roundf(bottom) - roundf(top)));
}

static void draw_hit_point_line(GtkWidget *widget, GtkSnapshot *snapshot,
                                const FcCreature *creature, float x)
{
    const GdkRGBA *colour = &fc_current_palette()->danger;
    float width = (float)gtk_widget_get_width(widget);
    FcPhrase text = fc_phrase(_("%d HP"), fc_creature_damage_to_drop(creature));
    if (x < 0 || x > width) {
        fc_draw_caption(widget, snapshot,
                        (x < 0 ? fc_phrase("← %s", text.text) : fc_phrase("%s →", text.text)).text,
                        (graphene_point_t){x, 0}, 0, colour);
        return;
    }
    x = CLAMP(x, 1, width - 1);
    for (int y = 2; y < HEIGHT - CAPTION; y += 6)
        fill(snapshot, colour, x - 1, (float)y, x, (float)y + 3);
    gboolean on_left = x > width - 70;
    fc_draw_caption(widget, snapshot, text.text,
                    (graphene_point_t){x + (on_left ? -5.0F : 4.0F), 0}, on_left ? 1 : 0, colour);
}

static void draw_histogram(GtkWidget *widget, GtkSnapshot *snapshot, const FcVerdict *fall)
{
    const FcPalette *palette = fc_current_palette();
    const FcHarm *harm = &fall->odds->harm[0];
    int to_drop = fc_creature_damage_to_drop(fall->creature);
    FcHistogram histogram = fc_odds_histogram(fall->odds, to_drop);
    float width = (float)gtk_widget_get_width(widget);
    float pitch = MIN(width / (float)histogram.n_bars, WIDEST_BAR);
    float start = (width - pitch * (float)histogram.n_bars) / 2;
    float base = HEIGHT - CAPTION;
    double peak = 0;
    for (int i = 0; i < histogram.n_bars; i++)
        peak = MAX(peak, histogram.bars[i]);

    GdkRGBA survives = fc_colour_with_alpha(&palette->accent, 0.7F);
    GdkRGBA axis = fc_colour_with_alpha(&palette->ink, 0.15F);
    fill(snapshot, &axis, 0, base, width, base + 1);
    for (int i = 0; i < histogram.n_bars; i++) {
        float height = histogram.bars[i] > 0
                           ? MAX(1, (float)(histogram.bars[i] / peak) * (base - CAPTION))
                           : 0;
        gboolean drops = histogram.first + i * histogram.bar_width >= to_drop;
        fill(snapshot, drops ? &palette->danger : &survives, start + pitch * (float)i,
             base - height, start + pitch * (float)(i + 1) - 1, base);
    }
    draw_hit_point_line(widget, snapshot, fall->creature,
                        start + pitch * (float)(to_drop - histogram.first) /
                                    (float)histogram.bar_width);

    int first = MAX(histogram.first, harm->min);
    int last = MIN(histogram.first + histogram.n_bars * histogram.bar_width - 1, harm->max);
    fc_draw_caption(widget, snapshot, fc_mean_text(first).text,
                    (graphene_point_t){start + pitch / 2, base + 1}, 0.5F, &palette->faint_ink);
    if (last > first)
        fc_draw_caption(widget, snapshot, fc_mean_text(last).text,
                        (graphene_point_t){width - start - pitch / 2, base + 1}, 0.5F,
                        &palette->faint_ink);
}

/* Bands differ in height and have captions, so colour is not the only signal. */
static void draw_faces(GtkWidget *widget, GtkSnapshot *snapshot, const FcVerdict *verdict,
                       const FcStep *step)
{
    const FcPalette *palette = fc_current_palette();
    const FcCheck *check = &step->check;
    float pitch = (float)gtk_widget_get_width(widget) / FC_D20_FACES;
    float base = HEIGHT - CAPTION - 2;
    GdkRGBA orange = {(palette->caution.red + palette->danger.red) / 2,
                      (palette->caution.green + palette->danger.green) / 2,
                      (palette->caution.blue + palette->danger.blue) / 2, 1};
    const GdkRGBA *colours[FC_N_BANDS] = {&palette->good,
                                          check->graded ? &palette->caution : &palette->danger,
                                          &orange, &palette->danger};

    float captioned = 0;
    for (int face = 1; face <= FC_D20_FACES; face++) {
        FcBand band = fc_check_band(check, face);
        float left = pitch * (float)(face - 1);
        fill(snapshot, colours[band], left, CAPTION + 4 + 7.0F * (float)band, left + pitch - 1,
             base);
        fc_draw_text(widget, snapshot, fc_phrase("%d", face).text, 0.66,
                     (graphene_point_t){left + pitch / 2 - 0.5F, base - CAPTION}, 0.5F,
                     &palette->on_colour);
        if (face == 1 || band != fc_check_band(check, face - 1)) {
            float x = MAX(left, captioned);
            captioned = x + 6 +
                        fc_draw_caption(widget, snapshot, fc_band_title(verdict, step, band),
                                        (graphene_point_t){x, base + 2}, 0, colours[band]);
        }
    }
    float lowest = pitch * (float)(fc_check_lowest_face(check) - 1);
    fc_draw_caption(widget, snapshot, fc_needed_roll_text(verdict).text,
                    (graphene_point_t){MAX(lowest, 0), 0}, 0, &palette->ink);
}

static void fc_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const FcVerdict *verdict = FC_CHART(widget)->verdict;
    if (!verdict || !verdict->ruling)
        return;
    g_autoptr(GPtrArray) checks =
        verdict->kind == FC_VERDICT_FALL ? NULL : fc_ruling_list_checks(verdict->ruling);
    if (!checks)
        draw_histogram(widget, snapshot, verdict);
    else if (checks->len > 0)
        draw_faces(widget, snapshot, verdict, checks->pdata[0]);
}

void fc_chart_show(FcChart *self, const FcVerdict *verdict)
{
    FcVerdict *old = self->verdict;
    self->verdict = fc_verdict_ref(verdict);
    g_clear_pointer(&old, fc_verdict_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void fc_chart_finalize(GObject *object)
{
    g_clear_pointer(&FC_CHART(object)->verdict, fc_verdict_unref);
    G_OBJECT_CLASS(fc_chart_parent_class)->finalize(object);
}

static void fc_chart_class_init(FcChartClass *class)
{
    G_OBJECT_CLASS(class)->finalize = fc_chart_finalize;
    GTK_WIDGET_CLASS(class)->snapshot = fc_chart_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void fc_chart_init(FcChart *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), -1, HEIGHT);
    fc_redraw_on_style_change(self);
}
