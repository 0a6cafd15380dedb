/* brawlers.c: enemies on foot that go for a player with their bodies. */
#include "games/jj2/sim/enemies/behaviours.h"

/* Each is at ease in its first pose and attacks in its second. */
enum { AT_EASE, ATTACK };

/* Carries on through the air, and stops short at a wall. True once it has landed. */
static bool leap(World *world, Actor *self, Fix gravity)
{
    if (!jj2_actor_walk(world, self, self->xs)) {
        self->xs = 0;
    }
    jj2_actor_fall_by(world, self, gravity);
    if (self->grounded) {
        self->xs = 0;
    }
    return self->grounded;
}

/* The lab rat */

enum { RAT_SIT = ATTACK + 1 };

enum {
    RAT_LEAP_SPEED = FIX(3), /* Measured */
    RAT_LEAP_RISE = FIX(3),  /* Reported */
    RAT_LEAP_TICKS = 8 * 7,  /* Reported: 7 for each frame. */
    RAT_SIT_TICKS = 14,      /* Reported */
    RAT_SEEN_PIXELS = 128,   /* Guess */
    RAT_REST_TICKS = 210,    /* Guess */
};

static const Gait rat_gait = {.speed = FIX(1), .look_ahead_pixels = 21}; /* Reported */

static void lab_rat_tick(World *world, Actor *self)
{
    if (self->pose == ATTACK) {
        if (leap(world, self, LOOSE_GRAVITY)) {
            set_pose(self, RAT_SIT);
            self->timer = RAT_REST_TICKS;
        }
    } else if (self->pose == RAT_SIT) {
        pose_leads_to(self, AT_EASE);
    } else if (self->timer == 0 && self->grounded &&
               is_ahead(self, player_near(world, self, RAT_SEEN_PIXELS))) {
        set_pose(self, ATTACK);
        jj2_hop(self, RAT_LEAP_SPEED, RAT_LEAP_RISE);
        actor_sound(world, self, JJ2_SOUND_LAB_RAT_BITE);
    } else {
        jj2_walk_about(world, self, rat_gait);
        jj2_mutter(world, self, JJ2_SOUND_LAB_RAT_SQUEAK_1, 3);
    }
}

static const Pose rat_poses[] = {
    [AT_EASE] = {JJ2_SPRITE_LAB_RAT_SCURRY, 64, false},
    [ATTACK] = {JJ2_SPRITE_LAB_RAT_LUNGE, RAT_LEAP_TICKS, true},
    [RAT_SIT] = {JJ2_SPRITE_LAB_RAT_PAUSE, RAT_SIT_TICKS, true},
};

const ActorDef jj2_lab_rat = {
    .name = "lab rat",
    ON_FOOT,
    .health = 1,
    .score = 200,
    .body = {15, 19, 11},
    .hitbox = {26, 13, 11},
    POSES(rat_poses),
    .tick = lab_rat_tick,
};

/* The dog and the cat */

enum {
    PET_LOOK_AHEAD_PIXELS = 34, /* Reported */
    /* Guess */
    PET_SPEED = FIX(0.86),
    DOG_CHARGE_SPEED = FIX(2.7),
    CAT_CHARGE_SPEED = FIX(3.3),
    PET_CHARGE_TICKS = 233,
    PET_SEEN_PIXELS = 1024,
};

/* The cat's set has the dog's sounds in the same order. */
static Jj2Sound pet_voice(const Actor *self, Jj2Sound dogs)
{
    return self->kind == EVENT_CAT ? dogs - JJ2_SOUND_DOG_GROWL + JJ2_SOUND_CAT_GROWL : dogs;
}

static void pet_tick(World *world, Actor *self)
{
    Gait gait = {.speed = PET_SPEED, .look_ahead_pixels = PET_LOOK_AHEAD_PIXELS};
    if (self->pose == AT_EASE) {
        jj2_walk_about(world, self, gait);
        jj2_mutter(world, self, pet_voice(self, JJ2_SOUND_DOG_SNIFF), 1);
        return;
    }
    /* Reported: it is fast only while a player is ahead, and a turn ends the charge. */
    if (is_ahead(self, player_near(world, self, PET_SEEN_PIXELS))) {
        gait.speed = self->kind == EVENT_CAT ? CAT_CHARGE_SPEED : DOG_CHARGE_SPEED;
    }
    if (self->pose_ticks % USUAL_CYCLE_TICKS == 0) {
        jj2_sound_among(world, pet_voice(self, JJ2_SOUND_DOG_BARK_1), 3, self->x, self->y);
    }
    if (!jj2_stride_or_turn(world, self, gait) || self->timer == 0) {
        set_pose(self, AT_EASE);
    }
}

