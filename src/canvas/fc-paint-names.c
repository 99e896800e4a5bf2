/* The name and hit points of each token. In a crowd, names stand off on stems, like flags. */

#include "fc-brush.h"
#include "fc-plain-text.h"
#include "fc-summary.h"

#include <glib/gi18n.h>
#include <math.h>

#define BAR_HEIGHT 4
#define BAR_ROOM 6
#define GAP_TO_HANDLE 4
#define MAX_NAMES 80
#define SURE_DEPTH 3

typedef struct {
    const FcToken *token;
    char *text;
    char *short_text;
    gboolean is_target;
    gboolean shows_hp;
    gboolean is_selected;
    float width;
    int side; /* that its flag flies to, or 0 where it has room above its token */
    int turn; /* in which it is placed */
} Name;

static float middle_of(const Name *name)
{
    return name->token->rect.origin.x + name->token->rect.size.width / 2;
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    int rows = fc_token_row(((const Name *)a)->token) - fc_token_row(((const Name *)b)->token);
    return rows ? rows : (int)(middle_of(a) - middle_of(b));
}

/* Of the first fall that lands on it, or FC_UNSET. */
static int impact_dc_of(const GPtrArray *verdicts, const FcCreature *creature)
{
    for (guint i = 0; i < verdicts->len; i++) {
        const FcVerdict *fall = verdicts->pdata[i];
        int count =
            fall->ruling ? MIN(fc_ruling_n_subjects(fall->ruling), FC_MAX_MARKED_TARGETS) : 0;
        for (int subject = 1; subject < count; subject++)
            if (fc_ruling_subject(fall->ruling, subject) == creature)
                return fc_impact_dc(&fall->rules, fall->creature, creature);
    }
    return FC_UNSET;
}

static Name name_of(const FcBrush *brush, const FcToken *token, const GPtrArray *verdicts)
{
    const FcCreature *creature = token->creature;
    const FcVerdict *selected = brush->picture->verdict;
    int dc = impact_dc_of(verdicts, creature);
    Name name = {
        .token = token,
        .is_target = dc != FC_UNSET,
        .shows_hp = brush->picture->audience == FC_AUDIENCE_GM || creature->party,
        .is_selected = selected && g_str_equal(creature->id, selected->creature->id),
    };
    g_autofree char *conditions = fc_conditions_text(creature);
    g_autofree char *bare = fc_shortened(creature->stats.name, FC_NAME_CHARACTERS);
    name.short_text =
        g_strjoin(" · ", bare, name.is_target ? fc_phrase(_("DC %d"), dc).text : NULL, NULL);

    GString *text = g_string_new(name.short_text);
    gboolean states_hp = name.shows_hp && !name.is_target && fc_creature_hp(creature) > 0;
    if (states_hp && creature->temp_hp > 0)
        fc_text_append(text, " · ", _("%d+%d HP"), fc_creature_hp(creature), creature->temp_hp);
    else if (states_hp)
        fc_text_append(text, " · ", _("%d HP"), fc_creature_hp(creature));
    if (*conditions)
        fc_text_append(text, " · ", "%s", conditions);
    name.text = g_string_free(text, FALSE);
    name.width = fc_brush_label_size(brush, &(FcLabel){name.text, FC_TEXT_NAME}).width;
    return name;
}

static void clear_name(gpointer name)
{
    g_free(((Name *)name)->text);
    g_free(((Name *)name)->short_text);
}

static void paint_bar(const FcBrush *brush, const FcCreature *creature, graphene_rect_t room)
{
    float share = MIN(1, (float)fc_creature_hp(creature) / (float)creature->stats.max_hp);
    graphene_rect_t bar =
        fc_rect(room.origin.x + 5, room.origin.y + room.size.height - BAR_ROOM - 1,
                room.size.width - 10, BAR_HEIGHT);
    GdkRGBA trough = fc_colour_with_alpha(&brush->palette->ink, 0.2F);
    gtk_snapshot_append_color(brush->overlay, &trough, &bar);
    bar.size.width = ceilf(bar.size.width * share);
    gtk_snapshot_append_color(brush->overlay, fc_palette_for_chance(brush->palette, share + 0.15),
                              &bar);
}

