#pragma once

#include <glib.h>

/* The key is "VmRSS:" for what is resident now, or "VmHWM:" for the peak. */
static inline double mebibytes(const char *key)
{
    g_autofree char *status = NULL;
    g_file_get_contents("/proc/self/status", &status, NULL, NULL);
    return g_ascii_strtod(strstr(status, key) + strlen(key), NULL) / 1024;
}
