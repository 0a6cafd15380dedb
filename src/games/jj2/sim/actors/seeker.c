#include "games/jj2/sim/actors/seeker.h"

#include "base/trig.h"
#include "games/jj2/sim/actors/guns.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/match/rivals.h"

enum {
    SIGHT_PIXELS = 256, /* Reported */
    /* Reported: further off than this, the pull starts weaker and grows with the distance. */
    FAR = FIX(181),
    SPEED_DIVISOR = 8, /* Reported */
    SIGHT_STEP = FIX(8),
};

typedef struct {
    Fix dx, dy, distance;
} Target;

static bool is_in_clear_sight(const World *world, const Actor *self, Target target)
{
    int32_t steps = target.distance / SIGHT_STEP;
    for (int32_t i = 1; i < steps; i++) {
        Box point = box_of_point(shifted(self->x, target.dx / steps * i),
                                 shifted(self->y, target.dy / steps * i));
        if (jj2_terrain_blocks(&world->terrain, point)) {
            return false;
        }
    }
    return true;
}

static void consider(const World *world, const Actor *self, Fix x, Fix y, Target *nearest)
{
    Target target = {.dx = x - self->x, .dy = y - self->y};
    if (!within_pixels(target.dx, target.dy, SIGHT_PIXELS)) {
        return;
    }
    target.distance = trig_length(target.dx, target.dy);
    if (target.distance < nearest->distance && is_in_clear_sight(world, self, target)) {
        *nearest = target;
    }
}

void jj2_seek(const World *world, Actor *self)
{
    Target target = {.distance = INT32_MAX};
    const Player *rival =
        jj2_nearest_rival(world, actor_owner(world, self), self->x, self->y, SIGHT_PIXELS);
    if (rival) {
        consider(world, self, rival->x, rival->y, &target);
    }
    FOR_EACH_ACTOR (other, world->state) {
        if (actor_has(other, TRAIT_TARGET) && other->health > 0) {
            consider(world, self, other->x, other->y, &target);
        }
    }
    if (target.distance == INT32_MAX || target.distance == 0) {
        return;
    }
    /* The pull has its full length when near, and again at the limit of its sight. */
    int64_t span = target.distance > FAR ? FIX(SIGHT_PIXELS) : target.distance;
    int64_t pull = world->rules->seeker_pull;
    /* Guess: what it took from the shooter counts as its own speed once it has a target. */
    Fix xs = self->xs + self->memory[SHOT_CARRIED_SPEED];
    self->memory[SHOT_CARRIED_SPEED] = 0;
    self->xs =
        int_clamp((xs + (Fix)(pull * target.dx / span)) / SPEED_DIVISOR, -SPEED_MAX, SPEED_MAX);
    self->ys = (self->ys + (Fix)(pull * target.dy / span)) / SPEED_DIVISOR;
    actor_face(self, self->xs);
}
