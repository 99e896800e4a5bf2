#pragma once

#include "fc-verdict.h"

#include <json-glib/json-glib.h>

/* One entry of the report's "creatures". */
JsonObject *fc_report_entry(const FcVerdict *verdict);
