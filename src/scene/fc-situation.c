#include "fc-situation.h"

#include "fc-creature-edit.h"
#include "fc-gap-edit.h"
#include "fc-landing-edit.h"
#include "fc-terrain-edit.h"

#include <glib/gi18n.h>

#define SITUATION(member) FC_FIELD(FcSituation, member)

static const FcField fields[] = {
    {SITUATION(height), N_("Height"), FC_FIELD_LENGTH, 0, FC_MAX_HEIGHT},
    {SITUATION(surface), N_("Surface"), FC_FIELD_CHOICE, .choices = fc_surfaces},
    {SITUATION(depth), N_("Depth"), FC_FIELD_LENGTH, 1, FC_MAX_HEIGHT, FC_POOL_DEPTH},
    {SITUATION(gap), N_("Gap"), FC_FIELD_LENGTH, FC_FOOT / 2, FC_FEET(20000)},
    {SITUATION(rise), N_("Rise"), FC_FIELD_LENGTH, -FC_MAX_COORDINATE, FC_MAX_COORDINATE},
    {SITUATION(drop), N_("Drop"), FC_FIELD_LENGTH, FC_FOOT, FC_MAX_HEIGHT, FC_UNSET},
    {SITUATION(hp), N_("Hit points"), FC_FIELD_WHOLE, 0, FC_MAX_HP},
    {SITUATION(creature), .type = FC_FIELD_RECORD, .record = &fc_creature_schema},
    {0},
};

const FcSchema fc_situation_schema = {FC_SCHEMA(FcSituation, fields)};

FcSituation fc_situation_of(const FcVerdict *verdict)
{
    const FcBlock *ground = fc_landing_of(verdict);
    return (FcSituation){
        .height = verdict->place.height,
        .surface = ground ? ground->surface : FC_SURFACE_STONE,
        .depth = ground ? fc_block_depth(ground) : FC_POOL_DEPTH,
        .gap = ABS(verdict->gap.far_edge - verdict->gap.near_edge),
        .rise = verdict->jump.rise,
        .drop = verdict->jump.floor ? verdict->jump.drop : FC_UNSET,
        .hp = fc_creature_hp(verdict->creature),
        .creature = *verdict->creature,
    };
}

void fc_situation_apply(FcScene *scene, const FcVerdict *verdict, const FcSituation *wanted)
{
    FcSituation now = fc_situation_of(verdict);
    const FcBlock *ground = verdict->place.ground;
    FcCreature creature = wanted->creature;
    if (ground && wanted->height != now.height)
        creature.y = ground->top + wanted->height;
    if (wanted->hp != now.hp)
        creature.hp = wanted->hp < creature.stats.max_hp ? wanted->hp : FC_UNSET;
    fc_creature_update(scene, &creature);

    const FcBlock *landing = fc_landing_of(verdict);
    if (landing && wanted->surface != now.surface)
        fc_landing_set_surface(scene, verdict, wanted->surface);
    else if (landing && wanted->depth != now.depth)
        fc_landing_set_depth(scene, landing, wanted->depth);
    else if (verdict->jump.far && wanted->gap != now.gap)
        fc_gap_set_width(scene, verdict, wanted->gap);
    else if (verdict->jump.far && wanted->rise != now.rise)
        fc_gap_set_rise(scene, verdict, wanted->rise);
    else if (fc_verdict_crosses_gap(verdict) && wanted->drop != now.drop)
        fc_landing_set_drop(scene, verdict, wanted->drop);
}

gboolean fc_situation_check_height(const FcScene *scene, const FcBlock *ground, FcLength height,
                                   GError **error)
{
    FcField field = fc_schema_find(&fc_situation_schema, "height");
    field.max = FC_MAX_COORDINATE - (ground ? ground->top : 0);
    return !ground || fc_field_check(&field, height, scene->settings->units, error);
}

gboolean fc_situation_check(const FcVerdict *verdict, const FcSituation *wanted, GError **error)
{
    if (verdict->jump.floor && wanted->drop == FC_UNSET)
        return fc_refuse(error, _("to make the gap bottomless, delete its floor"));
    FcField drop = fc_schema_find(&fc_situation_schema, "drop");
    drop.max = verdict->gap.near.top + FC_MAX_COORDINATE - FC_FLOOR_THICKNESS;
    if (wanted->drop != fc_situation_of(verdict).drop &&
        !fc_field_check(&drop, wanted->drop, verdict->scene->settings->units, error))
        return FALSE;

    int most_hp = verdict->creature->stats.max_hp;
    if (wanted->hp > most_hp && wanted->hp != fc_creature_hp(verdict->creature))
        return fc_refuse(error, _("its maximum is %d; raise that in the Creature tab"), most_hp);

    return fc_situation_check_height(verdict->scene, verdict->place.ground, wanted->height,
                                     error) &&
           fc_creature_schema.check(&wanted->creature, error) &&
           fc_jump_plan_schema.check(&wanted->creature.jump, error);
}
