/* A reason in the working. The engine states the figures, and the text layer words them. */
#pragma once

/* The comments name the figures that each note carries, in order. */
typedef enum {
    FC_NOTE_FEATHER_FALL,   /* floated, rest */
    FC_NOTE_SHORTENED,      /* by, leaving */
    FC_NOTE_TUMBLING_FLIER, /* by, leaving */
    FC_NOTE_SOFT_GROUND,    /* by, leaving */
    FC_NOTE_DEEP_WATER,     /* by, leaving */
    FC_NOTE_SHALLOW_WATER,  /* depth needed, distance */
    FC_NOTE_HARD_GROUND,    /* distance */
    FC_NOTE_ATTACK_FORGOES,
    FC_NOTE_WITHIN_SAFE,     /* safe distance */
    FC_NOTE_BEYOND_SAFE,     /* safe distance, distance */
    FC_NOTE_SAFE_SUBTRACTED, /* safe distance, leaving */
    FC_NOTE_DICE_RULE,       /* size */
    FC_NOTE_REACTION_USED,   /* reaction */
    FC_NOTE_REACTION_CLOSED, /* reaction, FcReactionBar */
    FC_NOTE_BELOW_TERMINAL,  /* terminal height */
    FC_NOTE_AT_TERMINAL,     /* terminal height */
    FC_NOTE_IMMUNE_AT_TERMINAL,
    FC_NOTE_PRONE_IMMUNE,
    FC_NOTE_NO_IMPACT_RULE,
    FC_NOTE_NO_DICE_NO_IMPACT,
    FC_NOTE_TINY_HITS_NOBODY,
    FC_NOTE_ONLY_TINY_UNDERNEATH,
    FC_NOTE_NO_GAP,
    FC_NOTE_RUNNING_START,
    FC_NOTE_STANDING_START, /* room before the edge */
    FC_NOTE_NO_SPEED_FOR_RUN_UP,
    FC_NOTE_MAGIC,              /* multiplier */
    FC_NOTE_ACROBATICS_INSTEAD, /* penalty */
    FC_NOTE_WITHIN_FREE_HEIGHT, /* rise, free height */
    FC_NOTE_ABOVE_FREE_HEIGHT,  /* rise, free height */
    FC_NOTE_GRAB_WITHIN_REACH,  /* reach */
    FC_NOTE_GRAB_ABOVE_REACH,   /* reach, excess */
    FC_NOTE_LIFT,               /* height, reach, lift */
    FC_NOTE_NO_LIFT_NEEDED,     /* height, reach */
    FC_NOTE_BEYOND_TABLE,
    FC_NOTE_MOVING_BONUS,
    FC_NOTE_RUNNING_RANGE,     /* distance */
    FC_NOTE_STANDING_RANGE,    /* distance */
    FC_NOTE_RUNNING_LIFT,      /* lift, greatest height */
    FC_NOTE_STANDING_LIFT,     /* lift, greatest height */
    FC_NOTE_GAP_TOO_LONG,      /* gap */
    FC_NOTE_RISE_NEEDS_CHECK,  /* rise */
    FC_NOTE_RISE_WITHIN_REACH, /* rise, reach */
    FC_NOTE_RISE_OUT_OF_REACH, /* rise, reach */
    FC_NOTE_BOTTOMLESS,
} FcNoteKind;

typedef enum {
    FC_BAR_NONE,
    FC_BAR_NOT_IN_RULES,
    FC_BAR_AT_ZERO_HP,
    FC_BAR_ATTACKING,
    FC_BAR_NOT_A_MONK,
    FC_BAR_TOO_HIGH,
    FC_BAR_NOT_WATER,
    FC_BAR_UNTRAINED,
} FcReactionBar;

typedef struct {
    FcNoteKind kind;
    int figures[3];

} FcNote;
