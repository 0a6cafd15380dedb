/* trunks.c: poles and small trees that a shot topples, to be walked on. The origin is the foot. */
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/draw_context.h"

enum { UPRIGHT, TOPPLING, FALLEN, POSE_COUNT };
/* `memory`: its lean from upright as a Fix of angle units, how far out along it a player is, and
 * its rebounds. `ys` is how fast it turns, and it falls the way it faces. */
enum { LEAN, WALKER_PIXELS, REBOUNDS };

enum {
    LENGTH_PIXELS = 191, /* These two are read off the shareware sprites. */
    TREE_LENGTH_PIXELS = 126,
    HALF_THICKNESS_PIXELS = 6,
    TURN_GAIN = FIX(0.15 * ANGLE_TURN / 360),
    MOST_REBOUNDS = 3,
    /* With nothing to catch it, it stops level. */
    FURTHEST_LEAN = ANGLE_QUARTER * FIX_ONE,
    /* Steeper than this, it cannot be walked on. */
    WALKABLE_LEAN = ANGLE_QUARTER / 2 * FIX_ONE,
};

static int32_t length_pixels(const Actor *self)
{
    return self->kind == EVENT_SMALL_TREE ? TREE_LENGTH_PIXELS : LENGTH_PIXELS;
}

static int32_t lean_angle(const Actor *self)
{
    return fix_floor(int_clamp(self->memory[LEAN], 0, FURTHEST_LEAN));
}

static int32_t span_pixels(const Actor *self)
{
    return pixels_by(trig_sin(lean_angle(self)), length_pixels(self));
}

static int32_t height_pixels(const Actor *self)
{
    return pixels_by(trig_cos(lean_angle(self)), length_pixels(self));
}

static void trunk_place(const World *world, Actor *self)
{
    (void)world;
    self->x = shifted(self->x, (14 + event_signed_param(self->event, 5, 6)) * FIX_ONE);
    self->y = shifted(self->y, (param_or(event_param(self->event, 0, 5), 24) - 2) * FIX_ONE);
}

static int32_t surface_row(const Actor *self)
{
    int32_t span = int_max(span_pixels(self), 1);
    int32_t out = int_clamp(self->memory[WALKER_PIXELS], 0, span);
    return fix_floor(self->y) - HALF_THICKNESS_PIXELS - height_pixels(self) * out / span;
}

static bool trunk_solid(const Actor *self, SolidBox *solid)
{
    if (self->pose == UPRIGHT) {
        Fix half = HALF_THICKNESS_PIXELS * FIX_ONE;
        *solid = (SolidBox){shifted(self->x, -half), shifted(self->x, half),
                            fix_floor(self->y) - length_pixels(self), fix_floor(self->y), false};
        return self->kind != EVENT_SMALL_TREE;
    }
    Fix tip = shifted(self->x, self->facing * span_pixels(self) * FIX_ONE);
    *solid = (SolidBox){int_min(self->x, tip), int_max(self->x, tip), surface_row(self),
                        surface_row(self), true};
    return self->pose == FALLEN && self->memory[LEAN] >= WALKABLE_LEAN;
}

static bool tip_is_down(const World *world, const Actor *self)
{
    int32_t x = fix_floor(self->x) + self->facing * span_pixels(self);
    int32_t y = fix_floor(self->y) - height_pixels(self);
    return self->memory[LEAN] >= FURTHEST_LEAN ||
           (self->memory[LEAN] >= WALKABLE_LEAN / 2 &&
            jj2_terrain_blocks(&world->terrain, (Box){x, y, x, y}));
}

static void topple(World *world, Actor *self)
{
    self->ys = int_min(self->ys + TURN_GAIN, FIX(8));
    self->memory[LEAN] = int_clamp(self->memory[LEAN] + self->ys, 0, FURTHEST_LEAN);
    if (self->ys <= 0 || !tip_is_down(world, self)) {
        return;
    }
    jj2_sound(world, JJ2_SOUND_SMALL_TREE_HIT_GROUND, self->x, self->y);
    self->ys = -self->ys / 2;
    self->memory[REBOUNDS] = int_min(self->memory[REBOUNDS], MOST_REBOUNDS) + 1;
    if (self->memory[REBOUNDS] > MOST_REBOUNDS) {
        self->ys = 0;
        set_pose(self, FALLEN);
    }
}

static void trunk_tick(World *world, Actor *self)
{
    if (self->pose == TOPPLING) {
        topple(world, self);
    }
    const Player *walker = self->pose == FALLEN
                               ? jj2_nearest_player(world, self->x, self->y, 2 * LENGTH_PIXELS)
                               : NULL;
    if (walker) {
        int32_t before = surface_row(self);
        self->memory[WALKER_PIXELS] = self->facing * fix_floor(walker->x - self->x);
        jj2_actor_carry_riders(world, self, 0, surface_row(self) - before);
    }
}

static HitResult trunk_hit(World *world, Actor *self, const Hit *hit)
{
    if (self->pose != UPRIGHT) {
        return HIT_MISSED;
    }
    actor_face(self, hit->xs != 0 || !hit->by ? hit->xs : self->x - hit->by->x);
    set_pose(self, TOPPLING);
    jj2_sound(world, JJ2_SOUND_SMALL_TREE_TOPPLE, self->x, self->y);
    return HIT_TAKEN;
}

static Jj2Sprite trunk_sprite(int32_t kind)
{
    switch (kind) {
    case EVENT_SMALL_TREE:
        return JJ2_SPRITE_SMALL_TREE_TRUNK;
    case EVENT_CARROT_POLE:
        return JJ2_SPRITE_CARROT_POLE_TRUNK;
    case EVENT_PSYCH_POLE:
        return JJ2_SPRITE_PSYCH_POLE_TRUNK;
    case EVENT_JUNGLE_POLE:
        return JJ2_SPRITE_JUNGLE_POLE_TRUNK;
    default:
        return JJ2_SPRITE_DIAMOND_POLE_TRUNK;
    }
}

static void trunk_draw(DrawContext *context, const Actor *self)
{
    jj2_draw_sprite(context, trunk_sprite(self->kind), context->x, context->y)->angle =
        self->facing * lean_angle(self);
}

static const Pose poses[POSE_COUNT] = {{0}};

const ActorDef jj2_trunk = {
    .name = "trunk",
    .traits = TRAIT_CONTAINER,
    .body = {HALF_THICKNESS_PIXELS + 2, TREE_LENGTH_PIXELS, 0},
    POSES(poses),
    .place = trunk_place,
    .tick = trunk_tick,
    .hit = trunk_hit,
    .solid = trunk_solid,
    .draw = trunk_draw,
};
