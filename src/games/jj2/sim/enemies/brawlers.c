/* brawlers.c: enemies on foot that go for a player with their bodies. */
#include "games/jj2/sim/enemies/behaviours.h"

/* Each is at ease in its first pose and attacks in its second. */
enum { AT_EASE, ATTACK };

enum { LUNGE_HOP = FIX(1.7) };

/* The lab rat */

enum { RAT_PAUSE = ATTACK + 1 };

enum {
    RAT_SEEN_PIXELS = 128,
    RAT_LUNGE_SPEED = FIX(1.7),
    RAT_REST_TICKS = 210,
    RAT_CYCLE_TICKS = 70,
    RAT_PAUSE_PERCENT = 15, /* Guess: after each cycle. */
    RAT_PAUSE_LEAST_TICKS = 150,
    RAT_PAUSE_MOST_TICKS = 190,
};

/* Memory. */
enum { PAUSE_TICKS };

static void rat_scurry(World *world, Actor *self)
{
    jj2_patroller_tick(world, self);
    if (self->timer == 0 && self->grounded && jj2_player_ahead(world, self, RAT_SEEN_PIXELS)) {
        set_pose(self, ATTACK);
        jj2_hop(self, RAT_LUNGE_SPEED, LUNGE_HOP);
        actor_sound(world, self, JJ2_SOUND_LAB_RAT_BITE);
    } else if (self->pose_ticks % RAT_CYCLE_TICKS == 0 && jj2_chance(world, RAT_PAUSE_PERCENT)) {
        set_pose(self, RAT_PAUSE);
        self->memory[PAUSE_TICKS] = jj2_random(world, RAT_PAUSE_LEAST_TICKS, RAT_PAUSE_MOST_TICKS);
        jj2_sound_among(world, JJ2_SOUND_LAB_RAT_SQUEAK_1, 3, self->x, self->y);
    }
}

static void lab_rat_tick(World *world, Actor *self)
{
    if (self->pose == AT_EASE) {
        rat_scurry(world, self);
    } else if (self->pose == ATTACK) {
        jj2_scramble(world, self);
        self->timer = RAT_REST_TICKS;
        pose_leads_to(self, AT_EASE);
    } else if (self->pose_ticks < self->memory[PAUSE_TICKS]) {
        jj2_actor_fall(world, self);
    } else {
        set_pose(self, AT_EASE);
    }
}

static const Pose rat_poses[] = {
    [AT_EASE] = {JJ2_SPRITE_LAB_RAT_SCURRY, RAT_CYCLE_TICKS, false},
    [ATTACK] = {JJ2_SPRITE_LAB_RAT_LUNGE, RAT_CYCLE_TICKS, true},
    [RAT_PAUSE] = {JJ2_SPRITE_LAB_RAT_PAUSE, RAT_CYCLE_TICKS, false},
};

const ActorDef jj2_lab_rat = {
    .name = "lab rat",
    ON_FOOT,
    .health = 1,
    .score = 200,
    .speed = FIX(0.86),
    .body = {15, 19, 11},
    .hitbox = {26, 13, 11},
    POSES(rat_poses),
    .tick = lab_rat_tick,
};

/* The dog and the cat */

enum { DOG_CHARGE_SPEED = FIX(2.7), CAT_CHARGE_SPEED = FIX(3.3), PET_CHARGE_TICKS = 233 };

/* The cat's set has the dog's sounds in the same order. */
static Jj2Sound pet_voice(const Actor *self, Jj2Sound dogs)
{
    return self->kind == EVENT_CAT ? dogs - JJ2_SOUND_DOG_GROWL + JJ2_SOUND_CAT_GROWL : dogs;
}

static void pet_tick(World *world, Actor *self)
{
    if (self->pose == AT_EASE) {
        jj2_patroller_tick(world, self);
        jj2_mutter(world, self, pet_voice(self, JJ2_SOUND_DOG_SNIFF), 1);
        return;
    }
    jj2_pace(world, self, self->kind == EVENT_CAT ? CAT_CHARGE_SPEED : DOG_CHARGE_SPEED);
    if (self->pose_ticks % USUAL_CYCLE_TICKS == 0) {
        jj2_sound_among(world, pet_voice(self, JJ2_SOUND_DOG_BARK_1), 3, self->x, self->y);
    }
    if (self->timer == 0) {
        set_pose(self, AT_EASE);
    }
}

static HitResult pet_hit(World *world, Actor *self, const Hit *hit)
{
    if (hit->kind != HIT_ICE) {
        if (self->pose == AT_EASE) {
            set_pose(self, ATTACK);
            actor_face(self, -hit->xs);
            actor_sound(world, self, pet_voice(self, JJ2_SOUND_DOG_GROWL));
        }
        self->timer = PET_CHARGE_TICKS;
    }
    return jj2_usual_hit(world, self, hit);
}

