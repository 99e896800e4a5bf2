#include "fc-table.h"

#include "fc-phrase.h"

#define MAX_COLUMNS 8

GPtrArray *fc_table_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
}

static int terminal_width(const char *text)
{
    int width = 0;
    for (; *text; text = g_utf8_next_char(text))
        width += 1 + g_unichar_iswide(g_utf8_get_char(text)) -
                 g_unichar_iszerowidth(g_utf8_get_char(text));
    return width;
}

char *fc_table_text(const GPtrArray *rows)
{
    int widths[MAX_COLUMNS] = {0};
    for (guint row = 0; row < rows->len; row++) {
        char **cells = rows->pdata[row];
        for (int column = 0; cells[column]; column++)
            widths[column] = MAX(widths[column], terminal_width(cells[column]));
    }
    GString *text = g_string_new(NULL);
    for (guint row = 0; row < rows->len; row++) {
        char **cells = rows->pdata[row];
        for (int column = 0; cells[column]; column++) {
            int padding =
                cells[column + 1] ? widths[column] - terminal_width(cells[column]) + 2 : 0;
            fc_text_append(text, column ? "" : "\n", "%s%*s", cells[column], padding, "");
        }
    }
    return g_string_free(text, FALSE);
}
