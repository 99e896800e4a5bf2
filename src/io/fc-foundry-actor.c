#include "fc-foundry-actor.h"

#include "fc-plain-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_LEVEL 30
#define MAX_ITEMS 2000

typedef enum {
    MODE_MULTIPLY = 1,
    MODE_ADD,
    MODE_DOWNGRADE,
    MODE_UPGRADE,
    MODE_OVERRIDE,
} Mode;

JsonNode *fc_foundry_system(JsonNode *document)
{
    JsonNode *system = fc_json_member(document, "system");
    return system ? system : fc_json_member(document, "data");
}

static int whole_within(JsonNode *node, int min, int max)
{
    double number = fc_json_leading_number(node);
    return isnan(number) ? min : (int)CLAMP(number, min, max);
}

int fc_foundry_class_levels(JsonNode *class)
{
    return whole_within(fc_json_member(fc_foundry_system(class), "levels"), 0, MAX_LEVEL);
}

static gboolean is_in_use(JsonNode *item)
{
    JsonNode *system = fc_foundry_system(item);
    JsonNode *attunement = fc_json_member(system, "attunement");
    if (fc_json_member(system, "equipped") && !fc_json_is_true(fc_json_member(system, "equipped")))
        return FALSE;
    if (fc_json_is_word(attunement, "required"))
        return fc_json_is_true(fc_json_member(system, "attuned"));
    return fc_json_leading_number(attunement) != 1; /* the old code for "required, not attuned" */
}

static void add_changes(FcActor *actor, JsonNode *effect)
{
    if (fc_json_is_true(fc_json_member(effect, "disabled")) ||
        fc_json_is_word(fc_json_member(effect, "type"), "enchantment"))
        return;
    JsonNode *changes = fc_json_member(effect, "changes");
    g_ptr_array_extend_and_steal(
        actor->changes, fc_json_items(changes ? changes : fc_json_at(effect, "system.changes")));
}

static const char *origin_id(JsonNode *effect)
{
    const char *origin = fc_json_string(fc_json_member(effect, "origin"));
    return origin && strrchr(origin, '.') ? strrchr(origin, '.') + 1 : NULL;
}

/* Old versions copy an item's effects onto the actor, and then only that copy counts. */
static void collect_changes(FcActor *actor)
{
    g_autoptr(GPtrArray) own = fc_json_items(fc_json_member(actor->node, "effects"));
    g_autoptr(GHashTable) copied = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) unused = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < own->len; i++)
        if (origin_id(own->pdata[i]))
            g_hash_table_add(copied, (gpointer)origin_id(own->pdata[i]));

    for (guint i = 0; i < actor->items->len; i++) {
        JsonNode *item = actor->items->pdata[i];
        const char *id = fc_json_string(fc_json_member(item, "_id"));
        if (id && !is_in_use(item))
            g_hash_table_add(unused, (gpointer)id);
        if (!is_in_use(item) || (id && g_hash_table_contains(copied, id)))
            continue;
        g_autoptr(GPtrArray) effects = fc_json_items(fc_json_member(item, "effects"));
        for (guint e = 0; e < effects->len; e++)
            if (fc_json_is_true(fc_json_member(effects->pdata[e], "transfer")))
                add_changes(actor, effects->pdata[e]);
    }
    for (guint i = 0; i < own->len; i++)
        if (!origin_id(own->pdata[i]) || !g_hash_table_contains(unused, origin_id(own->pdata[i])))
            add_changes(actor, own->pdata[i]);
}

static Mode mode_of(JsonNode *change)
{
    static const char *const types[] = {"custom",    "multiply", "add",
                                        "downgrade", "upgrade",  "override"};
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (fc_json_is_word(fc_json_member(change, "type"), types[i]))
            return (Mode)i;
    return (Mode)whole_within(fc_json_member(change, "mode"), 0, MODE_OVERRIDE);
}

