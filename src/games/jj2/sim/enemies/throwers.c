/* throwers.c: enemies on foot that attack from afar, and their missiles. */
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/enemies/missiles.h"

/* Each is at ease in its first pose and attacks in its second. */
enum { AT_EASE, ATTACK };

/* The hatter */

enum {
    HATTER_SEEN_PIXELS = 128, /* Reported */
    HATTER_REST_TICKS = 70,   /* Measured */
    MOST_REPEATS = 3,         /* Reported */
    /* Guess: these times, that a repeat goes back to the frame before the spit, and the tea. */
    SIP_TICKS = 140,
    SPIT_TICK = TICK_OF_FRAME(12, 22, SIP_TICKS),
    REPEAT_FROM_TICK = TICK_OF_FRAME(14, 22, SIP_TICKS),
    REPEAT_TO_TICK = TICK_OF_FRAME(8, 22, SIP_TICKS),
};

/* Memory. */
enum { REPEATS };

static const Gait hatter_gait = {.speed = FIX(0.76), .look_ahead_pixels = 31}; /* Reported */

static const Throw tea = {.kind = KIND_TEA_JET,
                          .ahead = 45,
                          .down = -8,
                          .xs = FIX(5.1),
                          .life_ticks = 35,
                          .sound = JJ2_SOUND_HATTER_SPIT};

static void hatter_tick(World *world, Actor *self)
{
    const Player *prey = player_near(world, self, HATTER_SEEN_PIXELS);
    if (self->pose == AT_EASE) {
        jj2_walk_about(world, self, hatter_gait);
        if (prey && self->pose_ticks > HATTER_REST_TICKS) {
            face_player(self, prey);
            set_pose(self, ATTACK);
            self->memory[REPEATS] = 0;
        }
        return;
    }
    jj2_actor_rest(world, self);
    if (self->pose_ticks == SPIT_TICK) {
        jj2_throw(world, self, &tea);
    } else if (self->pose_ticks == REPEAT_FROM_TICK && is_ahead(self, prey) &&
               self->memory[REPEATS] < MOST_REPEATS) {
        self->memory[REPEATS]++;
        self->pose_ticks = REPEAT_TO_TICK;
    }
    pose_leads_to(self, AT_EASE);
}

static void hatter_die(World *world, Actor *self, const Hit *hit)
{
    jj2_effect(world, EFFECT_TEA_THINGS, self->x, self->y);
    actor_sound(world, self, JJ2_SOUND_HATTER_TEACUP);
    jj2_usual_death(world, self, hit);
}

static const Pose hatter_poses[] = {
    [AT_EASE] = {JJ2_SPRITE_HATTER_STROLL, 96, false},
    [ATTACK] = {JJ2_SPRITE_HATTER_SIP_AND_SPIT, SIP_TICKS, true},
};

const ActorDef jj2_hatter = {
    .name = "hatter",
    .traits = TRAITS_OF_WALKER,
    .health = 3,
    .score = 200,
    .body = {15, 4, 26},
    .hitbox = {14, 23, 26},
    POSES(hatter_poses),
    .tick = hatter_tick,
    .die = hatter_die,
};

const ActorDef jj2_tea_jet = {
    .name = "tea jet",
    .body = {9, 3, 3},
    ONE_POSE(.sprite = JJ2_SPRITE_HATTER_TEA_JET, .ticks = 16),
    MISSILE(jj2_straight_missile_tick),
};

/* The dragon */

enum { DRAGON_TURN = ATTACK + 1 };

enum {
    /* Reported: it stands this long before it turns, and can attack in the second half of that. */
    DRAGON_STAND_TICKS = 280,
    DRAGON_STOOD_AFTER_ATTACK_TICKS = 210,
    /* Measured */
    FIRST_FLAME_TICK = 27,
    SECOND_FLAME_TICK = 30,
    BREATHE_TICKS = 32,
    DRAGON_SEEN_PIXELS = 220, /* Guess, as is the flame */
};

