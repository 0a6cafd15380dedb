/* The boss. Its timer counts the turns of a phase, and its count the steps of its bobbing. */
#include "games/cosmo/sim/actors/behaviours.h"

enum { ENTERING, CRUISING, STOMPING, CLIMBING, LEAVING };

enum {
    RISE_TURNS = 6,
    ENTRANCE_TURNS = 13,
    CRUISE_SIDEWAYS_TURN = 31,
    CRUISE_TURNS = 201,
    STOMP_TURNS = 102,
    LEAVING_TURNS = 80,
    LIFT_OFF_TIMER = 40,
    GONE_TIMER = 30,
    FLASH_TURNS = 10,
    DOME_HITS = 4,
    BOSS_POINTS = 100000,
};

enum { BODY_FRAME, DOME_FRAME, HEAD_LEFT_FRAME, HEAD_DOWN_FRAME, HEAD_RIGHT_FRAME, STUNNED_FRAME };

static void begin(Actor *self, uint8_t phase)
{
    self->phase = phase;
    self->timer = self->count = 0;
}

static void raise_dust(World *world, const Actor *self)
{
    add_smoke(world, self->at, DIR_UP_LEFT, 1);
    add_smoke(world, offset(self->at, 3, 0), DIR_UP_RIGHT, 1);
}

static void bob(World *world, Actor *self)
{
    static const int16_t bobs[] = {2, 2, 1, 0, -1, -2, -2, -2, -2, -1, 0, 1, 2, 2};
    int32_t dy = bobs[self->count % COUNT_OF(bobs)];
    bool hits_floor = dy > 0 && !is_free_at(world, self, DIR_DOWN, offset(self->at, 0, dy));
    shift(&self->at, 0, hits_floor ? dy - 2 : dy);
    if (++self->count % COUNT_OF(bobs) == 1) {
        cosmo_play(world, SOUND_BOSS_HUM);
    }
}

static void cruise(World *world, Actor *self)
{
    bob(world, self);
    if (++self->timer >= CRUISE_TURNS) {
        begin(self, STOMPING);
        self->count = RISE_TURNS;
        return;
    }
    if (world->assets->rules.boss_is_final && (self->timer == 101 || self->timer == 103)) {
        cosmo_add_spawner(world, ACTOR_BALL, offset(self->at, 2, -5));
        cosmo_play(world, SOUND_BOSS_THROW);
    }
    if (self->timer >= CRUISE_SIDEWAYS_TURN && !move_if_open(world, self, self->heading)) {
        add_smoke(world, offset(self->at, heads_left(self) ? 0 : 3, -2), DIR_DOWN, 1);
        cosmo_play(world, SOUND_THUD);
        reverse(self);
    }
}

static void fall_on_player(World *world, Actor *self)
{
    uint16_t player_x = world->player->at.x;
    self->has_gravity = true;
    if (is_grounded(world, self)) {
        lose_gravity(self);
        self->count = 0;
        raise_dust(world, self);
        cosmo_play(world, SOUND_SMASH);
    } else if (wrap(self->at.x + 1) > player_x) {
        move_if_open(world, self, DIR_LEFT);
    } else if (wrap(self->at.x + 3) < player_x) {
        move_if_open(world, self, DIR_RIGHT);
    }
}

static void stomp(World *world, Actor *self)
{
    self->timer++;
    if (self->count < RISE_TURNS) {
        self->count++;
        shift(&self->at, 0, -2);
    } else if (self->timer < STOMP_TURNS) {
        fall_on_player(world, self);
    } else if (is_grounded(world, self) || !is_free_at(world, self, DIR_DOWN, self->at)) {
        lose_gravity(self);
        raise_dust(world, self);
        cosmo_play(world, SOUND_THUD);
        begin(self, CLIMBING);
    } else {
        self->at.y++;
    }
}

