/* Creatures that hop, jump or roll, and the eggs that one of them comes from. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    CABBAGE_REST_TURNS = 10,
    CABBAGE_HOP_TURNS = 3,
    BABY_LANDED_TURNS = 3,
    BABY_RISE_TURNS = 4,
    BABY_HANG_TURNS = 3,
    EGG_WATCHFUL_TURNS = 20,
    EGG_POUNCED_TURNS = 10,
    BALL_LANDED_INDEX = 20,
    BALL_WIND_UP_TURNS = 6,
};

static void cabbage_face_player(const World *world, Actor *self)
{
    self->heading = left_if(self->at.x > world->player->at.x);
    self->frame = heads_left(self) ? 0 : 2;
}

/* timer: turns rested. count: turns of its hop. */
static void cabbage_tick(World *world, Actor *self)
{
    uint8_t air_frame = heads_left(self) ? 1 : 3;
    bool grounded = is_grounded(world, self);
    if (self->timer == CABBAGE_REST_TURNS && self->count == CABBAGE_HOP_TURNS && !grounded) {
        self->frame = air_frame;
    } else if (self->timer < CABBAGE_REST_TURNS && grounded) {
        self->timer++;
        cabbage_face_player(world, self);
    } else if (self->count < CABBAGE_HOP_TURNS) {
        if (++self->count < CABBAGE_HOP_TURNS) {
            self->at.y--;
        }
        cosmo_step(world, self);
        self->frame = air_frame;
    } else {
        self->timer = self->count = 0;
        cabbage_face_player(world, self);
    }
}

/* timer: a pause. phase: turns of rising left. count: turns of hanging left. marked: has landed. */
static void baby_ghost_tick(World *world, Actor *self)
{
    if (count_down(&self->timer)) {
        return;
    }
    if (self->phase > 0) {
        if (self->phase == BABY_RISE_TURNS) {
            play_if_seen(world, self, SOUND_BABY_GHOST_RISE);
        }
        self->at.y--;
        self->frame = 0;
        self->phase--;
        self->has_gravity = self->phase == 0;
        self->count = BABY_HANG_TURNS;
    } else if (is_grounded(world, self)) {
        self->has_gravity = false;
        self->frame = 1;
        self->timer = BABY_LANDED_TURNS;
        self->phase = BABY_RISE_TURNS;
        self->marked = true;
        play_if_seen(world, self, SOUND_BABY_GHOST_LAND);
    } else if (!count_down(&self->count)) {
        self->frame = 1;
        self->timer = self->marked ? 0 : 1;
    }
}

static void hatch(World *world, Actor *self)
{
    enum { SHELL_TICKS = 5 };
    Spot at = self->at;
    remove_actor(self);
    cosmo_add_actor(world, ACTOR_BABY_GHOST, at);
    cosmo_add_decoration(world, SPRITE_SHELL_LEFT_TOP, 1, offset(at, 0, -1), DIR_UP_LEFT,
                         SHELL_TICKS);
    cosmo_add_decoration(world, SPRITE_SHELL_RIGHT_TOP, 1, offset(at, 1, -1), DIR_UP_RIGHT,
                         SHELL_TICKS);
    cosmo_add_decoration(world, SPRITE_SHELL_LEFT_BOTTOM, 1, at, DIR_RIGHT, SHELL_TICKS);
    cosmo_add_decoration(world, SPRITE_SHELL_RIGHT_BOTTOM, 1, offset(at, 1, 0), DIR_LEFT,
                         SHELL_TICKS);
    cosmo_play(world, SOUND_EGG_HATCH);
}

/* timer: turns until it hatches. count: turns of a wobble left. marked: it has noticed him. */
static void egg_tick(World *world, Actor *self)
{
    Spot player = world->player->at;
    self->frame = self->timer > 0 ? 2 : 0;
    if (self->timer == 0 && cosmo_draw_table(world) % 70 == 0 && self->count == 0) {
        self->count = 2;
    }
    if (count_down(&self->count)) {
        self->frame = 1;
    }
    if (self->type == ACTOR_WATCHFUL_EGG && !self->marked && self->at.y <= player.y &&
        wrap(self->at.x - 6) < player.x && wrap(self->at.x + 4) > player.x) {
        self->marked = true;
        self->timer = EGG_WATCHFUL_TURNS;
        cosmo_play(world, SOUND_EGG_CRACK);
    }
    if (self->timer == 1) {
        hatch(world, self);
    } else {
        count_down(&self->timer);
    }
}

