/* blocks.c: blocks to push, and the clock of a block that has begun to crumble. */
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/motion.h"

enum { CRUMBLE_WAIT_UNIT_TICKS = 29, CRUMBLE_STAGE_TICKS = 6 };

static HitResult push_block_hit(World *world, Actor *self, const Hit *hit)
{
    jj2_usual_hit(world, self, hit);
    return HIT_TAKEN;
}

/* Its box is one tile (a guess). */
#define PUSH_BLOCK(label, sprite)                                                                  \
    {                                                                                              \
        .name = (label),                                                                           \
        .traits =                                                                                  \
            TRAIT_SOLID | TRAIT_PUSHABLE | TRAIT_STANDS | TRAIT_FREEZES | TRAIT_MEETS_BY_BOX,      \
        .body = {16, 16, 16}, ONE_POSE(sprite, 0, false), .tick = jj2_actor_rest,                  \
        .hit = push_block_hit                                                                      \
    }

const ActorDef jj2_push_rock = PUSH_BLOCK("rock", JJ2_SPRITE_PUSH_ROCK_BLOCK);
const ActorDef jj2_push_box = PUSH_BLOCK("box", JJ2_SPRITE_PUSH_BOX_BLOCK);

static void crumble_wake(World *world, Actor *self)
{
    (void)world;
    self->timer =
        (int16_t)(event_param(self->event, 0, 10) * CRUMBLE_WAIT_UNIT_TICKS + CRUMBLE_STAGE_TICKS);
}

static void crumble_tick(World *world, Actor *self)
{
    if (self->timer > 0) {
        return;
    }
    self->timer = CRUMBLE_STAGE_TICKS;
    if (jj2_block_wear(world, tile_of(self->x), tile_of(self->y), 1)) {
        jj2_actor_remove(world, self);
    } else {
        jj2_sound(world, JJ2_SOUND_SHARED_BLOCK_CRUMBLE, self->x, self->y);
    }
}

const ActorDef jj2_crumbling_block = {
    .name = "crumbling block", .wake = crumble_wake, .tick = crumble_tick};
