#include "games/cosmo/sim/actors/behaviours.h"

enum { FIRST_SINKING_DROP = 2, FASTEST_DROP = 5 };

void cosmo_shatter(World *world, uint16_t sprite, Spot at, const Piece *pieces, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        cosmo_add_shard(world, sprite, pieces[i].frame, offset(at, pieces[i].dx, pieces[i].dy));
    }
}

bool cosmo_run_flash(World *world, Actor *self)
{
    if (self->flash == 0) {
        return false;
    }
    if (--self->flash % 2 == 1) {
        world->look = LOOK_WHITE;
    }
    return true;
}

void cosmo_apply_gravity(const World *world, Actor *self)
{
    if (!is_free_at(world, self, DIR_DOWN, self->at)) {
        self->at.y--;
        self->drop = 0;
    }
    if (is_grounded(world, self)) {
        self->drop = 0;
        return;
    }
    if (self->drop < FASTEST_DROP) {
        self->drop++;
    }
    if (self->drop >= FIRST_SINKING_DROP) {
        self->at.y++;
    }
    if (self->drop == FASTEST_DROP && !move_if_open(world, self, DIR_DOWN)) {
        self->drop = 0;
    }
}

/* For an actor that has stepped where nothing is under it: tells whether it goes on, down a slope
 * or over a ledge. */
static bool passes_edge(const World *world, Actor *self)
{
    Spot heel = offset(self->at, heads_left(self) ? size_as(world, self, 0).width - 1 : 0, 1);
    if (cell_is(world, towards(heel, dir_opposite(self->heading)), ATTR_SLOPE) &&
        cell_is(world, offset(heel, 0, 1), ATTR_SLOPE)) {
        if (!cell_is(world, heel, ATTR_STOPS_DOWN | ATTR_SLOPE)) {
            self->at.y++;
        }
        return true;
    }
    Way below = cosmo_probe(world, self->heading, size_now(world, self), offset(self->at, 0, 1));
    return (def_of(world, self)->traits & BOLD) || below != WAY_FREE ||
           cell_is(world, heel, ATTR_SLOPE);
}

bool cosmo_judge_step(const World *world, Actor *self)
{
    Size size = size_now(world, self);
    Way ahead = cosmo_probe(world, self->heading, size, self->at);
    if (ahead == WAY_SLOPE) {
        self->at.y--;
        return true;
    }
    if (ahead == WAY_FREE &&
        (cosmo_probe(world, DIR_DOWN, size, offset(self->at, 0, 1)) != WAY_FREE ||
         passes_edge(world, self))) {
        return true;
    }
    move(self, dir_opposite(self->heading));
    return false;
}

bool cosmo_step(const World *world, Actor *self)
{
    move(self, self->heading);
    return cosmo_judge_step(world, self);
}
