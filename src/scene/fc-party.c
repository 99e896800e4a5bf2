#include "fc-party.h"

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
    return fc_verdict_new(selected->scene, &moved, FC_ODDS_ACTOR_ONLY);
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
