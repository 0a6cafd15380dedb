#include "games/jj2/sim/enemies/missiles.h"

#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/health.h"

enum {
    HOMING_PIXELS = 800,
    HOMING_SHARE = FIX(0.06), /* Guess: slow enough to turn that a jump can shake it off. */
    FLAME_LIGHT_PIXELS = 30,
    FLAME_HALO_PIXELS = 70,
};

Actor *jj2_throw(World *world, const Actor *thrower, const Throw *throw)
{
    actor_sound(world, thrower, throw->sound);
    Actor *self = jj2_actor_spawn(world, throw->kind, 0,
                                  shifted(thrower->x, fix_from_int(thrower->facing * throw->ahead)),
                                  shifted(thrower->y, fix_from_int(throw->down)));
    if (self) {
        self->facing = thrower->facing;
        self->xs = thrower->facing * throw->xs;
        self->ys = throw->ys;
        self->timer = throw->life_ticks > 0 ? throw->life_ticks : self->timer;
    }
    return self;
}

void jj2_missile_end(World *world, Actor *self)
{
    jj2_effect(world, EFFECT_PUFF, self->x, self->y);
    jj2_actor_remove(world, self);
}

bool jj2_missile_is_stopped(const World *world, const Actor *self)
{
    return self->timer == 0 ||
           jj2_terrain_blocks(&world->terrain, box_at((Shape){1, 1, 1}, self->x, self->y));
}

void jj2_straight_missile_tick(World *world, Actor *self)
{
    jj2_actor_drift(self);
    if (jj2_missile_is_stopped(world, self)) {
        jj2_missile_end(world, self);
    }
}

void jj2_homing_missile_tick(World *world, Actor *self)
{
    const Player *prey = player_near(world, self, HOMING_PIXELS);
    if (prey) {
        jj2_steer_to(self, prey->x, prey->y, actor_def(self)->speed, HOMING_SHARE);
    }
    actor_face(self, self->xs);
    jj2_actor_drift(self);
    if (self->timer == 0) {
        jj2_missile_end(world, self);
    }
}

void jj2_missile_touch(World *world, Actor *self, Player *player)
{
    if (jj2_hurt_player(world, player, 1)) {
        jj2_missile_end(world, self);
    }
}

/* Clockwise from level, as if flying right. Within a few degrees, which is enough for a picture. */
static int32_t pitch_of(const Actor *self)
{
    int64_t span = (int64_t)int_abs(self->xs) + int_abs(self->ys);
    return span == 0 ? 0 : (int32_t)((int64_t)self->ys * ANGLE_QUARTER / span);
}

void jj2_flame_draw(DrawContext *context, const Actor *self)
{
    jj2_draw_actor(context, self)->angle = self->facing * pitch_of(self);
    jj2_draw_light(context, context->x, context->y, FLAME_LIGHT_PIXELS, FLAME_HALO_PIXELS);
}
