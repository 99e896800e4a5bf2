#include "fc-brush.h"
#include "fc-summary.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_MAPPED_LEDGES 150
#define BAND 5
#define TICK 10

static const GdkRGBA *colour_of(const FcBrush *brush, const FcVerdict *jump)
{
    return fc_palette_for_chance(brush->palette,
                                 jump->odds ? fc_chance_value(jump->odds->gets_across) : 0);
}

static gboolean is_in_view(const FcBrush *brush, graphene_rect_t rect)
{
    rect = fc_rect_grow(rect, 1);
    return fc_rects_overlap(&rect, &brush->bounds);
}

static void add_label(const FcBrush *brush, const char *text, FcTextStyle style,
                      const GdkRGBA *colour, graphene_rect_t anchor, const char *sides)
{
    if (is_in_view(brush, anchor))
        fc_brush_label(brush, (FcLabel){text, style, colour, anchor, sides, TRUE});
}

static void paint_band(const FcBrush *brush, FcLength from, FcLength to, FcLength level,
                       const GdkRGBA *colour)
{
    graphene_rect_t rect = fc_view_rect(brush->view, fc_box_between(from, level, to, level));
    fc_brush_fill(brush, fc_rect(rect.origin.x, rect.origin.y - 1, rect.size.width, BAND), colour);
}

/* A vertical dimension line, whose rectangle is returned for its label. */
static graphene_rect_t paint_span(const FcBrush *brush, float x, FcLength bottom, FcLength top,
                                  const GdkRGBA *colour)
{
    graphene_rect_t rect = fc_view_rect(brush->view, (FcBox){0, 0, bottom, top});
    rect = fc_rect(roundf(x - TICK / 2.0F), rect.origin.y, TICK, rect.size.height);
    fc_brush_fill(brush,
                  fc_rect(rect.origin.x + TICK / 2.0F - 1, rect.origin.y, 2, rect.size.height),
                  colour);
    fc_brush_fill(brush, fc_rect(rect.origin.x, rect.origin.y - 1, TICK, 2), colour);
    fc_brush_fill(brush, fc_rect(rect.origin.x, rect.origin.y + rect.size.height - 1, TICK, 2),
                  colour);
    return rect;
}

static void paint_high_jump(const FcBrush *brush, const FcVerdict *jump)
{
    const FcJumpFacts *facts = &jump->jump_facts;
    const FcCreature *creature = jump->creature;
    const GdkRGBA *colour = colour_of(brush, jump);
    FcLength half = fc_stats_width(&creature->stats) / 2;
    FcLength x = jump->jump.far ? jump->gap.far_edge - jump->gap.direction * half : creature->x;
    FcPoint feet = {x, creature->y + facts->lift};
    FcPoint aim = {jump->jump.far ? jump->gap.far_edge : x, creature->y + facts->height};
    graphene_rect_t token = fc_token_rect(brush->view, creature, (FcPoint){x, creature->y});
    graphene_rect_t goal = fc_rect(token.origin.x - 8, roundf(fc_view_y(brush->view, aim.y)) - 1,
                                   token.size.width + 16, 3);

    fc_brush_fill(brush, goal, colour);
    fc_paint_ghost(brush, creature, feet);
    if (facts->reach > 0)
        fc_paint_arms(brush, creature, feet, aim);
    g_autofree char *text = fc_summary_label(jump);
    graphene_rect_t column =
        fc_rect(goal.origin.x, goal.origin.y, goal.size.width, token.origin.y - goal.origin.y);
    if (column.size.height > 0)
        fc_brush_keep_free(brush, column);
    add_label(brush, text, FC_TEXT_PILL, colour, goal, "ARL");

    gboolean on_right = jump->gap.direction < 0;
    float line = on_right ? token.origin.x + token.size.width + 34 : token.origin.x - 14;
    FcLength top = creature->y + facts->height;
    if (facts->reach > 0)
        add_label(brush,
                  fc_phrase(_("reach %s"), fc_length_text(facts->reach, brush->units).text).text,
                  FC_TEXT_SMALL, &brush->palette->ink,
                  paint_span(brush, line, creature->y, creature->y + facts->reach,
                             &brush->palette->faint_ink),
                  on_right ? "R" : "L");
    if (facts->lift > 0)
        add_label(brush,
                  fc_phrase(_("lift %s"), fc_length_text(facts->lift, brush->units).text).text,
                  FC_TEXT_NAME, colour, paint_span(brush, line, top - facts->lift, top, colour),
                  on_right ? "R" : "L");
}

/* Above the gap, and clear of the tokens on both sides. */
static graphene_rect_t headroom(const FcBrush *brush, const FcVerdict *jump)
{
    const FcGap *gap = &jump->gap;
    FcLength level = MAX(gap->near.top + jump->jump_facts.lift, gap->far.top);
    graphene_rect_t token = fc_token_rect(brush->view, jump->creature,
                                          (FcPoint){gap->middle, MAX(gap->near.top, gap->far.top)});
    token.origin.y = MIN(token.origin.y, fc_view_y(brush->view, level));
    return token;
}