static void leave(World *world, Actor *self)
{
    bool is_final = world->assets->rules.boss_is_final;
    lose_gravity(self);
    uint16_t timer = --self->timer;
    if (timer < LIFT_OFF_TIMER) {
        self->at.y--;
    }
    if (timer == 1 || (self->at.y == 0 && !is_final) ||
        (timer < GONE_TIMER && !is_seen_as(world, self, 0))) {
        add_score(world, BOSS_POINTS);
        if (is_final) {
            world->episode_won = true;
        } else {
            world->level_won = true;
        }
    }
    if (timer >= LIFT_OFF_TIMER && timer % 2 == 1) {
        raise_dust(world, self);
    } else if (timer < LIFT_OFF_TIMER && timer > 0 && timer % 3 == 0) {
        raise_dust(world, self);
        cosmo_play(world, SOUND_BOSS_HUM);
    }
}

static void fight(World *world, Actor *self)
{
    if (self->phase == CRUISING) {
        cruise(world, self);
    } else if (self->phase == STOMPING) {
        stomp(world, self);
    } else {
        bool enters = self->phase == ENTERING;
        if (++self->timer <= RISE_TURNS) {
            shift(&self->at, 0, enters ? -2 : -1);
        }
        if (self->timer >= (enters ? ENTRANCE_TURNS : RISE_TURNS)) {
            begin(self, CRUISING);
        }
    }
}

static void show_boss(World *world, Actor *self, bool is_beaten)
{
    uint16_t player_x = world->player->at.x;
    bool is_stunned = cosmo_run_flash(world, self) || is_beaten;
    Look look = is_stunned && is_odd_turn(self) ? LOOK_WHITE : LOOK_NORMAL;
    Spot head = offset(self->at, 0, -4);
    uint32_t frame = self->hits < DOME_HITS ? DOME_FRAME : STUNNED_FRAME;
    if (self->hits >= DOME_HITS && !is_stunned) {
        head.x++;
        if (head.x > player_x) {
            frame = HEAD_LEFT_FRAME;
        } else if (wrap(self->at.x + 2) < player_x) {
            frame = HEAD_RIGHT_FRAME;
        } else {
            frame = HEAD_DOWN_FRAME;
        }
    }
    cosmo_show(world, self->sprite, BODY_FRAME, self->at, look);
    cosmo_show(world, self->sprite, frame, head, look);
}

static void boss_tick(World *world, Actor *self)
{
    uint8_t fatal_hits = world->assets->rules.boss_hits;
    if (fatal_hits > 0) {
        world->level_state->boss_met = true;
        cosmo_remark_once(world, REMARK_BOSS);
        bool is_beaten = self->phase == LEAVING || self->hits == fatal_hits;
        if (self->phase == LEAVING) {
            leave(world, self);
        } else if (!is_beaten) {
            fight(world, self);
        } else if (!move_if_open(world, self, DIR_DOWN) || is_grounded(world, self)) {
            self->phase = LEAVING;
            self->timer = LEAVING_TURNS;
        }
        show_boss(world, self, is_beaten);
    }
    world->look = LOOK_UNSEEN;
}

static bool boss_lined_up(const World *world, const Actor *self)
{
    return cosmo_lined_up_with_boss(world, size_now(world, self), self->at);
}

static void boss_pounced(World *world, Actor *self)
{
    self->hits++;
    self->flash = FLASH_TURNS;
    raise_dust(world, self);
    if (self->phase != CRUISING) {
        lose_gravity(self);
        begin(self, CRUISING);
        self->timer = CRUISE_SIDEWAYS_TURN;
        self->heading = DIR_RIGHT;
    }
    if (self->hits == DOME_HITS) {
        cosmo_add_shard(world, self->sprite, DOME_FRAME, offset(self->at, 0, -4));
        cosmo_play(world, SOUND_BOSS_DOME);
    }
}

static void boss_contact(World *world, Actor *self)
{
    if (self->phase != LEAVING && self->hits != world->assets->rules.boss_untouchable_hits) {
        cosmo_interact(world, self);
    }
}

static const ActorDef rows[] = {
    {OWN(ACTOR_BOSS), .traits = SLEEPS | HURTS | EXIT,
     .pounce = {.strength = STRENGTH_CREATURE,
                .guard = 7,
                .lined_up = boss_lined_up,
                .respond = boss_pounced},
     .tick = boss_tick, .contact = boss_contact},
};

const ActorFamily cosmo_boss = ACTOR_FAMILY(rows);
