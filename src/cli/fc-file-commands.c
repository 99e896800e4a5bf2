/* The commands that read a file. None of them writes one. */

#include "fc-cli.h"

#include "fc-file.h"
#include "fc-group.h"
#include "fc-import.h"
#include "fc-json.h"
#include "fc-party-text.h"
#include "fc-party.h"
#include "fc-result-text.h"
#include "fc-summary.h"
#include "fc-table.h"

#include <glib/gi18n.h>
#include <stdio.h>

static FcScene *load_for_every_creature(const char *path)
{
    g_autoptr(FcScene) scene = fc_cli_load(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) ids = scene ? fc_scene_creature_ids(scene) : NULL;
    if (!scene || fc_group_check_targets(scene, ids, &error))
        return g_steal_pointer(&scene);
    g_prefix_error(&error, "creatures: ");
    fc_file_prefix_error(&error, path);
    fc_cli_warn(error->message);
    return NULL;
}

FcExit fc_command_report(GOptionContext *context, char ***arguments)
{
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {FC_JSON_OPTION(&as_json), {0}};
    if (!fc_cli_parse(context, entries, arguments, 1, 1))
        return FC_EXIT_BAD_USAGE;
    g_autoptr(FcScene) scene = load_for_every_creature((*arguments)[1]);
    if (!scene)
        return FC_EXIT_BAD_INPUT;
    fc_cli_print_report(scene, as_json);
    return FC_EXIT_DONE;
}

static void print_result(const FcResult *result)
{
    g_autofree char *headline = fc_summary_headline(result->verdict);
    fc_cli_print(headline);
    for (guint i = 0; i < result->play->rolled->len; i++) {
        const FcRolled *rolled = &g_array_index(result->play->rolled, FcRolled, i);
        g_autofree char *heading = fc_roll_heading(result->play, rolled->roll, FALSE);
        g_autofree char *text = fc_rolled_text(rolled);
        (void)printf("  %s: %s\n", heading, text);
    }
    for (int subject = 0; subject < fc_ruling_n_subjects(result->play->ruling); subject++) {
        g_autofree char *fate = fc_fate_text(result, subject);
        (void)printf("  %s\n", fate);
    }
}

FcExit fc_command_roll(GOptionContext *context, char ***arguments)
{
    gint64 seed = g_random_int();
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, N_("Roll the same dice each time"), "N"}, {0}};
    if (!fc_cli_parse(context, entries, arguments, 1, 1))
        return FC_EXIT_BAD_USAGE;
    g_autoptr(FcScene) scene = load_for_every_creature((*arguments)[1]);
    if (!scene)
        return FC_EXIT_BAD_INPUT;

    g_autoptr(GPtrArray) ids = fc_scene_creature_ids(scene);
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)(seed ^ seed >> 32));
    g_autoptr(FcTurn) turn = fc_turn_new(scene, ids);
    fc_turn_roll_to_end(turn, random);
    for (int i = 0; i < fc_turn_n_results(turn); i++)
        print_result(fc_turn_get_result(turn, i));
    if (fc_turn_n_results(turn) == 0)
        fc_cli_print(_("Nobody is falling or jumping."));
    return FC_EXIT_DONE;
}

FcExit fc_command_party(GOptionContext *context, char ***arguments)
{
    g_autofree char *id = NULL;
    const GOptionEntry entries[] = {FC_CREATURE_OPTION(&id), {0}};
    if (!fc_cli_parse(context, entries, arguments, 1, 1))
        return FC_EXIT_BAD_USAGE;
    g_autoptr(FcScene) scene = fc_cli_load((*arguments)[1]);
    g_autoptr(FcVerdict) chosen =
        scene ? fc_cli_choose(scene, (*arguments)[1], id, FC_VERDICT_NONE) : NULL;
    if (!chosen)
        return FC_EXIT_BAD_INPUT;

    g_autoptr(GPtrArray) members = fc_party_check(chosen);
    g_autoptr(GPtrArray) rows = fc_party_table(members);
    g_autofree char *headline = fc_party_heading(chosen);
    g_autofree char *remarks = fc_party_remarks(members);
    g_autofree char *table = fc_table_text(rows);
    g_autofree char *answer = fc_party_answer(members);
    (void)printf("%s\n%s\n%s\n%s\n", headline, table, answer, remarks);
    return FC_EXIT_DONE;
}

static void print_imported(const FcImport *import, gboolean as_json)
{
    guint count = import->creatures->len;
    if (as_json)
        fc_cli_print("[");
    for (guint i = 0; i < count; i++) {
        const FcStats *stats = import->creatures->pdata[i];
        g_autofree char *text =
            as_json ? fc_json_print(fc_import_stats_object(stats), FALSE) : fc_stats_text(stats);
        (void)printf("%s%s%s%s\n", as_json ? "" : stats->name, as_json ? "" : ": ", text,
                     as_json && i + 1 < count ? "," : "");
    }
    if (as_json)
        fc_cli_print("]");
    else
        (void)printf(ngettext("Read %u creature from %s.\n", "Read %u creatures from %s.\n", count),
                     count, import->format);
}

FcExit fc_command_import(GOptionContext *context, char ***arguments)
{
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {FC_JSON_OPTION(&as_json), {0}};
    if (!fc_cli_parse(context, entries, arguments, 1, 1))
        return FC_EXIT_BAD_USAGE;
    g_autoptr(GError) error = NULL;
    g_autoptr(FcImport) import = fc_import_load((*arguments)[1], &error);
    if (!import)
        return fc_cli_fail(FC_EXIT_BAD_INPUT, error->message);

    for (guint i = 0; i < import->remarks->len; i++)
        fc_cli_warn(import->remarks->pdata[i]);
    if (import->creatures->len == 0) {
        fc_refuse(&error, _("no creature in it could be read"));
        fc_file_prefix_error(&error, (*arguments)[1]);
        return fc_cli_fail(FC_EXIT_BAD_INPUT, error->message);
    }
    print_imported(import, as_json);
    return FC_EXIT_DONE;
}
