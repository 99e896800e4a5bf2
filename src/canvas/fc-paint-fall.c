#include "fc-brush.h"
#include "fc-plain-text.h"
#include "fc-summary.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARK_SPACING 30
#define TICK 12
#define EDGE 3
#define HUDDLE_PIXELS 4

static void paint_drop_line(const FcBrush *brush, const FcCreature *creature, const FcBlock *ground,
                            float width, const GdkRGBA *colour)
{
    const FcView *view = brush->view;
    fc_brush_dashes_down(brush, fc_view_x(view, creature->x), fc_view_y(view, creature->y),
                         ground ? fc_view_y(view, ground->top) : (float)view->height, width,
                         colour);
}

/* The DC that is a target's own goes with its name. */
static void paint_target_marks(const FcBrush *brush, const FcVerdict *verdict)
{
    graphene_rect_t all = {0};
    for (int subject = 1;
         subject < MIN(fc_ruling_n_subjects(verdict->ruling), FC_MAX_MARKED_TARGETS); subject++) {
        graphene_rect_t ring = fc_rect_grow(
            fc_brush_token_rect(brush, fc_ruling_subject(verdict->ruling, subject)), 2);
        if (!fc_rects_overlap(&ring, &brush->bounds))
            continue;
        fc_brush_outline(brush->overlay, ring, ring.size.width / 2, 2, &brush->palette->danger);
        graphene_rect_union(all.size.width > 0 ? &all : &ring, &ring, &all);
    }
    int dc = fc_impact_step_aside_dc(&verdict->fall);
    if (all.size.width > 0 && dc != FC_UNSET)
        fc_brush_label(brush, (FcLabel){fc_phrase(_("DC %d to step aside"), dc).text, FC_TEXT_NAME,
                                        &brush->palette->danger, all, "B"});
}

/* The selected one, or in a handout every one. */
static gboolean is_drawn_in_full(const FcBrush *brush, const FcVerdict *verdict)
{
    return !brush->picture->verdict || verdict == brush->picture->verdict;
}

/* Whether a label beside its token might be taken for that of another of these. */
static gboolean is_in_a_huddle(const FcBrush *brush, const FcVerdict *verdict,
                               const GPtrArray *verdicts)
{
    if (verdicts->len < 2)
        return FALSE;
    graphene_rect_t near =
        fc_rect_grow(fc_brush_token_rect(brush, verdict->creature), HUDDLE_PIXELS);
    for (guint i = 0; i < verdicts->len; i++) {
        const FcVerdict *other = verdicts->pdata[i];
        if (other == verdict || other->kind != FC_VERDICT_FALL)
            continue;
        graphene_rect_t token = fc_brush_token_rect(brush, other->creature);
        if (fc_rects_overlap(&near, &token))
            return TRUE;
    }
    return FALSE;
}

/* In a huddle, a label needs a name, and the panel's table has those not drawn in full. */
static char *label_text(const FcBrush *brush, const FcVerdict *verdict, const GPtrArray *verdicts)
{
    g_autofree char *text = fc_summary_label(verdict);
    if (!text || !is_in_a_huddle(brush, verdict, verdicts))
        return g_steal_pointer(&text);
    g_autofree char *name = fc_shortened(verdict->creature->stats.name, FC_NAME_CHARACTERS);
    return is_drawn_in_full(brush, verdict) ? g_strjoin(" · ", name, text, NULL) : NULL;
}

void fc_paint_fall_label(const FcBrush *brush, const FcVerdict *verdict, const GPtrArray *verdicts)
{
    g_autofree char *text = label_text(brush, verdict, verdicts);
    graphene_rect_t token = fc_rect_grow(fc_brush_token_rect(brush, verdict->creature), 3);
    gboolean above_view = token.origin.y < 0 && token.origin.x > 0 &&
                          token.origin.x < (float)brush->view->width && verdict->place.ground &&
                          fc_view_y(brush->view, verdict->place.ground->top) > 0;
    if (text && (above_view || fc_rects_overlap(&token, &brush->bounds)))
        fc_brush_label(brush, (FcLabel){text, FC_TEXT_PILL, &brush->palette->accent, token, "RL",
                                        is_drawn_in_full(brush, verdict)});
    if (verdict->kind == FC_VERDICT_FALL)
        paint_target_marks(brush, verdict);
}

static void paint_mark(const FcBrush *brush, const FcVerdict *verdict, FcLength height,
                       const char *text, const char *side, const GdkRGBA *colour)
{
    graphene_rect_t spot =
        fc_brush_spot(brush, verdict->creature->x, verdict->place.ground->top + height);
    graphene_rect_t tick =
        fc_rect(roundf(spot.origin.x) - TICK / 2.0F, roundf(spot.origin.y) - 1, TICK, 2);
    if (fc_brush_label(brush, (FcLabel){text, FC_TEXT_SMALL, colour, tick, side}).size.width > 0)
        fc_brush_fill(brush, tick, colour);
}

