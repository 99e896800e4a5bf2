#include "fc-party.h"

#include "fc-creature-edit.h"

static FcVerdict *stand_in(const FcVerdict *selected, const FcCreature *member)
{
    const FcCreature *model = selected->creature;
    FcCreature moved = *member;
    moved.x = model->x;
    moved.y = model->y;
    moved.fallen = model->fallen;
    moved.clinging = FALSE;
    moved.descent = model->descent;
    moved.spends_action = model->spends_action;
    moved.support = member->stats.hover ? FC_SUPPORT_NONE : model->support;
    moved.jump = model->jump;
    return fc_verdict_new_brief(selected->scene, &moved);
}

GPtrArray *fc_party_check(const FcVerdict *selected)
{
    GPtrArray *verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)fc_verdict_unref);
    for (int i = 0; i < fc_scene_n_creatures(selected->scene); i++) {
        const FcCreature *member = fc_scene_creature(selected->scene, i);
        if (member->party && fc_creature_hp(member) > 0)
            g_ptr_array_add(verdicts, stand_in(selected, member));
    }
    if (verdicts->len == 0)
        g_ptr_array_add(verdicts, fc_verdict_ref(selected));
    return verdicts;
}

FcChance fc_chance_of_either(FcChance a, FcChance b)
{
    return (FcChance){a.value + b.value - a.value * b.value, a.possible || b.possible,
                      a.avoidable && b.avoidable};
}

FcChance fc_party_chance_that_any_drops(const GPtrArray *verdicts)
{
    FcChance any = fc_chance_known(FALSE);
    for (guint i = 0; i < verdicts->len; i++) {
        const FcVerdict *verdict = verdicts->pdata[i];
        if (verdict->odds)
            any = fc_chance_of_either(any, verdict->odds->harm[0].zero_hp);
    }
    return any;
}

gboolean fc_scene_has_party(const FcScene *scene)
{
    for (int i = 0; i < fc_scene_n_creatures(scene); i++)
        if (fc_scene_creature(scene, i)->party)
            return TRUE;
    return FALSE;
}

const FcCreature *fc_party_volunteer(const FcScene *scene)
{
    const FcCreature *outsider = NULL;
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        const FcCreature *creature = fc_scene_creature(scene, i);
        if (fc_creature_hp(creature) == 0)
            continue;
        if (creature->party)
            return creature;
        outsider = outsider ? outsider : creature;
    }
    return outsider;
}

/* A member whose name another creature had when it came in has a number after it. */
static gboolean has_member(const FcScene *scene, const char *name)
{
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        const FcCreature *creature = fc_scene_creature(scene, i);
        if (!creature->party || !g_str_has_prefix(creature->stats.name, name))
            continue;
        const char *rest = creature->stats.name + strlen(name);
        if (!rest[strspn(rest, " 0123456789")])
            return TRUE;
    }
    return FALSE;
}

int fc_party_bring_in(FcScene *scene, const GPtrArray *party, FcLength x, FcLength y)
{
    g_autoptr(FcScene) before = fc_scene_copy(scene);
    FcCreature member;
    fc_record_init(&fc_creature_schema, &member);
    member.party = TRUE;
    for (guint i = 0; i < party->len; i++) {
        member.stats = *(const FcStats *)party->pdata[i];
        if (!has_member(before, member.stats.name))
            fc_creature_add_near(scene, &member, x, y);
    }
    return fc_scene_n_creatures(scene) - fc_scene_n_creatures(before);
}
