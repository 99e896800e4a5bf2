#include "fc-examples.h"

#include "fc-rule-sets.h"
#include "fc-scene-file.h"

#include <glib/gi18n.h>

const FcExample fc_examples[] = {
    {"broken-bridge", N_("The Broken Bridge"),
     N_("Drag the wizard up and down. Then click the scout, and drag the far side of her jump.")},
    {"spiked-pit", N_("The Spiked Pit"),
     N_("Open the Party tab to see who survives the trapdoor, and size the pit to the risk you "
        "want.")},
    {"rooftop-chase", N_("The Rooftop Chase"),
     N_("Turn on Reach to see which roofs the rogue can get to, then drag her green handle to "
        "one.")},
    {"cliff-dive", N_("The Cliff Dive"),
     N_("Change the descent and the water’s depth, then compare the rule sets on the same dive.")},
    {"dragon", N_("The Dragon and Its Minions"),
     N_("Pin the dragon’s wings with Let It Fall. Then roll, and see who gets out of the way.")},
    {"airship", N_("The Airship"),
     N_("Select the whole crew with a rubber band, drag them off the deck, and press Next Round.")},
    {NULL, NULL, NULL},
};

FcScene *fc_example_new_scene(const FcExample *example, FcUnits units)
{
    g_autofree char *name = g_strdup_printf("examples/%s.fallcalc", example ? example->id : "new");
    g_autoptr(GBytes) bytes = fc_data_get(name);
    FcScene *scene = fc_scene_read(bytes, NULL, NULL);
    FcSettings settings = *scene->settings;
    settings.title = example ? example->title : NULL;

    settings.units = units;
    fc_scene_set_settings(scene, &settings);
    return scene;
}