static void paint_headline(const FcBrush *brush, const FcVerdict *jump)
{
    g_autofree char *text = fc_summary_label(jump);
    g_autofree char *gap = fc_gap_text(jump);
    g_autoptr(GString) measures = g_string_new(gap);
    if (jump->jump.rise > 0 && jump->jump_facts.approach == FC_APPROACH_CLEAR)
        fc_text_append(measures, " ", _("(%s free)"),
                       fc_length_text(jump->jump_facts.free_height, brush->units).text);

    graphene_rect_t anchor = headroom(brush, jump);
    if (!is_in_view(brush, anchor))
        anchor = fc_brush_token_rect(brush, jump->creature);
    if (!is_in_view(brush, anchor))
        return;
    /* The jumper's name comes later, and should find its usual place free. */
    anchor = fc_rect(anchor.origin.x, anchor.origin.y - 28, anchor.size.width, 0);
    graphene_rect_t below = fc_brush_label(
        brush, (FcLabel){measures->str, FC_TEXT_SMALL, &brush->palette->ink, anchor, "A", TRUE});
    fc_brush_label(brush, (FcLabel){text, FC_TEXT_PILL, colour_of(brush, jump),
                                    below.size.width > 0 ? below : anchor, "A", TRUE});
}

static void paint_run_up(const FcBrush *brush, const FcVerdict *jump)
{
    const FcGap *gap = &jump->gap;
    const FcJumpFacts *facts = &jump->jump_facts;
    FcLength start = gap->near_edge - gap->direction * facts->run_up * FC_SQUARE;
    const GdkRGBA *colour =
        facts->running_start ? &brush->palette->good : &brush->palette->faint_ink;
    const char *text = !facts->running_start                      ? _("standing start")
                       : jump->rules.jump == FC_JUMP_RULES_ZYRAEN ? _("run-up ×2")
                                                                  : _("run-up");
    if (facts->run_up > 0)
        paint_band(brush, start, gap->near_edge, gap->near.top, colour);
    FcLength behind = gap->near_edge - gap->direction * FC_RUN_UP_SQUARES * FC_SQUARE;
    graphene_rect_t anchor = fc_view_rect(
        brush->view, fc_box_between(behind, gap->near.top, gap->near_edge, gap->near.top));
    fc_brush_label(brush, (FcLabel){text, FC_TEXT_NAME, colour, fc_rect_grow(anchor, 2), "B"});
}

static void paint_near_miss(const FcBrush *brush, const FcVerdict *jump, FcOutcome aim)
{
    const GdkRGBA *colour = &brush->palette->caution;
    FcArc arc = fc_arc_of_near_miss(jump);
    graphene_rect_t anchor = fc_brush_spot(brush, jump->gap.far_edge, jump->gap.far.top);
    anchor.origin.y += 22;
    gboolean any = FALSE;
    for (FcOutcome outcome = FC_OUTCOME_PRONE; outcome <= FC_OUTCOME_STUNNED; outcome++) {
        FcChance chance = jump->odds->outcomes[outcome];
        if (outcome == aim || !chance.possible)
            continue;
        add_label(brush,
                  fc_phrase("%s %s", fc_outcome_title(outcome), fc_chance_text(chance).text).text,
                  FC_TEXT_PILL, colour, anchor, jump->gap.direction > 0 ? "R" : "L");
        anchor.origin.y += 26;
        any = TRUE;
    }
    if (any && aim == FC_OUTCOME_LAND)
        fc_brush_curve(brush, &arc, TRUE, colour);
}

static void paint_miss(const FcBrush *brush, const FcVerdict *jump, FcTextStyle style)
{
    FcChance chance = jump->odds->outcomes[FC_OUTCOME_FALL];
    if (!chance.possible)
        return;
    FcArc arc = fc_arc_of_outcome(jump, FC_OUTCOME_FALL);
    g_autoptr(FcVerdict) fall = fc_verdict_new_for_miss(jump);
    g_autofree char *text = g_strdup_printf("%s %s · %s", fc_outcome_title(FC_OUTCOME_FALL),
                                            fc_chance_text(chance).text,
                                            fall ? fc_summary_figure(fall).text : _("bottomless"));
    fc_brush_curve(brush, &arc, TRUE, &brush->palette->danger);

    graphene_rect_t shaft = fc_brush_arc_bounds(brush, &arc);
    graphene_rect_t anchor = fc_brush_spot(brush, jump->gap.middle, jump->gap.near.top);
    anchor.origin.y += CLAMP(shaft.size.height * 0.6F, 60, 150);
    anchor.origin.y = MIN(anchor.origin.y, (float)brush->view->height - 1);
    add_label(brush, text, style, &brush->palette->danger, anchor, "C");
}

