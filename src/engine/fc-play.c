#include "fc-play.h"

#include "fc-error.h"

#include <glib/gi18n.h>

typedef struct {
    const FcStep *step;
    int subject;
} Frame;

static Frame *top_frame(const FcPlay *self)
{
    return &g_array_index(self->frames, Frame, self->frames->len - 1);
}

static void enter_steps(FcPlay *self, const FcSteps *steps, int subject)
{
    Frame frame = {steps->first, subject};
    g_array_append_val(self->frames, frame);
}

static const FcRoll *roll_wanted_by(const FcStep *step, int rolls_taken)
{
    if (step->kind == FC_STEP_CHECK && rolls_taken == 0)
        return &step->check.roll;
    if (step->kind == FC_STEP_DAMAGE && rolls_taken == 0 && step->damage.dice.count)
        return &step->damage;
    if ((step->kind == FC_STEP_ADD || step->kind == FC_STEP_REDUCE) &&
        rolls_taken < step->amount.n_rolls)
        return &step->amount.rolls[rolls_taken];
    return NULL;
}

static int amount_of(const FcAmount *amount, int rolled)
{
    return fc_scale_apply((FcScale){amount->bonus, 1, amount->divisor}, rolled);
}

static void take_step(FcPlay *self, const FcStep *step, int subject, int rolled)
{
    FcFate *fate = &self->fates[subject];
    switch (step->kind) {
    case FC_STEP_NOTE:
        if (step->note.kind == FC_NOTE_REACTION_USED)
            fate->reaction = (FcReaction)step->note.figures[0];
        break;
    case FC_STEP_CHECK: {
        FcBand band = fc_check_band(&step->check, rolled - step->check.roll.d20.bonus);
        enter_steps(self, &step->branches[band], subject);
        break;
    }
    case FC_STEP_DAMAGE:
        fate->damage = rolled;
        break;
    case FC_STEP_SCALE:
        fate->causes |= (fate->damage > 0) << step->scale.cause;
        fate->damage = fc_scale_apply(step->scale.by, fate->damage);
        break;
    case FC_STEP_ADD:
        fate->damage += amount_of(&step->amount, rolled);
        break;
    case FC_STEP_REDUCE:
        fate->damage -= MIN(fate->damage, amount_of(&step->amount, rolled));
        break;
    case FC_STEP_TARGET:
        self->fates[step->target].damage = fate->damage;
        enter_steps(self, &step->branches[0], step->target);
        break;
    case FC_STEP_FALL:
        enter_steps(self, &step->branches[0], subject);
        break;
    case FC_STEP_PRONE_IF_HURT:
        fate->prone |= fate->damage > 0;
        break;
    case FC_STEP_PRONE:
        fate->prone = TRUE;
        break;
    case FC_STEP_DROP:
        fate->dropped = TRUE;
        break;
    case FC_STEP_OUTCOME:
        self->outcome = step->outcome;
        break;
    case FC_STEP_CLIMB_UP:
        self->climbed_up = TRUE;
        break;
    }
}

static void settle_hit_points(FcPlay *self)
{
    for (int subject = 0; subject < fc_ruling_n_subjects(self->ruling); subject++) {
        const FcCreature *creature = fc_ruling_subject(self->ruling, subject);
        FcFate *fate = &self->fates[subject];
        int to_drop = fate->dropped ? 0 : fc_creature_damage_to_drop(creature);
        fate->temp_hp = MAX(0, creature->temp_hp - fate->damage);
        fate->hp = CLAMP(to_drop - fate->damage, 0, fc_creature_hp(creature));
        fate->killed = fate->damage >= fc_rules_damage_to_kill(self->ruling->rules, creature);
    }
}

static void run_until_roll(FcPlay *self)
{
    while (self->frames->len > 0) {
        Frame frame = *top_frame(self);
        if (!frame.step) {
            g_array_set_size(self->frames, self->frames->len - 1);
            continue;
        }
        if (roll_wanted_by(frame.step, self->rolls_taken))
            return;
        top_frame(self)->step = frame.step->next;
        take_step(self, frame.step, frame.subject, self->sum);
        self->rolls_taken = 0;
        self->sum = 0;
    }
    settle_hit_points(self);
}

