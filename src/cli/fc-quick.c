#include "fc-quick.h"

#include "fc-jump.h"
#include "fc-locale.h"
#include "fc-rule-sets.h"
#include "fc-terrain-edit.h"

#include <glib/gi18n.h>

#define LEDGE_LENGTH FC_FEET(50)

typedef struct {
    FcSettings settings;
    FcCreature creature;
    FcBlock ground;
    FcLength depth;
    FcLength gap;
    FcLength rise;
    FcLength drop;
    gboolean running;
    const char *unknown;
} Values;

#define VALUE(member) FC_FIELD(Values, member)

static const FcField fields[] = {
    {VALUE(settings), .type = FC_FIELD_RECORD, .record = &fc_settings_schema},
    {VALUE(creature), .type = FC_FIELD_RECORD, .record = &fc_creature_schema},
    {VALUE(ground), .type = FC_FIELD_RECORD, .record = &fc_block_schema},
    {VALUE(depth), N_("Depth of the water (default: 20 ft)"), FC_FIELD_LENGTH, 1, FC_FEET(10000),
     FC_FEET(20)},
    {VALUE(gap), N_("Width of the gap, for a long jump"), FC_FIELD_LENGTH, 0, FC_FEET(10000),
     FC_UNSET},
    {VALUE(rise), N_("How much higher the far side is"), FC_FIELD_LENGTH, FC_FEET(-10000),
     FC_FEET(10000)},
    {VALUE(drop), N_("Depth of the gap (default: bottomless)"), FC_FIELD_LENGTH, 1, FC_FEET(280000),
     FC_UNSET},
    {VALUE(running), N_("Start with room for a run-up"), FC_FIELD_SWITCH},
    {0},
};

static const FcSchema schema = {FC_SCHEMA(Values, fields)};

/* Options are named after the last part of their path, unless they give a name before a colon. */
static const struct {
    int kinds;
    const char *paths;
} groups[] = {
    {FC_QUICK_JUMP,
     "gap rise drop running high:creature.jump.height creature.jump.with "
     "creature.jump.squares_moved creature.jump.approach creature.jump.skill "
     "creature.jump.dc_adjust jump-rules:settings.rules.jump settings.rules.near_miss "
     "settings.rules.mercy settings.rules.acrobatics_penalty creature.stats.speed "
     "body-height:creature.stats.height creature.stats.jump_multiplier"},
    {FC_QUICK_FALL, "creature.descent creature.support settings.rules.impact"},
    {FC_QUICK_FALL | FC_QUICK_JUMP,
     "creature.stats.size creature.hp creature.stats.max_hp creature.temp_hp ground.surface depth "
     "ground.hazard creature.stats.name creature.stats.str creature.stats.dex creature.stats.con "
     "creature.stats.athletics creature.stats.acrobatics creature.stats.dex_save "
     "creature.stats.con_save creature.advantage creature.disadvantage creature.stats.defences "
     "creature.stats.prone_immune creature.stats.monk_level creature.stats.martial_arts_die "
     "creature.spend_ki creature.stats.trained_acrobatics creature.stats.fly_speed "
     "creature.stats.fall_shortened_by creature.reaction creature.feather_fall "
     "settings.rules.controlled_fall settings.rules.terminal_height settings.units"},
};

typedef struct {
    FcField field;
    char *name;
    char *description;
    char *text;
    gboolean on;
} Option;

struct FcQuick {
    GPtrArray *options;
    char *rules;
    FcRuleSet *own_rules;
    gboolean rules_are_a_file;
    Values values;
};

static void free_option(gpointer data)
{
    Option *option = data;
    g_free(option->name);
    g_free(option->description);
    g_free(option->text);
    g_free(option);
}

static Option *add_option(GOptionContext *context, const char *spec)
{
    static const char *const placeholders[] = {
        [FC_FIELD_WHOLE] = "N",
        [FC_FIELD_BONUS] = "N",
        [FC_FIELD_LENGTH] = N_("LENGTH"),
        [FC_FIELD_CHOICE] = N_("CHOICE"),
        [FC_FIELD_FLAGS] = N_("CHOICE,…"),
        [FC_FIELD_DICE] = N_("DICE"),
        [FC_FIELD_TEXT] = N_("TEXT"),
    };
    const char *colon = strchr(spec, ':');
    Option *option = g_new0(Option, 1);
    const FcField *field = &option->field;
    option->field = fc_schema_find(&schema, colon ? colon + 1 : spec);
    option->name = colon ? g_strndup(spec, (gsize)(colon - spec))
                         : g_strdelimit(g_strdup(field->name), "_", '-');
    g_autofree char *choices = field->choices ? fc_choices_list(field->choices) : NULL;
    option->description = g_strjoin(": ", _(field->label), choices, NULL);

    gboolean is_switch = field->type == FC_FIELD_SWITCH;
    const GOptionEntry entries[] = {{option->name, 0, 0,
                                     is_switch ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
                                     is_switch ? (gpointer)&option->on : &option->text,
                                     option->description, placeholders[field->type]},
                                    {0}};
    g_option_context_add_main_entries(context, entries, NULL);
    return option;
}

FcQuick *fc_quick_new(GOptionContext *context, int kinds)
{
    FcQuick *self = g_new0(FcQuick, 1);
    const GOptionEntry entries[] = {
        {"rules", 0, 0, G_OPTION_ARG_FILENAME, &self->rules,
         N_("Fall rules: next-fall, eor, srd-5.1, srd-5.2, 4e, or a file"), N_("RULES")},
        {0}};
    g_option_context_add_main_entries(context, entries, NULL);
    self->options = g_ptr_array_new_with_free_func(free_option);
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        g_auto(GStrv) specs = g_strsplit(groups[i].paths, " ", -1);
        for (char **spec = specs; *spec && groups[i].kinds & kinds; spec++)
            g_ptr_array_add(self->options, add_option(context, *spec));
    }
    return self;
}

