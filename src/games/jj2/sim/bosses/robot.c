/* robot.c: Devan's robot, and Devan with its remote control. */
#include "games/jj2/sim/bosses/boss.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/inventory.h"

enum { TEXT_BITS = 4 };

/* Devan, whom nothing can touch. */

enum { WORK_REMOTE = BOSS_AT_REST + 1, TELEPORT_OUT };

static void remote_tick(World *world, Actor *self)
{
    jj2_actor_fall(world, self);
    face_player(self, boss_foe(world, self));
    if (self->pose == BOSS_AT_REST && fight_is_on(world)) {
        set_pose(self, WORK_REMOTE);
        FOR_EACH_PLAYER (player, world->state) {
            jj2_show_text(world, player, event_param(self->event, 0, TEXT_BITS));
        }
    } else if (self->pose == WORK_REMOTE && !fight_is_on(world)) {
        set_pose(self, TELEPORT_OUT);
        actor_sound(world, self, JJ2_SOUND_SHARED_TELEPORT_LEAVE);
    } else if (self->pose == TELEPORT_OUT && pose_is_over(self)) {
        jj2_actor_remove(world, self);
    }
}

static const Pose remote_poses[] = {
    [BOSS_AT_REST] = {JJ2_SPRITE_DEVAN_CONTROLLER_WORK_REMOTE, 0, false},
    [WORK_REMOTE] = {JJ2_SPRITE_DEVAN_CONTROLLER_WORK_REMOTE, 0, false},
    [TELEPORT_OUT] = {JJ2_SPRITE_DEVAN_CONTROLLER_TELEPORT_OUT, 0, true},
};

const ActorDef jj2_devan_with_remote = {
    .name = "Devan with a remote control",
    .traits = TRAIT_STANDS | TRAIT_STAYS | TRAIT_VITAL,
    .body = {12, 16, 16},
    POSES(remote_poses),
    .tick = remote_tick,
};

/* The robot */

enum { DESCEND = BOSS_AT_REST + 1, FOLD_ROTOR, RUN, PAUSE, OPEN_LAUNCHER, LAUNCH, CLOSE_LAUNCHER };

enum {
    DESCENT_HEIGHT = FIX(300),
    DESCENT_SPEED = FIX(1.7), /* Guess */
    RUN_LEAST_SPEED = FIX(1.5),
    RUN_MOST_SPEED = FIX(2.3),
    RUN_LEAST_TICKS = 12,
    RUN_MOST_TICKS = 35,
    LAUNCH_PERCENT = 35,
    MOST_SHOTS = 3,
};

/* Memory. */
enum { SHOTS_LEFT };

static const Throw spiked_shot = {.kind = KIND_SPIKED_SHOT,
                                  .ahead = 24,
                                  .down = -24,
                                  .xs = FIX(6.9),
                                  .life_ticks = SECONDS(3),
                                  .sound = JJ2_SOUND_ROBOT_LAUNCH};

static void start_run(World *world, Actor *self)
{
    face_player(self, boss_foe(world, self));
    set_pose(self, RUN);
    self->xs = self->facing * jj2_random(world, RUN_LEAST_SPEED, RUN_MOST_SPEED);
    wait_between(world, self, RUN_LEAST_TICKS, RUN_MOST_TICKS);
    jj2_sound_among(world, JJ2_SOUND_ROBOT_STEP_1, 3, self->x, self->y);
}

static void run(World *world, Actor *self)
{
    jj2_scramble(world, self);
    if (self->timer > 0) {
        return;
    }
    set_pose(self, jj2_chance(world, LAUNCH_PERCENT) ? OPEN_LAUNCHER : PAUSE);
    if (self->pose == OPEN_LAUNCHER) {
        face_player(self, boss_foe(world, self));
        self->memory[SHOTS_LEFT] = jj2_random(world, 1, MOST_SHOTS);
        actor_sound(world, self, JJ2_SOUND_ROBOT_LAUNCHER_OPEN);
    }
}

