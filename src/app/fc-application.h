#pragma once

#include <adwaita.h>

AdwApplication *fc_application_new(void);

GSettings *fc_application_get_settings(void);
