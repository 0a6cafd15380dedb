/* turtles.c: the turtle, the shell that it leaves, and the one in a swimming ring. */
#include "base/trig.h"
#include "games/jj2/sim/actors/frames.h"
#include "games/jj2/sim/enemies/behaviours.h"
#include "games/jj2/sim/player/inventory.h"

/* The Christmas set has the same sounds in the same order. */
static Jj2Sound voice(const Actor *self, Jj2Sound plain)
{
    bool festive = self->kind == EVENT_XMAS_TURTLE || self->kind == KIND_XMAS_SHELL;
    return festive ? plain - JJ2_SOUND_TURTLE_BITE + JJ2_SOUND_XMAS_TURTLE_BITE : plain;
}

/* The shell */

enum {
    SHELL_SHARE_OF_SHOT = FIX(0.6),
    SHELL_LEAST_SPEED = FIX(2.1),
    SHELL_HARMFUL_SPEED = FIX(1.7),
    SHELL_REBOUND_SHARE = FIX(0.5),
    SHELL_HOP = FIX(1.5), /* Guess */
};

static void send_shell(World *world, Actor *self, const Hit *hit)
{
    actor_face(self, hit->xs);
    Fix speed = fix_mul(int_abs(hit->xs), SHELL_SHARE_OF_SHOT);
    jj2_hop(self, int_max(speed, SHELL_LEAST_SPEED), SHELL_HOP);
    self->owner = hit->by ? (uint8_t)(player_index(world->state, hit->by) + 1) : 0;
}

static void shell_ram(World *world, Actor *self)
{
    Hit hit = {.kind = HIT_THING, .damage = 1, .xs = self->xs, .by = actor_owner(world, self)};
    Collider shell = jj2_actor_collider(world, self);
    FOR_EACH_ACTOR (other, world->state) {
        if (actor_has(other, TRAIT_ENEMY | TRAIT_CONTAINER) && other->flash_ticks == 0 &&
            actor_meets(world, other, &shell, SHOT_CONTACT_PIXELS) &&
            jj2_actor_hit(world, other, &hit) != HIT_MISSED) {
            self->xs = -fix_mul(self->xs, SHELL_REBOUND_SHARE);
            return;
        }
    }
}

static void shell_tick(World *world, Actor *self)
{
    bool is_fast = int_abs(self->xs) > SHELL_HARMFUL_SPEED;
    if (jj2_actor_tumble(world, self, SHELL_REBOUND_SHARE) && is_fast) {
        actor_sound(world, self, voice(self, JJ2_SOUND_TURTLE_SHELL_KNOCK));
    }
    if (is_fast) {
        shell_ram(world, self);
    }
}

static HitResult shell_hit(World *world, Actor *self, const Hit *hit)
{
    if (hit->kind == HIT_FIRE) {
        jj2_usual_death(world, self, hit);
        return HIT_TAKEN;
    }
    if (hit->kind != HIT_ICE) {
        send_shell(world, self, hit);
    }
    return jj2_usual_hit(world, self, hit);
}

