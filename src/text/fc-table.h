#pragma once

#include <glib.h>

/* A table of words, for the window, the terminal and handouts alike: an array of rows, which are
 * string vectors. The first row is the heading. */

GPtrArray *fc_table_new(void);

#define fc_table_add_row(rows, ...)                                                                \
    g_ptr_array_add(rows, g_strdupv((char **)(const char *[]){__VA_ARGS__, NULL}))

/* With its columns lined up for a terminal. */
char *fc_table_text(const GPtrArray *rows);