/* Never beside the token without a stem, where it might be taken for a neighbour's. */
static graphene_rect_t place_name(const FcBrush *brush, const Name *name, FcLabel label)
{
    GdkRGBA stem = fc_token_colour(name->token->creature);
    const int sides[] = {name->side, name->side ? -name->side : 1, name->side ? 0 : -1};
    graphene_rect_t room = name->side ? (graphene_rect_t){0} : fc_brush_label(brush, label);
    for (size_t i = 0; i < G_N_ELEMENTS(sides) && room.size.width == 0; i++)
        room = fc_brush_flag(brush, label, sides[i], &stem);
    return room;
}

static void paint_name(const FcBrush *brush, const Name *name)
{
    FcLabel label = {name->text,
                     FC_TEXT_NAME,
                     name->is_target ? &brush->palette->danger : &brush->palette->ink,
                     name->token->rect,
                     "A",
                     .extra_height = name->shows_hp ? BAR_ROOM : 0};
    if (name->is_selected &&
        brush->jump_handle.size.width > 0) { /* on a small token it sticks out at the top */
        float overhang =
            MAX(0, label.anchor.origin.y - brush->jump_handle.origin.y - GAP_TO_HANDLE);
        label.anchor.origin.y -= overhang;
        label.anchor.size.height += overhang;
    }

    graphene_rect_t room = place_name(brush, name, label);
    label.text = name->short_text;
    if (room.size.width == 0 && !g_str_equal(name->short_text, name->text))
        room = place_name(brush, name, label);
    if (room.size.width == 0 && name->is_selected) {
        label.sides = "BLR";
        label.required = TRUE;
        room = fc_brush_label(brush, label);
    }
    if (room.size.width > 0 && name->shows_hp)
        paint_bar(brush, name->token->creature, room);
}

/* From the outside in, so that each flag clears those before it. The selected creature's crowd
 * goes first, and where that is too deep to be sure of room, so does the creature. */
static void arrange_crowd(Name *names, int count)
{
    gboolean has_selected = FALSE;
    for (int i = 0; i < count; i++)
        has_selected |= names[i].is_selected;
    for (int i = 0; i < count; i++) {
        int to_the_right = count - 1 - i;
        int depth = MIN(i, to_the_right);
        names[i].side = (i > to_the_right) - (i < to_the_right);
        names[i].turn = names[i].is_selected && depth > SURE_DEPTH
                            ? -1
                            : depth + (has_selected ? 0 : MAX_NAMES);
    }
}

static int compare_turns(gconstpointer a, gconstpointer b)
{
    return ((const Name *)a)->turn - ((const Name *)b)->turn;
}

static gboolean crowd_together(const Name *left, const Name *right)
{
    return fc_token_row(left->token) == fc_token_row(right->token) &&
           middle_of(right) - middle_of(left) < (left->width + right->width) / 2;
}

void fc_paint_names(const FcBrush *brush, const GPtrArray *verdicts)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Name));
    g_array_set_clear_func(list, clear_name);
    const FcVerdict *verdict = brush->picture->verdict;
    const FcToken *selected = verdict ? fc_tokens_find(brush->tokens, verdict->creature->id) : NULL;
    for (guint i = 0; i < brush->tokens->len; i++) {
        const FcToken *token = &g_array_index(brush->tokens, FcToken, i);
        if (brush->tokens->len <= MAX_NAMES || (selected && token == selected))
            g_array_append_vals(list, (Name[]){name_of(brush, token, verdicts)}, 1);
    }
    g_array_sort(list, compare_places);

    Name *names = (Name *)(void *)list->data;
    for (guint first = 0, end = 1; first < list->len; first = end++) {
        while (end < list->len && crowd_together(&names[end - 1], &names[end]))
            end++;
        arrange_crowd(&names[first], (int)(end - first));
    }
    g_array_sort(list, compare_turns);
    for (guint i = 0; i < list->len; i++)
        paint_name(brush, &names[i]);
}