#define SHELL(set)                                                                                 \
    .traits = TRAIT_STANDS | TRAIT_FREEZES, .health = 8, .score = 100, .body = {15, 1, 15},        \
    .hitbox = {19, 6, 15}, ONE_POSE(.sprite = set##_SHELL_UPTURNED), .tick = shell_tick,           \
    .hit = shell_hit

const ActorDef jj2_shell = {.name = "shell", SHELL(JJ2_SPRITE_TURTLE)};
const ActorDef jj2_xmas_shell = {.name = "Christmas shell", SHELL(JJ2_SPRITE_XMAS_TURTLE)};

/* The turtle */

/* It ducks to turn round, and hides from a player who fires. */
enum { CRAWL, BITE, DUCK, PULL_IN, HIDE, COME_OUT };

enum {
    UNAWARE_TICKS = 70, /* Reported, as are the next four */
    SEEN_PIXELS = 128,
    SEEN_HEIGHT_PIXELS = 64,
    BITE_SEEN_PIXELS = 80,
    HIDE_BEYOND_PIXELS = 90,
    WARY_PIXELS = 150, /* Measured, as are the ticks of the next three */
    DUCK_FRAME_TICKS = 8,
    PULL_IN_FRAME_TICKS = 4,
    COME_OUT_TICKS = 47,
    CRAWL_FRAMES = 12,
    PULL_IN_FRAMES = 7,
    BITE_TICKS = 50, /* Guess */
    BITE_PIXELS = 80,
    BITE_FIRST_TICK = TICK_OF_FRAME(5, 11, BITE_TICKS),
    BITE_SNAP_TICK = TICK_OF_FRAME(7, 11, BITE_TICKS),
    BITE_LAST_TICK = TICK_OF_FRAME(9, 11, BITE_TICKS),
};

static const Gait gait = {.speed = FIX(1), .look_ahead_pixels = 21}; /* Reported */

static void notice_players(World *world, Actor *self)
{
    const Player *prey = jj2_player_level_with(world, self, SEEN_PIXELS, SEEN_HEIGHT_PIXELS);
    if (!is_ahead(self, prey)) {
        return;
    }
    if (is_within(self, prey, BITE_SEEN_PIXELS)) {
        set_pose(self, BITE);
        actor_sound(world, self, voice(self, JJ2_SOUND_TURTLE_NECK_STRETCH));
    } else if (has_just_fired(prey) && !is_within(self, prey, HIDE_BEYOND_PIXELS)) {
        set_pose(self, PULL_IN);
        actor_sound(world, self, voice(self, JJ2_SOUND_TURTLE_PULL_IN));
    }
}

static void crawl(World *world, Actor *self)
{
    self->frame = (uint16_t)walking_frame(world);
    if (!jj2_stride(world, self, gait) && jj2_can_turn_back(world, self, gait)) {
        /* The original does not reset the frame's number, so some turns are quicker than others. */
        uint32_t frame = walking_frame(world) % CRAWL_FRAMES;
        set_pose(self, DUCK);
        self->pose_ticks =
            (uint16_t)(int_min((int32_t)frame, PULL_IN_FRAMES - 1) * DUCK_FRAME_TICKS);
        jj2_actor_follow_pose(world, self);
        actor_sound(world, self, voice(self, JJ2_SOUND_TURTLE_PULL_IN));
    } else if (self->pose_ticks > UNAWARE_TICKS) {
        notice_players(world, self);
    }
}

static void bite(World *world, Actor *self)
{
    if (self->pose_ticks >= BITE_FIRST_TICK && self->pose_ticks < BITE_LAST_TICK) {
        jj2_lash_out(world, self, BITE_PIXELS);
    }
    if (self->pose_ticks == BITE_SNAP_TICK) {
        actor_sound(world, self, voice(self, JJ2_SOUND_TURTLE_BITE));
    }
    pose_leads_to(self, CRAWL);
}

static void come_out(World *world, Actor *self)
{
    set_pose(self, COME_OUT);
    actor_sound(world, self, voice(self, JJ2_SOUND_TURTLE_COME_OUT));
}

static void turtle_tick(World *world, Actor *self)
{
    if (self->pose != CRAWL) {
        jj2_actor_rest(world, self);
    }
    switch (self->pose) {
    case CRAWL:
        crawl(world, self);
        break;
    case BITE:
        bite(world, self);
        break;
    case DUCK:
        if (pose_is_over(self)) {
            actor_face(self, -self->facing);
            come_out(world, self);
        }
        break;
    case PULL_IN:
        pose_leads_to(self, HIDE);
        break;
    case HIDE:
        if (!player_near(world, self, WARY_PIXELS)) {
            come_out(world, self);
        }
        break;
    default:
        pose_leads_to(self, CRAWL);
    }
}

static void turtle_touch(World *world, Actor *self, Player *player)
{
    if (self->pose == CRAWL || self->pose == BITE || jj2_touch_is_a_blow(world, self, player)) {
        jj2_usual_touch(world, self, player);
    }
}

static HitResult turtle_hit(World *world, Actor *self, const Hit *hit)
{
    /* Measured: shots bounce off it while it turns, and once it is fully hidden. */
    bool is_in_shell = self->pose == DUCK || self->pose == HIDE;
    if (is_in_shell && self->frozen_ticks == 0 && hit->kind == HIT_SHOT) {
        return HIT_DEFLECTED;
    }
    Hit blow = *hit;
    /* Frozen, it shatters shell and all. */
    if (self->frozen_ticks > 0 && hit_is_light(hit)) {
        blow.kind = HIT_SPECIAL_MOVE;
    }
    return jj2_usual_hit(world, self, &blow);
}

static void turtle_die(World *world, Actor *self, const Hit *hit)
{
    if (hit_is_light(hit)) {
        int32_t kind = self->kind == EVENT_TURTLE ? EVENT_SHELL : KIND_XMAS_SHELL;
        Actor *shell = jj2_actor_spawn(world, kind, 0, self->x, self->y);
        if (shell) {
            send_shell(world, shell, hit);
        }
    } else if (hit->by) {
        jj2_add_score(hit->by, jj2_shell.score);
    }
    jj2_usual_death(world, self, hit);
}

#define TURTLE_POSES(set)                                                                          \
    [CRAWL] = {set##_CRAWL, 96, false}, [BITE] = {set##_BITE, BITE_TICKS, true},                   \
    [DUCK] = {set##_PULL_IN, PULL_IN_FRAMES * DUCK_FRAME_TICKS, true},                             \
    [PULL_IN] = {set##_PULL_IN, PULL_IN_FRAMES * PULL_IN_FRAME_TICKS, true},                       \
    [HIDE] = {set##_SHELL_UPRIGHT, 0, false}, [COME_OUT] = {set##_COME_OUT, COME_OUT_TICKS, true}

static const Pose turtle_poses[] = {TURTLE_POSES(JJ2_SPRITE_TURTLE)};
static const Pose xmas_turtle_poses[] = {TURTLE_POSES(JJ2_SPRITE_XMAS_TURTLE)};

#define TURTLE                                                                                     \
    .traits = TRAITS_OF_WALKER, .health = 1, .score = 100, .body = {12, 9, 15},                    \
    .hitbox = {22, 16, 15}, .tick = turtle_tick, .touch = turtle_touch, .hit = turtle_hit,         \
    .die = turtle_die

const ActorDef jj2_turtle = {.name = "turtle", TURTLE, POSES(turtle_poses)};
const ActorDef jj2_xmas_turtle = {.name = "Christmas turtle", TURTLE, POSES(xmas_turtle_poses)};

/* The tube turtle */

enum { FLOAT_HEIGHT = FIX(16), DRIFT_TICKS = 367 };

static void tube_turtle_tick(World *world, Actor *self)
{
    Fix afloat_y = shifted(world->state->water_y, -FLOAT_HEIGHT);
    if (self->y < afloat_y) {
        jj2_actor_fall(world, self);
    }
    if (self->y < afloat_y) {
        return;
    }
    self->y = afloat_y;
    self->ys = 0;
    self->grounded = false;
    self->xs =
        fix_mul(trig_cos(self->pose_ticks * ANGLE_TURN / DRIFT_TICKS), actor_def(self)->speed);
    actor_face(self, self->xs);
    jj2_actor_walk(world, self, self->xs);
}

const ActorDef jj2_tube_turtle = {
    .name = "tube turtle",
    .traits = TRAITS_OF_WALKER,
    .health = 2,
    .score = 200,
    .speed = FIX(0.86),
    .body = {14, 16, 16},
    .hitbox = {18, 18, 16},
    ONE_POSE(.sprite = JJ2_SPRITE_TUBE_TURTLE_PADDLE, .ticks = 70),
    .tick = tube_turtle_tick,
};
