/* combat.h: what happens when a player touches an actor, and when anything strikes one. */
#pragma once

#include "games/jj2/sim/actors/actor.h"

enum { FLASH_TICKS = 5 }; /* Documented */

void jj2_actor_touch(World *world, Actor *self, Player *player);
HitResult jj2_actor_hit(World *world, Actor *self, const Hit *hit);
/* A player's shot has met it: what follows goes by its `shot_handling`. */
HitResult jj2_actor_shot(World *world, Actor *self, const Hit *hit);
void jj2_actor_die(World *world, Actor *self, const Hit *hit);

/* Those three, whatever a script has made of it. */
void jj2_actor_touch_as_kind(World *world, Actor *self, Player *player);
HitResult jj2_actor_hit_as_kind(World *world, Actor *self, const Hit *hit);
void jj2_actor_die_as_kind(World *world, Actor *self, const Hit *hit);

/* One time in `rarity`, a pickup. */
void jj2_leave_loot(World *world, const Actor *self, Player *player, int32_t rarity);

/* A special move or a sugar rush strikes it; otherwise it hurts him, unless it is frozen. */
void jj2_usual_touch(World *world, Actor *self, Player *player);
/* Ice freezes it; anything else costs health, and may kill. */
HitResult jj2_usual_hit(World *world, Actor *self, const Hit *hit);
/* Pays its score, bursts it, perhaps leaves a pickup, and removes it. */
void jj2_usual_death(World *world, Actor *self, const Hit *hit);

/* Its picture flies apart. The actor stays. */
void jj2_actor_burst(World *world, const Actor *self);

/* Strikes every actor within so many pixels of `source`, but for itself. The damage of TNT falls
 * with the square of the distance, to 1 at the edge. */
void jj2_hit_all_near(World *world, const Actor *source, int32_t pixels, const Hit *hit);

static inline bool actor_can_be_hit(const Actor *self)
{
    return self->shot_handling != SHOTS_PASS;
}

static inline bool actor_can_be_touched(const Actor *self)
{
    return self->player_handling != HANDLING_NONE && self->player_handling != HANDLING_PLAYER_SHOT;
}
