/* A Foundry VTT actor's values as its sheet would show them. The file stores them without the
 * actor's active effects, and many as formulas. */
#pragma once

#include "fc-import-entry.h"

typedef struct {
    FcEntry *entry;
    JsonNode *node;
    JsonNode *system;
    GPtrArray *items;
    GPtrArray *changes; /* of the effects in force */
    int level;
    int proficiency;
} FcActor;

/* "system", or "data" before dnd5e 2.0. */
JsonNode *fc_foundry_system(JsonNode *document);

FcActor fc_actor_open(FcEntry *entry, JsonNode *node);
void fc_actor_clear(FcActor *actor);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FcActor, fc_actor_clear)

/* The value at a path inside "system", or else the fallback, after effects. */
double fc_actor_number(const FcActor *actor, double fallback, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* The value of a formula, or NAN where there is none. */
double fc_actor_evaluate(const FcActor *actor, JsonNode *formula);

gboolean fc_actor_has_flag(const FcActor *actor, const char *flag);

/* Whether the set at the path holds the word, after effects. */
gboolean fc_actor_set_holds(const FcActor *actor, const char *path, const char *word);

JsonNode *fc_actor_find_class(const FcActor *actor, const char *identifier);
int fc_foundry_class_levels(JsonNode *class);

/* The entry of a class's table, such as the monk's "die", for the class's level. */
JsonNode *fc_foundry_scale(JsonNode *class, const char *identifier);