static void egg_pounced(World *world, Actor *self)
{
    (void)world;
    self->timer = self->timer == 0 ? EGG_POUNCED_TURNS : 1;
}

static void ball_create(World *world, Actor *self)
{
    self->count = BALL_LANDED_INDEX;
    self->awake = world->level_state->ticks > 0;
}

static void ball_float_down(World *world, Actor *self)
{
    enum { HANGING_FRAME = 10, OPENING_CHUTE_FRAME = 8, OPEN_CHUTE_FRAME = 9, OPEN_DROP = 5 };
    self->marked = false;
    self->count = BALL_LANDED_INDEX;
    self->frame = HANGING_FRAME;
    if (self->drop == OPEN_DROP) {
        self->at.y--;
        show_part(world, self, OPEN_CHUTE_FRAME, 0, -2);
    } else if (self->drop >= 2) {
        show_part(world, self, OPENING_CHUTE_FRAME, 0, -2);
    }
}

static void ball_look_about(World *world, Actor *self)
{
    static const uint8_t frames[] = {2, 2, 0, 3, 3, 3, 0, 0, 2, 2, 0, 0, 1,
                                     1, 0, 1, 3, 3, 3, 0, 1, 1, 0, 1, 1, 1};
    Spot player = world->player->at;
    self->frame = frames[self->count++ % COUNT_OF(frames)];
    if (self->count < COUNT_OF(frames)) {
        return;
    }
    self->count = 0;
    bool is_right_of_him = self->at.x >= wrap(player.x + 2);
    if ((self->at.y == player.y || cosmo_draw_table(world) % 2 == 0) &&
        (is_right_of_him || wrap(self->at.x + 2) <= player.x)) {
        self->marked = true;
        self->timer = BALL_WIND_UP_TURNS;
        self->heading = left_if(is_right_of_him);
        self->frame = is_right_of_him ? 2 : 3;
    }
}

static void ball_roll(World *world, Actor *self)
{
    bool rolled = cosmo_step(world, self);
    int32_t spin = self->count++ % 4;
    self->frame = (uint8_t)(heads_left(self) ? 7 - spin : 4 + spin);
    if (!rolled) {
        self->frame = 0;
    }
    if (!rolled || self->count == (heads_left(self) ? 16 : 12)) {
        self->marked = false;
        self->count = 0;
    }
}

/* marked: it rolls. timer: its wind-up. count: how far it is through looking or rolling. */
static void ball_tick(World *world, Actor *self)
{
    if (self->drop > 0) {
        ball_float_down(world, self);
        return;
    }
    if (!self->marked) {
        ball_look_about(world, self);
    }
    if (!count_down(&self->timer) && self->marked) {
        ball_roll(world, self);
    }
}

static void ball_pounced(World *world, Actor *self)
{
    self->timer = 0;
    if (self->marked || self->drop > 0) {
        vanish(world, self);
        cosmo_add_burst(world, self->at);
        give_labelled(world, self->marked ? 3200 : 12800, self->at);
    } else if (!cosmo_take_hit(world, self)) {
        self->marked = true;
        self->count = 0;
        self->heading = left_if(cosmo_draw_table(world) % 2 == 0);
    }
}

/* The phases at which each part of a red jumper's leap begins. */
enum {
    JUMPER_STILL = 3,
    JUMPER_CROUCH = 7,
    JUMPER_SOAR = 9,
    JUMPER_RISE = 13,
    JUMPER_GLIDE = 16,
    JUMPER_SINK = 18,
    JUMPER_DROP = 20,
};

/* In cells a turn. */
static int jumper_rise(uint8_t phase)
{
    if (phase < JUMPER_RISE) {
        return 2;
    }
    return phase < JUMPER_GLIDE ? 1 : 0;
}

