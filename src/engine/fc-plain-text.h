#pragma once

#include <glib.h>

/* Users' text on one line, with control characters made harmless for a terminal. */
char *fc_plain_line(const char *text);

/* The same, cut to so many characters. */
char *fc_shortened(const char *text, int characters);

/* Short enough to quote in a message. */
char *fc_excerpt(const char *text);
