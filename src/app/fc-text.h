/* Plain text that wraps to whatever width it gets. A wrapping GtkLabel first breaks its text at
 * every letter to learn its least width, which is too slow for text that changes on each frame.
 *
 * Properties: "label" and "centred". */
#pragma once

#include <gtk/gtk.h>

#define FC_TYPE_TEXT (fc_text_get_type())
G_DECLARE_FINAL_TYPE(FcText, fc_text, FC, TEXT, GtkWidget)

FcText *fc_text_new(const char *text);
void fc_text_set(FcText *self, const char *text);
const char *fc_text_get(FcText *self);
