#include "fc-turn.h"

#include <math.h>

struct FcTurn {
    FcScene *scene;
    FcScene *harmed; /* so far; nobody moves until all have rolled */
    GPtrArray *ids;
    guint next_id;
    GPtrArray *targets; /* as each play found them */
    GArray *results;
    FcPlay *waiting;
};

static void apply_harm(FcScene *scene, const FcPlay *play)
{
    for (int subject = 0; subject < fc_ruling_n_subjects(play->ruling); subject++) {
        const FcFate *fate = &play->fates[subject];
        FcCreature creature = *fc_ruling_subject(play->ruling, subject);
        if (fate->hp != fc_creature_hp(&creature))
            creature.hp = fate->hp;
        creature.temp_hp = fate->temp_hp;
        creature.conditions |= fate->prone ? FC_CONDITION_PRONE : 0;
        creature.conditions |= fate->killed ? FC_CONDITION_DEAD : 0;
        fc_scene_put_creature(scene, &creature);
    }
}

/* Places come from the scene as it was, and hit points from the harm done so far. */
static void start_play(FcTurn *self, const char *id)
{
    g_autoptr(FcVerdict) verdict =
        fc_verdict_new_to_play(self->scene, fc_scene_find_creature(self->harmed, id));
    if (!verdict->ruling)
        return;
    GPtrArray *subjects = verdict->ruling->subjects;
    for (guint i = 1; i < subjects->len; i++) {
        subjects->pdata[i] = fc_record_ref(
            fc_scene_find_creature(self->harmed, ((FcCreature *)subjects->pdata[i])->id));
        g_ptr_array_add(self->targets, subjects->pdata[i]);
    }
    self->waiting = fc_play_new(verdict->ruling);
    FcResult result = {g_steal_pointer(&verdict), self->waiting};
    g_array_append_val(self->results, result);
}

static void advance(FcTurn *self)
{
    while (!self->waiting || !fc_play_next_roll(self->waiting)) {
        if (self->waiting)
            apply_harm(self->harmed, g_steal_pointer(&self->waiting));
        if (self->next_id == self->ids->len)
            return;
        start_play(self, self->ids->pdata[self->next_id++]);
    }
}

static void clear_result(gpointer data)
{
    FcResult *result = data;
    fc_play_free(result->play);
    fc_verdict_unref(result->verdict);
}

FcTurn *fc_turn_new(const FcScene *scene, const GPtrArray *ids)
{
    FcTurn *self = g_new0(FcTurn, 1);
    self->scene = fc_scene_ref(scene);
    self->harmed = fc_scene_copy(scene);
    self->targets = g_ptr_array_new_with_free_func(fc_record_unref);
    self->ids = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < ids->len; i++)
        g_ptr_array_add(self->ids, g_strdup(ids->pdata[i]));
    self->results = g_array_new(FALSE, FALSE, sizeof(FcResult));
    g_array_set_clear_func(self->results, clear_result);
    advance(self);
    return self;
}

void fc_turn_free(FcTurn *self)
{
    g_array_unref(self->results);
    g_ptr_array_unref(self->targets);
    g_ptr_array_unref(self->ids);
    fc_scene_unref(self->harmed);
    fc_scene_unref(self->scene);
    g_free(self);
}

const FcScene *fc_turn_get_scene(const FcTurn *self)
{
    return self->scene;
}

const FcPlay *fc_turn_get_waiting(const FcTurn *self)
{
    return self->waiting;
}

gboolean fc_turn_enter(FcTurn *self, int value, GError **error)
{
    if (!fc_play_enter(self->waiting, value, error))
        return FALSE;
    advance(self);
    return TRUE;
}

void fc_turn_roll(FcTurn *self, GRand *random)
{
    fc_play_roll(self->waiting, random);
    advance(self);
}

void fc_turn_roll_to_end(FcTurn *self, GRand *random)
{
    while (self->waiting)
        fc_turn_roll(self, random);
}

int fc_turn_n_results(const FcTurn *self)
{
    return (int)self->results->len;
}

const FcResult *fc_turn_get_result(const FcTurn *self, int index)
{
    return &g_array_index(self->results, FcResult, index);
}

static void extend(FcArc *path, double x, double y)
{
    path->points[path->n_points++] = (FcPoint){x, y};
}

static void extend_onto(FcArc *path, const FcVerdict *verdict, const FcBlock *block)
{
    FcLength x = (FcLength)fc_arc_end(path).x;
    extend(path, fc_ledge_foothold(fc_ledge_of(verdict->scene, block), verdict->creature, x),
           block->top);
}

FcArc fc_result_path(const FcResult *result)
{
    const FcVerdict *verdict = result->verdict;
    const FcCreature *creature = verdict->creature;
    FcOutcome outcome = result->play->outcome;
    FcArc path = {0};
    extend(&path, creature->x, creature->y);

    if (verdict->kind == FC_VERDICT_FALL) {
        extend(&path, creature->x, verdict->fall.onto->top);
    } else if (verdict->kind == FC_VERDICT_CLAMBER) {
        if (result->play->climbed_up)
            extend_onto(&path, verdict, verdict->clung_to);
    } else if (!verdict->jump.far || outcome == FC_OUTCOME_SHORT) {
        FcLength lift = verdict->jump_facts.lift;
        extend(&path, creature->x, creature->y + (outcome == FC_OUTCOME_SHORT ? 0.5 : 1) * lift);
        extend(&path, creature->x, creature->y);
    } else {
        FcArc arc = fc_arc_of_outcome(verdict, outcome);
        for (int i = 0; i < arc.n_points; i++)
            extend(&path, arc.points[i].x, arc.points[i].y);
        if (result->play->climbed_up)
            extend_onto(&path, verdict, verdict->jump.far);
    }
    return path;
}

static void move_to_end(FcScene *scene, const FcResult *result)
{
    const FcPlay *play = result->play;
    FcCreature creature = *fc_scene_find_creature(scene, result->verdict->creature->id);
    FcArc path = fc_result_path(result);
    creature.x = fc_length_clamp((FcLength)lround(fc_arc_end(&path).x));
    creature.y = fc_length_clamp((FcLength)lround(fc_arc_end(&path).y));
    creature.clinging = !play->climbed_up &&
                        (play->outcome == FC_OUTCOME_CLING || play->outcome == FC_OUTCOME_STUNNED);
    creature.conditions |= play->outcome == FC_OUTCOME_STUNNED ? FC_CONDITION_STUNNED : 0;
    if (!creature.clinging)
        creature.y = fc_level_clear_of_blocks(scene, creature.x, creature.y);

    creature.fallen = 0;
    creature.descent = FC_DESCENT_FALL;
    creature.support = FC_SUPPORT_NONE;
    creature.feather_fall = FALSE;
    creature.spend_ki = FALSE;
    creature.jump = fc_jump_plan_none();
    fc_scene_put_creature(scene, &creature);
}

FcScene *fc_turn_apply(const FcTurn *self)
{
    FcScene *scene = fc_scene_copy(self->harmed);
    for (int i = 0; i < fc_turn_n_results(self); i++)
        move_to_end(scene, fc_turn_get_result(self, i));
    return scene;
}
