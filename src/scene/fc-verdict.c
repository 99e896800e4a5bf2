#include "fc-verdict.h"

static FcVerdict *begin(const FcScene *scene, const FcCreature *creature, const FcRules *rules)
{
    FcVerdict *self = g_atomic_rc_box_new0(FcVerdict);
    self->scene = fc_scene_ref(scene);
    self->creature = fc_record_share(&fc_creature_schema, creature);
    self->rules = *rules;
    self->place = fc_place_of(scene, creature);
    return self;
}

static FcRuling *start_ruling(FcVerdict *self, FcVerdictKind kind)
{
    self->kind = kind;
    self->ruling = fc_ruling_new(&self->rules, self->creature);
    return self->ruling;
}

static FcVerdict *finish(FcVerdict *self, FcOddsScope scope)
{
    if (self->ruling)
        self->odds = fc_odds_new(self->ruling, scope);
    return self;
}

static void rule_on_fall(FcVerdict *self, FcFall fall)
{
    self->fall = fall;
    self->fall.rules = &self->rules;
    self->fall.faller = self->creature;
    if (self->underneath) {
        self->fall.underneath = (const FcCreature *const *)self->underneath->pdata;
        self->fall.n_underneath = (int)self->underneath->len;
    }
    FcRuling *ruling = start_ruling(self, FC_VERDICT_FALL);
    self->fall_facts = fc_fall_write(&self->fall, ruling, &ruling->steps);
}

static void rule_on_jump(FcVerdict *self)
{
    self->jump = (FcJump){&self->rules, self->creature, self->creature->jump};
    if (self->jump.plan.kind == FC_JUMP_LONG)
        self->gap =
            fc_gap_measure(self->scene, self->place.ground,
                           fc_scene_find_block(self->scene, self->jump.plan.to), &self->jump);
    self->jump_facts = fc_jump_write(&self->jump, start_ruling(self, FC_VERDICT_JUMP));
    if (self->jump_facts.bar != FC_JUMP_POSSIBLE)
        g_clear_pointer(&self->ruling, fc_ruling_free);
}

static void rule_on_clamber(FcVerdict *self)
{
    self->clung_to = fc_block_clung_to(self->scene, self->creature);
    if (!self->clung_to || self->creature->conditions & FC_CONDITION_STUNNED)
        return;
    FcRuling *ruling = start_ruling(self, FC_VERDICT_CLAMBER);
    fc_steps_add_outcome(&ruling->steps, FC_OUTCOME_CLING);
    fc_jump_write_clamber(self->creature, self->clung_to, &ruling->steps);
}

FcFall fc_fall_from(const FcRules *rules, const FcCreature *creature, FcPlace place)
{
    return (FcFall){rules,        creature,          place.height + creature->fallen,
                    place.ground, creature->descent, creature->support == FC_SUPPORT_TUMBLING};
}

static FcVerdict *rule_on(const FcScene *scene, const FcCreature *creature, gboolean with_targets)
{
    FcVerdict *self = begin(scene, creature, &scene->settings->rules);
    if (self->place.state == FC_STATE_FALLING) {
        if (with_targets)
            self->underneath = fc_creatures_underneath(scene, creature, self->place.ground);
        rule_on_fall(self, fc_fall_from(&self->rules, creature, self->place));
    } else if (self->place.state == FC_STATE_STANDING && creature->jump.kind != FC_JUMP_NONE) {
        rule_on_jump(self);
    } else if (self->place.state == FC_STATE_CLINGING) {
        rule_on_clamber(self);
    }
    return self;
}

FcVerdict *fc_verdict_new(const FcScene *scene, const FcCreature *creature, FcOddsScope scope)
{
    return finish(rule_on(scene, creature, TRUE), scope);
}

