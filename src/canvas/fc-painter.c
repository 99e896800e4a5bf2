#include "fc-brush.h"

#define MAX_LAYOUTS 1500
#define MAX_STAMPS 300

/* Beyond these numbers in view, more would only be clutter. */
#define MAX_TOKENS_AVOIDED 300
#define MAX_FULL_RULINGS 12
#define MAX_DETAILED_OTHERS 2
#define MAX_LABELLED_OTHERS 12
#define MAX_OTHERS 60

FcPainter *fc_painter_new(PangoContext *context, int pixel_scale)
{
    FcPainter *self = g_new0(FcPainter, 1);
    self->context = g_object_ref(context);
    self->pixel_scale = pixel_scale;
    self->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    self->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                         (GDestroyNotify)gsk_render_node_unref);
    self->labels = g_array_new(FALSE, FALSE, sizeof(graphene_rect_t));
    self->obstacles = g_array_new(FALSE, FALSE, sizeof(graphene_rect_t));
    return self;
}

static void forget_backdrop(FcPainter *self)
{
    g_clear_pointer(&self->backdrop, gsk_render_node_unref);
    g_clear_pointer(&self->ruler, gsk_render_node_unref);
    g_clear_pointer(&self->backdrop_blocks, fc_list_unref);
}

void fc_painter_free(FcPainter *self)
{
    forget_backdrop(self);
    g_hash_table_unref(self->layouts);
    g_hash_table_unref(self->stamps);
    g_array_unref(self->labels);
    g_array_unref(self->obstacles);
    g_object_unref(self->context);
    g_free(self);
}

const GArray *fc_painter_get_labels(const FcPainter *self)
{
    return self->labels;
}

static gboolean views_equal(const FcView *a, const FcView *b)
{
    return a->centre.x == b->centre.x && a->centre.y == b->centre.y && a->scale == b->scale &&
           a->width == b->width && a->height == b->height;
}

/* Handing GTK the very same nodes again lets it repaint only what moved. */
static void update_backdrop(FcBrush brush)
{
    FcPainter *self = brush.painter;
    if (self->backdrop_blocks == brush.scene->blocks && self->backdrop_palette == brush.palette &&
        self->backdrop_units == brush.units && views_equal(&self->backdrop_view, brush.view))
        return;
    forget_backdrop(self);
    self->backdrop_blocks = fc_list_ref(brush.scene->blocks);
    self->backdrop_palette = brush.palette;
    self->backdrop_units = brush.units;
    self->backdrop_view = *brush.view;

    brush.snapshot = gtk_snapshot_new();
    fc_paint_sky(&brush);
    fc_paint_terrain(&brush);
    self->backdrop = gtk_snapshot_free_to_node(brush.snapshot);
    brush.snapshot = gtk_snapshot_new();
    fc_paint_ruler(&brush);
    self->ruler = gtk_snapshot_free_to_node(brush.snapshot);
}

static void keep_labels_off_tokens(const FcBrush *brush)
{
    const FcPicture *picture = brush->picture;
    g_array_set_size(brush->painter->labels, 0);
    g_array_set_size(brush->painter->obstacles, 0);
    for (int i = 0; i < picture->n_covered; i++)
        fc_brush_keep_free(brush, picture->covered[i]);
    for (guint i = 0; i < MIN(brush->tokens->len, MAX_TOKENS_AVOIDED); i++)
        fc_brush_keep_free(brush, fc_rect_grow(g_array_index(brush->tokens, FcToken, i).rect, -1));

    if (brush->jump_handle.size.width > 0)
        fc_brush_keep_free(brush, brush->jump_handle);
}

static GPtrArray *verdicts_to_draw(const FcBrush *brush)
{
    const FcPicture *picture = brush->picture;
    GPtrArray *verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)fc_verdict_unref);
    if (picture->audience == FC_AUDIENCE_PLAYERS)
        return verdicts;
    if (picture->verdict)
        g_ptr_array_add(verdicts, fc_verdict_ref(picture->verdict));
    for (guint i = 0; i < brush->tokens->len && verdicts->len < MAX_FULL_RULINGS; i++) {
        const FcCreature *creature = g_array_index(brush->tokens, FcToken, i).creature;
        gboolean wanted =
            picture->rules_on_all ||
            (picture->selection && fc_selection_has(picture->selection, creature->id));
        if (!wanted ||
            (picture->verdict && g_str_equal(creature->id, picture->verdict->creature->id)))
            continue;
        g_autoptr(FcVerdict) verdict = fc_verdict_new(brush->scene, creature, FC_ODDS_ACTOR_ONLY);
        if (verdict->kind != FC_VERDICT_NONE)
            g_ptr_array_add(verdicts, g_steal_pointer(&verdict));
    }
    return verdicts;
}

