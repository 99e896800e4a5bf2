#pragma once

#include "fc-chance.h"

#define FC_D20_FACES 20

typedef enum {
    FC_TEST_ATHLETICS,
    FC_TEST_ACROBATICS,
    FC_TEST_DEX_SAVE,
    FC_TEST_CON_SAVE,
    FC_TEST_PLAIN,
} FcTest;

typedef enum {
    FC_EDGE_DISADVANTAGE = -1,
    FC_EDGE_NONE,
    FC_EDGE_ADVANTAGE,
} FcEdge;

typedef struct {
    FcTest test;
    int bonus;
    FcEdge edge;
} FcD20;

/* The chance that the die which counts shows this face, from 1 to 20. */
double fc_d20_face_chance(FcD20 d20, int face);

FcChance fc_d20_chance(FcD20 d20, int dc);
