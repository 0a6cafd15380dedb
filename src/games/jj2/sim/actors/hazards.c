#include "games/jj2/sim/actors/hazards.h"

#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/health.h"

enum { STILL, RELEASED, ROLLING, BOULDER_POSE_COUNT };
/* `memory`: how far it has rolled, as a Fix. */
enum { ROLLED };

enum {
    BOULDER_RADIUS_PIXELS = 25,
    BOULDER_ROUND = FIX(2 * 3.14159 * BOULDER_RADIUS_PIXELS),
    BOULDER_DELAY_TICKS = 47,
    BOULDER_ROLLING_SPEED = FIX(1.5),
    BOULDER_GAIN = FIX(0.1),
    BOULDER_HARMLESS_SPEED = FIX(0.25),
    /* A bomb throws a player without hurting him, by the Jazz2Online wiki. The figures are guesses.
     */
    BOMB_BLAST_PIXELS = 64,
    BOMB_THROW_SPEED = FIX(6),
    BOMB_THROW_TICKS = 16,
};

void jj2_release_boulders(World *world, int32_t id)
{
    FOR_EACH_ACTOR (self, world->state) {
        if (self->kind == EVENT_BOULDER && self->pose == STILL &&
            event_param(self->event, 0, 8) == id) {
            set_pose(self, RELEASED);
            self->timer = BOULDER_DELAY_TICKS;
        }
    }
}

static void boulder_tick(World *world, Actor *self)
{
    if (self->pose == RELEASED && self->timer == 0) {
        set_pose(self, ROLLING);
        self->xs = event_signed_param(self->event, 8, 4) * FIX_ONE;
        self->ys = event_signed_param(self->event, 12, 4) * FIX_ONE;
        self->grounded = false;
    }
    if (self->pose != ROLLING) {
        return;
    }
    Fix x = self->x;
    Fix y = self->y;
    bool was_grounded = self->grounded;
    if (jj2_actor_tumble(world, self, FIX_HALF) &&
        int_abs(self->xs) + int_abs(self->ys) > FIX_ONE) {
        jj2_sound(world, JJ2_SOUND_BOULDER_RUMBLE, self->x, self->y);
    }
    /* It keeps rolling until a wall or a climb has taken most of its speed. */
    if (was_grounded && self->y >= y && int_abs(self->xs) > BOULDER_ROLLING_SPEED / 2) {
        self->xs = int_approach(self->xs, int_sign(self->xs) * BOULDER_ROLLING_SPEED, BOULDER_GAIN);
    }
    self->memory[ROLLED] = int_wrap(self->memory[ROLLED] + (self->x - x), BOULDER_ROUND);
}

static void boulder_touch(World *world, Actor *self, Player *player)
{
    if (int_abs(self->xs) + int_abs(self->ys) > BOULDER_HARMLESS_SPEED) {
        jj2_hurt_player(world, player, 1);
    }
}

static void boulder_draw(DrawContext *context, const Actor *self)
{
    jj2_draw_actor(context, self)->angle = self->memory[ROLLED] / (BOULDER_ROUND / ANGLE_TURN);
}

static const Pose boulder_poses[BOULDER_POSE_COUNT] = {
    {.sprite = JJ2_SPRITE_BOULDER_ROCK},
    {.sprite = JJ2_SPRITE_BOULDER_ROCK},
    {.sprite = JJ2_SPRITE_BOULDER_ROCK},
};

const ActorDef jj2_boulder = {
    .name = "boulder",
    .body = {BOULDER_RADIUS_PIXELS, BOULDER_RADIUS_PIXELS, BOULDER_RADIUS_PIXELS},
    .hitbox = {20, 20, 20},
    POSES(boulder_poses),
    .tick = boulder_tick,
    .touch = boulder_touch,
    .draw = boulder_draw,
};

static void bomb_wake(World *world, Actor *self)
{
    self->timer = (int16_t)jj2_random(world, 47, 105);
}

static void bomb_tick(World *world, Actor *self)
{
    jj2_actor_tumble(world, self, FIX(0.3));
    if (self->timer > 0) {
        return;
    }
    FOR_EACH_PLAYER (player, world->state) {
        if (is_free_to_throw(player) &&
            within_pixels(player->x - self->x, player->y - self->y, BOMB_BLAST_PIXELS)) {
            jj2_player_launch(player, (Launch){.speed = BOMB_THROW_SPEED}, BRAKE_HEAVY);
            jj2_player_force_speed(player, FORCED_BLAST,
                                   int_sign(player->x - self->x) * BOMB_THROW_SPEED,
                                   BOMB_THROW_TICKS);
        }
    }
    jj2_effect(world, EFFECT_BIG_BLAST, self->x, self->y);
    jj2_sound(world, JJ2_SOUND_SHARED_BOMB_BLAST, self->x, self->y);
    jj2_actor_remove(world, self);
}

const ActorDef jj2_bomb = {
    .name = "bomb",
    .body = {6, 6, 8},
    ONE_POSE(JJ2_SPRITE_AMMO_LIT_BOMB, 16, false),
    .wake = bomb_wake,
    .tick = bomb_tick,
};
