#include "games/jj2/sim/actors/motion.h"

#include "base/trig.h"
#include "games/jj2/sim/player/body.h"

enum {
    FOOT_HALF_WIDTH_PIXELS = 2,
    /* Ground may be this much rougher than a slope of 45 degrees. */
    ROUGHNESS_PIXELS = 4,
    SUNKEN_FALL_LIMIT = FIX(2),
    RESTING_CHECK_TICKS = 8,
    ROLLING_BRAKE = FIX(0.08),
    WEAKEST_REBOUND = FIX(0.75),
};

static int32_t feet_row(const Actor *self)
{
    return fix_floor(self->y) + actor_def(self)->body.below;
}

static void stand_at(Actor *self, int32_t feet)
{
    self->y = position_of_pixel(feet - actor_def(self)->body.below);
    self->ys = 0;
    self->grounded = true;
}

/* A solid thing rests on its whole base, so that it does not hang over an edge by its middle. */
static Box foot_at(const Actor *self, int32_t top, int32_t bottom)
{
    const ActorDef *def = actor_def(self);
    int32_t half = actor_has(self, TRAIT_SOLID) ? def->body.half_width - ROUGHNESS_PIXELS
                                                : FOOT_HALF_WIDTH_PIXELS;
    return (Box){fix_floor(self->x) - half, top, fix_floor(self->x) + half - 1, bottom};
}

static bool meets_other_solid(const World *world, const Actor *self, Box box)
{
    for (size_t i = 0; i < world->solid_count && actor_has(self, TRAIT_SOLID); i++) {
        const Actor *other = &world->state->actors[world->solids[i]];
        if (other != self && other->kind != KIND_NONE && actor_has(other, TRAIT_SOLID) &&
            boxes_overlap(box, actor_body(other))) {
            return true;
        }
    }
    return false;
}

static bool has_ground_at(const Terrain *terrain, const Actor *self, int32_t feet)
{
    Box foot = foot_at(self, feet, feet);
    return jj2_terrain_has_floor(terrain, foot.left, foot.right, feet);
}

static bool is_borne_at(const World *world, const Actor *self, int32_t feet)
{
    return has_ground_at(&world->terrain, self, feet) ||
           meets_other_solid(world, self, foot_at(self, feet, feet));
}

void jj2_actor_drift(Actor *self)
{
    self->xs = int_clamp(self->xs + self->xa, -SPEED_MAX, SPEED_MAX);
    self->ys = int_clamp(self->ys + self->ya, -SPEED_MAX, SPEED_MAX);
    self->x = shifted(self->x, self->xs);
    self->y = shifted(self->y, self->ys);
}

void jj2_actor_settle(const Terrain *terrain, Actor *self, int32_t most_pixels)
{
    int32_t start = feet_row(self);
    int32_t feet = start;
    while (start - feet <= TILE && jj2_terrain_blocks(terrain, foot_at(self, feet - 1, feet - 1))) {
        feet--;
    }
    /* Buried deeper than a tile, it is meant to be there. */
    feet = start - feet > TILE ? start : feet;
    for (; feet <= start + most_pixels; feet++) {
        if (has_ground_at(terrain, self, feet)) {
            stand_at(self, feet);
            return;
        }
    }
}

Fix jj2_actor_move_vertically(World *world, Actor *self)
{
    Fix speed = self->ys;
    Fix y = shifted(self->y, speed);
    int32_t feet = feet_row(self);
    bool was_grounded = self->grounded;
    self->grounded = false;
    if (speed < 0) {
        int32_t head = fix_floor(y) - actor_def(self)->body.above;
        bool bumps = jj2_terrain_blocks(&world->terrain, foot_at(self, head, head));
        self->ys = bumps ? 0 : speed;
        self->y = bumps ? self->y : y;
        return 0;
    }
    for (int32_t last = feet + fix_floor(y) - fix_floor(self->y); feet <= last; feet++) {
        if (is_borne_at(world, self, feet)) {
            stand_at(self, feet);
            return was_grounded ? 0 : int_max(speed, 1);
        }
    }
    self->y = y;
    return 0;
}

Fix jj2_actor_fall(World *world, Actor *self)
{
    return jj2_actor_fall_by(world, self, LOOSE_GRAVITY);
}

Fix jj2_actor_fall_by(World *world, Actor *self, Fix gravity)
{
    Fix limit = jj2_under_water(world, self->y) ? SUNKEN_FALL_LIMIT : LOOSE_FALL_LIMIT;
    self->ys = int_min(self->ys + gravity, limit);
    return jj2_actor_move_vertically(world, self);
}

void jj2_actor_rest(World *world, Actor *self)
{
    if (!self->grounded || (world->state->tick + self->serial) % RESTING_CHECK_TICKS == 0) {
        jj2_actor_fall(world, self);
    }
}

static int32_t front_column(const Actor *self, Fix x, int32_t direction)
{
    return fix_floor(x) + direction * actor_def(self)->body.half_width - (direction > 0);
}

/* The wall test leaves out as much of the body's foot as a slope can rise under it. */
static Box front_at(const Actor *self, Fix x, int32_t direction)
{
    Shape body = actor_def(self)->body;
    int32_t front = front_column(self, x, direction);
    int32_t overhang = actor_has(self, TRAIT_SOLID) ? ROUGHNESS_PIXELS : body.half_width;
    int32_t bottom = feet_row(self) - 1 - (self->grounded ? overhang + ROUGHNESS_PIXELS : 0);
    return (Box){front, int_min(fix_floor(self->y) - body.above + ROUGHNESS_PIXELS, bottom), front,
                 bottom};
}

