#pragma once

#include "fc-rule-sets.h"
#include "fc-scene-file.h"
#include "fc-verdict.h"

#define assert_near(value, expected) g_assert_cmpfloat_with_epsilon(value, expected, 1e-9)
#define assert_chance(chance, expected) assert_near(fc_chance_value(chance), expected)
#define assert_holds(text, part) g_assert_cmpstr(strstr(text, part) ? (part) : (text), ==, part)

/* Tests write JSON with ' for ", which keeps it readable. */
GBytes *json_bytes(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* The format gives the scene's members, after "format" and "version". */
FcScene *scene_of(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* One creature above a block, with more members for the block, the stats and the creature. Each
 * of those is empty or starts with a comma. */
typedef struct {
    const char *rules;
    const char *size;
    double height;
    const char *ground;
    const char *stats;
    const char *creature;
} Fall;

FcVerdict *rule_on_fall(Fall fall);
FcVerdict *rule_on_first(const FcScene *scene);

/* Its first creature falls onto others or jumps; its options and stats vary widely. */
FcScene *random_scene(GRand *random);

char *saved_text(const FcScene *scene);

/* It goes to a file and comes back the same. */
void assert_survives_saving(const FcScene *scene);

char *read_data_file(const char *name);

/* In a folder of the running test's own. */
char *scratch_path(const char *name);

void init_tests(int *argc, char ***argv);
