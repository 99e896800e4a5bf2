#include "fc-handout.h"

#include "fc-party-text.h"
#include "fc-party.h"
#include "fc-plain-text.h"
#include "fc-report-text.h"
#include "fc-summary.h"
#include "fc-working.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#define PICTURE_WIDTH 960
#define PICTURE_HEIGHT 700
#define PNG_SCALE 2
#define MARGIN 48
#define MAX_PARTY_TABLES 12

typedef struct {
    cairo_t *cairo;
    PangoContext *context;
    graphene_size_t paper;
    double y;
} Pages;

static cairo_status_t append_bytes(void *array, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(array, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static PangoContext *new_context(double dots_per_inch)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Cantarell, Sans 11");
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_font_description(context, font);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_cairo_context_set_resolution(context, dots_per_inch);
    return context;
}

static void draw_scene(cairo_t *cairo, const FcScene *scene, FcAudience audience, double scale)
{
    PangoContext *context = new_context(96);
    g_autoptr(FcPainter) painter = fc_painter_new(context, 0);
    g_object_unref(context);
    FcPicture picture = {scene,
                         {.width = PICTURE_WIDTH, .height = PICTURE_HEIGHT},
                         fc_palette_get(FALSE, FALSE),
                         audience,
                         .rules_on_all = TRUE};
    fc_view_fit(&picture.view, fc_scene_extent(scene, audience == FC_AUDIENCE_GM));
    GtkSnapshot *snapshot = gtk_snapshot_new();
    fc_painter_paint(painter, snapshot, &picture);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);

    cairo_save(cairo);
    cairo_scale(cairo, scale, scale);
    cairo_rectangle(cairo, 0, 0, PICTURE_WIDTH, PICTURE_HEIGHT);
    cairo_clip(cairo);
    gsk_render_node_draw(node, cairo);
    cairo_restore(cairo);
}

GBytes *fc_handout_png(const FcScene *scene, FcAudience audience)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, PICTURE_WIDTH * PNG_SCALE, PICTURE_HEIGHT * PNG_SCALE);
    cairo_surface_set_device_scale(surface, PNG_SCALE, PNG_SCALE);
    cairo_t *cairo = cairo_create(surface);
    draw_scene(cairo, scene, audience, 1);
    cairo_destroy(cairo);
    cairo_surface_write_to_png_stream(surface, append_bytes, bytes);
    cairo_surface_destroy(surface);
    return g_byte_array_free_to_bytes(bytes);
}

static double text_width(const Pages *pages)
{
    return pages->paper.width - 2 * MARGIN;
}

static void make_room(Pages *pages, double height)
{
    if (pages->y + height > pages->paper.height - MARGIN) {
        cairo_show_page(pages->cairo);
        pages->y = MARGIN;
    }
}

