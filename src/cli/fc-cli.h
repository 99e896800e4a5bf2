#pragma once

#include "fc-verdict.h"

typedef enum {
    FC_EXIT_DONE,
    FC_EXIT_BAD_INPUT,
    FC_EXIT_BAD_USAGE,
} FcExit;

#define FC_JSON_OPTION(flag)                                                                       \
    {                                                                                              \
        "json", 0, 0, G_OPTION_ARG_NONE, (flag), N_("Print JSON"), NULL                            \
    }
#define FC_CREATURE_OPTION(id)                                                                     \
    {                                                                                              \
        "creature", 0, 0, G_OPTION_ARG_FILENAME, (id),                                             \
            N_("Whose fall or jump (default: the first)"), "ID"                                    \
    }

/* The arguments start with the command's own name. The context has its usage line. */
typedef FcExit (*FcCommand)(GOptionContext *context, char ***arguments);

FcExit fc_command_report(GOptionContext *context, char ***arguments);
FcExit fc_command_roll(GOptionContext *context, char ***arguments);
FcExit fc_command_party(GOptionContext *context, char ***arguments);
FcExit fc_command_import(GOptionContext *context, char ***arguments);
FcExit fc_command_fall(GOptionContext *context, char ***arguments);
FcExit fc_command_jump(GOptionContext *context, char ***arguments);
FcExit fc_command_solve(GOptionContext *context, char ***arguments);

/* Reads the options, and reports it where what is left is not this many arguments. */
gboolean fc_cli_parse(GOptionContext *context, const GOptionEntry *entries, char ***arguments,
                      int least, int most);

void fc_cli_print(const char *line);
void fc_cli_warn(const char *line);
FcExit fc_cli_fail(FcExit status, const char *message);

/* Reports any error or warning itself. */
FcScene *fc_cli_load(const char *path);

void fc_cli_print_report(const FcScene *scene, gboolean as_json);

/* The verdict of the creature with that id or, without one, of the first whose verdict is of that
 * kind; FC_VERDICT_NONE takes a fall or a jump. Reports it where there is none. */
FcVerdict *fc_cli_choose(const FcScene *scene, const char *path, const char *id,
                         FcVerdictKind kind);