static const Throw flame = {.kind = KIND_DRAGON_FLAME,
                            .ahead = 20,
                            .down = -6,
                            .xs = FIX(1.45),
                            .life_ticks = 70,
                            .sound = JJ2_SOUND_SHARED_FLAMER};

static void dragon_tick(World *world, Actor *self)
{
    jj2_actor_rest(world, self);
    if (self->pose == ATTACK) {
        if (self->pose_ticks == FIRST_FLAME_TICK || self->pose_ticks == SECOND_FLAME_TICK) {
            jj2_throw(world, self, &flame);
        }
        if (pose_leads_to(self, AT_EASE)) {
            self->pose_ticks = DRAGON_STOOD_AFTER_ATTACK_TICKS;
            /* Guess: it does not attack again until it has turned. */
            self->timer = DRAGON_STAND_TICKS - DRAGON_STOOD_AFTER_ATTACK_TICKS;
        }
    } else if (self->pose == DRAGON_TURN) {
        if (pose_leads_to(self, AT_EASE)) {
            actor_face(self, -self->facing);
        }
    } else if (self->pose_ticks >= DRAGON_STAND_TICKS) {
        set_pose(self, DRAGON_TURN);
    } else if (self->pose_ticks > DRAGON_STAND_TICKS / 2 && self->timer == 0 &&
               is_ahead(self, player_near(world, self, DRAGON_SEEN_PIXELS))) {
        set_pose(self, ATTACK);
    }
}

static const Pose dragon_poses[] = {
    [AT_EASE] = {JJ2_SPRITE_DRAGON_SIT, 0, false},
    [ATTACK] = {JJ2_SPRITE_DRAGON_BREATHE, BREATHE_TICKS, true},
    [DRAGON_TURN] = {JJ2_SPRITE_DRAGON_TURN_ROUND, 0, true},
};

const ActorDef jj2_dragon = {
    .name = "dragon",
    ON_FOOT,
    .health = 1,
    .score = 200,
    .body = {15, 15, 15},
    .hitbox = {18, 20, 15},
    POSES(dragon_poses),
    .tick = dragon_tick,
};

const ActorDef jj2_dragon_flame = {
    .name = "dragon's flame",
    .body = {7, 7, 7},
    ONE_POSE(.sprite = JJ2_SPRITE_AMMO_TOASTER_FLAME, .ticks = 70, .once = true),
    MISSILE(jj2_straight_missile_tick),
    .draw = jj2_flame_draw,
};

/* The monkeys */

enum { MONKEY_HALT = ATTACK + 1, MONKEY_SET_OFF, MONKEY_PAUSE };

enum {
    /* Reported */
    MONKEY_SEEN_PIXELS = 256,
    MONKEY_AMBLE_TICKS = 280,
    MONKEY_PAUSE_TICKS = 70,
    /* Guess */
    MONKEY_CYCLE_TICKS = 70,
    THROW_TICKS = 79,
    RELEASE_TICK = 46, /* Frame 8, but the number of frames is not known. */
    /* The fruit would take this long to reach him if it did not land first. */
    FRUIT_FLIGHT_TICKS = 48,
    FRUIT_RISE = FIX(2.6),
    FRUIT_LIFE_TICKS = SECONDS(5),
};

/* Memory. */
enum { THROW_PIXELS };

static void throw_fruit(World *world, const Actor *self)
{
    int32_t pixels = int_clamp(self->memory[THROW_PIXELS], 0, MONKEY_SEEN_PIXELS);
    jj2_throw(world, self,
              &(Throw){.kind = KIND_THROWN_FRUIT,
                       .ahead = 8,
                       .down = -16,
                       .xs = fix_from_int(pixels) / FRUIT_FLIGHT_TICKS,
                       .ys = -FRUIT_RISE,
                       .life_ticks = FRUIT_LIFE_TICKS,
                       .sound = JJ2_SOUND_MONKEY_THROW});
}