/* Its frame when it faces left. */
static int32_t jumper_pose(uint8_t phase)
{
    enum { STANDING, BENT, STRETCHED };
    if (phase < JUMPER_CROUCH) {
        return STANDING;
    }
    return phase >= JUMPER_SOAR && phase < JUMPER_SINK ? STRETCHED : BENT;
}

static void jumper_fly(World *world, Actor *self)
{
    uint8_t phase = self->phase;
    move_if_open(world, self, self->heading);
    for (int rises = jumper_rise(phase); rises > 0; rises--) {
        if (!move_if_open(world, self, DIR_UP)) {
            self->phase = JUMPER_SINK - 1;
        }
    }
    if (phase >= JUMPER_SINK) {
        move_if_open(world, self, DIR_DOWN);
    }
}

static bool jumper_lands(World *world, Actor *self)
{
    for (int cell = 0; cell < 2; cell++) {
        if (!move_if_open(world, self, DIR_DOWN)) {
            play_if_seen(world, self, SOUND_JUMPER_LAND);
            self->phase = 0;
            return true;
        }
    }
    return false;
}

static void red_jumper_tick(World *world, Actor *self)
{
    uint8_t phase = self->phase;
    if (!world->assets->rules.jumpers_move) {
        return;
    }
    if (phase >= JUMPER_DROP && jumper_lands(world, self)) {
        return;
    }
    if (phase < JUMPER_STILL) {
        self->heading = left_if(self->at.x > world->player->at.x);
    } else if (phase == JUMPER_CROUCH) {
        play_if_seen(world, self, SOUND_JUMPER_LEAP);
    } else if (phase >= JUMPER_SOAR && phase < JUMPER_DROP) {
        jumper_fly(world, self);
    }
    self->frame = (uint8_t)(jumper_pose(phase) + (heads_left(self) ? 0 : 3));
    if (phase < JUMPER_DROP) {
        self->phase++;
    }
}

static void red_jumper_pounced(World *world, Actor *self)
{
    if (cosmo_is_last_hit(world, self)) {
        cosmo_add_actor(world, ACTOR_STAR, self->at);
        vanish(world, self);
        cosmo_add_burst(world, self->at);
    }
}

#define CABBAGE(hit_count)                                                                         \
    .blast_points = 200,                                                                           \
    .pounce = {.strength = STRENGTH_CREATURE, .guard = 5, .hits = (hit_count), .points = 200},     \
    .tick = cabbage_tick
#define EGG                                                                                        \
    .blast_points = 100,                                                                           \
    .pounce = {.strength = STRENGTH_CREATURE, .sound = SOUND_EGG_CRACK, .respond = egg_pounced},   \
    .tick = egg_tick

static const ActorDef rows[] = {
    {OWN(ACTOR_CABBAGE), .traits = SLEEPS | HEAVY | BOLD | HURTS, CABBAGE(1)},
    {LIKE(ACTOR_TOUGH_CABBAGE, ACTOR_CABBAGE), .traits = AWAKE | HEAVY | BOLD | HURTS, CABBAGE(2)},
    {OWN(ACTOR_BABY_GHOST), .traits = SLEEPS | HEAVY | HURTS, .blast_points = 200,
     .pounce = {.strength = STRENGTH_CREATURE, .hits = 1, .points = 200}, .tick = baby_ghost_tick},
    {OWN(ACTOR_EGG), EGG},
    {LIKE(ACTOR_WATCHFUL_EGG, ACTOR_EGG), EGG},
    {OWN(ACTOR_BALL), .traits = SLEEPS | HEAVY | BOLD | HURTS, .blast_points = 1600,
     .pounce = {.strength = STRENGTH_CREATURE,
                .guard = 3,
                .hits = 2,
                .points = 800,
                .respond = ball_pounced},
     .create = ball_create, .tick = ball_tick},
    {OWN(ACTOR_RED_JUMPER), .traits = SLEEPS | HURTS, .blast_points = 6400,
     .pounce = {.strength = 15, .guard = 6, .hits = 7, .respond = red_jumper_pounced},
     .tick = red_jumper_tick},
};

const ActorFamily cosmo_leapers = ACTOR_FAMILY(rows);
