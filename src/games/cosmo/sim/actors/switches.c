/* Switches, and what they work: doors, rising walls and force fields. */
#include "games/cosmo/sim/actors/behaviours.h"

enum { SWITCH_CELLS = 4, SWITCH_STRENGTH = 3, DOOR_SINK_TICKS = 5 };

static Spot door_cell(const Actor *door, int32_t up)
{
    return offset(door->at, 1, -up);
}

static void door_tick(World *world, Actor *self)
{
    for (int32_t up = 0; self->turns == 1 && up < DOOR_CELLS; up++) {
        self->covered[up] = cell_at(world, door_cell(self, up));
        cosmo_set_cell(world, door_cell(self, up), CELL_DOOR);
    }
}

static void unbar_door(World *world, Actor *door)
{
    for (int32_t up = 0; up < DOOR_CELLS; up++) {
        cosmo_set_cell(world, door_cell(door, up), door->covered[up]);
    }
}

static void sink_door(World *world, Actor *door)
{
    remove_actor(door);
    cosmo_add_decoration(world, door->sprite, 1, door->at, DIR_DOWN, DOOR_SINK_TICKS);
    cosmo_play(world, SOUND_DOOR);
}

/* count: turns since it was pressed. Quirk: removed doors answer too, until their slot is reused.
 */
static void head_switch_tick(World *world, Actor *self)
{
    if (self->frame == 0 || self->count >= 2) {
        return;
    }
    self->count++;
    for (size_t slot = 0; slot < world->level_state->actor_count; slot++) {
        Actor *other = &world->level_state->actors[slot];
        if (other->type != def_of(world, self)->variant) {
            continue;
        }
        if (self->count == 1) {
            unbar_door(world, other);
        } else {
            sink_door(world, other);
        }
    }
}

static void head_switch_touch(World *world, Actor *self)
{
    (void)world;
    if (self->frame == 0) {
        self->at.y--;
        self->frame = 1;
    }
}

static void foot_switch_create(World *world, Actor *self)
{
    if (self->type == ACTOR_PLATFORM_SWITCH) {
        world->level_state->platforms_on = false;
    } else if (self->type == ACTOR_LIGHT_SWITCH) {
        world->level_state->lights_on = false;
        world->level_state->has_light_switch = true;
    }
}

static void throw_switch(World *world, const Actor *self)
{
    cosmo_play(world, SOUND_SWITCH_ON);
    if (self->type == ACTOR_PLATFORM_SWITCH) {
        world->level_state->platforms_on = true;
    } else if (self->type == ACTOR_LIGHT_SWITCH) {
        world->level_state->lights_on = true;
    } else if (self->type == ACTOR_FORCE_FIELD_SWITCH) {
        world->level_state->force_fields_on = false;
    } else {
        world->wall_signal = true;
        cosmo_remark_once(world, REMARK_WALL);
    }
}

static bool is_ready(const Actor *self)
{
    return self->hits < SWITCH_PRESSES && !self->marked;
}

/* hits: the presses that it has sunk for. marked: another is pending. */
static void foot_switch_tick(World *world, Actor *self)
{
    if (self->turns == 1) {
        cosmo_lay_tiles(world, self->at, SWITCH_CELLS, CELL_SWITCH_TOP);
    }
    if (self->marked) {
        self->marked = false;
        uint16_t shaft = self->hits == 0 ? CELL_SWITCH_FIRST_SHAFT : CELL_SWITCH_SHAFT;
        cosmo_lay_tiles(world, self->at, SWITCH_CELLS, shaft);
        self->at.y++;
        cosmo_lay_tiles(world, self->at, SWITCH_CELLS, CELL_SWITCH_TOP);
        if (++self->hits == SWITCH_PRESSES) {
            throw_switch(world, self);
        } else {
            cosmo_play(world, SOUND_SWITCH_PRESS);
        }
    }
    self->marked = is_ready(self) && is_blasted(world, self);
}

