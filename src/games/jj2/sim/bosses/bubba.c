/* bubba.c: the red devil who leaps, spits fire and whirls. */
#include "games/jj2/sim/bosses/boss.h"
#include "games/jj2/sim/draw_context.h"

enum { TAKE_OFF = BOSS_AT_REST + 1, FLY, LAND, SPIT, WIND_UP, WHIRL, WIND_DOWN, ANGEL };

enum {
    TAKE_OFF_TICKS = 35,
    SPRING_TICK = TICK_OF_FRAME(2, 7, TAKE_OFF_TICKS),
    LEAP_SPEED = FIX(1.1),
    LEAP_RISE = FIX(4.7),
    LEAP_LIFT = FIX(0.04), /* Guess: against gravity, while he rises. */
    TOWARDS_PERCENT = 80,
    LAND_TICKS = 36,
    TOUCH_DOWN_TICK = TICK_OF_FRAME(4, 9, LAND_TICKS),
    SPIT_PERCENT = 35,
    SPIT_TICKS = 51,
    SPIT_TICK = TICK_OF_FRAME(12, 16, SPIT_TICKS),
    WHIRL_PERCENT = 30,
    WHIRL_TICKS = 70,
    ANGEL_TICKS = 140,
    ANGEL_RISE = FIX(1),
};

static const Throw flame = {.kind = KIND_BUBBA_FLAME,
                            .ahead = 41,
                            .down = 4,
                            .xs = FIX(4.1),
                            .life_ticks = 58,
                            .sound = JJ2_SOUND_BUBBA_SNEEZE};

static void take_off(World *world, Actor *self)
{
    face_player(self, boss_foe(world, self));
    if (!jj2_chance(world, TOWARDS_PERCENT)) {
        actor_face(self, -self->facing);
    }
    set_pose(self, TAKE_OFF);
    self->xs = 0;
}

static void leap(World *world, Actor *self)
{
    if (self->pose == TAKE_OFF && self->pose_ticks == SPRING_TICK) {
        jj2_hop(self, LEAP_SPEED, LEAP_RISE);
        actor_sound(world, self, JJ2_SOUND_BUBBA_BOUNCE_1);
    }
    self->ys = self->ys < 0 ? int_max(self->ys - LEAP_LIFT, -LEAP_RISE) : self->ys;
    jj2_actor_walk(world, self, self->xs);
    jj2_boss_fall(world, self);
    if (self->grounded && (self->pose == FLY || self->pose_ticks >= SPRING_TICK)) {
        /* The landing's first frames show him still in the air. */
        set_pose(self, LAND);
        self->pose_ticks = TOUCH_DOWN_TICK;
        actor_sound(world, self, JJ2_SOUND_BUBBA_BOUNCE_2);
    } else if (self->pose == TAKE_OFF) {
        pose_leads_to(self, FLY);
    }
}

/* His timer is the wait until he can whirl again. */
static void choose_a_move(World *world, Actor *self)
{
    int32_t roll = jj2_random(world, 0, 99);
    face_player(self, boss_foe(world, self));
    if (roll < SPIT_PERCENT) {
        set_pose(self, SPIT);
    } else if (roll < SPIT_PERCENT + WHIRL_PERCENT && self->timer == 0) {
        set_pose(self, WIND_UP);
        jj2_sound_among(world, JJ2_SOUND_BUBBA_CROAK_1, 4, self->x, self->y);
    } else {
        take_off(world, self);
    }
}

static void start_whirl(World *world, Actor *self)
{
    const Player *foe = boss_foe(world, self);
    face_player(self, foe);
    set_pose(self, WHIRL);
    self->xs = foe ? (foe->x - self->x) / WHIRL_TICKS : 0;
    /* Feet to feet, so that on level ground he stays on it. */
    Fix feet_gap = fix_from_int(world->rules->body.below - actor_def(self)->body.below);
    self->ys = foe ? (foe->y - self->y + feet_gap) / WHIRL_TICKS : 0;
}

