/* boss.h: what the bosses share. Each one's first pose is the one it waits in.
 *
 * A figure with no mark is Jazz² Resurrection's, in the original's units. "Measured" ones its
 * authors took from the original with JJ2+. */
#pragma once

#include "games/jj2/sim/bosses/kinds.h"
#include "games/jj2/sim/enemies/missiles.h"

enum { TRAITS_OF_BOSS = TRAITS_OF_FLYER | TRAIT_BOSS | TRAIT_STAYS | TRAIT_VITAL };

enum { BOSS_AT_REST = 0 };

/* A boss sees this far, so that a distance to its foe is a speed that fits once divided. */
enum { BOSS_SIGHT_PIXELS = 1000 };

static inline bool fight_is_on(const World *world)
{
    return world->state->boss_phase == BOSS_FIGHTING;
}

/* The player it goes for; or NULL. */
static inline Player *boss_foe(const World *world, const Actor *self)
{
    return player_near(world, self, BOSS_SIGHT_PIXELS);
}

/* Hooks: outside the fight, and until it has stirred, nothing passes between it and players. */
void jj2_boss_touch(World *world, Actor *self, Player *player);
HitResult jj2_boss_hit(World *world, Actor *self, const Hit *hit);
/* The same, for one that a blast of TNT only scratches. */
HitResult jj2_tough_boss_hit(World *world, Actor *self, const Hit *hit);
/* For one that is not seen until it arrives. */
void jj2_hidden_boss_draw(DrawContext *context, const Actor *self);
/* It blows up, and the fight is won. */
void jj2_boss_explode(World *world, Actor *self, const Hit *hit);

/* Pays its score and wins the fight, with the text that its event names. The actor stays. */
void jj2_boss_beaten(World *world, const Actor *self, const Hit *hit);

bool jj2_has_left_level(const World *world, const Actor *self);
/* jj2_actor_fall, but one that drops out of the level drops back in at home. */
Fix jj2_boss_fall(World *world, Actor *self);

/* Parts are actors of their own, which keep these in their memory. */
enum { PART_BOSS, PART_NUMBER };

/* NULL if the pool is full. */
Actor *jj2_spawn_part(World *world, const Actor *boss, int32_t kind, int32_t number);
/* Its boss, which is of this kind; or NULL once that is gone. */
Actor *jj2_boss_of_part(const World *world, const Actor *part, int32_t kind);

/* Counts a hidden boss's wait from the start of the fight. True once so many ticks have passed. */
bool jj2_boss_is_due(const World *world, Actor *self, int32_t ticks);
