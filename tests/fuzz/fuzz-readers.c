/* libFuzzer's entry point. FALLCALC_READER names the reader; build-aux/fuzz runs it. */

#include "fc-error.h"
#include "fc-import.h"
#include "fc-json-file.h"
#include "fc-report-text.h"
#include "fc-scene-file.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

/* json-glib must take whatever the guard lets through, whole or an item at a time. */
static void fuzz_json(GBytes *bytes)
{
    static const char *const lists[] = {"creatures", "results", FC_ROOT_LIST, NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(FcJsonFile) file = fc_json_file_open(bytes, lists, &error);
    g_assert_true(file || error->domain == FC_ERROR);
    for (const char *const *list = lists; file && *list; list++) {
        for (guint i = 0; i < fc_json_file_n_items(file, *list); i++) {
            g_autoptr(JsonNode) item = fc_json_file_parse_item(file, *list, i, NULL);
            g_assert_nonnull(item);
        }
    }
    if (!file || !JSON_NODE_HOLDS_OBJECT(file->root))
        return;
    g_autofree char *text = fc_json_print(json_node_dup_object(file->root), FALSE);
    g_autoptr(JsonNode) again = fc_json_parse(text, NULL);
    g_assert_nonnull(again);
}

/* Whatever opens must also be ruled on, and survive being saved. */
static void fuzz_scene(GBytes *bytes)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(FcScene) scene = fc_scene_read(bytes, warnings, &error);
    if (!scene) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        return;
    }
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        g_autoptr(FcVerdict) verdict =
            fc_verdict_new(scene, fc_scene_creature(scene, i), FC_ODDS_EVERYONE);
        g_autofree char *report = fc_report_text(verdict);
        g_assert_true(g_utf8_validate(report, -1, NULL));
    }
    const char *path = g_getenv("FALLCALC_SCRATCH_FILE");
    g_assert_true(fc_scene_save(scene, path, NULL));
    g_autoptr(FcScene) again = fc_scene_load(path, NULL, &error);
    g_assert_no_error(error);
    g_assert_true(fc_scene_equal(scene, again));
}

static void fuzz_import(GBytes *bytes)
{
    g_autoptr(FcImport) import = fc_import_read(bytes, NULL);
    for (guint i = 0; import && i < import->creatures->len; i++) {
        for (const FcField *field = fc_stats_schema.fields; field->name; field++) {
            int number = fc_field_get(field, import->creatures->pdata[i]).number;
            if (field->type <= FC_FIELD_LENGTH && number != field->fallback)
                g_assert_true(fc_field_check(field, number, FC_UNITS_FEET, NULL));
        }
    }
}

static void fuzz_length(const char *text)
{
    static const FcNotation notations[] = {
        {FC_UNITS_FEET, 0}, {FC_UNITS_FEET, '.'}, {FC_UNITS_METRES, ','}};
    for (size_t i = 0; i < G_N_ELEMENTS(notations); i++) {
        FcLength length = 0;
        FcLength again = 0;
        if (!fc_length_parse(text, notations[i], &length, NULL))
            continue;
        g_assert_true(fc_length_parse(fc_length_text(length, FC_UNITS_FEET).text, notations[0],
                                      &again, NULL));
        g_assert_cmpint(ABS(again - length), <=, 1);
    }
}

static void fuzz_dice(const char *text)
{
    const FcDice limit = {FC_MAX_POOL, FC_MAX_SIDES, 99};
    FcDice dice = {0};
    FcDice again = {0};
    if (!fc_dice_parse(text, limit, &dice, NULL))
        return;
    g_assert_true(fc_dice_parse(fc_dice_text(dice).text, limit, &again, NULL));
    g_assert_cmpmem(&dice, sizeof dice, &again, sizeof again);
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    const char *reader = g_getenv("FALLCALC_READER");
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autofree char *text = g_utf8_make_valid((const char *)data, (gssize)size);
    if (g_strcmp0(reader, "json") == 0)
        fuzz_json(bytes);
    else if (g_strcmp0(reader, "import") == 0)
        fuzz_import(bytes);
    else if (g_strcmp0(reader, "length") == 0)
        fuzz_length(text);
    else if (g_strcmp0(reader, "dice") == 0)
        fuzz_dice(text);
    else
        fuzz_scene(bytes);
    return 0;
}
