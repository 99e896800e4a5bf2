#include "fc-cli.h"

#include "fc-config.h"
#include "fc-json.h"
#include "fc-plain-text.h"
#include "fc-report-json.h"
#include "fc-report-text.h"
#include "fc-scene-file.h"

#include <glib/gi18n.h>
#include <stdio.h>

void fc_cli_print(const char *line)
{
    (void)puts(line); /* main() checks the stream once, at the end */
}

void fc_cli_warn(const char *line)
{
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    g_autofree char *plain = fc_plain_line(valid);
    (void)fprintf(stderr, "fallcalc-cli: %s\n", plain);
}

FcExit fc_cli_fail(FcExit status, const char *message)
{
    fc_cli_warn(message);
    if (status == FC_EXIT_BAD_USAGE)
        (void)fprintf(stderr, _("Try “%s --help”.\n"), g_get_prgname());
    return status;
}

gboolean fc_cli_parse(GOptionContext *context, const GOptionEntry *entries, char ***arguments,
                      int least, int most)
{
    g_autoptr(GError) error = NULL;
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    if (g_option_context_parse_strv(context, arguments, &error)) {
        int count = (int)g_strv_length(*arguments) - 1;
        if (count < least || count > most)
            fc_refuse(&error, "%s",
                      count < least ? _("an argument is missing")
                                    : _("there are too many arguments"));
    }
    if (error)
        fc_cli_fail(FC_EXIT_BAD_USAGE, error->message);
    return !error;
}

FcScene *fc_cli_load(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    FcScene *scene = fc_scene_load(path, warnings, &error);
    if (!scene)
        fc_cli_warn(error->message);
    for (guint i = 0; scene && i < warnings->len; i++) {
        g_autofree char *line = g_strdup_printf("%s: %s", path, (char *)warnings->pdata[i]);
        fc_cli_warn(line);
    }
    return scene;
}

/* Entry by entry, so that a large report never has to fit in memory. */
void fc_cli_print_report(const FcScene *scene, gboolean as_json)
{
    int count = fc_scene_n_creatures(scene);
    if (as_json)
        fc_cli_print("{\"creatures\":[");
    for (int i = 0; i < count; i++) {
        g_autoptr(FcVerdict) verdict =
            fc_verdict_new(scene, fc_scene_creature(scene, i), FC_ODDS_EVERYONE);
        g_autofree char *text =
            as_json ? fc_json_print(fc_report_entry(verdict), FALSE) : fc_report_text(verdict);
        (void)printf("%s%s\n", text, i + 1 == count ? "" : as_json ? "," : "\n");
    }
    if (as_json)
        fc_cli_print("]}");
}

FcVerdict *fc_cli_choose(const FcScene *scene, const char *path, const char *id, FcVerdictKind kind)
{
    for (int i = 0; i < fc_scene_n_creatures(scene); i++) {
        const FcCreature *creature = fc_scene_creature(scene, i);
        if (id && !g_str_equal(id, creature->id))
            continue;
        g_autoptr(FcVerdict) verdict = fc_verdict_new_brief(scene, creature);
        if ((kind != FC_VERDICT_JUMP && verdict->kind == FC_VERDICT_FALL) ||
            (kind == FC_VERDICT_NONE && verdict->kind == FC_VERDICT_JUMP) ||
            (kind == FC_VERDICT_JUMP && fc_verdict_crosses_gap(verdict)))
            return g_steal_pointer(&verdict);
    }
    const char *lack = kind == FC_VERDICT_FALL   ? _("no such creature is falling")
                       : kind == FC_VERDICT_JUMP ? _("no such creature plans a jump across a gap")
                                                 : _("no such creature is falling or plans a jump");
    g_autofree char *message = g_strdup_printf("%s: creatures: %s", path, lack);
    fc_cli_warn(message);
    return NULL;
}