static gboolean is_about(gconstpointer verdict, gconstpointer id)
{
    return g_str_equal(((const FcVerdict *)verdict)->creature->id, id);
}

static void paint_others(const FcBrush *brush, GPtrArray *verdicts)
{
    int count = 0;
    for (guint i = 0; i < brush->tokens->len && count < MAX_OTHERS && !brush->picture->moved; i++) {
        const FcToken *token = &g_array_index(brush->tokens, FcToken, i);
        FcState state = fc_place_of(brush->scene, token->creature).state;
        if (g_ptr_array_find_with_equal_func(verdicts, token->creature->id, is_about, NULL))
            continue;
        if (state == FC_STATE_FALLING)
            fc_paint_other_fall(brush, token->creature, count++ < MAX_LABELLED_OTHERS);
        else if (state == FC_STATE_STANDING && token->creature->jump.kind == FC_JUMP_LONG &&
                 count++ < MAX_LABELLED_OTHERS)
            fc_paint_other_jump(brush, token->creature, count <= MAX_DETAILED_OTHERS);
    }
}

/* So that a creature can be put under one that is too high to be seen. */
static void paint_falls_from_above(const FcBrush *brush, GPtrArray *verdicts)
{
    FcBox visible = fc_view_box(brush->view, 0);
    g_autoptr(GPtrArray) above = fc_scene_creatures_touching(
        brush->scene, (FcBox){visible.left, visible.right, visible.top, FC_MAX_COORDINATE});
    if (above->len > MAX_OTHERS)
        return;
    for (guint i = 0; i < above->len; i++) {
        const FcCreature *creature = above->pdata[i];
        FcPlace place = fc_place_of(brush->scene, creature);
        if (place.state == FC_STATE_FALLING && place.ground->top < visible.top &&
            !fc_tokens_find(brush->tokens, creature->id) &&
            !g_ptr_array_find_with_equal_func(verdicts, creature->id, is_about, NULL))
            fc_paint_other_fall(brush, creature, above->len <= MAX_LABELLED_OTHERS);
    }
}

/* In the order in which labels get their pick of the room. */
static void paint_foreground(const FcBrush *brush)
{
    const FcPicture *picture = brush->picture;
    g_autoptr(GPtrArray) verdicts = verdicts_to_draw(brush);
    fc_paint_sketch(brush);
    fc_paint_selected_block(brush);
    for (guint i = 0; i < verdicts->len; i++) {
        const FcVerdict *verdict = verdicts->pdata[i];
        if (verdict->kind == FC_VERDICT_JUMP)
            fc_paint_jump(brush, verdict);
        else
            fc_paint_fall_label(brush, verdict, verdicts);
    }
    if (picture->reach_map && picture->verdict &&
        picture->verdict->place.state == FC_STATE_STANDING)
        fc_paint_reach_map(brush, picture->verdict);
    fc_paint_names(brush, verdicts);
    for (guint i = 0; i < verdicts->len; i++)
        fc_paint_fall(brush, verdicts->pdata[i]);
    paint_others(brush, verdicts);
    if (picture->audience == FC_AUDIENCE_GM && !picture->moved)
        paint_falls_from_above(brush, verdicts);
    fc_paint_terrain_labels(brush);
    fc_paint_tokens(brush);
}

void fc_painter_paint(FcPainter *self, GtkSnapshot *snapshot, const FcPicture *picture)
{
    const FcView *view = &picture->view;
    if (view->width <= 0 || view->height <= 0)
        return;
    if (g_hash_table_size(self->layouts) > MAX_LAYOUTS)
        g_hash_table_remove_all(self->layouts);
    if (g_hash_table_size(self->stamps) > MAX_STAMPS)
        g_hash_table_remove_all(self->stamps);

    float ruler = (float)fc_view_ruler_width(view);
    g_autoptr(GArray) tokens = fc_tokens_lay_out(
        picture->scene, view, picture->audience == FC_AUDIENCE_GM, picture->moved);
    FcBrush brush = {
        .painter = self,
        .picture = picture,
        .scene = picture->scene,
        .view = view,
        .palette = picture->palette,
        .units = picture->scene->settings->units,
        .bounds = fc_rect(ruler, 0, (float)view->width - ruler, (float)view->height),
        .tokens = tokens,
        .snapshot = snapshot,
        .overlay = gtk_snapshot_new(),
    };
    if (picture->jump_handle)
        brush.jump_handle = fc_jump_handle_rect(tokens, picture->verdict);

    update_backdrop(brush);
    keep_labels_off_tokens(&brush);

    gtk_snapshot_append_node(snapshot, self->backdrop);
    paint_foreground(&brush);
    g_autoptr(GskRenderNode) overlay = gtk_snapshot_free_to_node(brush.overlay);
    if (overlay)
        gtk_snapshot_append_node(snapshot, overlay);
    gtk_snapshot_append_node(snapshot, self->ruler);
}
