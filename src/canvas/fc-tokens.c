#include "fc-tokens.h"

#include <math.h>

#define MIN_DIAMETER 24
#define HANDLE_DIAMETER 22
#define FAN_SPACING 0.7F
#define WIDEST_FAN 24

graphene_rect_t fc_token_rect(const FcView *view, const FcCreature *creature, FcPoint feet)
{
    float diameter =
        roundf((float)MAX(MIN_DIAMETER, fc_stats_width(&creature->stats) * view->scale));
    graphene_point_t point = fc_view_point(view, feet);
    return (graphene_rect_t){{roundf(point.x - diameter / 2), roundf(point.y - diameter)},
                             {diameter, diameter}};
}

/* A clearly smaller token is painted in front of a larger one, so only like sizes hide each other.
 */
static int size_class(const FcToken *token)
{
    return (int)(token->rect.size.width / (MIN_DIAMETER * 0.75F));
}

static int row_of(const FcToken *token)
{
    return (int)floorf((token->rect.origin.y + token->rect.size.height) / (MIN_DIAMETER * 0.5F));
}

static int compare_tokens(gconstpointer a, gconstpointer b)
{
    const FcToken *first = a;
    const FcToken *second = b;
    if (size_class(first) != size_class(second))
        return size_class(second) - size_class(first);
    if (row_of(first) != row_of(second))
        return row_of(first) - row_of(second);
    return first->creature->x - second->creature->x;
}

/* Tokens in a row keep a least spacing, around the middle of where they would be. */
static guint fan_out_from(FcToken *tokens, guint first, guint count)
{
    float spacing = roundf(tokens[first].rect.size.width * FAN_SPACING);
    float start = tokens[first].rect.origin.x;
    float sum = start;
    guint end = first + 1;
    for (; end < count && end - first < WIDEST_FAN; end++) {
        const FcToken *next = &tokens[end];
        if (size_class(next) != size_class(&tokens[first]) ||
            row_of(next) != row_of(&tokens[first]) ||
            next->rect.origin.x >= start + spacing * (float)(end - first))
            break;
        sum += next->rect.origin.x - spacing * (float)(end - first);
        start = sum / (float)(end - first + 1);
    }
    for (guint i = first; i < end; i++)
        tokens[i].rect.origin.x = roundf(start + spacing * (float)(i - first));
    return end;
}

GArray *fc_tokens_lay_out(const FcScene *scene, const FcView *view, gboolean with_hidden,
                          GHashTable *moved)
{
    GArray *tokens = g_array_new(FALSE, FALSE, sizeof(FcToken));
    FcBox visible = fc_view_box(view, MIN_DIAMETER);
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        const FcCreature *creature = fc_scene_creature(scene, i);
        const FcPoint *shown = moved ? g_hash_table_lookup(moved, creature->id) : NULL;
        if ((creature->hidden && !with_hidden) ||
            (!shown && !fc_boxes_touch(visible, fc_creature_box(creature))))
            continue;
        FcToken token = {
            creature,
            fc_token_rect(view, creature, shown ? *shown : (FcPoint){creature->x, creature->y})};
        g_array_append_val(tokens, token);
    }
    g_array_sort(tokens, compare_tokens);
    for (guint first = 0; first < tokens->len;)
        first = fan_out_from(&g_array_index(tokens, FcToken, 0), first, tokens->len);
    return tokens;
}

const FcToken *fc_tokens_find(const GArray *tokens, const char *id)
{
    for (guint i = 0; i < tokens->len; i++)
        if (g_str_equal(g_array_index(tokens, FcToken, i).creature->id, id))
            return &g_array_index(tokens, FcToken, i);
    return NULL;
}

graphene_rect_t fc_jump_handle_rect(const FcToken *token, const FcVerdict *verdict)
{
    const graphene_rect_t *rect = &token->rect;
    float radius = rect->size.width / 2;
    float out = (radius + HANDLE_DIAMETER / 2.0F + 2) * (verdict->gap.direction < 0 ? -1.0F : 1.0F);
    return (graphene_rect_t){
        {roundf(rect->origin.x + radius + out * 0.94F - HANDLE_DIAMETER / 2.0F),
         roundf(rect->origin.y + radius - fabsf(out) * 0.34F - HANDLE_DIAMETER / 2.0F)},
        {HANDLE_DIAMETER, HANDLE_DIAMETER}};
}

gboolean fc_circle_contains(const graphene_rect_t *bounds, double x, double y)
{
    double radius = bounds->size.width / 2;
    return hypot(x - bounds->origin.x - radius, y - bounds->origin.y - radius) <= radius + 2;
}
