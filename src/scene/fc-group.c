#include "fc-group.h"

#include "fc-creature-edit.h"
#include "fc-error.h"
#include "fc-situation.h"

#include <glib/gi18n.h>

gboolean fc_group_check_targets(const FcScene *scene, const GPtrArray *ids, GError **error)
{
    if (fc_rules_impact(&scene->settings->rules) != FC_IMPACT_SIZE_TABLE)
        return TRUE;
    guint n_targets = 0;
    for (guint i = 0; i < ids->len && n_targets <= FC_MAX_TARGETS; i++) {
        const FcCreature *creature = fc_scene_find_creature(scene, ids->pdata[i]);
        FcPlace place = fc_place_of(scene, creature);
        g_autoptr(GPtrArray) underneath =
            place.state == FC_STATE_FALLING ? fc_creatures_underneath(scene, creature, place.ground)
                                            : NULL;
        n_targets += underneath ? underneath->len : 0;
    }
    return n_targets <= FC_MAX_TARGETS ||
           fc_refuse_limit(error, _("these falls would pass the limit of %d targets"),
                           FC_MAX_TARGETS);
}

/* Mean damage breaks ties, and is far too small here to outweigh a chance. */
static double risk_of(const FcVerdict *verdict)
{
    return verdict->odds ? fc_chance_value(verdict->odds->harm[0].zero_hp) +
                               verdict->odds->harm[0].mean * 1e-12
                         : -1;
}

static int compare_risks(gconstpointer a, gconstpointer b)
{
    double difference = risk_of(*(FcVerdict *const *)b) - risk_of(*(FcVerdict *const *)a);
    return (difference > 0) - (difference < 0);
}

GPtrArray *fc_group_by_risk(const FcScene *scene, const GPtrArray *ids)
{
    GPtrArray *verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)fc_verdict_unref);
    for (guint i = 0; i < ids->len; i++)
        g_ptr_array_add(verdicts,
                        fc_verdict_new_brief(scene, fc_scene_find_creature(scene, ids->pdata[i])));
    g_ptr_array_sort(verdicts, compare_risks);
    return verdicts;
}

gboolean fc_group_set_height(FcScene *scene, const GPtrArray *ids, FcLength height, GError **error)
{
    for (guint i = 0; i < ids->len; i++) {
        const FcCreature *creature = fc_scene_find_creature(scene, ids->pdata[i]);
        const FcBlock *ground = fc_place_of(scene, creature).ground;
        if (!fc_situation_check_height(scene, ground, height, error))
            return FALSE;
        if (ground)
            fc_creature_place(scene, ids->pdata[i], creature->x, ground->top + height);
    }
    return TRUE;
}
