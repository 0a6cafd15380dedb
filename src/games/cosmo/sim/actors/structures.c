/* Actors that write solid cells into the map, which the player then stands on or is stopped by. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    MONUMENT_CELLS = 9,
    MONUMENT_HITS = 3,
    MONUMENT_FLASH_TURNS = 10,
    MONUMENT_POINTS = 25600,
    SPLITTING_CELLS = 4,
    SPLITTING_GIVES_COUNT = 5,
    SPLITTING_WIDEST_COUNT = 7,
    SPLITTING_SHUT_COUNT = 3,
    FALLING_FLOOR_TURNS = 7,
    PEDESTAL_CELLS = 5,
};

static void set_monument_core(World *world, const Actor *self, uint16_t value)
{
    cosmo_fill_cells(world, offset(self->at, 1, 0), DIR_UP, MONUMENT_CELLS, value);
}

static void topple_monument(World *world, Actor *self)
{
    static const Piece rubble[] = {{3, 0, -8}, {3, 0, -7}, {3, 0, -6},
                                   {3, 0, 0},  {3, 1, 0},  {3, 2, 0}};
    vanish(world, self);
    cosmo_shatter(world, self->sprite, self->at, rubble, COUNT_OF(rubble));
    add_smoke(world, self->at, DIR_UP, 2);
    add_smoke(world, self->at, DIR_UP_RIGHT, 2);
    add_smoke(world, self->at, DIR_UP_LEFT, 2);
    add_smoke(world, offset(self->at, 0, -4), DIR_UP, 3);
    add_score(world, MONUMENT_POINTS);
    cosmo_play(world, SOUND_SHATTER);
    /* Quirk: if the first label takes this slot, the second is placed from there. */
    cosmo_add_label(world, MONUMENT_POINTS / 2, offset(self->at, -2, -MONUMENT_CELLS));
    cosmo_add_label(world, MONUMENT_POINTS / 2, offset(self->at, 2, -MONUMENT_CELLS));
}

static void monument_tick(World *world, Actor *self)
{
    if (self->hits >= MONUMENT_HITS) {
        topple_monument(world, self);
        return;
    }
    if (self->turns == 1) {
        set_monument_core(world, self, CELL_SWITCH_TOP);
    }
    cosmo_run_flash(world, self);
    if (self->flash > 0 || !is_blasted(world, self)) {
        return;
    }
    self->flash = MONUMENT_FLASH_TURNS;
    if (++self->hits < MONUMENT_HITS) {
        self->frame++;
    } else {
        set_monument_core(world, self, CELL_EMPTY);
    }
}

static void monument_touch(World *world, Actor *self)
{
    uint16_t player_x = world->player->at.x;
    cosmo_remark_once(world, REMARK_MONUMENT);
    if (self->at.x == wrap(player_x + 2)) {
        cosmo_shove_player(world, DIR_LEFT);
    } else if (wrap(self->at.x + 2) == player_x) {
        cosmo_shove_player(world, DIR_RIGHT);
    }
}

enum { FLOOR_SHUTTING, FLOOR_WAITING, FLOOR_OPENING, FLOOR_CLOSING };

static void set_splitting_floor(World *world, const Actor *self, uint16_t value)
{
    cosmo_fill_cells(world, offset(self->at, 0, -1), DIR_RIGHT, SPLITTING_CELLS, value);
}

/* Gives how far each half is from its place, or a negative number while it is whole. */
static int32_t swing_splitting_floor(World *world, Actor *self)
{
    if (is_odd_turn(self)) {
        self->count++;
    }
    bool opens = self->phase == FLOOR_OPENING;
    int32_t spread =
        opens ? self->count - SPLITTING_GIVES_COUNT : SPLITTING_SHUT_COUNT - self->count;
    if (spread == 0) {
        set_splitting_floor(world, self, CELL_EMPTY);
    }
    if (opens && self->count >= SPLITTING_WIDEST_COUNT) {
        self->phase = FLOOR_CLOSING;
        self->count = 1;
    } else if (!opens && spread <= 0) {
        self->phase = FLOOR_SHUTTING;
    }
    return spread;
}

