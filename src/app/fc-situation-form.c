#include "fc-situation-form.h"

#include "fc-landing-edit.h"

gboolean fc_panel_edit_situation(gpointer panel, const FcField *field, FcValue value,
                                 GError **error)
{
    FcEditor *editor = fc_panel_get_editor(panel);
    if (!fc_editor_get_verdict(editor))
        return TRUE;
    g_autoptr(FcVerdict) verdict = fc_verdict_ref(fc_editor_get_verdict(editor));
    FcSituation wanted = fc_situation_of(verdict);
    fc_field_set(field, &wanted, value);
    if (!fc_situation_check(verdict, &wanted, error))
        return FALSE;
    g_autoptr(FcScene) scene = fc_scene_copy(verdict->scene);
    fc_situation_apply(scene, verdict, &wanted);
    fc_editor_commit(editor, scene, NULL);
    return TRUE;
}

void fc_form_offer_situation(FcForm *form, const FcVerdict *verdict)
{
    const FcCreature *creature = verdict->creature;
    const FcBlock *ground = verdict->kind == FC_VERDICT_JUMP ? NULL : verdict->place.ground;
    const FcBlock *landing = fc_landing_of(verdict);
    gboolean is_high = verdict->kind == FC_VERDICT_JUMP && creature->jump.kind == FC_JUMP_HIGH;
    gboolean in_air = verdict->place.state > FC_STATE_STANDING;
    fc_form_offer(form, "height", ground != NULL);
    fc_form_offer(form, "surface", landing != NULL);
    fc_form_offer(form, "depth", landing && !fc_block_is_solid(landing));
    fc_form_offer(form, "drop", fc_verdict_crosses_gap(verdict));
    fc_form_offer(form, "creature.descent", ground != NULL && !creature->clinging);
    fc_form_offer(form, "creature.support",
                  in_air &&
                      (creature->stats.fly_speed > 0 || creature->support != FC_SUPPORT_NONE));
    fc_form_offer(form, "creature.feather_fall", verdict->place.state >= FC_STATE_BOTTOMLESS);
    fc_form_offer(form, "gap", verdict->jump.far && fc_gap_is_between_ends(&verdict->gap));
    fc_form_offer(form, "rise",
                  verdict->jump.far &&
                      !fc_is_same_ledge(verdict->scene, verdict->jump.far, verdict->place.ground));
    fc_form_offer(form, "creature.jump.approach", verdict->jump_facts.approach != FC_APPROACH_AUTO);
    fc_form_offer(form, "creature.jump.height", is_high);
    fc_form_offer(form, "creature.jump.with", is_high);
    fc_form_offer(form, "creature.jump.squares_moved", is_high);
}
