#include "games/jj2/sim/enemies/walking.h"

#include "games/jj2/script/hooks.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/actors/motion.h"

enum { WALL_PROBE_HEIGHT_PIXELS = 16 };

static int32_t feet_row(const Actor *self)
{
    return fix_floor(self->y) + actor_def(self)->body.below;
}

static bool is_open(const World *world, int32_t x, int32_t y)
{
    return jj2_terrain_is_open(&world->terrain, (Box){x, y, x, y});
}

static int32_t front_pixels(const World *world, const Actor *self)
{
    const Jj2Frame *frame = actor_frame(world, self);
    if (frame) {
        return frame->hot.x + frame->width;
    }
    return fix_floor(self->x) - actor_hitbox(self).left;
}

static bool is_barred(const World *world, const Actor *self, Gait gait, int32_t direction)
{
    int32_t x = fix_floor(shifted(self->x, direction * gait.speed));
    int32_t feet = feet_row(self);
    int32_t front = x + direction * int_max(front_pixels(world, self), gait.look_ahead_pixels);
    int32_t shin = feet - WALL_PROBE_HEIGHT_PIXELS;
    if (jj2_terrain_blocks(&world->terrain, (Box){front, shin, front, shin})) {
        return true;
    }
    if (gait.look_ahead_pixels == 0) {
        return is_open(world, front, feet);
    }
    int32_t ahead = x + direction * gait.look_ahead_pixels;
    Event event = jj2_event_at(&world->terrain, tile_of_pixel(ahead), tile_of(self->y));
    return event_number(event) == EVENT_ENEMY_STOP || is_open(world, ahead, feet);
}

bool jj2_stride(World *world, Actor *self, Gait gait)
{
    if (world->script) {
        gait.speed = jj2_script_walking_speed(world, self, gait.speed);
    }
    if (!self->grounded || is_open(world, fix_floor(self->x), feet_row(self))) {
        jj2_actor_fall(world, self);
    }
    if (!self->grounded) {
        return true;
    }
    if (is_barred(world, self, gait, self->facing)) {
        return false;
    }
    self->x = shifted(self->x, self->facing * gait.speed);
    return true;
}

bool jj2_can_turn_back(const World *world, const Actor *self, Gait gait)
{
    return !is_barred(world, self, gait, -self->facing);
}

bool jj2_stride_or_turn(World *world, Actor *self, Gait gait)
{
    if (jj2_stride(world, self, gait)) {
        return true;
    }
    if (jj2_can_turn_back(world, self, gait)) {
        actor_face(self, -self->facing);
    }
    return false;
}

bool jj2_walk_about(World *world, Actor *self, Gait gait)
{
    self->frame = (uint16_t)walking_frame(world);
    return jj2_stride_or_turn(world, self, gait);
}
