#include "fc-block-text.h"

#include "fc-place.h"
#include "fc-plain-text.h"

#include <glib/gi18n.h>

/* What FallCalc itself makes ids from. */
static const char *const usual_titles[] = {N_("Ground"), N_("Floor"), N_("Ledge"),
                                           N_("Patch"),  N_("Water"), NULL};

char *fc_block_title(const FcBlock *block)
{
    if (block->name)
        return fc_plain_line(block->name);
    g_autofree char *words = g_strdelimit(fc_plain_line(block->id), "-_", ' ');
    words[0] = g_ascii_toupper(words[0]);
    g_autofree char *first = g_strndup(words, strcspn(words, " "));
    return g_strconcat(g_strv_contains(usual_titles, first) ? _(first) : first,
                       words + strlen(first), NULL);
}

char *fc_block_brief(const FcBlock *block, FcUnits units)
{
    return g_strdup_printf(_("%s · top at %s"), fc_choice_label(fc_surfaces, block->surface),
                           fc_length_text(block->top, units).text);
}

char *fc_box_text(FcBox box, FcUnits units)
{
    return g_strdup_printf(
        _("%s × %s · top at %s"), fc_length_text(box.right - box.left, units).text,
        fc_length_text(box.top - box.bottom, units).text, fc_length_text(box.top, units).text);
}

char *fc_block_measures(const FcScene *scene, const FcBlock *block)
{
    FcUnits units = scene->settings->units;
    FcLength depth = fc_block_is_solid(block) ? fc_pit_depth(scene, block) : 0;
    if (depth == 0)
        return fc_box_text(fc_block_box(block), units);
    return g_strdup_printf(_("A pit %s wide and %s deep"),
                           fc_length_text(block->right - block->left, units).text,
                           fc_length_text(depth, units).text);
}
