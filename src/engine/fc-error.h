#pragma once

#include <glib.h>

#define FC_ERROR (fc_error_quark())

typedef enum {
    FC_ERROR_INVALID,
    FC_ERROR_LIMIT,
    FC_ERROR_NEWER, /* a file of a later version */
    FC_ERROR_OTHER_FORMAT,
    FC_ERROR_BESTIARY, /* a file of creatures where a scene was wanted */
} FcError;

GQuark fc_error_quark(void);

/* Both set the error and return FALSE, so that a refusal is one statement. */
gboolean fc_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
gboolean fc_refuse_limit(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