static void whirl(World *world, Actor *self)
{
    static const TickRange rests[DIFFICULTY_COUNT] = {{700, 1400}, {350, 700}, {70, 560}};
    jj2_sound_loop(world, JJ2_SOUND_BUBBA_WHIRL_LOOP, self->x, self->y);
    jj2_actor_move_vertically(world, self);
    if (!jj2_actor_walk(world, self, self->xs) || self->pose_ticks >= WHIRL_TICKS) {
        set_pose(self, WIND_DOWN);
        self->xs = self->ys = 0;
        self->timer = (int16_t)ticks_by_difficulty(world, rests);
    }
}

static void stand(World *world, Actor *self)
{
    jj2_boss_fall(world, self);
    if (self->pose == SPIT && self->pose_ticks == SPIT_TICK) {
        jj2_throw(world, self, &flame);
    }
    if (self->pose == BOSS_AT_REST && !fight_is_on(world)) {
        /* He has no picture of standing, so he holds the first of this one. */
        self->pose_ticks = 0;
        face_player(self, boss_foe(world, self));
    } else if (self->pose == LAND && pose_is_over(self)) {
        choose_a_move(world, self);
    } else if (self->pose == WIND_UP && pose_is_over(self)) {
        start_whirl(world, self);
    } else if (self->pose == BOSS_AT_REST || (pose_is_over(self) && self->grounded)) {
        take_off(world, self);
    }
}

static void bubba_tick(World *world, Actor *self)
{
    if (self->pose == TAKE_OFF || self->pose == FLY) {
        leap(world, self);
    } else if (self->pose == WHIRL) {
        whirl(world, self);
    } else if (self->pose != ANGEL) {
        stand(world, self);
    } else if (self->pose_ticks < ANGEL_TICKS) {
        self->y = shifted(self->y, -ANGEL_RISE);
    } else {
        jj2_actor_remove(world, self);
    }
}

static void bubba_die(World *world, Actor *self, const Hit *hit)
{
    jj2_boss_beaten(world, self, hit);
    jj2_actor_burst(world, self);
    actor_sound(world, self, JJ2_SOUND_BUBBA_BURST);
    set_pose(self, ANGEL);
}

/* The angel is translucent already, so it fades by showing ever more seldom. */
static void bubba_draw(DrawContext *context, const Actor *self)
{
    enum { FADE_STEPS = 4, FADE_STEP_TICKS = 12 };
    int32_t steps_left = (ANGEL_TICKS - self->pose_ticks) / FADE_STEP_TICKS;
    if (self->pose != ANGEL || self->pose_ticks % FADE_STEPS <= steps_left) {
        jj2_draw_actor(context, self);
    }
}

static const Pose poses[] = {
    [BOSS_AT_REST] = {JJ2_SPRITE_BUBBA_WHIRL_WINDUP, 0, false},
    [TAKE_OFF] = {JJ2_SPRITE_BUBBA_BOUNCE, TAKE_OFF_TICKS, true},
    [FLY] = {JJ2_SPRITE_BUBBA_DESCEND, 0, false},
    [LAND] = {JJ2_SPRITE_BUBBA_LEAP, LAND_TICKS, true},
    [SPIT] = {JJ2_SPRITE_BUBBA_SPIT, SPIT_TICKS, true},
    [WIND_UP] = {JJ2_SPRITE_BUBBA_WHIRL_WINDUP, 0, true},
    [WHIRL] = {JJ2_SPRITE_BUBBA_WHIRL, 0, false},
    [WIND_DOWN] = {JJ2_SPRITE_BUBBA_WHIRL_FINISH, 0, true},
    [ANGEL] = {JJ2_SPRITE_BUBBA_ANGEL_GHOST, 70, false},
};

const ActorDef jj2_bubba = {
    .name = "Bubba",
    .traits = TRAITS_OF_BOSS | TRAIT_STANDS,
    .health = 93,
    .score = 4000,
    .body = {10, 9, 15},
    .hitbox = {17, 24, 15},
    POSES(poses),
    .tick = bubba_tick,
    .touch = jj2_boss_touch,
    .hit = jj2_boss_hit,
    .die = bubba_die,
    .draw = bubba_draw,
};

const ActorDef jj2_bubba_flame = {
    .name = "Bubba's flame",
    .body = {7, 6, 6},
    ONE_POSE(.sprite = JJ2_SPRITE_BUBBA_FLAME, .ticks = 15),
    MISSILE(jj2_straight_missile_tick),
    .draw = jj2_flame_draw,
};
