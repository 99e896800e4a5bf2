#include "fc-plain-text.h"

#define EXCERPT_CHARACTERS 40

char *fc_plain_line(const char *text)
{
    GString *line = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
    }
    return g_string_free(line, FALSE);
}

char *fc_shortened(const char *text, int characters)
{
    if (g_utf8_strlen(text, -1) <= characters)
        return fc_plain_line(text);
    g_autofree char *start = g_utf8_substring(text, 0, characters - 1);
    g_autofree char *line = fc_plain_line(start);
    return g_strconcat(line, "…", NULL);
}

char *fc_excerpt(const char *text)
{
    return fc_shortened(text, EXCERPT_CHARACTERS);
}