FcVerdict *fc_verdict_new_brief(const FcScene *scene, const FcCreature *creature)
{
    gboolean shares_damage = fc_rules_impact(&scene->settings->rules) == FC_IMPACT_SPLIT;
    return finish(rule_on(scene, creature, shares_damage), FC_ODDS_ACTOR_ONLY);
}

FcVerdict *fc_verdict_new_to_play(const FcScene *scene, const FcCreature *creature)
{
    return rule_on(scene, creature, TRUE);
}

FcVerdict *fc_verdict_new_under(const FcVerdict *fall, const FcRuleSet *set)
{
    FcVerdict *self = begin(fall->scene, fall->creature, &fall->rules);
    self->rules.fall = *set;
    self->underneath = fall->underneath ? g_ptr_array_ref(fall->underneath) : NULL;
    rule_on_fall(self, fall->fall);
    return finish(self, FC_ODDS_ACTOR_ONLY);
}

FcVerdict *fc_verdict_new_for_miss(const FcVerdict *jump)
{
    if (!jump->jump.floor)
        return NULL;
    FcVerdict *self = begin(jump->scene, jump->creature, &jump->rules);
    rule_on_fall(self, fc_jump_fall(&jump->jump));
    return finish(self, FC_ODDS_EVERYONE);
}

FcVerdict *fc_verdict_new_other_approach(const FcVerdict *jump)
{
    if (jump->jump_facts.approach == FC_APPROACH_AUTO)
        return NULL;
    FcCreature creature = *jump->creature;
    creature.jump.approach =
        jump->jump_facts.approach == FC_APPROACH_CLEAR ? FC_APPROACH_GRAB : FC_APPROACH_CLEAR;
    g_autoptr(FcVerdict) other = fc_verdict_new(jump->scene, &creature, FC_ODDS_EVERYONE);
    const FcCheck *own = jump->jump_facts.check;
    const FcCheck *others = other->jump_facts.check;
    gboolean differ = own->dc != others->dc || own->second_dc != others->second_dc;
    return differ ? g_steal_pointer(&other) : NULL;
}

FcVerdict *fc_verdict_new_jump_to(const FcScene *scene, const FcCreature *creature,
                                  const FcBlock *far)
{
    FcCreature jumper = *creature;
    fc_jump_plan_aim_long(&jumper.jump, far->id);
    return fc_verdict_new_brief(scene, &jumper);
}

FcVerdict *fc_verdict_ref(const FcVerdict *self)
{
    return g_atomic_rc_box_acquire((FcVerdict *)self);
}

static void clear_verdict(gpointer data)
{
    FcVerdict *self = data;
    g_clear_pointer(&self->odds, fc_odds_free);
    g_clear_pointer(&self->ruling, fc_ruling_free);
    g_clear_pointer(&self->underneath, g_ptr_array_unref);
    fc_record_unref(self->creature);
    fc_scene_unref(self->scene);
}

void fc_verdict_unref(FcVerdict *self)
{
    g_atomic_rc_box_release_full(self, clear_verdict);
}

const FcCheck *fc_verdict_check(const FcVerdict *self)
{
    return self->kind == FC_VERDICT_CLAMBER ? &self->ruling->steps.last->check
                                            : self->jump_facts.check;
}

FcChance fc_verdict_success(const FcVerdict *self)
{
    return self->kind == FC_VERDICT_CLAMBER ? fc_check_chance(fc_verdict_check(self), FC_BAND_MADE)
                                            : self->odds->gets_across;
}

FcBox fc_verdict_extent(const FcVerdict *self)
{
    FcBox box = fc_creature_box(self->creature);
    FcLength width = box.right - box.left;
    if (self->place.ground)
        box.bottom = MIN(box.bottom, self->place.ground->top);
    if (self->jump.far)
        return fc_box_union(box, (FcBox){self->gap.far_edge, self->gap.far_edge, self->gap.far.top,
                                         self->gap.far.top + width});
    box.top = MAX(box.top, self->creature->y + self->jump_facts.height);
    return box;
}
