#include "fc-error.h"

/* clang-format off */
G_DEFINE_QUARK(fc-error-quark, fc_error)
/* clang-format on */

gboolean fc_refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(FC_ERROR, FC_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean fc_refuse_limit(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(FC_ERROR, FC_ERROR_LIMIT, format, arguments));
    va_end(arguments);
    return FALSE;
}
