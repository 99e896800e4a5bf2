#include "fc-locale.h"

#include "fc-config.h"

#include <glib/gi18n.h>
#include <locale.h>

void fc_locale_init(void)
{
    /* build-aux/run and the tests point this at the translations of an uninstalled build. */
    const char *folder = g_getenv("FALLCALC_LOCALEDIR");
    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : FC_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

FcNotation fc_locale_notation(FcUnits units)
{
    return (FcNotation){units, localeconv()->decimal_point[0] == ',' ? ',' : '.'};
}
