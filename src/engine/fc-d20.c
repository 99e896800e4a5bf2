#include "fc-d20.h"

/* Of the 400 pairs of faces, those that count as this face or a lower one. */
static int pairs_up_to(FcEdge edge, int face)
{
    if (edge == FC_EDGE_ADVANTAGE)
        return face * face;
    if (edge == FC_EDGE_DISADVANTAGE)
        return 400 - (FC_D20_FACES - face) * (FC_D20_FACES - face);
    return face * FC_D20_FACES;
}

double fc_d20_face_chance(FcD20 d20, int face)
{
    return (pairs_up_to(d20.edge, face) - pairs_up_to(d20.edge, face - 1)) / 400.0;
}

FcChance fc_d20_chance(FcD20 d20, int dc)
{
    int misses = pairs_up_to(d20.edge, CLAMP(dc - d20.bonus - 1, 0, FC_D20_FACES));
    return (FcChance){(400 - misses) / 400.0, misses<400, misses> 0};
}
