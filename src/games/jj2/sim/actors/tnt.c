/* tnt.c: TNT that a player has put down, and TNT that the level has. `timer` is the fuse. */
#include "games/jj2/sim/actors/combat.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/match/rivals.h"

enum {
    TARGET_PIXELS = 64,
    FUSE_BESIDE_TARGET_TICKS = 41,
    FUSE_BESIDE_BLOCK_TICKS = 47,
    FUSE_WHEN_STRUCK_TICKS = 10,
    ACTOR_BLAST_PIXELS = 96,
    BLOCK_BLAST_PIXELS = 72,
};

static void tnt_tick(World *world, Actor *self)
{
    Box blast = box_at((Shape){BLOCK_BLAST_PIXELS, BLOCK_BLAST_PIXELS, BLOCK_BLAST_PIXELS}, self->x,
                       self->y);
    if (self->timer > FUSE_BESIDE_TARGET_TICKS &&
        (jj2_nearest_actor(world, TRAIT_TRIGGERS_TNT, self->x, self->y, TARGET_PIXELS) ||
         jj2_nearest_rival(world, actor_owner(world, self), self->x, self->y, TARGET_PIXELS))) {
        self->timer = FUSE_BESIDE_TARGET_TICKS;
    } else if (self->timer > FUSE_BESIDE_BLOCK_TICKS && jj2_blocks_await_tnt(world, blast)) {
        self->timer = FUSE_BESIDE_BLOCK_TICKS;
    }
    if (self->timer > 0) {
        return;
    }
    Hit hit = {.kind = HIT_TNT,
               .damage = self->damage,
               .weapon = WEAPON_TNT,
               .by = actor_owner(world, self)};
    jj2_blocks_hit(world, blast, &hit);
    jj2_hit_all_near(world, self, ACTOR_BLAST_PIXELS, &hit);
    jj2_hit_rivals_near(world, self->x, self->y, ACTOR_BLAST_PIXELS, &hit);
    jj2_effect(world, EFFECT_BIG_BLAST, self->x, self->y);
    jj2_sound(world, JJ2_SOUND_SHARED_TNT_BLAST, self->x, self->y);
    jj2_actor_remove(world, self);
}

static void tnt_wake(World *world, Actor *self)
{
    (void)world;
    self->timer = self->life_ticks;
}

const ActorDef jj2_lit_tnt = {.name = "lit TNT",
                              .body = {8, 8, 8},
                              ONE_POSE(.sprite = JJ2_SPRITE_AMMO_TNT_BUNDLE),
                              .handling = HANDLING_PLAYER_SHOT,
                              .preset = jj2_shot_preset,
                              .wake = tnt_wake,
                              .tick = tnt_tick};

static HitResult placed_tnt_hit(World *world, Actor *self, const Hit *hit)
{
    jj2_actor_become(world, self, KIND_SHOT + WEAPON_TNT);
    self->timer = FUSE_WHEN_STRUCK_TICKS;
    self->owner = (uint8_t)(hit->by ? player_index(world->state, hit->by) + 1 : 0);
    return HIT_TAKEN;
}

const ActorDef jj2_placed_tnt = {
    .name = "placed TNT",
    .body = {12, 12, 12},
    ONE_POSE(JJ2_SPRITE_AMMO_TNT_BUNDLE, 70, false),
    .hit = placed_tnt_hit,
};
