/* Hazards that keep to their place. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    SPIKES_HALF_TURNS = 20,
    SPIKES_HIDDEN_FRAME = 2,
    CRUSHER_WEIGHT_FRAME = 4,
    PYRAMID_FUSE_TURNS = 3,
    PYRAMID_POINTS = 200,
    FLAME_JET_REST_TURNS = 30,
    DRIP_SWELL_TURNS = 14,
    DRIP_FIRST_FRAME = 4,
    DRIP_FALLING_FRAME = 6,
    TRAP_SHUT_TURNS = 24,
    TRAP_TURNS = 27,
    TRAP_POINTS = 250,
};

static void retracting_spikes_tick(World *world, Actor *self)
{
    uint32_t moment = (self->turns - 1) % (2 * SPIKES_HALF_TURNS);
    if (self->turns % SPIKES_HALF_TURNS == 0) {
        cosmo_play(world, SOUND_SPIKES);
    }
    if (moment > SPIKES_HALF_TURNS) {
        self->frame = SPIKES_HIDDEN_FRAME;
        world->look = LOOK_UNSEEN;
    } else {
        bool is_halfway = self->turns > 1 && moment % SPIKES_HALF_TURNS == 0;
        self->frame = is_halfway ? 1 : 0;
    }
}

static void moving_spear_tick(World *world, Actor *self)
{
    (void)world;
    uint32_t moment = self->turns % 31;
    if (moment >= 15) {
        move(self, moment < 23 ? DIR_DOWN : DIR_UP);
    }
}

static void piston_tick(World *world, Actor *self)
{
    enum { OUT_TURN = 26, BACK_TURN = 29, CYCLE_TURNS = 32 };
    uint32_t moment = self->turns % CYCLE_TURNS;
    if (moment == OUT_TURN || moment == BACK_TURN) {
        play_if_seen(world, self, SOUND_SPIKES);
    }
    if (moment >= OUT_TURN) {
        move(self, moment < BACK_TURN ? self->heading : dir_opposite(self->heading));
    }
}

static void crusher_tick(World *world, Actor *self)
{
    enum { REST_TURNS = 19, IMPACT = 3 };
    static const struct {
        uint8_t frame;
        int16_t dy;
    } stroke[] = {{1, 1}, {2, 2}, {3, 4}, {2, -4}, {1, -2}, {0, -1}};
    size_t moment = self->turns % (REST_TURNS + COUNT_OF(stroke));
    if (moment >= REST_TURNS) {
        self->frame = stroke[moment - REST_TURNS].frame;
        shift(&self->at, 0, stroke[moment - REST_TURNS].dy);
    }
    if (moment == REST_TURNS + IMPACT) {
        play_if_seen(world, self, SOUND_THUD);
    }
    Spot weight = offset(self->at, -1, 3);
    cosmo_hurt_if_touching(world, size_as(world, self, CRUSHER_WEIGHT_FRAME), weight);
    cosmo_show(world, self->sprite, CRUSHER_WEIGHT_FRAME, weight, LOOK_NORMAL);
}

static bool is_over_player(const World *world, const Actor *self, int32_t width)
{
    Spot player = world->player->at;
    return self->at.y < player.y && self->at.x <= wrap(player.x + 6) &&
           wrap(self->at.x + width) > player.x;
}

enum { HEAD_WAITING, HEAD_DROPPING, HEAD_RISING };

static void drop_stone_head(World *world, Actor *self)
{
    for (int cell = 0; cell < 2; cell++) {
        self->at.y++;
        if (is_free_at(world, self, DIR_DOWN, self->at)) {
            continue;
        }
        if (cell > 0 || is_seen_as(world, self, 0)) {
            add_smoke(world, offset(self->at, 1, 0), DIR_UP_RIGHT, 1);
            add_smoke(world, self->at, DIR_UP_LEFT, 1);
            cosmo_play(world, SOUND_THUD);
        }
        self->at.y--;
        self->phase = HEAD_RISING;
        return;
    }
}

static void stone_head_tick(World *world, Actor *self)
{
    if (self->phase == HEAD_DROPPING) {
        drop_stone_head(world, self);
        return;
    }
    if (self->phase == HEAD_WAITING) {
        self->phase = is_over_player(world, self, 7) ? HEAD_DROPPING : HEAD_WAITING;
    } else if (self->at.y == self->home.y) {
        self->phase = HEAD_WAITING;
    } else if (is_odd_turn(self)) {
        self->at.y--;
    }
    self->frame = self->phase == HEAD_DROPPING ? 1 : 0;
}

/* timer: its fuse. */
static void pyramid_tick(World *world, Actor *self)
{
    if (is_blasted(world, self)) {
        self->timer = PYRAMID_FUSE_TURNS;
    }
    if (count_down(&self->timer) && self->timer == 0) {
        cosmo_add_explosion(world, offset(self->at, -1, 1));
        remove_actor(self);
        add_score(world, PYRAMID_POINTS);
        cosmo_add_shard(world, self->sprite, 0, self->at);
    }
}

