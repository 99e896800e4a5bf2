#include "fc-canvas-private.h"

#define ANIMATION_MICROSECONDS 650000.0
#define REFIT_RATIO 3
#define TOOL_BAR_PIXELS 90
#define USUAL_FONT_PIXELS 15
#define LEAST_WIDTH 320
#define LEAST_HEIGHT 240

G_DEFINE_FINAL_TYPE(FcCanvas, fc_canvas, GTK_TYPE_WIDGET)

static FcBox scene_extent(FcCanvas *self)
{
    return fc_scene_extent(fc_editor_get_scene(self->editor), self->audience == FC_AUDIENCE_GM);
}

void fc_canvas_fit(FcCanvas *self)
{
    fc_view_fit(&self->view, scene_extent(self));
    self->is_fitted = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fc_canvas_view_chosen(FcCanvas *self)
{
    self->is_fitted = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fc_canvas_zoom(FcCanvas *self, double factor)
{
    const FcCreature *creature =
        self->audience == FC_AUDIENCE_GM ? fc_editor_get_creature(self->editor) : NULL;
    graphene_point_t about = {(float)self->view.width / 2, (float)self->view.height / 2};
    if (creature && fc_boxes_touch(fc_creature_box(creature), fc_view_box(&self->view, 0)))
        about = fc_view_point(&self->view, (FcPoint){creature->x, creature->y});
    fc_view_zoom(&self->view, factor, about.x, about.y);
    fc_canvas_view_chosen(self);
}

/* Pans where that is enough, and otherwise zooms out. */
static void bring_into_view(FcCanvas *self, FcBox box)
{
    double scale = self->view.scale;
    fc_view_fit(&self->view, box);
    if (self->view.scale > scale) {
        self->view.scale = scale;
        self->view.centre = (FcPoint){(box.left + box.right) / 2.0, (box.bottom + box.top) / 2.0};
    }
}

static void follow_scene(FcCanvas *self)
{
    const FcVerdict *verdict = fc_editor_get_verdict(self->editor);
    const FcBlock *block = fc_editor_get_block(self->editor);
    FcBox selected = verdict ? fc_creature_box(verdict->creature)
                     : block ? fc_block_box(block)
                             : self->followed;
    FcBox extent = verdict ? fc_verdict_extent(verdict) : selected;
    gboolean moved = memcmp(&extent, &self->followed, sizeof extent) != 0;
    self->followed = extent;
    if (self->press != FC_PRESS_NONE || self->paths || self->view.width == 0)
        return;

    FcBox visible = fc_view_box(&self->view, -8);
    gboolean is_lost = moved && !fc_boxes_touch(selected, visible);
    if (self->is_fitted) {
        FcView fitted = self->view;
        fc_view_fit(&fitted, scene_extent(self));
        visible.top -= (FcLength)(TOOL_BAR_PIXELS / self->view.scale);
        FcBox both = fc_box_union(visible, extent);
        gboolean is_cut = verdict && memcmp(&both, &visible, sizeof both) != 0;
        if (is_lost || self->audience == FC_AUDIENCE_PLAYERS ||
            (moved && (is_cut || fitted.scale > REFIT_RATIO * self->view.scale)))
            self->view = fitted;
    } else if (is_lost && self->audience == FC_AUDIENCE_GM) {
        bring_into_view(self, extent);
    }
}

static void on_editor_changed(FcCanvas *self)
{
    if (!fc_editor_is_previewing(self->editor))
        follow_scene(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void end_animation(FcCanvas *self)
{
    g_clear_pointer(&self->paths, g_hash_table_unref);
    g_clear_pointer(&self->animated, fc_scene_unref);
}

static gboolean on_animation_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    FcCanvas *self = FC_CANVAS(widget);
    gint64 now = gdk_frame_clock_get_frame_time(clock);
    self->animation_start = self->animation_start ? self->animation_start : now;
    self->animation_progress = (double)(now - self->animation_start) / ANIMATION_MICROSECONDS;
    gtk_widget_queue_draw(widget);
    if (self->animation_progress < 1)
        return G_SOURCE_CONTINUE;

    end_animation(self);
    self->animation_tick = 0;
    self->followed = (FcBox){0};
    follow_scene(self);
    return G_SOURCE_REMOVE;
}

void fc_canvas_animate(FcCanvas *self, const FcTurn *turn)
{
    gboolean enabled = FALSE;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-enable-animations", &enabled,
                 NULL);
    if (!enabled || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;

    end_animation(self);
    self->animated = fc_scene_ref(fc_turn_get_scene(turn));
    self->paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (int i = 0; i < fc_turn_n_results(turn); i++) {
        const FcResult *result = fc_turn_get_result(turn, i);
        FcArc path = fc_result_path(result);
        g_hash_table_insert(self->paths, g_strdup(result->verdict->creature->id),
                            g_memdup2(&path, sizeof path));
    }
    self->animation_start = 0;
    self->animation_progress = 0;
    if (!self->animation_tick)
        self->animation_tick =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), on_animation_tick, NULL, NULL);
}

static GHashTable *animated_places(FcCanvas *self)
{
    GHashTable *places = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    GHashTableIter paths;
    gpointer id = NULL;
    gpointer path = NULL;
    g_hash_table_iter_init(&paths, self->paths);
    while (g_hash_table_iter_next(&paths, &id, &path)) {
        FcPoint place = fc_arc_point_at(path, self->animation_progress * self->animation_progress);
        g_hash_table_insert(places, id, g_memdup2(&place, sizeof place));
    }
    return places;
}

static void fc_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FcCanvas *self = FC_CANVAS(widget);
    PangoContext *context = gtk_widget_get_pango_context(widget);
    if (!self->painter || self->font_serial != pango_context_get_serial(context)) {
        g_clear_pointer(&self->painter, fc_painter_free);
        self->painter = fc_painter_new(context, gtk_widget_get_scale_factor(widget));
        self->font_serial = pango_context_get_serial(context);
    }

    graphene_rect_t covered[FC_MAX_COVERS];
    g_autoptr(GHashTable) moved = self->paths ? animated_places(self) : NULL;
    FcPicture picture = {moved ? self->animated : fc_editor_get_scene(self->editor),
                         self->view,
                         self->palette,
                         self->audience,
                         .moved = moved,
                         .covered = covered};
    for (int i = 0; i < self->n_covers; i++)
        picture.n_covered +=
            gtk_widget_compute_bounds(self->covers[i], widget, &covered[picture.n_covered]);
    if (self->audience == FC_AUDIENCE_GM && !moved) {
        picture.selection = fc_editor_get_selection(self->editor);
        picture.verdict = fc_editor_get_verdict(self->editor);
        picture.reach_map = self->reach_map;
        picture.jump_handle = self->tool == FC_TOOL_SELECT && fc_has_jump_handle(self->editor);
        picture.sketch = self->drag ? fc_drag_get_sketch(self->drag) : picture.sketch;
    }
    fc_painter_paint(self->painter, snapshot, &picture);
}