/* Each says what a fall from that height would roll. */
static void paint_dice_marks(const FcBrush *brush, const FcVerdict *verdict, FcLength lowest,
                             FcLength highest, FcLength spacing)
{
    FcFall from = fc_fall_from(&verdict->rules, verdict->creature, verdict->place);
    FcLength round = fc_view_step(brush->view, 1, MARK_SPACING);
    for (FcLength above = lowest; above < highest;) {
        from.height = fc_fall_next_change(&from, FC_WATCH_DICE, above, highest);
        if (from.height == FC_UNSET)
            return;
        paint_mark(brush, verdict, from.height, fc_dice_text(fc_fall_dice(&from)).text, "RL",
                   &brush->palette->accent);
        /* Where changes crowd together, only those at round heights are marked. */
        above = round <= FC_FEET(10) ? from.height + spacing - 1
                                     : (from.height / round + 1) * round - 1;
    }
}

static void paint_round_marks(const FcBrush *brush, const FcVerdict *verdict, FcLength lowest,
                              FcLength highest, FcLength spacing)
{
    FcLength fallen = verdict->creature->fallen;
    FcLength height = verdict->place.height;
    FcLength last_marked = height + spacing;
    for (int round = 1;; round++) {
        FcLength drop = fc_fall_round_length(verdict->creature, fallen);
        fallen += drop;
        height -= drop;
        if (height <= lowest)
            return;
        if (height <= highest && last_marked - height >= spacing) {
            paint_mark(
                brush, verdict, height,
                fc_phrase(ngettext("after %d round", "after %d rounds", (gulong)round), round).text,
                "LR", &brush->palette->ink);
            last_marked = height;
        }
    }
}

static graphene_rect_t footprint_of(const FcBrush *brush, const FcCreature *creature,
                                    const FcBlock *ground, float thickness)
{
    graphene_rect_t token =
        fc_token_rect(brush->view, creature, (FcPoint){creature->x, ground->top});
    return fc_rect(token.origin.x,
                   roundf(fc_view_y(brush->view, ground->top) + (EDGE - thickness) / 2),
                   token.size.width, thickness);
}

static void paint_landing(const FcBrush *brush, const FcVerdict *verdict)
{
    graphene_rect_t block = fc_view_rect(brush->view, fc_block_box(verdict->place.ground));
    fc_brush_fill(brush, fc_rect(block.origin.x, block.origin.y, block.size.width, EDGE),
                  &brush->palette->accent);
    GdkRGBA glow = fc_colour_with_alpha(&brush->palette->accent, 0.45F);
    fc_brush_fill_rounded(brush->snapshot,
                          footprint_of(brush, verdict->creature, verdict->place.ground, 11), 5.5F,
                          &glow);
}

void fc_paint_fall(const FcBrush *brush, const FcVerdict *verdict)
{
    const FcBlock *ground = verdict->place.ground;
    if (verdict->place.state == FC_STATE_STANDING)
        return;
    if (verdict->kind != FC_VERDICT_FALL) {
        paint_drop_line(brush, verdict->creature, ground, 1, &brush->palette->faint_ink);
        return;
    }
    gboolean in_full = is_drawn_in_full(brush, verdict);
    paint_drop_line(brush, verdict->creature, ground, in_full ? 2 : 1, &brush->palette->accent);
    paint_landing(brush, verdict);
    if (!in_full)
        return;

    FcBox visible = fc_view_box(brush->view, 0);
    FcLength lowest = MAX(0, visible.bottom - ground->top);
    FcLength highest = MIN(verdict->place.height - 1, visible.top - ground->top);
    FcLength spacing = (FcLength)(MARK_SPACING / brush->view->scale);
    FcLength unslowed = fc_fall_free_height(&verdict->fall);
    if (verdict->creature->feather_fall && unslowed > lowest && unslowed <= highest)
        paint_mark(brush, verdict, unslowed, _("Feather Fall ends"), "RL", &brush->palette->danger);
    paint_round_marks(brush, verdict, lowest, highest, spacing);
    if (verdict->creature->fallen == 0)
        paint_dice_marks(brush, verdict, lowest, highest, spacing);
}

void fc_paint_other_fall(const FcBrush *brush, const FcCreature *creature, gboolean in_detail)
{
    FcPlace place = fc_place_of(brush->scene, creature);
    GdkRGBA faint = fc_colour_with_alpha(&brush->palette->faint_ink, 0.6F);
    paint_drop_line(brush, creature, place.ground, 1, &faint);
    if (!in_detail)
        return;
    /* Square, since each rounded shape adds to the time of a frame. */
    fc_brush_fill(brush, footprint_of(brush, creature, place.ground, 7), &faint);
    const FcToken *token = fc_tokens_find(brush->tokens, creature->id);
    if (!token)
        return;
    FcFall fall = fc_fall_from(&brush->scene->settings->rules, creature, place);
    FcDiceText dice = fc_dice_text(fc_fall_dice(&fall));
    gboolean with_dice = *dice.text && brush->picture->audience == FC_AUDIENCE_GM;
    g_autofree char *text = g_strjoin(" · ", fc_length_text(place.height, brush->units).text,
                                      with_dice ? dice.text : NULL, NULL);
    fc_brush_label(brush,
                   (FcLabel){text, FC_TEXT_SMALL, &brush->palette->faint_ink, token->rect, "RL"});
}
