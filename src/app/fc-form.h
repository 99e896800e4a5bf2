/* A card of rows for some fields of a record.
 *
 * Its "fields" property lists their paths, with blanks between. "height/5" gives a length buttons
 * that step by 5 ft, and "stats.*" stands for every labelled field of that record. */
#pragma once

#include "fc-field-row.h"

#define FC_TYPE_FORM (fc_form_get_type())
G_DECLARE_FINAL_TYPE(FcForm, fc_form, FC, FORM, GtkBox)

void fc_form_bind(FcForm *self, const FcSchema *schema, FcFieldFunc edited, gpointer owner);

/* Call this before fc_form_show(). A form with nothing to offer hides itself. */
void fc_form_offer(FcForm *self, const char *path, gboolean offered);

/* The identity tells one record from another. */
void fc_form_show(FcForm *self, const void *record, FcUnits units, const char *identity);

FcFieldRow *fc_form_get_row(FcForm *self, const char *path);
