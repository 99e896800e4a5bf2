#include "fc-rule-sets.h"

#include "fc-data-resources.h"
#include "fc-file.h"
#include "fc-record-file.h"

static const FcFormat format = {"fallcalc-rules", &fc_rule_set_schema};

static const FcChoice ids[FC_N_BUILT_IN_RULE_SETS + 1] = {
    {"next-fall"}, {"eor"}, {"srd-5.1"}, {"srd-5.2"}, {"4e"},
};

GBytes *fc_data_get(const char *name)
{
    g_autofree char *path = g_strconcat("/com/example/FallCalc/data/", name, NULL);
    return g_resource_lookup_data(fc_data_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static gboolean take_set(FcReader *reader, const FcListFormat *list, const void *record,
                         gpointer set, GError **error)
{
    *(FcRuleSet **)set = fc_record_share(&fc_rule_set_schema, record);
    return TRUE;
}

static FcRuleSet *read_rule_set(GBytes *bytes, GPtrArray *warnings, GError **error)
{
    FcRuleSet *set = NULL;
    fc_record_file_read(&format, bytes, warnings, take_set, &set, error);
    return set;
}

const FcRuleSet *fc_rule_set_built_in(int position)
{
    static FcRuleSet *sets[FC_N_BUILT_IN_RULE_SETS];
    if (g_once_init_enter(&sets[position])) {
        g_autofree char *name = g_strdup_printf("rules/%s.json", ids[position].id);
        g_autoptr(GBytes) bytes = fc_data_get(name);
        g_autoptr(GError) error = NULL;
        FcRuleSet *set = read_rule_set(bytes, NULL, &error);
        g_assert_no_error(error);
        g_once_init_leave(&sets[position], set);
    }
    return sets[position];
}

const FcRuleSet *fc_rule_set_find(const char *id, GError **error)
{
    FcField field = {.type = FC_FIELD_CHOICE, .choices = ids};
    FcValue value = {0};
    if (!fc_field_parse(&field, id, (FcNotation){0}, &value, error))
        return NULL;
    return fc_rule_set_built_in(value.number);
}

int fc_rule_set_position(const FcRuleSet *set)
{
    for (int i = 0; i < FC_N_BUILT_IN_RULE_SETS; i++)
        if (g_strcmp0(set->id, ids[i].id) == 0 &&
            fc_record_equal(&fc_rule_set_schema, set, fc_rule_set_built_in(i)))
            return i;
    return -1;
}

const FcRuleSet *fc_settings_own_rules(const FcSettings *settings)
{
    if (fc_rule_set_position(&settings->rules.fall) < 0)
        return &settings->rules.fall;
    return settings->own_rules.name ? &settings->own_rules : NULL;
}

void fc_settings_choose_rules(FcSettings *settings, const FcRuleSet *set)
{
    FcRuleSet chosen = *set;
    const FcRuleSet *own = fc_settings_own_rules(settings);
    if (fc_rule_set_position(set) < 0)
        fc_record_init(&fc_rule_set_schema, &settings->own_rules);
    else if (own == &settings->rules.fall)
        settings->own_rules = *own;
    settings->rules.fall = chosen;
}

GPtrArray *fc_settings_other_rules(const FcSettings *settings)
{
    GPtrArray *sets = g_ptr_array_new();
    int in_force = fc_rule_set_position(&settings->rules.fall);
    if (settings->own_rules.name)
        g_ptr_array_add(sets, (gpointer)&settings->own_rules);
    for (int i = 0; i < FC_N_BUILT_IN_RULE_SETS; i++)
        if (i != in_force)
            g_ptr_array_add(sets, (gpointer)fc_rule_set_built_in(i));
    return sets;
}

FcRuleSet *fc_rule_set_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) bytes = fc_file_read(path, FC_MAX_SCENE_BYTES, error);
    FcRuleSet *set = bytes ? read_rule_set(bytes, warnings, error) : NULL;
    if (!set)
        fc_file_prefix_error(error, path);
    return set;
}

gboolean fc_rule_set_save(const FcRuleSet *set, const char *path, GError **error)
{
    return fc_record_file_save(&format, set, NULL, path, error);
}
