/* A ruling is a branching list of steps, written once by the rules in fc-fall.c, fc-impact.c and
 * the jump files. fc-odds.c computes it, fc-play.c plays it and fc-working.c words it.
 *
 * Each creature involved is a subject with one running figure, its damage. Subject 0 falls or
 * jumps. A target's damage starts as a copy of that of subject 0, so one roll feeds them all. */
#pragma once

#include "fc-block.h"
#include "fc-distribution.h"
#include "fc-note.h"
#include "fc-rules.h"

typedef enum {
    FC_ROLL_FALL_DAMAGE,
    FC_ROLL_WATER_CHECK,
    FC_ROLL_STEP_ASIDE,
    FC_ROLL_IMPACT_SAVE,
    FC_ROLL_IMPACT_DICE,
    FC_ROLL_LANDING_SAVE,
    FC_ROLL_LANDING_DIE,
    FC_ROLL_MARTIAL_ARTS,
    FC_ROLL_WATER_ENTRY,
    FC_ROLL_TUMBLE,
    FC_ROLL_HAZARD,
    FC_ROLL_TERMINAL_SAVE,
    FC_ROLL_JUMP,
    FC_ROLL_HOLD_ON,
    FC_ROLL_CLAMBER,
} FcRollName;

/* A d20 test where it has no dice. */
typedef struct {
    FcRollName name;
    int subject;
    FcDice dice;
    FcD20 d20;
} FcRoll;

typedef enum {
    FC_BAND_MADE,
    FC_BAND_MISSED, /* in a graded check, by up to 5 */
    FC_BAND_MISSED_BY_10,
    FC_BAND_MISSED_BY_MORE,
    FC_N_BANDS,
} FcBand;

typedef struct {
    FcRoll roll;
    int dc;
    int multiplier;
    gboolean graded;
    int second_dc;    /* met by the same d20, unmultiplied; or FC_UNSET */
    int second_bonus; /* on top of the roll's own */
} FcCheck;

/* max(0, rolls + bonus) / divisor, rounded down. */
typedef struct {
    FcRoll rolls[2];
    int n_rolls;
    int bonus;
    int divisor;
} FcAmount;

typedef enum {
    FC_SCALE_IMPACT,
    FC_SCALE_SPARED,
    FC_SCALE_SHARED,
    FC_SCALE_REACTION,
    FC_SCALE_IMMUNE,
    FC_SCALE_RESISTANT,
    FC_SCALE_VULNERABLE,
} FcScaleCause;

typedef enum {
    FC_OUTCOME_LAND, /* also a fall's landing, and a high jump that is made */
    FC_OUTCOME_PRONE,
    FC_OUTCOME_CLING,
    FC_OUTCOME_STUNNED,
    FC_OUTCOME_FALL,
    FC_OUTCOME_SHORT,
    FC_N_OUTCOMES,
} FcOutcome;

typedef enum {
    FC_STEP_NOTE,
    FC_STEP_CHECK,  /* runs the branch of its band */
    FC_STEP_DAMAGE, /* sets the damage to the roll */
    FC_STEP_SCALE,
    FC_STEP_ADD,
    FC_STEP_REDUCE, /* never below 0 */
    FC_STEP_TARGET, /* runs its body for another subject */
    FC_STEP_FALL,   /* its body is a fall inside a jump */
    FC_STEP_PRONE_IF_HURT,
    FC_STEP_PRONE,
    FC_STEP_DROP, /* to 0 hit points, whatever the damage */
    FC_STEP_OUTCOME,
    FC_STEP_CLIMB_UP,
} FcStepKind;

typedef struct FcStep FcStep;

typedef struct {
    FcStep *first;
    FcStep *last;
} FcSteps;

struct FcStep {
    FcStepKind kind;
    FcStep *next;
    FcSteps branches[FC_N_BANDS]; /* the first is also the body of a target or a fall */
    union {
        FcNote note;
        FcCheck check;
        FcRoll damage;
        struct {
            FcScale by;
            FcScaleCause cause;
        } scale;
        FcAmount amount;
        int target;
        struct {
            FcLength height;
            const FcBlock *onto;
            FcDice dice;
        } fall;
        FcOutcome outcome;
    };
};

/* Borrows its rules, creatures and blocks. */
typedef struct {
    const FcRules *rules;
    GPtrArray *subjects;
    FcSteps steps;
} FcRuling;

FcRuling *fc_ruling_new(const FcRules *rules, const FcCreature *actor);
void fc_ruling_free(FcRuling *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcRuling, fc_ruling_free)

int fc_ruling_add_subject(FcRuling *self, const FcCreature *creature);

static inline const FcCreature *fc_ruling_subject(const FcRuling *self, int subject)
{
    return g_ptr_array_index(self->subjects, subject);
}

static inline int fc_ruling_n_subjects(const FcRuling *self)
{
    return (int)self->subjects->len;
}

/* Every check step, in order, once for each subject and name of roll. */
GPtrArray *fc_ruling_list_checks(const FcRuling *self);

FcStep *fc_steps_add(FcSteps *steps, FcStepKind kind);
void fc_steps_add_note(FcSteps *steps, FcNote note); /* does nothing without steps */
FcStep *fc_steps_add_check(FcSteps *steps, FcRoll roll, int dc);
void fc_steps_add_scale(FcSteps *steps, FcScaleCause cause, int times, int over);
void fc_steps_add_dice(FcSteps *steps, FcStepKind add_or_reduce, FcRoll roll);
void fc_steps_add_defences(FcSteps *steps, const FcStats *stats);
void fc_steps_add_outcome(FcSteps *steps, FcOutcome outcome);
void fc_steps_clear(FcSteps *steps);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FcSteps, fc_steps_clear)

int fc_check_total(const FcCheck *check, int face);
FcBand fc_check_band(const FcCheck *check, int face);
FcChance fc_check_chance(const FcCheck *check, FcBand band);

/* 0 where no face makes it. */
int fc_check_lowest_face(const FcCheck *check);
