/* Hint globes, vents and the frozen hero. */
#include "games/cosmo/sim/actors/behaviours.h"
#include "games/cosmo/sim/flow/screens.h"

enum { GLOBE_POINTS = 12800, VENT_ODDS = 32 };

static void globe_tick(World *world, Actor *self)
{
    static const uint8_t orb_frames[] = {0, 4, 5, 6, 5, 4};
    Player *player = world->player;
    show_part(world, self, orb_frames[(self->turns + 1) / 2 % COUNT_OF(orb_frames)], 0, -2);
    show_part(world, self, 1 + self->turns % 3, 0, 0);
    world->look = LOOK_UNSEEN;
    if (!cosmo_touches_player(world, size_as(world, self, 0), offset(self->at, 0, -2))) {
        return;
    }
    player->near_globe = true;
    if ((world->keys.up && !player->riding) || !world->level_state->globe_touched) {
        cosmo_open_screen(world, SCREEN_HINT, (uint8_t)def_of(world, self)->variant);
    }
    world->level_state->globe_touched = true;
}

static void globe_blasted(World *world, Actor *self)
{
    cosmo_add_label(world, GLOBE_POINTS, self->at);
}

static void vent_tick(World *world, Actor *self)
{
    bool is_large = self->type == ACTOR_LARGE_VENT;
    if (cosmo_draw_table(world) % VENT_ODDS == 0) {
        cosmo_add_decoration(world, is_large ? SPRITE_LARGE_SMOKE : SPRITE_SMOKE, SMOKE_FRAMES,
                             offset(self->at, is_large ? -2 : -1, 0), DIR_UP, 1);
    }
}

/* The last turn of each part of the hero's escape. */
enum { HERO_RISES = 10, HERO_HOVERS = 40, HERO_WAITS = 49, HERO_WARMS_UP = 55, HERO_FLIES = 106 };
enum { HERO_FRAME = 1, HERO_FLYING_FRAME = 2, HERO_EXHAUST_FRAME = 4 };

static void escape(World *world, Actor *self)
{
    uint16_t turn = ++self->count;
    if (turn == HERO_HOVERS) {
        cosmo_open_screen(world, SCREEN_SPEECH, SPEECH_HERO);
    } else if (turn == HERO_WARMS_UP + 1) {
        cosmo_add_spawner(world, ACTOR_HAMBURGER, self->at);
    }
    if (turn > HERO_WARMS_UP) {
        self->at.y--;
        if (turn >= HERO_FLIES || !is_seen_as(world, self, HERO_FLYING_FRAME)) {
            remove_actor(self);
            return;
        }
        cosmo_play(world, SOUND_ROCKET);
    } else if (turn <= HERO_RISES && turn % 2 == 1) {
        self->at.y--;
    }
    bool smokes = turn <= HERO_RISES || turn > HERO_WAITS;
    if (smokes) {
        add_smoke(world, offset(self->at, 0, 6), DIR_DOWN, 1);
    }
    show_part(world, self, HERO_EXHAUST_FRAME + turn % 2U, 0, 5);
    show_part(world, self, smokes ? HERO_FLYING_FRAME : HERO_FRAME, 0, 0);
}

/* marked: a blast has freed him. count: turns since. */
static void frozen_hero_tick(World *world, Actor *self)
{
    static const Piece ice[] = {{6, 0, -6}, {7, 4, 0},   {8, 0, -5},
                                {9, 0, -4}, {10, 5, -6}, {11, 5, -4}};
    if (self->marked) {
        world->look = LOOK_UNSEEN;
        escape(world, self);
    } else if (world->assets->rules.has_hero && is_blasted(world, self)) {
        world->look = LOOK_UNSEEN;
        cosmo_shatter(world, self->sprite, self->at, ice, COUNT_OF(ice));
        cosmo_play(world, SOUND_SMASH);
        self->at.x++;
        self->marked = true;
    }
}

#define GLOBE(number, hint)                                                                        \
    LIKE(number, ACTOR_GLOBE), .variant = (hint), .blast_points = GLOBE_POINTS,                    \
                               .tick = globe_tick, .blasted = globe_blasted

static const ActorDef rows[] = {
    {GLOBE(125, 0)},
    {GLOBE(204, 1)},
    {GLOBE(205, 2)},
    {GLOBE(206, 3)},
    {GLOBE(207, 4)},
    {GLOBE(208, 5)},
    {GLOBE(209, 6)},
    {GLOBE(210, 7)},
    {GLOBE(211, 8)},
    {GLOBE(212, 9)},
    {GLOBE(238, 10)},
    {GLOBE(239, 11)},
    {GLOBE(240, 12)},
    {GLOBE(241, 13)},
    {GLOBE(242, 14)},
    {GLOBE(243, 15)},
    {GLOBE(253, 16)},
    {GLOBE(254, 17)},
    {GLOBE(255, 18)},
    {GLOBE(256, 19)},
    {GLOBE(257, 20)},
    {GLOBE(258, 21)},
    {GLOBE(259, 22)},
    {GLOBE(260, 23)},
    {GLOBE(261, 24)},
    {GLOBE(262, 25)},
    {OWN(ACTOR_SMALL_VENT), .look = LOOK_UNSEEN, .tick = vent_tick},
    {OWN(ACTOR_LARGE_VENT), .look = LOOK_UNSEEN, .tick = vent_tick},
    {OWN(ACTOR_FROZEN_HERO), .tick = frozen_hero_tick},
};

const ActorFamily cosmo_scenery = ACTOR_FAMILY(rows);
