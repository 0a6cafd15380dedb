/* body.h: moves a player's box against the masks and against solid actors.
 *
 * The original's own shape and method are unknown. This box, and the lift over low steps,
 * reproduce what was measured of their results.
 */
#pragma once

#include "games/jj2/sim/player/player.h"

typedef struct {
    bool hit_wall, hit_ceiling, landed;
} MoveResult;

typedef struct {
    Fix dx, dy;
    bool hugs_ground;    /* The feet follow a slope downwards. */
    bool pushes;         /* A pushable thing in the way moves. */
    bool mounts_one_way; /* A rise stops on a one-way platform's surface. */
} BodyMove;

/* Sideways, then vertically. A blocked speed becomes 0, and `grounded` is brought up to date. */
MoveResult jj2_body_move(World *world, Player *player, BodyMove stride);

/* Moves him with something that he stands on, as far as walls allow. */
void jj2_body_ride(World *world, Player *player, Fix dx, Fix dy);

/* Puts him at a point, or at the nearest one where he fits. */
void jj2_body_place(World *world, Player *player, Fix x, Fix y);

/* Frees him from a mask that has closed around him, or that a tube has left him in. */
void jj2_body_unstick(World *world, Player *player);

bool jj2_body_fits(const World *world, const Player *player, Fix x, Fix y);

/* What collides: his whole body, or only its core while he is squeezed through a pipe. */
Shape jj2_body_shape(const Rules *rules, const Player *player);
