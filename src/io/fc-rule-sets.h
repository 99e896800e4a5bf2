/* The built-in rule sets, and rule sets as files of their own. */
#pragma once

#include "fc-scene.h"

#define FC_N_BUILT_IN_RULE_SETS 5

/* The first is the default. They last as long as the program. */
const FcRuleSet *fc_rule_set_built_in(int position);
const FcRuleSet *fc_rule_set_find(const char *id, GError **error);

/* Among the built-in ones, or -1 for a GM's own. */
int fc_rule_set_position(const FcRuleSet *set);

/* The GM's own set in a scene, in force or not; or NULL. */
const FcRuleSet *fc_settings_own_rules(const FcSettings *settings);

/* Puts a set in force. A built-in one moves the GM's own aside, where it is kept. */
void fc_settings_choose_rules(FcSettings *settings, const FcRuleSet *set);

/* Every set that the scene knows but the one in force. */
GPtrArray *fc_settings_other_rules(const FcSettings *settings);

/* Returns a shared record. */
FcRuleSet *fc_rule_set_load(const char *path, GPtrArray *warnings, GError **error);
gboolean fc_rule_set_save(const FcRuleSet *set, const char *path, GError **error);

/* A file of data/, which is built into the program. */
GBytes *fc_data_get(const char *name);