static void monkey_tick(World *world, Actor *self)
{
    bool walks = self->kind == EVENT_MONKEY;
    if (walks && self->pose == AT_EASE) {
        jj2_patroller_tick(world, self);
    } else {
        jj2_actor_fall(world, self);
    }
    const Player *prey = player_near(world, self, MONKEY_SEEN_PIXELS);
    if (self->pose == ATTACK) {
        if (self->pose_ticks == RELEASE_TICK) {
            throw_fruit(world, self);
        }
        pose_leads_to(self, walks ? MONKEY_SET_OFF : AT_EASE);
    } else if (self->pose != AT_EASE) {
        pose_leads_to(self, self->pose == MONKEY_HALT ? ATTACK : AT_EASE);
    } else if (prey && self->pose_ticks % MONKEY_CYCLE_TICKS == 0) {
        face_player(self, prey);
        self->memory[THROW_PIXELS] = fix_floor(int_abs(prey->x - self->x));
        set_pose(self, walks ? MONKEY_HALT : ATTACK);
    } else if (!prey && walks && self->pose_ticks >= MONKEY_AMBLE_TICKS) {
        set_pose(self, MONKEY_PAUSE);
    }
}

static const Pose monkey_poses[] = {
    [AT_EASE] = {JJ2_SPRITE_MONKEY_AMBLE, MONKEY_CYCLE_TICKS, false},
    [ATTACK] = {JJ2_SPRITE_MONKEY_THROW, THROW_TICKS, true},
    [MONKEY_HALT] = {JJ2_SPRITE_MONKEY_HALT, 14, true},
    [MONKEY_PAUSE] = {JJ2_SPRITE_MONKEY_HOP_ON_SPOT, MONKEY_PAUSE_TICKS, false},
    [MONKEY_SET_OFF] = {JJ2_SPRITE_MONKEY_SET_OFF, 14, true},
};

static const Pose standing_monkey_poses[] = {
    [AT_EASE] = {JJ2_SPRITE_MONKEY_HOP_ON_SPOT, MONKEY_CYCLE_TICKS, false},
    [ATTACK] = {JJ2_SPRITE_MONKEY_THROW, THROW_TICKS, true},
};

#define MONKEY                                                                                     \
    ON_FOOT, .health = 3, .score = 200, .body = {15, 15, 15}, .hitbox = {15, 24, 15},              \
             .tick = monkey_tick

const ActorDef jj2_monkey = {.name = "monkey", MONKEY, .speed = FIX(1.29), POSES(monkey_poses)};
const ActorDef jj2_standing_monkey = {
    .name = "standing monkey", MONKEY, POSES(standing_monkey_poses)};

enum { FRUIT_FLY, FRUIT_BURST };

static void burst_fruit(World *world, Actor *self)
{
    set_pose(self, FRUIT_BURST);
    actor_sound(world, self, JJ2_SOUND_MONKEY_FRUIT_BURST);
}

static void fruit_tick(World *world, Actor *self)
{
    if (self->pose == FRUIT_BURST) {
        if (pose_is_over(self)) {
            jj2_actor_remove(world, self);
        }
    } else if (jj2_actor_tumble(world, self, 0) || self->timer == 0) {
        burst_fruit(world, self);
    }
}

static void fruit_touch(World *world, Actor *self, Player *player)
{
    if (self->pose == FRUIT_FLY) {
        jj2_usual_touch(world, self, player);
        burst_fruit(world, self);
    }
}

static const Pose fruit_poses[] = {
    [FRUIT_FLY] = {JJ2_SPRITE_MONKEY_FRUIT, 0, false},
    [FRUIT_BURST] = {JJ2_SPRITE_MONKEY_FRUIT_BURST, 24, true},
};

const ActorDef jj2_thrown_fruit = {
    .name = "thrown fruit",
    .traits = TRAIT_HURTS,
    .body = {5, 5, 5},
    POSES(fruit_poses),
    .tick = fruit_tick,
    .touch = fruit_touch,
};
