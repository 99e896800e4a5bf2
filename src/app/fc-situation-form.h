/* For a panel's forms on fc_situation_schema. */
#pragma once

#include "fc-panel.h"
#include "fc-situation.h"

gboolean fc_panel_edit_situation(gpointer panel, const FcField *field, FcValue value,
                                 GError **error);

/* Offers those of the form's main figures that apply. */
void fc_form_offer_situation(FcForm *form, const FcVerdict *verdict);