void fc_quick_free(FcQuick *self)
{
    g_ptr_array_unref(self->options);
    g_clear_pointer(&self->own_rules, fc_record_unref);
    g_free(self->rules);
    g_free(self);
}

gboolean fc_quick_any_given(const FcQuick *self)
{
    gboolean given = self->rules != NULL;
    for (guint i = 0; i < self->options->len; i++)
        given |=
            ((Option *)self->options->pdata[i])->text || ((Option *)self->options->pdata[i])->on;
    return given;
}

static gboolean set_from_text(FcQuick *self, const FcField *field, const char *text, GError **error)
{
    FcValue value = {0};
    if (!g_utf8_validate(text, -1, NULL))
        return fc_refuse(error, _("it is not UTF-8 text"));
    if (!fc_field_parse(field, text, fc_locale_notation(self->values.settings.units), &value,
                        error))
        return FALSE;
    fc_field_set(field, &self->values, value);
    return TRUE;
}

static gboolean read_rules(FcQuick *self, GError **error)
{
    g_autofree char *id = self->rules ? g_utf8_make_valid(self->rules, -1) : NULL;
    const FcRuleSet *set = id ? fc_rule_set_find(id, NULL) : fc_rule_set_built_in(0);
    self->rules_are_a_file = !set && g_file_test(self->rules, G_FILE_TEST_EXISTS);
    if (self->rules_are_a_file)
        set = self->own_rules = fc_rule_set_load(self->rules, NULL, error);
    else if (!set)
        fc_rule_set_find(id, error);
    if (set)
        self->values.settings.rules.fall = *set;
    else
        g_prefix_error(error, "--rules: ");
    return set != NULL;
}

static gboolean read_options(FcQuick *self, GError **error)
{
    FcCreature *creature = &self->values.creature;
    fc_record_init(&schema, &self->values);
    int usual_hp = creature->stats.max_hp;
    creature->id = "creature";
    creature->stats.name = _("The creature");
    creature->stats.max_hp = FC_UNSET;

    /* Last to first, because the units, which come last, say what a bare length means. */
    for (guint i = self->options->len; i-- > 0;) {
        const Option *option = self->options->pdata[i];
        const char *text = option->on ? "true" : option->text;
        if (text && !set_from_text(self, &option->field, text, error)) {
            g_prefix_error(error, "--%s: ", option->name);
            return FALSE;
        }
    }
    if (creature->stats.max_hp == FC_UNSET)
        creature->stats.max_hp = creature->hp > 0 ? creature->hp : usual_hp;

    return read_rules(self, error);
}

static void add_block(FcScene *scene, const FcBlock *model, const char *id, FcBox box)
{
    FcBlock block = fc_block_with_box(model, box);
    block.id = id;
    fc_scene_put_block(scene, &block);
}

static FcScene *new_scene(const Values *values)
{
    FcScene *scene = fc_scene_new(&values->settings.rules.fall);
    fc_scene_set_settings(scene, &values->settings);
    fc_scene_put_creature(scene, &values->creature);
    return scene;
}

FcScene *fc_quick_fall(FcQuick *self, const char *height, GError **error)
{
    FcField field = fc_schema_find(&schema, "creature.y");
    field.min = 0;
    if (!read_options(self, error))
        return NULL;
    if (!set_from_text(self, &field, height, error)) {
        g_prefix_error(error, "%s: ", _("Height"));
        return NULL;
    }
    FcScene *scene = new_scene(&self->values);
    add_block(scene, &self->values.ground, "ground",
              (FcBox){-LEDGE_LENGTH, LEDGE_LENGTH, -self->values.depth, 0});
    return scene;
}

FcScene *fc_quick_jump(FcQuick *self, const char *gap, GError **error)
{
    Values *values = &self->values;
    FcJumpPlan *plan = &values->creature.jump;
    FcField gap_field = fc_schema_find(&schema, "gap");
    if (!read_options(self, error) ||
        (gap && values->gap == FC_UNSET && !set_from_text(self, &gap_field, gap, error)))
        return NULL;
    if ((values->gap == FC_UNSET) == (plan->height == FC_UNSET)) {
        fc_refuse(error, _("give either --gap, for a long jump, or --high, for a high jump"));
        return NULL;
    }
    plan->kind = values->gap == FC_UNSET ? FC_JUMP_HIGH : FC_JUMP_LONG;
    plan->to = "far";
    values->creature.x = -FC_SQUARE / 2 - (values->running ? FC_RUN_UP_SQUARES * FC_SQUARE : 0);

    FcScene *scene = new_scene(values);
    FcBlock stone;
    fc_record_init(&fc_block_schema, &stone);
    FcLength base = MIN(0, values->rise) - FC_SQUARE;
    add_block(scene, &stone, "near", (FcBox){-LEDGE_LENGTH, 0, base, 0});
    if (plan->kind == FC_JUMP_LONG)
        add_block(scene, &stone, "far",
                  (FcBox){values->gap, values->gap + LEDGE_LENGTH, base, values->rise});
    if (values->gap > 0 && values->drop != FC_UNSET)
        add_block(scene, &values->ground, "floor",
                  (FcBox){1, values->gap - 1, -values->drop - values->depth, -values->drop});
    return scene;
}

gboolean fc_quick_blames_file(const FcQuick *self)
{
    return self->rules_are_a_file && !self->own_rules;
}
