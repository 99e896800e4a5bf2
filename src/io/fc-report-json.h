#pragma once

#include "fc-verdict.h"

#include <json-glib/json-glib.h>

#define FC_MAX_REPORT_TARGETS 200000

/* Refuses a scene whose report would list too many targets, before any is worked out. */
gboolean fc_report_check_size(const FcScene *scene, GError **error);

/* One entry of the report's "creatures". */
JsonObject *fc_report_entry(const FcVerdict *verdict);