static double text_growth(GtkWidget *widget)
{
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    return MAX(0, pango_units_to_double(pango_font_description_get_size(font)) / USUAL_FONT_PIXELS -
                      1);
}

static void fc_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    FcCanvas *self = FC_CANVAS(widget);
    if (width == self->view.width && height == self->view.height)
        return;
    self->view.text_growth = text_growth(widget);
    self->view.width = width;
    self->view.height = height;
    if (self->is_fitted)
        fc_canvas_fit(self);
}

static void fc_canvas_dispose(GObject *object)
{
    FcCanvas *self = FC_CANVAS(object);
    g_clear_pointer(&self->drag, fc_drag_free);
    g_clear_pointer(&self->painter, fc_painter_free);
    end_animation(self);
    if (self->editor)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(fc_canvas_parent_class)->dispose(object);
}

static void fc_canvas_class_init(FcCanvasClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = fc_canvas_dispose;
    widget_class->snapshot = fc_canvas_snapshot;
    widget_class->size_allocate = fc_canvas_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("tool-done", FC_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("menu", FC_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void on_scale_changed(FcCanvas *self)
{
    g_clear_pointer(&self->painter, fc_painter_free);
}

static void fc_canvas_init(FcCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(on_scale_changed), NULL);
    self->palette = fc_palette_get(FALSE, FALSE);
    self->view.scale = 1;
    self->is_fitted = TRUE;
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_size_request(widget, LEAST_WIDTH, LEAST_HEIGHT);
    fc_canvas_add_pointer_input(self);
    fc_canvas_add_key_input(self);
}

void fc_canvas_bind(FcCanvas *self, FcEditor *editor, FcAudience audience)
{
    self->editor = g_object_ref(editor);
    self->audience = audience;
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_editor_changed), self);
}

void fc_canvas_set_palette(FcCanvas *self, const FcPalette *palette)
{
    self->palette = palette;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fc_canvas_set_tool(FcCanvas *self, FcTool tool)
{
    fc_canvas_cancel_drag(self);
    self->tool = tool;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                    tool == FC_TOOL_SELECT ? "default" : "crosshair");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fc_canvas_set_reach_map(FcCanvas *self, gboolean shown)
{
    self->reach_map = shown;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fc_canvas_add_cover(FcCanvas *self, GtkWidget *cover)
{
    g_return_if_fail(self->n_covers < FC_MAX_COVERS);
    self->covers[self->n_covers++] = cover;
}

const FcView *fc_canvas_get_view(FcCanvas *self)
{
    return &self->view;
}

void fc_canvas_offer_menu(FcCanvas *self, double x, double y)
{
    if (self->audience == FC_AUDIENCE_GM)
        g_signal_emit_by_name(self, "menu", x, y);
}

void fc_canvas_draw_in_view(FcCanvas *self, FcTool tool)
{
    g_autoptr(FcScene) scene = fc_editor_begin(self->editor);
    FcLength x = fc_length_snap(self->view.centre.x, FC_SQUARE);
    FcLength y = fc_level_clear_of_blocks(scene, x, fc_length_snap(self->view.centre.y, FC_SQUARE));
    const FcBlock *ground = fc_block_below(scene, x, y);
    FcLength top = tool == FC_TOOL_LEDGE ? y + FC_FEET(10) : ground ? ground->top : y;
    FcBox box = {x - FC_SQUARE, x + FC_SQUARE,
                 top - (tool == FC_TOOL_LEDGE ? FC_SQUARE : FC_FEET(20)), top};
    const FcBlock *drawn = fc_tool_draw(scene, tool, box);
    if (fc_editor_commit(self->editor, scene, NULL) && drawn)
        fc_editor_select(self->editor, NULL, drawn->id);
}