static PangoLayout *new_layout(const Pages *pages, const char *text, const char *font_name,
                               double width)
{
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(font_name);
    PangoLayout *layout = pango_layout_new(pages->context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, (int)(width * PANGO_SCALE));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

/* Line by line, so that long text runs on to the next page. */
static void write_text(Pages *pages, const char *text, const char *font_name, double grey)
{
    g_autoptr(PangoLayout) layout = new_layout(pages, text, font_name, text_width(pages));
    for (GSList *lines = *text ? pango_layout_get_lines_readonly(layout) : NULL; lines;
         lines = lines->next) {
        PangoRectangle extent;
        pango_layout_line_get_extents(lines->data, NULL, &extent);
        make_room(pages, pango_units_to_double(extent.height));
        cairo_set_source_rgb(pages->cairo, grey, grey, grey);
        cairo_move_to(pages->cairo, MARGIN, pages->y - pango_units_to_double(extent.y));
        pango_cairo_show_layout_line(pages->cairo, lines->data);
        pages->y += pango_units_to_double(extent.height) + 1;
    }
    pages->y += *text ? 4 : 0;
}

static void write_heading(Pages *pages, const char *text)
{
    pages->y += 8;
    make_room(pages, 70);
    write_text(pages, text, "Bold 12", 0);
}

static void write_table(Pages *pages, const GPtrArray *rows)
{
    const double row_height = 15;
    make_room(pages, row_height * MIN(rows->len + 1, 10));
    for (guint row = 0; row < rows->len; row++) {
        char **cells = rows->pdata[row];
        double width = text_width(pages) / (g_strv_length(cells) + 1);
        make_room(pages, row_height);
        cairo_set_source_rgb(pages->cairo, 0, 0, 0);
        for (int column = 0; cells[column]; column++) {
            g_autoptr(PangoLayout) layout = new_layout(
                pages, cells[column], row ? "9.5" : "Bold 9.5", (column ? 1 : 2) * width - 6);
            pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
            cairo_move_to(pages->cairo, MARGIN + (column ? column + 1 : 0) * width, pages->y + 1);
            pango_cairo_show_layout(pages->cairo, layout);
        }
        pages->y += row_height;
        cairo_set_source_rgb(pages->cairo, 0.8, 0.8, 0.8);
        cairo_rectangle(pages->cairo, MARGIN, pages->y, text_width(pages), 0.5);
        cairo_fill(pages->cairo);
    }
    pages->y += 4;
}

static void write_rulings(Pages *pages, const FcScene *scene)
{
    int party_tables = fc_scene_has_party(scene) ? MAX_PARTY_TABLES : 0;
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        g_autoptr(FcVerdict) verdict =
            fc_verdict_new(scene, fc_scene_creature(scene, i), FC_ODDS_EVERYONE);
        if (verdict->kind == FC_VERDICT_NONE)
            continue;
        g_autofree char *headline = fc_summary_headline(verdict);
        g_autofree char *facts = fc_report_facts(verdict);
        g_autofree char *working = fc_working_text(verdict, "");
        write_heading(pages, headline);
        write_text(pages, facts, "10", 0);
        write_text(pages, working, "8.5", 0.35);
        if (verdict->kind != FC_VERDICT_CLAMBER && party_tables-- > 0) {
            g_autoptr(GPtrArray) members = fc_party_check(verdict);
            g_autoptr(GPtrArray) rows = fc_party_table(members);
            g_autofree char *answer = fc_party_answer(members);
            g_autofree char *remarks = fc_party_remarks(members);
            write_table(pages, rows);
            write_text(pages, answer, "Bold 9.5", 0);
            write_text(pages, remarks, "9.5", 0);
        }
    }
}

static void write_party(Pages *pages, const FcScene *scene)
{
    if (fc_scene_has_party(scene))
        write_heading(pages, _("The Party"));
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        const FcCreature *member = fc_scene_creature(scene, i);
        if (!member->party || member->hidden)
            continue;
        g_autofree char *name = fc_plain_line(member->stats.name);
        g_autofree char *line = g_strdup_printf(_("%s: %d of %d HP"), name, fc_creature_hp(member),
                                                member->stats.max_hp);
        write_text(pages, line, "10", 0);
    }
}

static void write_pages(Pages *pages, const FcScene *scene, FcAudience audience, const char *title)
{
    const FcSettings *settings = scene->settings;
    write_text(pages, title, "Bold 20", 0);
    if (audience == FC_AUDIENCE_GM) {
        g_autofree char *rules =
            g_strdup_printf(_("For the GM · %s · %s"), settings->rules.fall.name,
                            fc_choice_label(fc_jump_rules, settings->rules.jump));
        write_text(pages, rules, "10", 0.35);
    }

    double scale = text_width(pages) / PICTURE_WIDTH;
    cairo_save(pages->cairo);
    cairo_translate(pages->cairo, MARGIN, pages->y);
    draw_scene(pages->cairo, scene, audience, scale);
    cairo_restore(pages->cairo);
    pages->y += PICTURE_HEIGHT * scale + 4;

    if (audience == FC_AUDIENCE_PLAYERS) {
        write_party(pages, scene);
        return;
    }
    if (settings->notes) {
        write_heading(pages, _("Notes"));
        write_text(pages, settings->notes, "10", 0);
    }
    write_rulings(pages, scene);
}

GBytes *fc_handout_pdf(const FcScene *scene, FcAudience audience, const char *title,
                       graphene_size_t paper)
{
    GByteArray *bytes = g_byte_array_new();
    g_autofree char *heading =
        fc_plain_line(scene->settings->title ? scene->settings->title : title);
    PangoContext *context = new_context(72);
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(append_bytes, bytes, paper.width, paper.height);
    Pages pages = {cairo_create(surface), context, paper, MARGIN};
    write_pages(&pages, scene, audience, heading);
    g_object_unref(context);
    cairo_destroy(pages.cairo);
    cairo_surface_finish(surface);
    cairo_surface_destroy(surface);
    return g_byte_array_free_to_bytes(bytes);
}
