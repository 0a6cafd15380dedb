/* Creatures that keep to a surface. */
#include "games/cosmo/sim/actors/behaviours.h"

enum {
    MOOD_LOOKING = 10, /* A chomper's mood counts down from here to 0, which is walking. */
    MOOD_LICKING = 11, /* It counts up from here while the chomper licks its lips. */
    LEAP_REACH = 15,
    SLUG_GUARD_TICKS = 10,
    SLUG_HITS = 3,
};

static void chomper_look_about(World *world, Actor *self)
{
    uint8_t mood = --self->phase;
    if (mood >= MOOD_LOOKING - 2) {
        self->frame = mood == MOOD_LOOKING - 1 ? 6 : 5;
    } else {
        self->frame = change_toggle(self) ? 7 : 6;
    }
    if (mood == 0 && cosmo_draw_table(world) % 2 == 1) {
        self->heading = left_if(self->at.x >= world->player->at.x);
    }
}

static void chomper_lick(Actor *self)
{
    static const uint8_t right_frames[] = {10, 9, 8, 8, 9, 10};
    static const uint8_t left_frames[] = {8, 9, 10, 10, 9, 8};
    size_t moment = (size_t)(self->phase - MOOD_LICKING) % COUNT_OF(left_frames);
    self->frame = heads_left(self) ? left_frames[moment] : right_frames[moment];
    self->phase = (uint8_t)(moment + 1 < COUNT_OF(left_frames) ? self->phase + 1 : 0);
}

/* phase: its mood. toggle: the frame of its look. marked: the frame of its walk to the right. */
static void chomper_tick(World *world, Actor *self)
{
    if (cosmo_draw_table(world) % 95 == 0) {
        self->phase = MOOD_LOOKING;
    } else if (cosmo_draw_table(world) % 100 == 0) {
        self->phase = MOOD_LICKING;
    }
    if (self->phase >= MOOD_LICKING) {
        chomper_lick(self);
    } else if (self->phase > 0) {
        chomper_look_about(world, self);
    } else if (is_odd_turn(self)) {
        if (heads_left(self)) {
            flip_frame(self);
        } else {
            self->marked = !self->marked;
            self->frame = self->marked ? 3 : 2;
        }
        if (!step_or_reverse(world, self)) {
            self->frame = 4;
        }
    }
}

/* timer: moves left of a pause. toggle: it is stretched, heading right. */
static void pink_worm_tick(World *world, Actor *self)
{
    enum { PAUSE_MOVES = 4, RIGHT_FRAME = 3, STRETCHED_FRAME = 4 };
    if (is_odd_turn(self)) {
        return;
    }
    if (draw_below(world, 40) > 37 && self->timer == 0 && !self->toggle) {
        self->timer = PAUSE_MOVES;
    }
    if (count_down(&self->timer)) {
        self->frame = (uint8_t)((self->timer == 2 ? 2 : 0) + (heads_left(self) ? 0 : RIGHT_FRAME));
    } else if (heads_left(self)) {
        flip_frame(self);
        if (self->frame == 1) {
            step_or_reverse(world, self);
        }
    } else if (change_toggle(self)) {
        self->frame = STRETCHED_FRAME;
    } else {
        /* Quirk: this step is judged at the size of frame 1, so the worm turns back at a ledge on
         * its right but walks off one on its left. */
        self->frame = 1;
        step_or_reverse(world, self);
        self->frame = RIGHT_FRAME;
    }
}

static void pink_worm_pounced(World *world, Actor *self)
{
    cosmo_take_hit(world, self);
    cosmo_add_actor(world, ACTOR_WORM_SLIME, self->at);
}

enum { ON_FLOOR, ON_CEILING, LEAPING_UP, LEAPING_DOWN };

/* Quirk: a ceiling is known by the attribute that stops leftward movement. */
static bool holds_suckers(const World *world, const Actor *self, bool ceiling, int32_t dx,
                          int32_t dy)
{
    return cell_is(world, offset(self->at, dx, dy), ceiling ? ATTR_STOPS_LEFT : ATTR_STOPS_DOWN);
}

static bool has_far_surface(const World *world, const Actor *self)
{
    bool upward = self->phase == ON_FLOOR;
    for (int32_t distance = 0; distance < LEAP_REACH; distance++) {
        int32_t dy = upward ? -4 - distance : distance;
        if (holds_suckers(world, self, upward, 0, dy) &&
            holds_suckers(world, self, upward, 2, dy)) {
            return true;
        }
    }
    return false;
}