FcPlay *fc_play_new(const FcRuling *ruling)
{
    FcPlay *self = g_new0(FcPlay, 1);
    self->ruling = ruling;
    self->rolled = g_array_new(FALSE, FALSE, sizeof(FcRolled));
    self->fates = g_new0(FcFate, ruling->subjects->len);
    self->frames = g_array_new(FALSE, FALSE, sizeof(Frame));
    enter_steps(self, &ruling->steps, 0);
    run_until_roll(self);
    return self;
}

void fc_play_free(FcPlay *self)
{
    g_array_unref(self->rolled);
    g_array_unref(self->frames);
    g_free(self->fates);
    g_free(self);
}

const FcRoll *fc_play_next_roll(const FcPlay *self)
{
    return self->frames->len ? roll_wanted_by(top_frame(self)->step, self->rolls_taken) : NULL;
}

const FcCheck *fc_play_next_check(const FcPlay *self)
{
    const FcStep *step = self->frames->len ? top_frame(self)->step : NULL;
    return step && step->kind == FC_STEP_CHECK ? &step->check : NULL;
}

void fc_roll_range(const FcRoll *roll, int *min, int *max)
{
    *min = roll->dice.count ? fc_dice_min(roll->dice) : 1;
    *max = roll->dice.count ? fc_dice_max(roll->dice) : FC_D20_FACES;
}

static void record(FcPlay *self, FcRolled *rolled)
{
    rolled->check = fc_play_next_check(self);
    g_array_append_vals(self->rolled, rolled, 1);
    self->sum += rolled->value + (rolled->roll->dice.count ? 0 : rolled->roll->d20.bonus);
    self->rolls_taken++;
    run_until_roll(self);
}

gboolean fc_play_enter(FcPlay *self, int value, GError **error)
{
    FcRolled rolled = {.roll = fc_play_next_roll(self), .value = value};
    g_return_val_if_fail(rolled.roll, FALSE);
    int min = 0;
    int max = 0;
    fc_roll_range(rolled.roll, &min, &max);
    if (value < min || value > max)
        return fc_refuse(error, _("%s cannot give %d, only %d to %d"),
                         rolled.roll->dice.count ? fc_dice_text(rolled.roll->dice).text : "d20",
                         value, min, max);
    record(self, &rolled);
    return TRUE;
}

static FcDice dice_of(const FcRoll *roll)
{
    return roll->dice.count ? roll->dice
                            : (FcDice){roll->d20.edge == FC_EDGE_NONE ? 1 : 2, FC_D20_FACES, 0};
}

/* Folds one more die into a roll's value, which starts at 0. */
static int with_face(const FcRoll *roll, int value, int face)
{
    if (roll->dice.count || value == 0)
        return value + face;
    return roll->d20.edge == FC_EDGE_ADVANTAGE ? MAX(value, face) : MIN(value, face);
}

gboolean fc_roll_parse(const FcRoll *roll, const char *text, int *value, GError **error)
{
    const FcField whole = {.type = FC_FIELD_WHOLE, .min = -G_MAXINT, .max = G_MAXINT};
    FcDice dice = dice_of(roll);
    FcValue number = {0};
    if (fc_field_parse(&whole, text, (FcNotation){0}, &number, NULL)) {
        *value = number.number;
        return TRUE;
    }
    g_auto(GStrv) words = g_strsplit_set(text, " +,", -1);
    int count = 0;
    *value = 0;
    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        if (!fc_field_parse(&whole, *word, (FcNotation){0}, &number, error))
            return FALSE;
        if (number.number < 1 || number.number > dice.sides)
            return fc_refuse(error, _("A d%d cannot show %d"), dice.sides, number.number);
        *value = with_face(roll, *value, number.number);
        count++;
    }
    *value += dice.bonus;
    return count == dice.count ||
           fc_refuse(error, _("Type the total, or each die of %s"), fc_dice_text(dice).text);
}

void fc_play_roll(FcPlay *self, GRand *random)
{
    FcRolled rolled = {.roll = fc_play_next_roll(self)};
    g_return_if_fail(rolled.roll);
    FcDice dice = dice_of(rolled.roll);
    rolled.n_faces = dice.count <= FC_MAX_SHOWN_DICE ? dice.count : 0;
    for (int i = 0; i < dice.count; i++) {
        int face = g_rand_int_range(random, 1, dice.sides + 1);
        rolled.value = with_face(rolled.roll, rolled.value, face);
        if (i < rolled.n_faces)
            rolled.faces[i] = (guint8)face;
    }
    rolled.value += dice.bonus;
    record(self, &rolled);
}