static int priority_of(JsonNode *change)
{
    JsonNode *priority = fc_json_member(change, "priority");
    return priority ? whole_within(priority, 0, G_MAXSHORT) : 10 * (int)mode_of(change);
}

static int compare_priorities(gconstpointer a, gconstpointer b)
{
    return priority_of(*(JsonNode *const *)a) - priority_of(*(JsonNode *const *)b);
}

FcActor fc_actor_open(FcEntry *entry, JsonNode *node)
{
    FcActor actor = {entry, node, fc_foundry_system(node),
                     fc_json_items(fc_json_member(node, "items")), g_ptr_array_new()};
    if (actor.items->len > MAX_ITEMS) {
        fc_entry_remark(entry, _("only its first %d items are read"), MAX_ITEMS);
        g_ptr_array_set_size(actor.items, MAX_ITEMS);
    }
    collect_changes(&actor);
    g_ptr_array_sort(actor.changes, compare_priorities);
    for (guint i = 0; i < actor.items->len; i++)
        if (fc_json_is_word(fc_json_member(actor.items->pdata[i], "type"), "class"))
            actor.level += fc_foundry_class_levels(actor.items->pdata[i]);
    int challenge = whole_within(fc_json_at(actor.system, "details.cr"), 0, MAX_LEVEL);
    actor.proficiency = (MAX(1, MAX(challenge, actor.level)) + 7) / 4;
    return actor;
}

void fc_actor_clear(FcActor *actor)
{
    g_ptr_array_unref(actor->items);
    g_ptr_array_unref(actor->changes);
}

/* Without an identifier of its own, a thing is known by its name in lower case, with dashes. */
static gboolean is_identified_as(JsonNode *identifier, JsonNode *name, const char *wanted)
{
    const char *text = fc_json_string(identifier);
    text = text && *text ? text : fc_json_string(name);
    g_autofree char *slug = g_strdelimit(g_ascii_strdown(text ? text : "", -1), " ", '-');
    return g_str_equal(slug, wanted);
}

JsonNode *fc_actor_find_class(const FcActor *actor, const char *identifier)
{
    for (guint i = 0; i < actor->items->len; i++) {
        JsonNode *item = actor->items->pdata[i];
        if (fc_json_is_word(fc_json_member(item, "type"), "class") &&
            is_identified_as(fc_json_member(fc_foundry_system(item), "identifier"),
                             fc_json_member(item, "name"), identifier))
            return item;
    }
    return NULL;
}

JsonNode *fc_foundry_scale(JsonNode *class, const char *identifier)
{
    g_autoptr(GPtrArray) advancements =
        fc_json_items(fc_json_member(fc_foundry_system(class), "advancement"));
    for (guint i = 0; i < advancements->len; i++) {
        JsonNode *table = advancements->pdata[i];
        if (!is_identified_as(fc_json_at(table, "configuration.identifier"),
                              fc_json_member(table, "title"), identifier))
            continue;
        for (int level = fc_foundry_class_levels(class); level > 0; level--)
            if (fc_json_atf(table, "configuration.scale.%d", level))
                return fc_json_atf(table, "configuration.scale.%d", level);
    }
    return NULL;
}

static double value_of_reference(const FcActor *actor, const char *reference)
{
    g_auto(GStrv) parts = g_strsplit(reference, ".", 4);
    guint count = g_strv_length(parts);
    if (g_str_equal(reference, "prof") || g_str_equal(reference, "attributes.prof"))
        return actor->proficiency;
    if (g_str_equal(reference, "details.level"))
        return actor->level;
    if (g_str_equal(reference, "attributes.movement.walk") ||
        g_str_equal(reference, "attributes.movement.speed"))
        return fc_length_to_feet(actor->entry->stats.speed);
    if (count >= 3 && g_str_equal(parts[0], "scale")) {
        JsonNode *step = fc_foundry_scale(fc_actor_find_class(actor, parts[1]), parts[2]);
        return step ? fc_json_leading_number(fc_json_member(step, "value")) : 0;
    }
    if (count == 3 && g_str_equal(parts[0], "classes") && g_str_equal(parts[2], "levels"))
        return fc_foundry_class_levels(fc_actor_find_class(actor, parts[1]));
    if (count == 3 && g_str_equal(parts[0], "abilities") && g_str_equal(parts[2], "mod"))
        return floor(
            (fc_json_leading_number(fc_json_atf(actor->system, "abilities.%s.value", parts[1])) -
             10) /
            2);
    return NAN;
}

