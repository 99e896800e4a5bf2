#include "fc-block.h"

#include "fc-error.h"

#include <glib/gi18n.h>

const FcChoice fc_surfaces[] = {
    {"stone", N_("Stone")},       {"wood", N_("Wood")},   {"earth", N_("Earth")},
    {"mud", N_("Mud")},           {"sand", N_("Sand")},   {"snow", N_("Snow")},
    {"feathers", N_("Feathers")}, {"water", N_("Water")}, {NULL, NULL},
};

#define EDGE(member, label)                                                                        \
    FC_FIELD(FcBlock, member), label, FC_FIELD_LENGTH, -FC_MAX_COORDINATE, FC_MAX_COORDINATE,      \
        .required = TRUE

static const FcField fields[] = {
    {FC_FIELD(FcBlock, id), .type = FC_FIELD_TEXT, .max = FC_MAX_NAME, .required = TRUE},
    {FC_FIELD(FcBlock, name), N_("Name"), FC_FIELD_TEXT, .max = FC_MAX_NAME},
    {EDGE(left, N_("Left edge"))},
    {EDGE(right, N_("Right edge"))},
    {EDGE(top, N_("Top"))},
    {EDGE(bottom, N_("Bottom"))},
    {FC_FIELD(FcBlock, surface), N_("Surface"), FC_FIELD_CHOICE, .choices = fc_surfaces},
    {FC_FIELD(FcBlock, hazard), N_("Hazard"), FC_FIELD_DICE, .dice_limit = {40, 20, 99},
     .hint = N_("Dice added to every landing here, such as 2d10 for spikes")},
    {FC_FIELD(FcBlock, climb_dc), N_("Climb DC"), FC_FIELD_WHOLE, 0, 99, 15,
     .hint = N_("For clambering up after a bad jump")},
    {0},
};

static gboolean check_block(const void *record, GError **error)
{
    const FcBlock *block = record;
    if (block->left >= block->right)
        return fc_refuse(error, _("left must be less than right"));
    if (block->bottom >= block->top)
        return fc_refuse(error, _("bottom must be less than top"));
    return TRUE;
}

const FcSchema fc_block_schema = {FC_SCHEMA(FcBlock, fields), .check = check_block};
