#include "fc-application.h"
#include "fc-locale.h"

int main(int argc, char **argv)
{
    fc_locale_init();
    g_autoptr(AdwApplication) application = fc_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