#define PET_POSES(set) [AT_EASE] = {set##_TROT, 58, false}, [ATTACK] = {set##_CHARGE, 0, false}

static const Pose dog_poses[] = {PET_POSES(JJ2_SPRITE_DOG)};
static const Pose cat_poses[] = {PET_POSES(JJ2_SPRITE_CAT)};

#define PET                                                                                        \
    ON_FOOT, .health = 3, .score = 200, .speed = FIX(0.86), .body = {25, 15, 15},                  \
             .tick = pet_tick, .hit = pet_hit

const ActorDef jj2_dog = {.name = "dog", PET, POSES(dog_poses)};
const ActorDef jj2_cat = {.name = "cat", PET, POSES(cat_poses)};

/* The demon */

enum { DEMON_WIND_UP = ATTACK + 1, DEMON_PULL_UP };

enum {
    DEMON_SEEN_PIXELS = 300,
    DEMON_CHARGE_LEAST_TICKS = 152,
    DEMON_CHARGE_MOST_TICKS = 210,
    DEMON_REST_LEAST_TICKS = 70,
    DEMON_REST_MOST_TICKS = 105,
};

static void demon_tick(World *world, Actor *self)
{
    if (self->pose == ATTACK) {
        jj2_patroller_tick(world, self);
        if (self->timer == 0) {
            set_pose(self, DEMON_PULL_UP);
            wait_between(world, self, DEMON_REST_LEAST_TICKS, DEMON_REST_MOST_TICKS);
        }
        return;
    }
    jj2_actor_fall(world, self);
    const Player *prey = player_near(world, self, DEMON_SEEN_PIXELS);
    if (self->pose == DEMON_PULL_UP) {
        pose_leads_to(self, AT_EASE);
    } else if (self->pose == DEMON_WIND_UP && pose_leads_to(self, ATTACK)) {
        wait_between(world, self, DEMON_CHARGE_LEAST_TICKS, DEMON_CHARGE_MOST_TICKS);
        actor_sound(world, self, JJ2_SOUND_DEMON_RUN);
    } else if (self->pose == AT_EASE && self->timer == 0 && prey) {
        face_player(self, prey);
        set_pose(self, DEMON_WIND_UP);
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
    .speed = FIX(1.54),
    .body = {14, 13, 13},
    .hitbox = {16, 20, 13},
    POSES(demon_poses),
    .tick = demon_tick,
};

/* The fat chick */

enum {
    CHICK_TURN_LEAST_PIXELS = 20,
    CHICK_TURN_MOST_PIXELS = 60,
    CHICK_BUMP_PIXELS = 25,
    CHICK_BUMP_TICKS = 58,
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
    const Player *prey = player_near(world, self, CHICK_TURN_MOST_PIXELS);
    if (prey && int_abs(prey->x - self->x) > FIX(CHICK_TURN_LEAST_PIXELS)) {
        /* She waits at an edge for one beyond it. */
        face_player(self, prey);
        jj2_actor_patrol(world, self, actor_def(self)->speed);
    } else {
        jj2_patroller_tick(world, self);
    }
    if (prey && jj2_player_ahead(world, self, CHICK_BUMP_PIXELS)) {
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

enum {
    FENCER_SEEN_PIXELS = 100,
    FENCER_FORWARD_PERCENT = 30,
    FENCER_FORWARD_SPEED = FIX(1.5),
    FENCER_BACK_SPEED = FIX(1),
    FENCER_REST_LEAST_TICKS = 187,
    FENCER_REST_MOST_TICKS = 350,
};

static void fencer_tick(World *world, Actor *self)
{
    if (self->pose == ATTACK) {
        jj2_scramble(world, self);
        pose_leads_to(self, AT_EASE);
        return;
    }
    jj2_actor_fall(world, self);
    const Player *prey = player_near(world, self, FENCER_SEEN_PIXELS);
    face_player(self, prey);
    if (prey && self->timer == 0) {
        bool forward = jj2_chance(world, FENCER_FORWARD_PERCENT);
        set_pose(self, ATTACK);
        jj2_hop(self, forward ? FENCER_FORWARD_SPEED : -FENCER_BACK_SPEED, LUNGE_HOP);
        wait_between(world, self, FENCER_REST_LEAST_TICKS, FENCER_REST_MOST_TICKS);
        actor_sound(world, self, JJ2_SOUND_FENCER_BLADE);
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
