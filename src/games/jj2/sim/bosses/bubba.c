/* bubba.c: the red devil who leaps, spits fire and whirls. */
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/bosses/boss.h"
#include "games/jj2/sim/draw_context.h"

enum { TAKE_OFF = BOSS_AT_REST + 1, FLY, LAND, SPIT, WIND_UP, WHIRL, WIND_DOWN, ANGEL };

/* Reported */
enum {
    SEEN_PIXELS = 447,
    SPIT_GAP = FIX(192),
    SPIT_HEIGHT = FIX(32),
    SPIT_TICKS = 64,
    SPIT_TICK = 44,
    FLAME_TICKS = 70,
    WHIRL_PERCENT = 25,
    WIND_UP_TICKS = 36,
    WIND_DOWN_TICKS = 23,
    CROUCH_TICKS = 12,
    LEAP_SPEED = FIX(1),
    LEAP_RISE = FIX(5),
    FASTEST_FALL = FIX(6),
    RECOVERY_TICKS = 20,
    FURTHEST_FROM_HOME = FIX(128),
    FURTHEST_PAST_FOE = FIX(32),
};

enum {
    /* He leaves the ground on the third of seven frames, and meets it on the fifth of nine. */
    TAKE_OFF_TICKS = CROUCH_TICKS * 7 / 2,
    LAND_TICKS = RECOVERY_TICKS * 9 / 5,
    ANGEL_TICKS = 140,   /* Guess */
    ANGEL_RISE = FIX(1), /* Guess */
};

/* Reported, by difficulty. */
static const struct {
    int16_t health;
    Fix flame_speed, whirl_speed;
} strengths[DIFFICULTY_COUNT] = {
    {60, FIX(3), FIX(4)},
    {92, FIX(4), FIX(6)},
    {124, FIX(5), FIX(8)},
};

static void bubba_preset(Actor *self, Difficulty difficulty)
{
    self->health = strengths[difficulty].health;
}

static void choose_a_move(World *world, Actor *self)
{
    const Player *foe = player_near(world, self, SEEN_PIXELS);
    self->xs = 0;
    /* Guess: he does not spit twice running, or a player who stood still would hold him there. */
    if (is_ahead(self, foe) && int_abs(foe->x - self->x) < SPIT_GAP &&
        int_abs(foe->y - self->y) < SPIT_HEIGHT && self->pose != SPIT) {
        set_pose(self, SPIT);
    } else if (foe && jj2_chance(world, WHIRL_PERCENT)) {
        set_pose(self, WIND_UP);
        jj2_sound_among(world, JJ2_SOUND_BUBBA_CROAK_1, 4, self->x, self->y);
    } else {
        set_pose(self, TAKE_OFF);
    }
}

static void turn_after_landing(const World *world, Actor *self)
{
    const Player *foe = player_near(world, self, SEEN_PIXELS);
    if (self->facing * (self->x - self->home_x) > FURTHEST_FROM_HOME ||
        (foe && self->facing * (self->x - foe->x) > FURTHEST_PAST_FOE)) {
        actor_face(self, -self->facing);
    }
}

/* Walls do not stop him, and nor do ceilings. */
static void leap(World *world, Actor *self)
{
    if (self->pose == TAKE_OFF && self->pose_ticks == CROUCH_TICKS) {
        jj2_hop(self, LEAP_SPEED, LEAP_RISE);
        actor_sound(world, self, JJ2_SOUND_BUBBA_BOUNCE_1);
    }
    if (self->ys < 0) {
        self->ys += LOOSE_GRAVITY;
        jj2_actor_drift(self);
    } else {
        self->x = shifted(self->x, self->xs);
        self->ys = int_min(self->ys, FASTEST_FALL - LOOSE_GRAVITY);
        jj2_boss_fall(world, self);
    }
    if (self->grounded && (self->pose == FLY || self->pose_ticks >= CROUCH_TICKS)) {
        set_pose(self, LAND);
        self->pose_ticks = LAND_TICKS - RECOVERY_TICKS;
        jj2_actor_follow_pose(world, self);
        actor_sound(world, self, JJ2_SOUND_BUBBA_BOUNCE_2);
    } else if (self->pose == TAKE_OFF) {
        pose_leads_to(self, FLY);
    }
}

