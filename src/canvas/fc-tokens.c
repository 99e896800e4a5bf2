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

/* A clearly smaller token is painted in front, so only like sizes hide each other. */
static int size_class(const FcToken *token)
{
    return (int)(token->rect.size.width / (MIN_DIAMETER * 0.75F));
}

int fc_token_row(const FcToken *token)
{
    return (int)floorf((token->rect.origin.y + token->rect.size.height) / (MIN_DIAMETER * 0.5F));
}

static int compare_tokens(gconstpointer a, gconstpointer b)
{
    const FcToken *first = a;
    const FcToken *second = b;
    if (size_class(first) != size_class(second))
        return size_class(second) - size_class(first);
    if (fc_token_row(first) != fc_token_row(second))
        return fc_token_row(first) - fc_token_row(second);
    return first->creature->x - second->creature->x;
}

/* Neighbours in a row, at their least spacing, around the middle of where they would be. */
typedef struct {
    guint first;
    guint count;
    float start;
} Fan;

static float spacing_of(const FcToken *token)
{
    return roundf(token->rect.size.width * FAN_SPACING);
}

static gboolean runs_into(const FcToken *tokens, const Fan *left, const Fan *right)
{
    const FcToken *first = &tokens[left->first];
    const FcToken *next = &tokens[right->first];
    return left->count + right->count <= WIDEST_FAN && size_class(first) == size_class(next) &&
           fc_token_row(first) == fc_token_row(next) &&
           right->start < left->start + spacing_of(first) * (float)left->count;
}

/* A fan that grows may reach the one before it, and then the two become one. */
static void fan_out(FcToken *tokens, guint count)
{
    g_autofree Fan *fans = g_new(Fan, count + 1);
    guint n_fans = 0;
    for (guint i = 0; i < count; i++) {
        Fan fan = {i, 1, tokens[i].rect.origin.x};
        while (n_fans > 0 && runs_into(tokens, &fans[n_fans - 1], &fan)) {
            Fan left = fans[--n_fans];
            float overlap =
                left.start + spacing_of(&tokens[left.first]) * (float)left.count - fan.start;
            guint both = left.count + fan.count;
            fan = (Fan){left.first, both, left.start - overlap * (float)fan.count / (float)both};
        }
        fans[n_fans++] = fan;
    }
    for (const Fan *fan = fans; fan < fans + n_fans; fan++)
        for (guint i = 0; i < fan->count; i++)
            tokens[fan->first + i].rect.origin.x =
                roundf(fan->start + spacing_of(&tokens[fan->first]) * (float)i);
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
    fan_out((FcToken *)(void *)tokens->data, tokens->len);
    return tokens;
}

const FcToken *fc_tokens_find(const GArray *tokens, const char *id)
{
    for (guint i = 0; i < tokens->len; i++)
        if (g_str_equal(g_array_index(tokens, FcToken, i).creature->id, id))
            return &g_array_index(tokens, FcToken, i);
    return NULL;
}

static gboolean covers_a_token(const GArray *tokens, graphene_point_t centre)
{
    for (guint i = 0; i < tokens->len; i++) {
        graphene_rect_t reach;
        graphene_rect_inset_r(&g_array_index(tokens, FcToken, i).rect, -HANDLE_DIAMETER / 3.0F,
                              -HANDLE_DIAMETER / 3.0F, &reach);
        if (fc_circle_contains(&reach, centre.x, centre.y))
            return TRUE;
    }
    return FALSE;
}

graphene_rect_t fc_jump_handle_rect(const GArray *tokens, const FcVerdict *verdict)
{
    static const graphene_point_t bearings[] = {
        {0.94F, -0.34F}, {0.6F, -0.8F}, {-0.94F, -0.34F}, {0, -1}};
    const FcToken *token = fc_tokens_find(tokens, verdict->creature->id);
    if (!token)
        return (graphene_rect_t){0};
    float radius = token->rect.size.width / 2;
    float out = radius + HANDLE_DIAMETER / 2.0F + 2;
    float ahead = verdict->gap.direction < 0 ? -out : out;
    graphene_point_t centre;
    size_t tried = 0;
    do {
        centre = (graphene_point_t){token->rect.origin.x + radius + ahead * bearings[tried].x,
                                    token->rect.origin.y + radius + out * bearings[tried].y};
    } while (++tried < G_N_ELEMENTS(bearings) && covers_a_token(tokens, centre));
    return (graphene_rect_t){
        {roundf(centre.x - HANDLE_DIAMETER / 2.0F), roundf(centre.y - HANDLE_DIAMETER / 2.0F)},
        {HANDLE_DIAMETER, HANDLE_DIAMETER}};
}

gboolean fc_circle_contains(const graphene_rect_t *bounds, double x, double y)
{
    double radius = bounds->size.width / 2;
    return hypot(x - bounds->origin.x - radius, y - bounds->origin.y - radius) <= radius + 2;
}