static void splitting_floor_tick(World *world, Actor *self)
{
    Player *player = world->player;
    if (self->phase == FLOOR_SHUTTING) {
        set_splitting_floor(world, self, CELL_PLATFORM);
        self->phase = FLOOR_WAITING;
    } else if (self->phase != FLOOR_WAITING) {
        int32_t spread = swing_splitting_floor(world, self);
        if (spread > 0) {
            world->look = LOOK_UNSEEN;
            show_part(world, self, 1, -spread, 0);
            show_part(world, self, 2, SPLITTING_CELLS / 2 + spread, 0);
        }
    } else if (player->at.y == wrap(self->at.y - 2) &&
               has_foot_within(player, self->at.x, SPLITTING_CELLS)) {
        cancel_dizziness(player);
        self->phase = FLOOR_OPENING;
        self->count = 0;
    }
}

/* timer: turns until it gives way. */
static void falling_floor_tick(World *world, Actor *self)
{
    static const Piece halves[] = {{1, 0, 0}, {2, 0, 0}};
    Spot player = world->player->at;
    if (is_grounded(world, self)) {
        remove_actor(self);
        world->look = LOOK_WHITE;
        cosmo_shatter(world, self->sprite, self->at, halves, COUNT_OF(halves));
        cosmo_play(world, SOUND_SHATTER);
        return;
    }
    for (int32_t i = 0; self->turns == 1 && i < 2; i++) {
        self->covered[i] = cell_at(world, offset(self->at, i, -1));
        cosmo_set_cell(world, offset(self->at, i, -1), CELL_PLAIN_FLOOR);
    }
    if (player.y == wrap(self->at.y - 2) && self->at.x <= wrap(player.x + 2) &&
        wrap(self->at.x + 1) >= player.x) {
        self->timer = FALLING_FLOOR_TURNS;
    }
    if (count_down(&self->timer) && self->timer == 0) {
        self->has_gravity = true;
        cosmo_set_cell(world, offset(self->at, 0, -1), self->covered[0]);
        cosmo_set_cell(world, offset(self->at, 1, -1), self->covered[1]);
    }
}

static void pedestal_create(World *world, Actor *self)
{
    self->phase = (uint8_t)def_of(world, self)->variant;
}

/* phase: its height. marked: a blast has set it crumbling, on every other turn by its toggle. */
static void pedestal_tick(World *world, Actor *self)
{
    enum { TOP_FRAME, STALK_FRAME };
    Spot top = offset(self->at, -PEDESTAL_CELLS / 2, -self->phase);
    world->look = LOOK_UNSEEN;
    for (int32_t up = 0; up < self->phase; up++) {
        show_part(world, self, STALK_FRAME, 0, -up);
    }
    cosmo_show(world, self->sprite, TOP_FRAME, top, LOOK_NORMAL);
    bool crumbles = self->marked && change_toggle(self);
    cosmo_fill_cells(world, top, DIR_RIGHT, PEDESTAL_CELLS,
                     crumbles ? CELL_EMPTY : CELL_UNSEEN_FLOOR);
    self->marked =
        self->marked || cosmo_in_blast(world, size_as(world, self, STALK_FRAME), self->at);
    if (crumbles && --self->phase <= 1) {
        remove_actor(self);
        cosmo_add_shard(world, self->sprite, TOP_FRAME, self->at);
    } else if (crumbles) {
        cosmo_add_shard(world, self->sprite, STALK_FRAME, self->at);
        add_smoke(world, offset(self->at, -1, 1), DIR_UP, 1);
    }
}

#define PEDESTAL(number, height)                                                                   \
    LIKE(number, ACTOR_TALL_PEDESTAL), .traits = AWAKE, .variant = (height),                       \
                                       .create = pedestal_create, .tick = pedestal_tick

static const ActorDef rows[] = {
    {OWN(ACTOR_MONUMENT), .tick = monument_tick, .touch = monument_touch},
    {OWN(ACTOR_SPLITTING_FLOOR), .traits = AWAKE, .tick = splitting_floor_tick},
    {OWN(ACTOR_FALLING_FLOOR), .traits = SLEEPS, .tick = falling_floor_tick},
    {PEDESTAL(ACTOR_SHORT_PEDESTAL, 13)},
    {PEDESTAL(ACTOR_MIDDLE_PEDESTAL, 19)},
    {PEDESTAL(ACTOR_TALL_PEDESTAL, 25)},
};

const ActorFamily cosmo_structures = ACTOR_FAMILY(rows);
