/* A label and the control for one field of a schema. The control is made when it is first shown.
 * Typed text counts on Enter, or when the focus leaves. */
#pragma once

#include "fc-schema.h"

#include <gtk/gtk.h>

/* Makes the change or refuses it. Text in the value lasts for the call. */
typedef gboolean (*FcFieldFunc)(gpointer owner, const FcField *field, FcValue value,
                                GError **error);

#define FC_TYPE_FIELD_ROW (fc_field_row_get_type())
G_DECLARE_FINAL_TYPE(FcFieldRow, fc_field_row, FC, FIELD_ROW, GtkBox)

/* With a step, it has buttons for less and more. */
FcFieldRow *fc_field_row_new(FcField field, int step, FcFieldFunc edited, gpointer owner);

/* Text that is still being typed stays, unless the value has changed or the record is new. */
void fc_field_row_show(FcFieldRow *self, const void *record, FcUnits units, gboolean is_new_record);

/* What an unset number comes to. */
void fc_field_row_set_automatic(FcFieldRow *self, int number);

void fc_field_row_focus(FcFieldRow *self);

/* Commits what is being typed in the widget's window, before an action that does not move focus. */
void fc_field_row_commit_typing(GtkWidget *widget);