static void falling_pyramid_tick(World *world, Actor *self)
{
    if (self->has_gravity && is_grounded(world, self)) {
        vanish(world, self);
        add_smoke(world, self->at, DIR_UP, 3);
        cosmo_play(world, SOUND_IMPACT);
        return;
    }
    self->has_gravity = self->has_gravity || is_over_player(world, self, 5);
    pyramid_tick(world, self);
}

static void flame_jet_tick(World *world, Actor *self)
{
    static const uint8_t frames[] = {0, 1, 0, 1, 0, 1, 0, 1, 2, 3, 2, 3, 2, 3, 1, 0};
    size_t moment = (self->turns - 1) % (COUNT_OF(frames) + FLAME_JET_REST_TURNS);
    if (moment >= COUNT_OF(frames)) {
        world->look = LOOK_UNSEEN;
        return;
    }
    self->frame = frames[moment];
    if (self->frame == 2) {
        add_smoke(world, offset(self->at, heads_left(self) ? -1 : 0, -3), DIR_UP, 1);
        cosmo_play(world, SOUND_FLAME);
    }
}

static void worm_slime_tick(World *world, Actor *self)
{
    enum { STILL_TURNS = 3, FIRST_LOOPED_FRAME = 2, LAST_FRAME = 8 };
    (void)world;
    if (self->turns > STILL_TURNS) {
        self->frame = (uint8_t)(self->frame < LAST_FRAME ? self->frame + 1 : FIRST_LOOPED_FRAME);
    }
}

static uint8_t throb_frame(uint32_t moment)
{
    static const uint8_t frames[] = {0, 1, 2, 3, 2, 1};
    return frames[moment % COUNT_OF(frames)];
}

static void slime_tick(World *world, Actor *self)
{
    (void)world;
    self->frame = throb_frame(self->turns - 1);
}

static void slime_touch(World *world, Actor *self)
{
    if (self->at.y > wrap(world->player->at.y - 4) || self->frame == DRIP_FALLING_FRAME) {
        cosmo_hurt_player(world);
    }
}

static void drip_create(World *world, Actor *self)
{
    count_if_mistaken(world, self, self->home.y);
}

/* count: turns for which it has swollen. */
static void drip_tick(World *world, Actor *self)
{
    if (self->count < DRIP_SWELL_TURNS) {
        self->frame = throb_frame(self->count++);
    } else if (self->frame < DRIP_FIRST_FRAME) {
        self->frame = DRIP_FIRST_FRAME;
        play_if_seen(world, self, SOUND_DRIP);
    } else if (self->frame < DRIP_FALLING_FRAME) {
        self->frame++;
    } else {
        self->at.y++;
        if (!in_view(world, frame_size(world, ACTOR_GREEN_DRIP, DRIP_FALLING_FRAME), self->at)) {
            self->at = self->home;
            self->frame = 0;
            self->count = 0;
        }
    }
}

static void drip_touch(World *world, Actor *self)
{
    self->at = self->home;
    slime_touch(world, self);
    if (self->frame >= DRIP_FIRST_FRAME) {
        self->count = 0;
    }
    self->frame = 0;
}

enum { TRAP_OPEN_FRAME, TRAP_OPENING_FRAME, TRAP_SHUT_FRAME };

/* marked: it is sprung. count: turns since. */
static void trap_tick(World *world, Actor *self)
{
    if (self->marked) {
        uint16_t turn = ++self->count;
        if (turn == 1 || turn >= TRAP_TURNS) {
            self->frame = TRAP_OPEN_FRAME;
        } else if (turn <= TRAP_SHUT_TURNS) {
            self->frame = TRAP_SHUT_FRAME;
        } else {
            self->frame = TRAP_OPENING_FRAME;
        }
        if (turn == 2) {
            cosmo_play(world, SOUND_TRAP);
        }
        if (turn >= TRAP_SHUT_TURNS) {
            world->player->movement_locked = false;
        }
        self->marked = turn < TRAP_TURNS;
    }
    if (cosmo_in_blast(world, size_now(world, self), self->at)) {
        add_score(world, TRAP_POINTS);
        cosmo_add_shard(world, self->sprite, self->frame, self->at);
        remove_actor(self);
        if (self->marked) {
            world->player->movement_locked = false;
        }
    }
}

