/* Where tokens and their handles go in a picture, for painting and for hit tests alike. */
#pragma once

#include "fc-view.h"

typedef struct {
    const FcCreature *creature;
    graphene_rect_t rect;
} FcToken;

/* The tokens in view, from back to front. Those that share a spot fan out. `moved`, which may be
 * NULL, maps ids to the FcPoint where a creature is shown instead of its own place. */
GArray *fc_tokens_lay_out(const FcScene *scene, const FcView *view, gboolean with_hidden,
                          GHashTable *moved);

/* To scale, but never too small to grab. */
graphene_rect_t fc_token_rect(const FcView *view, const FcCreature *creature, FcPoint feet);

/* The same for tokens whose feet look level, and greater further down. */
int fc_token_row(const FcToken *token);

const FcToken *fc_tokens_find(const GArray *tokens, const char *id);

/* On the side that its jump goes to, unless another token is there. It has no width where the
 * jumper is out of view. */
graphene_rect_t fc_jump_handle_rect(const GArray *tokens, const FcVerdict *verdict);
gboolean fc_circle_contains(const graphene_rect_t *bounds, double x, double y);
