#include "games/jj2/sim/enemies/behaviours.h"

#include "base/trig.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/actors/shots.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/modes.h"

enum {
    MUTTER_EVERY_TICKS = SECONDS(4), /* On average. */
    /* It does not turn for a goal this nearly above or below it, or it would flicker there. */
    FACING_SLACK = FIX(4),
    CHASE_GAIN = FIX_ONE / 16,
    WATER_CLEARANCE = FIX(12),
};

static Box box_ahead(const Actor *self, int32_t pixels)
{
    Box box = actor_hitbox(self);
    int32_t x = fix_floor(self->x);
    box.left = self->facing < 0 ? x - pixels : x;
    box.right = box.left + pixels;
    return box;
}

Player *jj2_player_level_with(const World *world, const Actor *self, int32_t pixels,
                              int32_t height_pixels)
{
    Player *player = player_near(world, self, pixels);
    return player && int_abs(player->y - self->y) <= fix_from_int(height_pixels) ? player : NULL;
}

void jj2_mutter(World *world, const Actor *self, Jj2Sound first, uint32_t count)
{
    if (random_mix(world->state->tick << 8 | self->serial) % MUTTER_EVERY_TICKS == 0) {
        jj2_sound_among(world, first, count, self->x, self->y);
    }
}

void jj2_patroller_tick(World *world, Actor *self)
{
    jj2_walk_about(world, self, (Gait){.speed = actor_def(self)->speed});
}

void jj2_pace(World *world, Actor *self, Fix speed)
{
    /* With no room either way it turns twice, and so stands as it was. */
    for (int tries = 0; tries < 2 && !jj2_actor_patrol(world, self, speed); tries++) {
        actor_face(self, -self->facing);
    }
}

bool jj2_edge_towards(const World *world, const Actor *self, int32_t direction)
{
    Actor turned = *self;
    actor_face(&turned, direction);
    return jj2_actor_at_edge(world, &turned);
}

void jj2_hop(Actor *self, Fix xs, Fix rise)
{
    self->xs = self->facing * xs;
    self->ys = -rise;
    self->grounded = false;
}

void jj2_scramble(World *world, Actor *self)
{
    if (jj2_edge_towards(world, self, self->xs) || !jj2_actor_walk(world, self, self->xs)) {
        self->xs = 0;
    }
    jj2_actor_fall(world, self);
}

void jj2_lash_out(World *world, const Actor *self, int32_t pixels)
{
    if (actor_frame(world, self)) {
        return;
    }
    FOR_EACH_PLAYER (player, world->state) {
        if (boxes_overlap(box_ahead(self, pixels), player_box(world, player)) &&
            !jj2_player_is_attacking(world, player)) {
            jj2_hurt_player(world, player, 1);
        }
    }
}

bool jj2_touch_is_a_blow(const World *world, const Actor *self, const Player *player)
{
    return jj2_player_is_attacking(world, player) || player->sugar_rush_ticks > 0 ||
           self->frozen_ticks > 0;
}

void jj2_drop_as(World *world, Actor *self, int32_t kind)
{
    Actor before = *self;
    jj2_actor_become(world, self, kind);
    /* Ground within its own height is ground that its feet may be in. */
    if (self->y - before.y > fix_from_int(actor_def(self)->body.below)) {
        self->y = before.y;
        self->grounded = false;
    }
    self->facing = before.facing;
    self->flash_ticks = before.flash_ticks;
}

void jj2_place_from_home(Actor *self, Fix dx, Fix dy)
{
    self->x = shifted(self->home_x, dx);
    self->y = shifted(self->home_y, dy);
}

bool jj2_glide_to(Actor *self, Fix x, Fix y, int32_t ticks)
{
    int32_t ticks_left = int_max(ticks - self->pose_ticks + 1, 1);
    self->x += (x - self->x) / ticks_left;
    self->y += (y - self->y) / ticks_left;
    return ticks_left == 1;
}

static void face_point(Actor *self, Fix x)
{
    if (int_abs(x - self->x) > FACING_SLACK) {
        actor_face(self, x - self->x);
    }
}

bool jj2_close_on(Actor *self, Fix x, Fix y, Fix most_across, Fix most_down)
{
    face_point(self, x);
    self->x += int_clamp(x - self->x, -most_across, most_across);
    self->y += int_clamp(y - self->y, -most_down, most_down);
    return self->x == x && self->y == y;
}