/* His timer is the time that the whirl has left. */
static void start_whirl(World *world, Actor *self)
{
    const Player *foe = player_near(world, self, SEEN_PIXELS);
    face_player(self, foe);
    set_pose(self, WHIRL);
    self->grounded = false;
    self->xs = self->ys = 0;
    self->timer = 0;
    if (foe) {
        /* Feet to feet, so that on level ground he stays on it. */
        Fix y =
            shifted(foe->y, fix_from_int(world->rules->body.below - actor_def(self)->body.below));
        Fix speed = strengths[world->state->difficulty].whirl_speed;
        jj2_actor_aim(self, foe->x, y, speed);
        self->timer = (int16_t)(trig_length(foe->x - self->x, y - self->y) / speed);
    }
}

static void whirl(World *world, Actor *self)
{
    if (self->pose == WIND_DOWN) {
        jj2_lose_speed(self, FIX_HALF);
    } else {
        jj2_sound_loop(world, JJ2_SOUND_BUBBA_WHIRL_LOOP, self->x, self->y);
    }
    jj2_actor_drift(self);
    if (self->pose == WHIRL && self->timer == 0) {
        set_pose(self, WIND_DOWN);
    } else if (self->pose == WIND_DOWN) {
        pose_leads_to(self, FLY);
    }
}

static void stand(World *world, Actor *self)
{
    jj2_boss_fall(world, self);
    if (self->pose == SPIT && self->pose_ticks == SPIT_TICK) {
        jj2_throw(world, self,
                  &(Throw){.kind = KIND_BUBBA_FLAME,
                           .ahead = 41,
                           .down = 4,
                           .xs = strengths[world->state->difficulty].flame_speed,
                           .life_ticks = FLAME_TICKS,
                           .sound = JJ2_SOUND_BUBBA_SNEEZE});
    }
    if (self->pose == BOSS_AT_REST) {
        /* He has no picture of standing, so he holds the first of this one. */
        self->pose_ticks = 0;
        face_player(self, boss_foe(world, self));
        if (fight_is_on(world)) {
            set_pose(self, TAKE_OFF);
        }
    } else if (self->pose == WIND_UP && pose_is_over(self)) {
        start_whirl(world, self);
    } else if (pose_is_over(self) && self->grounded) {
        if (self->pose == LAND) {
            turn_after_landing(world, self);
        }
        choose_a_move(world, self);
    }
}

static void bubba_tick(World *world, Actor *self)
{
    if (self->pose == TAKE_OFF || self->pose == FLY) {
        leap(world, self);
    } else if (self->pose == WHIRL || self->pose == WIND_DOWN) {
        whirl(world, self);
    } else if (self->pose != ANGEL) {
        stand(world, self);
    } else if (self->pose_ticks < ANGEL_TICKS) {
        self->y = shifted(self->y, -ANGEL_RISE);
    } else {
        jj2_actor_remove(world, self);
    }
}

static void bubba_touch(World *world, Actor *self, Player *player)
{
    Fix whirl_speed = self->pose == WHIRL ? self->xs : 0;
    bool was_reeling = player->mode == MODE_HURT;
    jj2_boss_touch(world, self, player);
    if (whirl_speed != 0 && !was_reeling && player->mode == MODE_HURT) {
        player->xs = whirl_speed;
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
    [WIND_UP] = {JJ2_SPRITE_BUBBA_WHIRL_WINDUP, WIND_UP_TICKS, true},
    [WHIRL] = {JJ2_SPRITE_BUBBA_WHIRL, 0, false},
    [WIND_DOWN] = {JJ2_SPRITE_BUBBA_WHIRL_FINISH, WIND_DOWN_TICKS, true},
    [ANGEL] = {JJ2_SPRITE_BUBBA_ANGEL_GHOST, 70, false},
};

const ActorDef jj2_bubba = {
    .name = "Bubba",
    .traits = TRAITS_OF_BOSS | TRAIT_STANDS,
    .health = 92,
    .score = 4000,
    .body = {10, 9, 15},
    .hitbox = {17, 24, 15},
    POSES(poses),
    .preset = bubba_preset,
    .tick = bubba_tick,
    .touch = bubba_touch,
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