/* Sums of numbers and references. Anything else, dice above all, is left out with a remark. */
double fc_actor_evaluate(const FcActor *actor, JsonNode *formula)
{
    const char *text = fc_json_string(formula);
    if (!text || fc_json_is_word(formula, ""))
        return fc_json_is_true(formula) && !fc_json_is_number(formula)
                   ? 1
                   : fc_json_leading_number(formula);
    if (fc_json_is_word(formula, "true") || fc_json_is_word(formula, "false"))
        return fc_json_is_true(formula);

    double sum = 0;
    for (const char *at = text; *at;) {
        int sign = 1;
        for (; *at && strchr("+- ", *at); at++)
            sign *= *at == '-' ? -1 : 1;
        g_autofree char *term = g_strndup(at, strcspn(at, *at == '@' ? "+ " : "+- "));
        char *end = term;
        double value =
            *term == '@' ? value_of_reference(actor, term + 1) : g_ascii_strtod(term, &end);
        if (!isfinite(value) || (*term != '@' && *end)) {
            g_autofree char *quoted = fc_excerpt(text);
            fc_entry_remark(actor->entry,
                            _("“%s” is not a fixed number, so only its fixed start counts"),
                            quoted);
            break;
        }
        sum += sign * value;
        at += strlen(term);
    }
    return sum;
}

static gboolean changes_path(JsonNode *change, const char *path)
{
    const char *key = fc_json_string(fc_json_member(change, "key"));
    if (key && (g_str_has_prefix(key, "system.") || g_str_has_prefix(key, "data.")))
        key = strchr(key, '.') + 1;
    return g_strcmp0(key, path) == 0;
}

static double after_effects(const FcActor *actor, const char *path, double value)
{
    for (guint i = 0; i < actor->changes->len; i++) {
        JsonNode *change = actor->changes->pdata[i];
        double by = changes_path(change, path)
                        ? fc_actor_evaluate(actor, fc_json_member(change, "value"))
                        : NAN;
        double base = isnan(value) ? 0 : value;
        const double results[] = {value, base * by, base + by, MIN(base, by), MAX(base, by), by};
        value = isnan(by) ? value : results[mode_of(change)];
    }
    return value;
}

double fc_actor_number(const FcActor *actor, double fallback, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *path = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    double stored = fc_actor_evaluate(actor, fc_json_at(actor->system, path));
    return after_effects(actor, path, isnan(stored) ? fallback : stored);
}

gboolean fc_actor_has_flag(const FcActor *actor, const char *flag)
{
    g_autofree char *path = g_strconcat("flags.dnd5e.", flag, NULL);
    return after_effects(actor, path, fc_json_is_true(fc_json_at(actor->node, path))) > 0;
}

gboolean fc_actor_set_holds(const FcActor *actor, const char *path, const char *word)
{
    g_autoptr(GPtrArray) stored = fc_json_items(fc_json_at(actor->system, path));
    g_autofree char *removal = g_strconcat("-", word, NULL);
    gboolean holds = FALSE;
    for (guint i = 0; i < stored->len; i++)
        holds |= fc_json_is_word(stored->pdata[i], word);
    for (guint i = 0; i < actor->changes->len; i++) {
        JsonNode *value = fc_json_member(actor->changes->pdata[i], "value");
        if (changes_path(actor->changes->pdata[i], path))
            holds = (holds || fc_json_is_word(value, word)) && !fc_json_is_word(value, removal);
    }
    return holds;
}
