/* caterpillar.c: the harmless smoker, and the rings that daze a player. */
#include "games/jj2/sim/enemies/missiles.h"
#include "games/jj2/sim/player/health.h"

enum { SIT, RAISE_PIPE, INHALE, LEAN, BLOW, DAZED };

/* Reported */
enum {
    LONGEST_REST_TICKS = 31,
    BREATH_FRAME_TICKS = 8,
    RING_EVERY_TICKS = 3 * 12, /* Three frames. */
    LEAST_RINGS = 4,
    MOST_RINGS = 11,
    DAZED_TICKS = 350,
    RECOVERY_LEAST_TICKS = 70,
    RECOVERY_MOST_TICKS = 197,
};

enum { RING_DAZE_TICKS = 210 }; /* Guess, as is how a ring drifts */

static void caterpillar_place(const World *world, Actor *self)
{
    (void)world;
    self->facing = -1;
}

static void blow(World *world, Actor *self)
{
    if (self->timer == 0) {
        set_pose(self, SIT);
        wait_between(world, self, 0, LONGEST_REST_TICKS);
    } else if (self->pose_ticks % RING_EVERY_TICKS == 1) {
        Throw ring = {.kind = KIND_SMOKE_RING, .ahead = 28, .down = -20, .life_ticks = 583};
        ring.xs = jj2_random(world, FIX(0.7), FIX(1.2));
        ring.ys = -jj2_random(world, FIX(0.7), FIX(1.4));
        jj2_throw(world, self, &ring);
    }
}

static void caterpillar_tick(World *world, Actor *self)
{
    if (self->pose == BLOW) {
        blow(world, self);
    } else if (self->pose == DAZED) {
        if (self->timer == 0) {
            set_pose(self, SIT);
            wait_between(world, self, RECOVERY_LEAST_TICKS, RECOVERY_MOST_TICKS);
        }
    } else if (self->pose == SIT) {
        if (self->timer == 0) {
            set_pose(self, RAISE_PIPE);
        }
    } else if (pose_leads_to(self, self->pose + 1) && self->pose == BLOW) {
        self->timer = (int16_t)(jj2_random(world, LEAST_RINGS, MOST_RINGS) * RING_EVERY_TICKS);
    }
}

static HitResult caterpillar_hit(World *world, Actor *self, const Hit *hit)
{
    (void)hit;
    if (self->pose != DAZED) {
        set_pose(self, DAZED);
        self->timer = DAZED_TICKS;
        actor_sound(world, self, JJ2_SOUND_CATERPILLAR_DAZE);
    }
    return HIT_TAKEN;
}

static const Pose poses[] = {
    [SIT] = {JJ2_SPRITE_CATERPILLAR_SIT, 0, false},
    [RAISE_PIPE] = {JJ2_SPRITE_CATERPILLAR_PUFF_WINDUP, 2 * BREATH_FRAME_TICKS, true},
    [INHALE] = {JJ2_SPRITE_CATERPILLAR_PUFF, 4 * BREATH_FRAME_TICKS, true},
    [LEAN] = {JJ2_SPRITE_CATERPILLAR_BLOW_WINDUP, 3 * BREATH_FRAME_TICKS, true},
    [BLOW] = {JJ2_SPRITE_CATERPILLAR_BLOW, RING_EVERY_TICKS, false},
    [DAZED] = {JJ2_SPRITE_CATERPILLAR_DAZED, 0, false},
};

const ActorDef jj2_caterpillar = {
    .name = "caterpillar",
    .body = {20, 36, 36},
    POSES(poses),
    .place = caterpillar_place,
    .tick = caterpillar_tick,
    .hit = caterpillar_hit,
};

/* Memory. */
enum { PHASE };

static void ring_tick(World *world, Actor *self)
{
    static const Sway weave = {.across = 10, .down = 4, .ticks = 110}; /* Guess */
    jj2_actor_drift(self);
    jj2_sway(self, &weave, &self->memory[PHASE]);
    /* Fitted to Share2.j2m, where he is not dazed on the floor above a caterpillar. */
    bool is_in_wall =
        jj2_terrain_blocks(&world->terrain, box_at((Shape){1, 1, 1}, self->x, self->y));
    if (self->timer == 0 || self->y == 0 || is_in_wall) {
        jj2_actor_remove(world, self);
    }
}

static void ring_touch(World *world, Actor *self, Player *player)
{
    (void)self;
    jj2_daze_player(world, player, RING_DAZE_TICKS);
}

const ActorDef jj2_smoke_ring = {
    .name = "smoke ring",
    .traits = TRAIT_IN_FRONT,
    .body = {8, 8, 8},
    ONE_POSE(.sprite = JJ2_SPRITE_CATERPILLAR_SMOKE_RING, .ticks = 98),
    .tick = ring_tick,
    .touch = ring_touch,
};
