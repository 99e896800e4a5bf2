#include "fc-cli.h"

#include "fc-config.h"
#include "fc-locale.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static const struct {
    const char *name;
    const char *arguments;
    const char *summary;
    FcCommand run;
} commands[] = {
    {"report", N_("FILE"), N_("Rule on every creature in a scene"), fc_command_report},
    {"fall", N_("HEIGHT"), N_("Rule on one fall"), fc_command_fall},
    {"jump", "", N_("Rule on one long jump (--gap) or high jump (--high)"), fc_command_jump},
    {"roll", N_("FILE"), N_("Roll every fall and jump in a scene, changing nothing"),
     fc_command_roll},
    {"party", N_("FILE"), N_("Try one fall or jump for each member of the party"),
     fc_command_party},
    {"solve", N_("pit|gap [FILE]"), N_("Find the deepest pit or the widest gap for a given risk"),
     fc_command_solve},
    {"import", N_("FILE"), N_("Read creatures from another tool’s file"), fc_command_import},
};

static void print_help(void)
{
    fc_cli_print(_("Usage: fallcalc-cli COMMAND [OPTION…]\n\nFall damage and jump odds for "
                   "tabletop games.\n"));
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        (void)printf("  %-6s %-16s %s\n", commands[i].name,
                     *commands[i].arguments ? _(commands[i].arguments) : "",
                     _(commands[i].summary));
    fc_cli_print(_("\n“fallcalc-cli COMMAND --help” lists a command’s options, and “fallcalc-cli "
                   "--version” prints the version."));
}

static FcExit run(char **argv)
{
    if (!argv[1])
        return fc_cli_fail(FC_EXIT_BAD_USAGE, _("a command is missing"));
    if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h")) {
        print_help();
        return FC_EXIT_DONE;
    }
    if (g_str_equal(argv[1], "--version")) {
        fc_cli_print("fallcalc-cli " FC_VERSION);
        return FC_EXIT_DONE;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (!g_str_equal(argv[1], commands[i].name))
            continue;
        g_autofree char *program = g_strconcat("fallcalc-cli ", argv[1], NULL);
        g_autoptr(GOptionContext) context =
            g_option_context_new(*commands[i].arguments ? _(commands[i].arguments) : NULL);
        g_auto(GStrv) arguments = g_strdupv(argv + 1);
        g_set_prgname(program);
        g_option_context_set_summary(context, _(commands[i].summary));
        return commands[i].run(context, &arguments);
    }
    g_autofree char *message = g_strdup_printf(_("there is no command “%s”"), argv[1]);
    return fc_cli_fail(FC_EXIT_BAD_USAGE, message);
}

int main(int argc, char **argv)
{
    fc_locale_init();
    FcExit status = run(argv);
    if (fflush(stdout) != 0 || ferror(stdout))
        return fc_cli_fail(FC_EXIT_BAD_INPUT, g_strerror(errno));
    return status;
}
