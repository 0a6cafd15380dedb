/* What breaks open: baskets, barrels, worm crates and satellites. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    POUNCE_POINTS = 100,
    BLAST_POINTS = 1600,
    LID_CELLS = 4,
    CRATE_LEAST_TURNS = 50,
    SATELLITE_FLASH_TURNS = 14,
};

void cosmo_count_container(World *world, Actor *self)
{
    (void)self;
    world->level_state->containers_left++;
}

static void break_open(World *world, Actor *self, uint32_t points)
{
    static const Piece pieces[] = {{0, -1, 0}, {1, 1, -1}, {2, 3, 0}, {3, 2, 2}};
    uint16_t sprite = self->sprite == SPRITE_BARREL ? SPRITE_BARREL_STAVES : SPRITE_BASKET_WICKER;
    remove_actor(self);
    cosmo_shatter(world, sprite, self->at, pieces, COUNT_OF(pieces));
    cosmo_play(world, cosmo_draw_table(world) % 2 ? SOUND_CONTAINER_CRACK : SOUND_CONTAINER_SPLIT);
    cosmo_add_spawner(world, def_of(world, self)->variant, offset(self->at, 1, 0));
    if (world->level_state->containers_left-- == 1) {
        cosmo_add_bubble(world, ACTOR_BONUS_BUBBLE);
    }
    /* Quirk: if the bubble took this slot, the label appears where the bubble is. */
    give_labelled(world, points, self->at);
}

static void container_tick(World *world, Actor *self)
{
    if (cosmo_in_blast(world, frame_size(world, SPRITE_BARREL, 0), self->at)) {
        break_open(world, self, BLAST_POINTS);
    }
}

static void container_pounced(World *world, Actor *self)
{
    world->look = LOOK_UNSEEN;
    break_open(world, self, POUNCE_POINTS);
}

static void crate_create(World *world, Actor *self)
{
    self->timer = wrap(CRATE_LEAST_TURNS + 5 * (cosmo_draw_table(world) % 20));
}

static void set_lid(World *world, const Actor *self, uint16_t value)
{
    cosmo_fill_cells(world, offset(self->at, 0, -2), DIR_RIGHT, LID_CELLS, value);
}

static void break_crate(World *world, Actor *self)
{
    static const Piece planks[] = {{0, -1, 3}, {1, 0, -1}, {2, 1, 0}, {3, 0, 0},
                                   {4, 3, 2},  {5, 0, 0},  {6, 5, 5}};
    remove_actor(self);
    if (self->marked) {
        cosmo_add_explosion(world, offset(self->at, -1, -1));
    }
    set_lid(world, self, CELL_EMPTY);
    cosmo_add_actor(world, ACTOR_PINK_WORM, self->at);
    cosmo_play(world, SOUND_SHATTER);
    cosmo_shatter(world, SPRITE_CRATE_PLANKS, self->at, planks, COUNT_OF(planks));
}

/* timer: turns in view until the worm breaks out. marked: a blast has primed it. */
static void crate_tick(World *world, Actor *self)
{
    if (self->turns == 1) {
        set_lid(world, self, CELL_PLAIN_FLOOR);
    } else if (!is_grounded(world, self)) {
        set_lid(world, self, CELL_EMPTY);
        self->at.y++;
        if (is_grounded(world, self)) {
            set_lid(world, self, CELL_PLAIN_FLOOR);
        }
    } else if (is_seen_as(world, self, 0)) {
        if (is_blasted(world, self)) {
            self->timer = 1;
            self->marked = true;
        }
        if (!count_down(&self->timer)) {
            break_crate(world, self);
        }
    }
}

static void satellite_tick(World *world, Actor *self)
{
    static const Piece parts[] = {{0, 0, -2},  {1, 1, -2}, {2, 7, 2},  {3, 3, -2},
                                  {4, -1, -8}, {5, 2, 3},  {6, 6, -2}, {7, -4, 1}};
    if (cosmo_run_flash(world, self) || !is_blasted(world, self)) {
        return;
    }
    if (self->hits++ == 0) {
        self->flash = SATELLITE_FLASH_TURNS;
        return;
    }
    remove_actor(self);
    world->look = LOOK_WHITE;
    cosmo_play(world, SOUND_SATELLITE);
    for (int way = DIR_UP; way <= DIR_LAST; way++) {
        add_smoke(world, offset(self->at, 3, -3), (Direction)way, 3);
    }
    cosmo_add_burst(world, offset(self->at, 0, 5));
    cosmo_shatter(world, SPRITE_SATELLITE_PARTS, self->at, parts, COUNT_OF(parts));
    cosmo_add_spawner(world, ACTOR_HAMBURGER, offset(self->at, 4, 0));
}

#define HOLDING(contents)                                                                          \
    .variant = (contents), .pounce = {.strength = 5, .respond = container_pounced},                \
    .create = cosmo_count_container, .tick = container_tick
#define BASKET(number, contents)                                                                   \
    LIKE(number, SPRITE_BASKET), .traits = AWAKE | HEAVY, HOLDING(contents)
#define BARREL(number, contents)                                                                   \
    LIKE(number, SPRITE_BARREL), .traits = AWAKE | HEAVY, HOLDING(contents)

static const ActorDef rows[] = {
    {BASKET(0, ACTOR_NOTHING)},
    {BASKET(31, 32)},
    {BASKET(33, 34)},
    {BASKET(52, 135)},
    {BASKET(53, 136)},
    {BASKET(81, ACTOR_HAMBURGER)},
    {BASKET(93, 94)},
    {BASKET(115, 138)},
    {LIKE(116, SPRITE_BASKET), .traits = AWAKE, HOLDING(139)},
    {BASKET(119, 137)},
    {BASKET(148, 147)},
    {BASKET(167, 168)},
    {BASKET(169, 170)},
    {BASKET(171, 172)},
    {BASKET(224, 226)},
    {BASKET(227, 229)},
    {BASKET(230, 232)},

    {BARREL(29, ACTOR_HEALTH)},
    {BARREL(35, 36)},
    {BARREL(37, 38)},
    {BARREL(56, ACTOR_BOMB)},
    {BARREL(58, ACTOR_SPRING)},
    {BARREL(100, ACTOR_TOUGH_CABBAGE)},
    {BARREL(117, 140)},
    {BARREL(142, 134)},
    {BARREL(156, 153)},
    {BARREL(157, 154)},
    {BARREL(158, 155)},
    {BARREL(173, 174)},
    {BARREL(175, 176)},
    {BARREL(193, 194)},
    {BARREL(195, 196)},
    {BARREL(197, 198)},
    {BARREL(199, 200)},
    {BARREL(218, 220)},

    {OWN(ACTOR_WORM_CRATE), .traits = AWAKE, .create = crate_create, .tick = crate_tick},
    {OWN(ACTOR_SATELLITE), .tick = satellite_tick},
};

const ActorFamily cosmo_containers = ACTOR_FAMILY(rows);