static void foot_switch_touch(World *world, Actor *self)
{
    if (!is_ready(self)) {
        return;
    }
    world->player->falling = true;
    cancel_dizziness(world->player);
    if (cosmo_lined_up(world, size_now(world, self), self->at)) {
        cosmo_pounce(world, SWITCH_STRENGTH);
    }
    self->marked = true;
}

/* count: its steps, from 1. Quirk: the signal reaches only walls in slots after the switch's. */
static void rising_wall_tick(World *world, Actor *self)
{
    if (world->wall_signal) {
        self->count = 1;
    }
    if (self->count == 0) {
        return;
    }
    bool is_whole_block = self->count % 2 == 1;
    Spot above = offset(self->at, 0, -1);
    if (is_whole_block) {
        cosmo_lay_tiles(world, above, 2, CELL_WALL_UPPER);
        cosmo_lay_tiles(world, self->at, 2, CELL_WALL_LOWER);
    }
    if (!is_open(world, self, DIR_UP)) {
        if (!is_whole_block) {
            cosmo_lay_tiles(world, above, 2, CELL_WALL_LOWER);
        }
        remove_actor(self);
        return;
    }
    if (!is_whole_block) {
        add_twinkle(world, offset(self->at, -1, -1), 1);
    }
    self->count++;
    self->at.y--;
}

static void force_field_tick(World *world, Actor *self)
{
    world->look = LOOK_UNSEEN;
    if (!world->level_state->force_fields_on) {
        remove_actor(self);
        return;
    }
    bool upward = self->heading == DIR_UP;
    /* If no wall stops the field, the original loops for ever. We stop after one crossing of the
     * map. */
    int32_t reach = upward ? world->map->height : world->map->width;
    Size size = size_as(world, self, 0);
    for (Spot at = self->at; reach > 0; reach--, at = towards(at, self->heading)) {
        if (cosmo_hurt_if_touching(world, size, at) ||
            cell_is(world, at, upward ? ATTR_STOPS_UP : ATTR_STOPS_RIGHT)) {
            return;
        }
        cosmo_show(world, self->sprite, self->turns % 3, at, LOOK_NORMAL);
    }
}

#define DOOR(colour) OWN(ACTOR_BLUE_DOOR + (colour)), .tick = door_tick
#define HEAD_SWITCH(colour)                                                                        \
    OWN(ACTOR_BLUE_HEAD_SWITCH + (colour)), .dy = 1, .variant = ACTOR_BLUE_DOOR + (colour),        \
                                            .tick = head_switch_tick, .touch = head_switch_touch
#define FOOT_SWITCH(number)                                                                        \
    LIKE(number, SPRITE_FOOT_SWITCH), .create = foot_switch_create, .tick = foot_switch_tick,      \
                                      .touch = foot_switch_touch

static const ActorDef rows[] = {
    {DOOR(0)},
    {DOOR(1)},
    {DOOR(2)},
    {DOOR(3)},
    {HEAD_SWITCH(0)},
    {HEAD_SWITCH(1)},
    {HEAD_SWITCH(2)},
    {HEAD_SWITCH(3)},
    {FOOT_SWITCH(ACTOR_PLATFORM_SWITCH)},
    {FOOT_SWITCH(ACTOR_WALL_SWITCH)},
    {FOOT_SWITCH(ACTOR_LIGHT_SWITCH)},
    {FOOT_SWITCH(ACTOR_FORCE_FIELD_SWITCH)},
    {OWN(ACTOR_RISING_WALL), .traits = AWAKE, .tick = rising_wall_tick},
    {OWN(ACTOR_UPWARD_FORCE_FIELD), .traits = AWAKE, .heading = DIR_UP, .tick = force_field_tick},
    {OWN(ACTOR_RIGHTWARD_FORCE_FIELD), .traits = AWAKE, .heading = DIR_RIGHT,
     .tick = force_field_tick},
};

const ActorFamily cosmo_switches = ACTOR_FAMILY(rows);
