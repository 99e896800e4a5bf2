/* The commands that need no file. */

#include "fc-cli.h"

#include "fc-party-text.h"
#include "fc-party.h"
#include "fc-quick.h"
#include "fc-solver.h"

#include <glib/gi18n.h>

static FcExit report_on_options(GOptionContext *context, char ***arguments, FcQuickKind kind)
{
    gboolean as_json = FALSE;
    const GOptionEntry entries[] = {FC_JSON_OPTION(&as_json), {0}};
    g_autoptr(FcQuick) quick = fc_quick_new(context, kind);
    int n_arguments = kind == FC_QUICK_FALL ? 1 : 0;
    if (!fc_cli_parse(context, entries, arguments, n_arguments, n_arguments))
        return FC_EXIT_BAD_USAGE;

    g_autoptr(GError) error = NULL;
    g_autoptr(FcScene) scene = kind == FC_QUICK_FALL ? fc_quick_fall(quick, (*arguments)[1], &error)
                                                     : fc_quick_jump(quick, NULL, &error);
    if (!scene)
        return fc_cli_fail(fc_quick_blames_file(quick) ? FC_EXIT_BAD_INPUT : FC_EXIT_BAD_USAGE,
                           error->message);
    fc_cli_print_report(scene, as_json);
    return FC_EXIT_DONE;
}

FcExit fc_command_fall(GOptionContext *context, char ***arguments)
{
    return report_on_options(context, arguments, FC_QUICK_FALL);
}

FcExit fc_command_jump(GOptionContext *context, char ***arguments)
{
    return report_on_options(context, arguments, FC_QUICK_JUMP);
}

FcExit fc_command_solve(GOptionContext *context, char ***arguments)
{
    double percent = G_MAXDOUBLE;
    gboolean deaths = FALSE;
    g_autofree char *id = NULL;
    const GOptionEntry entries[] = {
        {"chance", 0, 0, G_OPTION_ARG_DOUBLE, &percent,
         N_("The most that anyone drops (default: 25), or the least "
            "that each gets across (default: 60)"),
         N_("PERCENT")},
        {"deaths", 0, 0, G_OPTION_ARG_NONE, &deaths,
         N_("For a pit, limit the chance that anyone is killed, by default to 1"), NULL},
        FC_CREATURE_OPTION(&id),
        {0}};
    g_autoptr(FcQuick) quick = fc_quick_new(context, FC_QUICK_FALL | FC_QUICK_JUMP);
    if (!fc_cli_parse(context, entries, arguments, 1, 2))
        return FC_EXIT_BAD_USAGE;
    const char *path = (*arguments)[2];
    gboolean is_pit = g_str_equal((*arguments)[1], "pit");
    if (percent == G_MAXDOUBLE)
        percent = deaths ? FC_USUAL_RISK_OF_DEATH : is_pit ? FC_USUAL_RISK : FC_USUAL_SUCCESS;
    if (!is_pit && !g_str_equal((*arguments)[1], "gap"))
        return fc_cli_fail(FC_EXIT_BAD_USAGE, _("solve for a “pit” or a “gap”"));
    if (deaths && !is_pit)
        return fc_cli_fail(FC_EXIT_BAD_USAGE, _("--deaths is for a pit"));
    if (!(percent >= 0 && percent <= 100))
        return fc_cli_fail(FC_EXIT_BAD_USAGE, _("--chance must be from 0 to 100"));
    if (path && fc_quick_any_given(quick))
        return fc_cli_fail(FC_EXIT_BAD_USAGE,
                           _("describe the creature by a file or by options, not both"));

    g_autoptr(GError) error = NULL;
    g_autoptr(FcScene) scene = path     ? fc_cli_load(path)
                               : is_pit ? fc_quick_fall(quick, "10 ft", &error)
                                        : fc_quick_jump(quick, "20 ft", &error);
    if (error)
        return fc_cli_fail(fc_quick_blames_file(quick) ? FC_EXIT_BAD_INPUT : FC_EXIT_BAD_USAGE,
                           error->message);
    g_autoptr(FcVerdict) chosen = scene ? fc_cli_choose(scene, path ? path : "-", id,
                                                        is_pit ? FC_VERDICT_FALL : FC_VERDICT_JUMP)
                                        : NULL;
    if (!chosen)
        return FC_EXIT_BAD_INPUT;

    g_autoptr(GPtrArray) members = fc_party_check(chosen);
    FcGoal goal = {percent / 100, deaths ? FC_PERIL_DEATH : FC_PERIL_DROP};
    g_autofree char *answer = fc_solution_text(members, goal.peril, fc_solve(members, goal));
    fc_cli_print(answer);
    return FC_EXIT_DONE;
}