static void trap_touch(World *world, Actor *self)
{
    Player *player = world->player;
    if (!self->marked && self->at.x == player->at.x && self->at.y == player->at.y) {
        self->marked = true;
        self->count = 0;
        player->movement_locked = true;
        cosmo_remark_once(world, REMARK_TRAP);
    }
}

#define RETRACTING                                                                                 \
    .traits = HURTS | HIDES, .safe_frames = 1 << SPIKES_HIDDEN_FRAME, .tick = retracting_spikes_tick
#define PISTON .traits = SLEEPS | HURTS, .blast_points = 500, .tick = piston_tick
#define FLAME_JET .traits = HURTS, .safe_frames = 1 << 0 | 1 << 1, .tick = flame_jet_tick
#define SLIME .dy = 1, .tick = slime_tick, .touch = slime_touch
#define DRIP                                                                                       \
    .dy = 1, .traits = SLEEPS, .create = drip_create, .tick = drip_tick, .touch = drip_touch

static const ActorDef rows[] = {
    {OWN(ACTOR_FLOOR_SPIKES), .traits = HURTS, .blast_points = 250},
    {OWN(ACTOR_WALL_SPIKES), .traits = HURTS, .blast_points = 250},
    {OWN(ACTOR_LEFTWARD_SPIKES), .dx = -3, .traits = HURTS, .blast_points = 250},
    {OWN(ACTOR_BENT_SPIKES), .traits = HURTS},
    {OWN(ACTOR_RETRACTING_FLOOR_SPIKES), RETRACTING, .blast_points = 250},
    {OWN(ACTOR_RETRACTING_WALL_SPIKES), RETRACTING, .blast_points = 500},
    {LIKE(ACTOR_SPEAR, ACTOR_MOVING_SPEAR), .traits = HURTS, .blast_points = 1600},
    {OWN(ACTOR_MOVING_SPEAR), .traits = HURTS, .blast_points = 1600, .tick = moving_spear_tick},
    {OWN(ACTOR_LEFT_PISTON), PISTON},
    {OWN(ACTOR_RIGHT_PISTON), PISTON, .dx = -4, .heading = DIR_RIGHT},
    {OWN(ACTOR_CRUSHER), .traits = SLEEPS | HURTS, .tick = crusher_tick},
    {OWN(ACTOR_STONE_HEAD), .traits = SLEEPS | HURTS, .blast_points = 1600,
     .tick = stone_head_tick},
    {LIKE(ACTOR_CEILING_PYRAMID, ACTOR_FALLING_PYRAMID), .dy = 1, .traits = HURTS},
    {OWN(ACTOR_FALLING_PYRAMID), .dy = 1, .traits = SLEEPS | HURTS, .tick = falling_pyramid_tick},
    {LIKE(ACTOR_FLOOR_PYRAMID, ACTOR_FALLING_PYRAMID), .traits = HURTS, .look = LOOK_FLIPPED,
     .tick = pyramid_tick},
    {OWN(ACTOR_FLAME), .traits = HURTS, .cycle = 6},
    {OWN(ACTOR_JET), .dy = 2, .traits = HURTS, .cycle = 4},
    {OWN(ACTOR_LEFT_FLAME_JET), FLAME_JET, .dx = -1},
    {OWN(ACTOR_RIGHT_FLAME_JET), FLAME_JET, .heading = DIR_RIGHT},
    {OWN(ACTOR_WORM_SLIME), .traits = HEAVY | HURTS, .blast_points = 100, .tick = worm_slime_tick},
    {LIKE(ACTOR_GREEN_SLIME, ACTOR_GREEN_DRIP), SLIME},
    {LIKE(ACTOR_RED_SLIME, ACTOR_RED_DRIP), SLIME},
    {OWN(ACTOR_GREEN_DRIP), DRIP},
    {OWN(ACTOR_RED_DRIP), DRIP},
    {OWN(ACTOR_TRAP), .tick = trap_tick, .touch = trap_touch},
};

const ActorFamily cosmo_hazards = ACTOR_FAMILY(rows);