static void paint_long_jump(const FcBrush *brush, const FcVerdict *jump)
{
    const FcGap *gap = &jump->gap;
    FcOutcome aim = fc_arc_aim(jump);
    FcArc arc = fc_arc_of_outcome(jump, aim);
    gboolean may_succeed = jump->odds->outcomes[aim].possible;
    fc_paint_ghost(brush, jump->creature, fc_arc_end(&arc));
    if (aim == FC_OUTCOME_CLING)
        fc_paint_arms(brush, jump->creature, fc_arc_end(&arc),
                      (FcPoint){gap->far_edge, gap->far.top});
    fc_brush_curve(brush, &arc, !may_succeed,
                   may_succeed ? &brush->palette->good : &brush->palette->faint_ink);
    paint_headline(brush, jump);
    if (jump->jump.gap == 0)
        return;

    graphene_rect_t leap = fc_brush_arc_bounds(brush, &arc);
    leap.size.height = MIN(
        leap.size.height, fc_view_y(brush->view, MAX(gap->near.top, gap->far.top)) - leap.origin.y);
    if (leap.size.height > 0)
        fc_brush_keep_free(brush, leap);
    paint_near_miss(brush, jump, aim);
    paint_miss(brush, jump, FC_TEXT_PILL);
    paint_run_up(brush, jump);
}

void fc_paint_jump(const FcBrush *brush, const FcVerdict *jump)
{
    const FcGap *gap = &jump->gap;
    if (jump->jump_facts.kind == FC_JUMP_HIGH) {
        paint_high_jump(brush, jump);
    } else if (jump->odds) {
        paint_long_jump(brush, jump);
    } else {
        FcArc line = {2, {{gap->near_edge, gap->near.top}, {gap->far_edge, gap->far.top}}};
        fc_brush_curve(brush, &line, TRUE, &brush->palette->danger);
        if (jump->jump.obstacle)
            fc_brush_outline(brush->snapshot,
                             fc_view_rect(brush->view, fc_block_box(jump->jump.obstacle)), 0, 3,
                             &brush->palette->danger);
        paint_headline(brush, jump);
    }
}

void fc_paint_other_jump(const FcBrush *brush, const FcCreature *creature, gboolean with_miss)
{
    g_autoptr(FcVerdict) jump = fc_verdict_new_brief(brush->scene, creature);
    if (!jump->odds || !fc_verdict_crosses_gap(jump))
        return;
    FcArc arc = fc_arc_of_outcome(jump, fc_arc_aim(jump));
    /* To players, the arc's colour would give the odds away. */
    if (brush->picture->audience == FC_AUDIENCE_PLAYERS) {
        arc = fc_arc_of_outcome(jump, FC_OUTCOME_LAND);
        fc_brush_curve(brush, &arc, TRUE, &brush->palette->faint_ink);
        return;
    }
    FcPhrase text = fc_phrase("%s · %s", fc_summary_figure(jump).text,
                              fc_chance_text(jump->odds->gets_across).text);
    fc_brush_curve(brush, &arc, TRUE, colour_of(brush, jump));
    fc_brush_label(brush, (FcLabel){text.text, FC_TEXT_NAME, colour_of(brush, jump),
                                    fc_brush_arc_bounds(brush, &arc), "AB"});
    if (with_miss)
        paint_miss(brush, jump, FC_TEXT_SMALL);
}

static void paint_reach_to(const FcBrush *brush, const FcVerdict *standing, const FcBlock *block)
{
    g_autoptr(FcVerdict) jump = fc_verdict_new_jump_to(brush->scene, standing->creature, block);
    FcLedge ledge = jump->gap.far;
    const GdkRGBA *colour = colour_of(brush, jump);
    FcPhrase text = jump->odds ? fc_chance_text(jump->odds->gets_across) : fc_summary_figure(jump);
    if (jump->odds && jump->odds->gets_across.possible &&
        jump->jump_facts.approach == FC_APPROACH_GRAB)
        text = fc_phrase(_("%s, grabs"), text.text);
    if (*fc_summary_landing_cost(jump).text && jump->odds->gets_across.possible)
        text = fc_phrase("%s · %s", text.text, fc_summary_landing_cost(jump).text);
    paint_band(brush, ledge.left, ledge.right, ledge.top, colour);

    graphene_rect_t top = fc_rect_grow(
        fc_view_rect(brush->view, (FcBox){ledge.left, ledge.right, ledge.top, ledge.top}), 1);
    if (graphene_rect_intersection(&top, &brush->bounds, &top))
        fc_brush_label(brush, (FcLabel){text.text, FC_TEXT_PILL, colour, top, "BA",
                                        brush->painter->labels->len < 40});
}

void fc_paint_reach_map(const FcBrush *brush, const FcVerdict *standing)
{
    g_autoptr(GPtrArray) ledges = fc_ledges_in(brush->scene, fc_view_box(brush->view, 0),
                                               standing->creature, MAX_MAPPED_LEDGES);
    for (guint i = 0; i < ledges->len; i++)
        paint_reach_to(brush, standing, ledges->pdata[i]);
}
