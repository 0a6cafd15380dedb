/* Creatures of the air. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    GHOST_BLINK_ODDS = 35,
    BIRD_PERCH_TURNS = 30,
    BIRD_RISE_TURNS = 10,
    BIRD_HOVER_TURNS = 20,
};

/* A ghost moves only behind the player's back. Looking over his shoulder from a wall stops it too.
 */
static bool ghost_chases(const World *world, const Actor *self)
{
    const Player *player = world->player;
    bool on_wall = player->cling == player->facing;
    if (player->facing == DIR_LEFT) {
        return self->at.x > player->at.x &&
               !(on_wall && world->keys.right && self->at.x > wrap(player->at.x + 2));
    }
    return self->at.x < player->at.x && !(on_wall && world->keys.left);
}

static void ghost_tick(World *world, Actor *self)
{
    const Player *player = world->player;
    bool he_faces_left = player->facing == DIR_LEFT;
    if (ghost_chases(world, self)) {
        uint32_t beat = self->turns / 3 % 4;
        self->frame = (uint8_t)(beat % 2 + (he_faces_left ? 0 : 3));
        if (beat == 0) {
            shift(&self->at, int_sign(player->at.x - self->at.x),
                  int_sign(player->at.y - self->at.y));
        }
        return;
    }
    bool blinks = draw_below(world, GHOST_BLINK_ODDS) == 0;
    if (he_faces_left ? self->at.x <= player->at.x : self->at.x < player->at.x) {
        self->frame = blinks ? 7 : 5;
    } else {
        self->frame = blinks ? 6 : 2;
    }
}

static void moon_tick(World *world, Actor *self)
{
    if (!is_odd_turn(self)) {
        self->frame = (uint8_t)(self->turns / 2 % 2 + (self->at.x < world->player->at.x ? 2 : 0));
    }
}

static void spirit_pounced(World *world, Actor *self)
{
    if (!cosmo_is_last_hit(world, self)) {
        return;
    }
    vanish(world, self);
    add_score(world, def_of(world, self)->pounce.points);
    cosmo_add_burst(world, offset(self->at, -1, 1));
    if (self->type == ACTOR_GHOST) {
        cosmo_add_actor(world, ACTOR_BABY_GHOST, self->at);
    }
}

static void dragonfly_tick(World *world, Actor *self)
{
    if (!move_if_open(world, self, self->heading)) {
        reverse(self);
    } else if (heads_left(self)) {
        flip_frame(self);
    } else {
        self->frame = change_toggle(self) ? 3 : 2;
    }
}

enum { BIRD_PERCHED, BIRD_HOVERING, BIRD_SWOOPING };

/* count: turns of its phase. */
static void bird_tick(World *world, Actor *self)
{
    static const int16_t swoop[] = {2, 2, 2, 1, 1, 1, 0, 0, 0, -1, -1, -1, -2, -2, -2};
    uint16_t turn = ++self->count;
    if (self->phase != BIRD_SWOOPING) {
        self->heading = left_if(wrap(self->at.x + 1) > world->player->at.x);
    }
    int32_t pose = 2 + turn % 2; /* The two frames of its wings. */
    if (self->phase == BIRD_PERCHED) {
        pose = draw_below(world, 10) == 0 ? 1 : 0;
    }
    self->frame = (uint8_t)(pose + (heads_left(self) ? 0 : 4));

    if (self->phase == BIRD_SWOOPING) {
        shift(&self->at, dir_dx(self->heading), swoop[(turn - 1U) % COUNT_OF(swoop)]);
        if (turn >= COUNT_OF(swoop)) {
            self->phase = BIRD_HOVERING;
            self->count = BIRD_RISE_TURNS;
        }
    } else if (turn >= (self->phase == BIRD_PERCHED ? BIRD_PERCH_TURNS : BIRD_HOVER_TURNS)) {
        self->phase++;
        self->count = 0;
    } else if (self->phase == BIRD_HOVERING && turn < BIRD_RISE_TURNS && turn % 2 == 1) {
        self->at.y--;
    }
}

#define SPIRIT                                                                                     \
    .blast_points = 400, .pounce = {.strength = STRENGTH_CREATURE,                                 \
                                    .guard = 3,                                                    \
                                    .hits = 4,                                                     \
                                    .points = 400,                                                 \
                                    .respond = spirit_pounced}

static const ActorDef rows[] = {
    {OWN(ACTOR_GHOST), .traits = SLEEPS | HURTS, SPIRIT, .tick = ghost_tick},
    {OWN(ACTOR_MOON), .traits = HURTS, SPIRIT, .tick = moon_tick},
    {OWN(ACTOR_DRAGONFLY), .traits = SLEEPS | HURTS, .blast_points = 50000,
     .pounce = {.strength = STRENGTH_CREATURE, .guard = 5, .respond = cosmo_end_streak},
     .tick = dragonfly_tick},
    {OWN(ACTOR_BIRD), .traits = SLEEPS | HURTS, .blast_points = 100,
     .pounce = {.strength = STRENGTH_CREATURE, .hits = 1, .points = 100}, .tick = bird_tick},
};

const ActorFamily cosmo_fliers = ACTOR_FAMILY(rows);