void jj2_give_chase(const World *world, Actor *self, const Player *prey)
{
    static const Fix limits[DIFFICULTY_COUNT] = {FIX(2), FIX(3), FIX(4)};
    Fix limit = limits[world->state->difficulty];
    self->xs = int_approach(self->xs, int_clamp(prey->x - self->x, -limit, limit), CHASE_GAIN);
    self->ys = int_approach(self->ys, int_clamp(prey->y - self->y, -limit, limit), CHASE_GAIN);
}

Fix jj2_wave(int32_t pixels, uint32_t ticks, uint32_t period_ticks)
{
    return pixels * trig_sin((int32_t)(ticks % period_ticks * ANGLE_TURN / period_ticks));
}

void jj2_trace_figure_of_eight(Actor *self, int32_t pixels)
{
    int32_t angle = self->pose_ticks;
    jj2_place_from_home(self, pixels * trig_sin(angle), pixels * trig_cos(2 * angle));
    actor_face(self, trig_cos(angle));
}

void jj2_ease_to(Actor *self, Fix x, Fix y, Fix share)
{
    self->x = fix_lerp(self->x, x, share);
    self->y = fix_lerp(self->y, y, share);
}

bool jj2_fly_to(Actor *self, Fix x, Fix y, Fix speed)
{
    face_point(self, x);
    if (trig_length(x - self->x, y - self->y) <= speed) {
        self->x = x;
        self->y = y;
        self->xs = self->ys = 0;
        return true;
    }
    jj2_actor_aim(self, x, y, speed);
    jj2_actor_drift(self);
    return false;
}

void jj2_steer_to(Actor *self, Fix x, Fix y, Fix speed, Fix share)
{
    Fix xs = self->xs;
    Fix ys = self->ys;
    jj2_actor_aim(self, x, y, speed);
    self->xs = fix_lerp(xs, self->xs, share);
    self->ys = fix_lerp(ys, self->ys, share);
}

void jj2_accelerate(Actor *self, Fix across, Fix down)
{
    self->xs = int_clamp(self->xs + across, -SPEED_MAX, SPEED_MAX);
    self->ys = int_clamp(self->ys + down, -SPEED_MAX, SPEED_MAX);
}

void jj2_lose_speed(Actor *self, Fix share)
{
    /* Rounding towards zero, so that it comes to rest whichever way it goes. */
    self->xs = (Fix)((int64_t)self->xs * (FIX_ONE - share) / FIX_ONE);
    self->ys = (Fix)((int64_t)self->ys * (FIX_ONE - share) / FIX_ONE);
}

/* One that a level has put inside a wall may leave it. */
static bool fly_by(const World *world, Actor *self, Fix dx, Fix dy)
{
    if (dx == 0 && dy == 0) {
        return true;
    }
    Fix x = shifted(self->x, dx);
    Fix y = shifted(self->y, dy);
    if (jj2_terrain_blocks(&world->terrain, box_at(actor_def(self)->body, x, y)) &&
        !jj2_terrain_blocks(&world->terrain, actor_body(self))) {
        return false;
    }
    self->x = x;
    self->y = y;
    return true;
}

bool jj2_fly_between_walls(const World *world, Actor *self)
{
    bool free_across = fly_by(world, self, self->xs, 0);
    return fly_by(world, self, 0, self->ys) && free_across;
}

void jj2_keep_out_of_water(const World *world, Actor *self)
{
    self->y = int_min(self->y, shifted(world->state->water_y, -WATER_CLEARANCE));
}

static void sway_by(Actor *self, const Sway *sway, int32_t phase, int32_t sign)
{
    int32_t angle = phase * ANGLE_TURN / sway->ticks;
    self->x = shifted(self->x, sign * sway->across * trig_sin(angle));
    self->y = shifted(self->y, -sign * sway->down * trig_cos(angle));
}

void jj2_sway(Actor *self, const Sway *sway, int32_t *phase)
{
    sway_by(self, sway, int_wrap(*phase, sway->ticks), -1);
    *phase = int_wrap(*phase + 1, sway->ticks);
    sway_by(self, sway, *phase, 1);
}