static void follow_ground(const World *world, Actor *self, int32_t reach)
{
    int32_t feet = feet_row(self);
    bool borne = is_borne_at(world, self, feet);
    int32_t step = 1;
    if (borne || !jj2_terrain_is_open(&world->terrain, foot_at(self, feet - 1, feet - 1))) {
        while (step <= reach &&
               !jj2_terrain_is_open(&world->terrain, foot_at(self, feet - step, feet - step))) {
            step++;
        }
        stand_at(self, step <= reach ? feet - step + 1 : feet);
        return;
    }
    for (; step <= reach; step++) {
        if (is_borne_at(world, self, feet + step)) {
            stand_at(self, feet + step);
            return;
        }
    }
    self->grounded = false;
}

bool jj2_actor_walk(World *world, Actor *self, Fix dx)
{
    if (dx == 0) {
        return true;
    }
    Fix x = shifted(self->x, dx);
    Box front = front_at(self, x, int_sign(dx));
    if (jj2_terrain_blocks(&world->terrain, front) || meets_other_solid(world, self, front)) {
        return false;
    }
    self->x = x;
    if (self->grounded) {
        int32_t overhang = actor_def(self)->body.half_width;
        follow_ground(world, self, pixel_ceiling(int_abs(dx)) + overhang + ROUGHNESS_PIXELS);
    }
    return true;
}

bool jj2_actor_at_edge(const World *world, const Actor *self)
{
    int32_t front = front_column(self, self->x, self->facing);
    int32_t feet = feet_row(self);
    int32_t slope = actor_def(self)->body.half_width + ROUGHNESS_PIXELS;
    Event ahead = jj2_event_at(&world->terrain, tile_of_pixel(front), tile_of(self->y));
    return event_number(ahead) == EVENT_ENEMY_STOP ||
           jj2_terrain_is_open(&world->terrain, (Box){front, feet - slope, front, feet + slope});
}

bool jj2_actor_patrol(World *world, Actor *self, Fix speed)
{
    if (!self->grounded) {
        jj2_actor_fall(world, self);
        return true;
    }
    if (!jj2_actor_at_edge(world, self) && jj2_actor_walk(world, self, self->facing * speed)) {
        return true;
    }
    /* The ground may have gone from under it. */
    jj2_actor_fall(world, self);
    return false;
}

bool jj2_actor_tumble(World *world, Actor *self, Fix rebound_share)
{
    if (self->grounded && self->xs == 0 && self->ys == 0) {
        jj2_actor_rest(world, self);
        return false;
    }
    bool hit_wall = !jj2_actor_walk(world, self, self->xs);
    if (hit_wall) {
        self->xs = -fix_mul(self->xs, rebound_share);
    }
    Fix landing = jj2_actor_fall(world, self);
    if (fix_mul(landing, rebound_share) >= WEAKEST_REBOUND) {
        self->ys = -fix_mul(landing, rebound_share);
        self->grounded = false;
    } else if (self->grounded) {
        self->xs = int_approach(self->xs, 0, ROLLING_BRAKE);
    }
    return hit_wall || landing != 0;
}

Fix jj2_actor_shove(World *world, Actor *self, int32_t direction)
{
    Fix dx = direction * world->rules->push_speed;
    if (!actor_has(self, TRAIT_PUSHABLE) || !self->grounded || !jj2_actor_walk(world, self, dx)) {
        return 0;
    }
    /* Frozen, it slides on; the timer says that it has moved this tick already. */
    self->xs = self->frozen_ticks > 0 ? dx : 0;
    self->timer = 1;
    jj2_actor_carry_riders(world, self, dx, 0);
    return dx;
}

void jj2_actor_carry_riders(World *world, const Actor *self, Fix dx, int32_t dy)
{
    FOR_EACH_PLAYER (player, world->state) {
        if (player->riding == actor_number(world, self) && player->grounded) {
            jj2_body_ride(world, player, dx, fix_from_int(dy));
        }
    }
}

static bool is_nearer(Fix dx, Fix dy, int64_t *nearest_squared)
{
    int64_t squared = (int64_t)dx * dx + (int64_t)dy * dy;
    bool nearer = squared <= *nearest_squared;
    *nearest_squared = nearer ? squared : *nearest_squared;
    return nearer;
}

static int64_t squared_reach(int32_t pixels)
{
    return (int64_t)pixels * pixels * FIX_ONE * FIX_ONE;
}

Player *jj2_nearest_player(const World *world, Fix x, Fix y, int32_t pixels)
{
    Player *nearest = NULL;
    int64_t reach = squared_reach(pixels);
    FOR_EACH_PLAYER (player, world->state) {
        if (is_in_play(player) && is_nearer(player->x - x, player->y - y, &reach)) {
            nearest = player;
        }
    }
    return nearest;
}

Actor *jj2_nearest_actor(const World *world, uint32_t trait, Fix x, Fix y, int32_t pixels)
{
    Actor *nearest = NULL;
    int64_t reach = squared_reach(pixels);
    FOR_EACH_ACTOR (self, world->state) {
        if (actor_has(self, trait) && self->health > 0 &&
            is_nearer(self->x - x, self->y - y, &reach)) {
            nearest = self;
        }
    }
    return nearest;
}

void jj2_actor_aim(Actor *self, Fix x, Fix y, Fix speed)
{
    int64_t length = int_max(trig_length(x - self->x, y - self->y), 1);
    self->xs = (Fix)((int64_t)(x - self->x) * speed / length);
    self->ys = (Fix)((int64_t)(y - self->y) * speed / length);
}