static void provoke(World *world, Actor *self, int32_t direction)
{
    if (self->pose == AT_EASE) {
        set_pose(self, ATTACK);
        actor_face(self, direction);
        actor_sound(world, self, pet_voice(self, JJ2_SOUND_DOG_GROWL));
    }
    self->timer = PET_CHARGE_TICKS;
}

static void pet_touch(World *world, Actor *self, Player *player)
{
    if (self->frozen_ticks == 0) {
        provoke(world, self, player->x - self->x);
    }
    jj2_usual_touch(world, self, player);
}

static HitResult pet_hit(World *world, Actor *self, const Hit *hit)
{
    if (hit->kind != HIT_ICE) {
        provoke(world, self, -hit->xs);
    }
    return jj2_usual_hit(world, self, hit);
}

#define PET_POSES(set) [AT_EASE] = {set##_TROT, 58, false}, [ATTACK] = {set##_CHARGE, 0, false}

static const Pose dog_poses[] = {PET_POSES(JJ2_SPRITE_DOG)};
static const Pose cat_poses[] = {PET_POSES(JJ2_SPRITE_CAT)};

#define PET                                                                                        \
    ON_FOOT, .health = 3, .score = 200, .body = {25, 15, 15}, .tick = pet_tick,                    \
             .touch = pet_touch, .hit = pet_hit

const ActorDef jj2_dog = {.name = "dog", PET, POSES(dog_poses)};
const ActorDef jj2_cat = {.name = "cat", PET, POSES(cat_poses)};

/* The demon */

enum { DEMON_WIND_UP = ATTACK + 1, DEMON_PULL_UP };

/* Reported */
enum {
    DEMON_LURK_TICKS = 140,
    DEMON_SEEN_PIXELS = 256,
    DEMON_SEEN_HEIGHT_PIXELS = 64,
    DEMON_LEAST_CHARGE_TICKS = 140,
    DEMON_LOOK_AHEAD_PIXELS = 25,
    DEMON_BRAKE_SHARE = FIX_ONE / 8,
};

enum { DEMON_SPEED = FIX(1.54) }; /* Guess */

static void demon_tick(World *world, Actor *self)
{
    const Player *prey =
        jj2_player_level_with(world, self, DEMON_SEEN_PIXELS, DEMON_SEEN_HEIGHT_PIXELS);
    if (self->pose == ATTACK) {
        jj2_stride_or_turn(world, self, (Gait){DEMON_SPEED, DEMON_LOOK_AHEAD_PIXELS});
        if (self->pose_ticks >= DEMON_LEAST_CHARGE_TICKS && !is_ahead(self, prey)) {
            set_pose(self, DEMON_PULL_UP);
            self->xs = self->facing * DEMON_SPEED;
        }
    } else if (self->pose == DEMON_PULL_UP) {
        self->xs -= fix_mul(self->xs, DEMON_BRAKE_SHARE);
        jj2_stride(world, self, (Gait){int_abs(self->xs), DEMON_LOOK_AHEAD_PIXELS});
        if (pose_leads_to(self, AT_EASE)) {
            self->xs = 0;
        }
    } else if (self->pose == DEMON_WIND_UP) {
        if (pose_leads_to(self, ATTACK)) {
            actor_sound(world, self, JJ2_SOUND_DEMON_RUN);
        }
    } else if (prey && self->pose_ticks > DEMON_LURK_TICKS) {
        face_player(self, prey);
        set_pose(self, DEMON_WIND_UP);
    } else {
        jj2_actor_rest(world, self);
    }
}

static const Pose demon_poses[] = {
    [AT_EASE] = {JJ2_SPRITE_DEMON_LURK, 117, false},
    [ATTACK] = {JJ2_SPRITE_DEMON_CHARGE, 70, false},
    [DEMON_WIND_UP] = {JJ2_SPRITE_DEMON_CHARGE_WINDUP, 0, true},
    [DEMON_PULL_UP] = {JJ2_SPRITE_DEMON_CHARGE_FINISH, 0, true},
};

const ActorDef jj2_demon = {
    .name = "demon",
    ON_FOOT,
    .health = 2,
    .score = 100,
    .body = {14, 13, 13},
    .hitbox = {16, 20, 13},
    POSES(demon_poses),
    .tick = demon_tick,
};

/* The fat chick */