static void stand(World *world, Actor *self)
{
    jj2_boss_fall(world, self);
    if (!pose_is_over(self)) {
        return;
    }
    if (self->pose != OPEN_LAUNCHER && self->pose != LAUNCH) {
        start_run(world, self);
    } else if (self->memory[SHOTS_LEFT] > 0) {
        self->memory[SHOTS_LEFT]--;
        set_pose(self, LAUNCH);
        jj2_throw(world, self, &spiked_shot);
    } else {
        set_pose(self, CLOSE_LAUNCHER);
        actor_sound(world, self, JJ2_SOUND_ROBOT_LAUNCHER_CLOSE);
    }
}

/* Through any ceiling, to the height at which it was placed. */
static void descend(World *world, Actor *self)
{
    Fix goal = shifted(self->home_y, -fix_from_int(actor_def(self)->body.below));
    self->y = int_approach(self->y, goal, DESCENT_SPEED);
    jj2_sound_loop(world, JJ2_SOUND_SHARED_ROTOR_LOOP, self->x, self->y);
    if (self->y == goal) {
        set_pose(self, FOLD_ROTOR);
        actor_sound(world, self, JJ2_SOUND_ROBOT_THUD);
    }
}

static void robot_tick(World *world, Actor *self)
{
    if (self->pose == RUN) {
        run(world, self);
    } else if (self->pose == DESCEND) {
        descend(world, self);
    } else if (self->pose != BOSS_AT_REST) {
        stand(world, self);
    } else if (fight_is_on(world)) {
        set_pose(self, DESCEND);
        face_player(self, boss_foe(world, self));
        self->y = shifted(self->y, -DESCENT_HEIGHT);
        self->grounded = false;
    }
}

static HitResult robot_hit(World *world, Actor *self, const Hit *hit)
{
    if (fight_is_on(world) && self->flash_ticks == 0 && hit->damage > 0) {
        jj2_effect(world, EFFECT_SCRAP, self->x, self->y);
        jj2_sound_among(world, JJ2_SOUND_ROBOT_SCRAP_1, 5, self->x, self->y);
    }
    return jj2_boss_hit(world, self, hit);
}

/* Its own event has no text: the last word is Devan's. */
static void robot_die(World *world, Actor *self, const Hit *hit)
{
    FOR_EACH_ACTOR (devan, world->state) {
        if (devan->kind == EVENT_DEVAN_WITH_REMOTE) {
            self->event = (Event)event_param(devan->event, TEXT_BITS, TEXT_BITS)
                          << EVENT_PARAMS_SHIFT;
        }
    }
    jj2_boss_explode(world, self, hit);
}

static const Pose robot_poses[] = {
    [BOSS_AT_REST] = {JJ2_SPRITE_ROBOT_STAND, 0, false},
    [DESCEND] = {JJ2_SPRITE_ROBOT_ROTOR_DESCENT, 14, false},
    [FOLD_ROTOR] = {JJ2_SPRITE_ROBOT_ROTOR_FOLD, 0, true},
    [RUN] = {JJ2_SPRITE_ROBOT_MARCH, 0, false},
    [PAUSE] = {JJ2_SPRITE_ROBOT_STAND, 18, false},
    [OPEN_LAUNCHER] = {JJ2_SPRITE_ROBOT_OPEN_LAUNCHER, 0, true},
    [LAUNCH] = {JJ2_SPRITE_ROBOT_LAUNCH, 0, true},
    [CLOSE_LAUNCHER] = {JJ2_SPRITE_ROBOT_CLOSE_LAUNCHER, 0, true},
};

const ActorDef jj2_robot = {
    .name = "robot",
    .traits = TRAITS_OF_BOSS | TRAIT_STANDS,
    .health = 100,
    .score = 2000,
    .body = {15, 28, 28},
    .hitbox = {20, 30, 28},
    POSES(robot_poses),
    .tick = robot_tick,
    .touch = jj2_boss_touch,
    .hit = robot_hit,
    .die = robot_die,
    .draw = jj2_hidden_boss_draw,
};

static void spiked_shot_tick(World *world, Actor *self)
{
    self->ys = int_min(self->ys + LOOSE_GRAVITY, LOOSE_FALL_LIMIT);
    jj2_straight_missile_tick(world, self);
}

const ActorDef jj2_spiked_shot = {
    .name = "spiked shot",
    .body = {7, 7, 7},
    ONE_POSE(.sprite = JJ2_SPRITE_ROBOT_SPIKED_SHOT),
    MISSILE(spiked_shot_tick),
};