static void suction_walk(World *world, Actor *self)
{
    bool ceiling = self->phase == ON_CEILING;
    bool left = heads_left(self);
    bool strides = is_odd_turn(self);
    if (strides) {
        /* Its frames come in pairs: leftward and rightward on the floor, then on the ceiling. */
        int32_t first_frame = (ceiling ? 4 : 0) + (left ? 0 : 2);
        self->frame = (uint8_t)(change_toggle(self) ? first_frame + 1 : first_frame);
    }
    Way ahead = cosmo_probe(world, self->heading, size_as(world, self, 0),
                            towards(self->at, self->heading));
    bool has_footing = holds_suckers(world, self, ceiling, left ? -1 : 3, ceiling ? -4 : 1);
    if (strides && ceiling && left && ahead == WAY_SLOPE) {
        move(self, DIR_UP_LEFT);
    } else if (ahead != WAY_FREE || !has_footing || cosmo_draw_table(world) % 50 == 0) {
        if (cosmo_draw_table(world) % 2 == 1 && has_far_surface(world, self)) {
            self->phase = ceiling ? LEAPING_DOWN : LEAPING_UP;
            self->frame = left ? 9 : 8;
        } else {
            reverse(self);
        }
    } else if (strides) {
        move(self, self->heading);
    }
}

static void suction_walker_tick(World *world, Actor *self)
{
    if (self->phase < LEAPING_UP) {
        suction_walk(world, self);
        return;
    }
    Direction way = self->phase == LEAPING_UP ? DIR_UP : DIR_DOWN;
    for (int cell = 0; cell < 2; cell++) {
        if (!move_if_open(world, self, way)) {
            self->phase = way == DIR_UP ? ON_CEILING : ON_FLOOR;
        }
    }
}

/* marked: it is stuck. phase: the first frame of the way that it last crawled. */
static void slug_tick(World *world, Actor *self)
{
    static const uint8_t choices[] = {DIR_UP, DIR_DOWN, DIR_LEFT, DIR_RIGHT};
    if (self->marked) {
        self->heading = choices[cosmo_draw_table(world) % COUNT_OF(choices)];
        self->marked = !is_open(world, self, self->heading);
    } else {
        self->marked = !move_if_open(world, self, self->heading);
        self->phase = (uint8_t)(self->heading - DIR_UP);
    }
    self->frame = (uint8_t)(self->phase + self->turns % 2);
}

/* It never hurts: each touch knocks a prize out of it. */
static void slug_touch(World *world, Actor *self)
{
    static const uint16_t gifts[] = {172, 34, 176, 174};
    uint16_t gift = gifts[cosmo_draw_table(world) % COUNT_OF(gifts)];
    if (self->guard > 0) {
        return;
    }
    self->guard = SLUG_GUARD_TICKS;
    if (cosmo_lined_up(world, size_now(world, self), self->at) &&
        cosmo_pounce(world, STRENGTH_CREATURE)) {
        cosmo_play(world, SOUND_POUNCE);
    } else {
        world->player->cling = DIR_NONE;
    }
    cosmo_add_spawner(world, gift, offset(self->at, 0, 1));
    cosmo_play(world, SOUND_SLUG);
    world->look = LOOK_WHITE;
    if (++self->hits >= SLUG_HITS) {
        remove_actor(self);
        cosmo_add_burst(world, offset(self->at, -1, 1));
    }
}

static const ActorDef rows[] = {
    {OWN(ACTOR_CHOMPER), .traits = SLEEPS | HEAVY | HURTS, .blast_points = 500,
     .pounce = {.strength = STRENGTH_CREATURE, .hits = 1, .points = 500}, .tick = chomper_tick},
    {OWN(ACTOR_PINK_WORM), .traits = SLEEPS | HEAVY, .blast_points = 200,
     .pounce =
         {.strength = STRENGTH_CREATURE, .hits = 1, .points = 200, .respond = pink_worm_pounced},
     .tick = pink_worm_tick},
    {OWN(ACTOR_SUCTION_WALKER), .traits = SLEEPS | HURTS, .blast_points = 1000,
     .pounce = {.strength = STRENGTH_CREATURE, .hits = 1, .points = 1000},
     .tick = suction_walker_tick},
    {OWN(ACTOR_SLUG), .traits = SLEEPS, .heading = DIR_UP, .blast_points = 12800, .tick = slug_tick,
     .touch = slug_touch},
};

const ActorFamily cosmo_walkers = ACTOR_FAMILY(rows);