enum {
    /* Reported */
    CHICK_TURN_PIXELS = 80,
    CHICK_TURN_LEAST_GAP = FIX(16),
    CHICK_BUMP_PIXELS = 40,
    CHICK_REST_TICKS = 140,
    CHICK_BUMP_TICKS = 58, /* Guess, as is her speed */
};

static void fat_chick_tick(World *world, Actor *self)
{
    if (self->pose == ATTACK) {
        jj2_actor_fall(world, self);
        if (self->pose_ticks == CHICK_BUMP_TICKS / 2) {
            jj2_lash_out(world, self, CHICK_BUMP_PIXELS);
            jj2_sound_among(world, JJ2_SOUND_FAT_CHICK_BUMP_1, 3, self->x, self->y);
        }
        pose_leads_to(self, AT_EASE);
        return;
    }
    const Player *prey = player_near(world, self, CHICK_TURN_PIXELS);
    if (prey && int_abs(prey->x - self->x) > CHICK_TURN_LEAST_GAP &&
        world->state->difficulty != DIFFICULTY_EASY) {
        /* She waits at an edge for one beyond it. */
        face_player(self, prey);
        self->frame = (uint16_t)walking_frame(world);
        jj2_stride(world, self, (Gait){.speed = actor_def(self)->speed});
    } else {
        jj2_patroller_tick(world, self);
    }
    if (prey && self->pose_ticks > CHICK_REST_TICKS && is_within(self, prey, CHICK_BUMP_PIXELS)) {
        set_pose(self, ATTACK);
    }
}

static const Pose chick_poses[] = {
    [AT_EASE] = {JJ2_SPRITE_FAT_CHICK_WADDLE, 88, false},
    [ATTACK] = {JJ2_SPRITE_FAT_CHICK_HIP_BUMP, CHICK_BUMP_TICKS, true},
};

const ActorDef jj2_fat_chick = {
    .name = "fat chick",
    ON_FOOT,
    .health = 3,
    .score = 300,
    .speed = FIX(0.77),
    .body = {10, 12, 12},
    .hitbox = {12, 30, 12},
    POSES(chick_poses),
    .tick = fat_chick_tick,
};

/* The fencer */

/* Reported, but for the speed backwards, which is Measured. */
enum {
    FENCER_SEEN_PIXELS = 362,
    FENCER_SEEN_HEIGHT_PIXELS = 64,
    FENCER_LUNGE_PIXELS = 256,
    FENCER_LUNGE_SPEED = FIX(2),
    FENCER_LUNGE_RISE = FIX(5),
    FENCER_BACK_PIXELS = 160,
    FENCER_BACK_REST_TICKS = 141,
    FENCER_BACK_SPEED = FIX(1),
    FENCER_BACK_RISE = FIX(2),
    FENCER_GRAVITY = FIX(0.25),
};

static void fencer_hop(World *world, Actor *self, Fix xs, Fix rise)
{
    set_pose(self, ATTACK);
    jj2_hop(self, xs, rise);
    actor_sound(world, self, JJ2_SOUND_FENCER_BLADE);
}

static void fencer_tick(World *world, Actor *self)
{
    if (!leap(world, self, FENCER_GRAVITY)) {
        return;
    }
    if (self->pose == ATTACK) {
        set_pose(self, AT_EASE);
    }
    face_player(self, player_near(world, self, FENCER_SEEN_PIXELS));
    const Player *prey =
        jj2_player_level_with(world, self, FENCER_LUNGE_PIXELS, FENCER_SEEN_HEIGHT_PIXELS);
    if (!prey) {
        return;
    }
    if (has_just_fired(prey)) {
        fencer_hop(world, self, FENCER_LUNGE_SPEED, FENCER_LUNGE_RISE);
    } else if (is_within(self, prey, FENCER_BACK_PIXELS) &&
               self->pose_ticks >= FENCER_BACK_REST_TICKS &&
               world->state->difficulty != DIFFICULTY_EASY) {
        fencer_hop(world, self, -FENCER_BACK_SPEED, FENCER_BACK_RISE);
    }
}

static const Pose fencer_poses[] = {
    [AT_EASE] = {JJ2_SPRITE_FENCER_GUARD, 0, false},
    [ATTACK] = {JJ2_SPRITE_FENCER_LUNGE, 44, true},
};

const ActorDef jj2_fencer = {
    .name = "fencer",
    ON_FOOT,
    .health = 3,
    .score = 400,
    .body = {12, 15, 15},
    .hitbox = {18, 26, 15},
    POSES(fencer_poses),
    .tick = fencer_tick,
};
