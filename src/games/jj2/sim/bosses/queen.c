/* queen.c: the queen, who cannot be shot dead, only driven backwards off her ledge. */
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/bosses/boss.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/body.h"

enum { STAND = BOSS_AT_REST + 1, SHRIEK, STAMP, STEP_BACK, TEETER, RECOVER, PLUMMET, SPRUNG };

enum {
    WAKE_PIXELS = 300,
    FIRST_REST_TICKS = 140,
    REST_TICKS = 70,
    REST_AFTER_STAMP_TICKS = 210,
    SHRIEK_TICKS = 96,
    SHRIEK_PUSH = FIX(1.3),
    STAMP_TICKS = 72,
    BRICK_PIXELS = 256, /* From her to the furthest player on whom one drops. */
    BRICK_HEIGHT = FIX(160),
    STEP_BACK_TICKS = 32, /* Guess; the step is 8 px. */
    STEP_BACK_SPEED = FIX(8) / STEP_BACK_TICKS,
    /* Guess: three hits are known to make a step back likely. */
    PERCENT_PER_HIT = 25,
    TEETER_TICKS = 138,
    TOPPLE_SPEED = FIX(1.5), /* Guess */
    SPRUNG_SPEED = FIX(12),  /* Guess */
};

/* Memory. That she stamps and shrieks by turns is a guess. */
enum { HITS, SHRIEKS_NEXT };

static void queen_place(const World *world, Actor *self)
{
    (void)world;
    self->facing = -1;
}

static void rest(Actor *self, int16_t ticks)
{
    set_pose(self, STAND);
    self->timer = ticks;
}

static void begin_attack(World *world, Actor *self)
{
    bool shrieks = self->memory[SHRIEKS_NEXT] != 0;
    self->memory[SHRIEKS_NEXT] = !shrieks;
    self->memory[HITS] = 0;
    set_pose(self, shrieks ? SHRIEK : STAMP);
    if (shrieks) {
        actor_sound(world, self, JJ2_SOUND_QUEEN_SHRIEK);
    }
}

static void end_attack(World *world, Actor *self, int16_t rest_ticks)
{
    if (jj2_chance(world, int_clamp(self->memory[HITS], 0, 100) * PERCENT_PER_HIT)) {
        set_pose(self, STEP_BACK);
    } else {
        rest(self, rest_ticks);
    }
}

static void await_a_player(World *world, Actor *self)
{
    const Player *foe = player_near(world, self, WAKE_PIXELS);
    if (fight_is_on(world) && self->grounded && foe && foe->x < self->x) {
        rest(self, FIRST_REST_TICKS);
    }
}

static void shriek(World *world, Actor *self)
{
    FOR_EACH_PLAYER (player, world->state) {
        if (is_free_to_throw(player) &&
            within_pixels(player->x - self->x, player->y - self->y, BOSS_SIGHT_PIXELS)) {
            jj2_body_ride(world, player, -SHRIEK_PUSH, 0);
        }
    }
    if (pose_is_over(self)) {
        end_attack(world, self, REST_TICKS);
    }
}

static void stamp(World *world, Actor *self)
{
    if (self->pose_ticks == STAMP_TICKS / 2) {
        actor_sound(world, self, JJ2_SOUND_SHARED_BASE_THUD);
        const Player *foe = player_near(world, self, BRICK_PIXELS);
        if (foe) {
            jj2_actor_spawn(world, KIND_BRICK, 0, foe->x, shifted(foe->y, -BRICK_HEIGHT));
        }
    } else if (pose_is_over(self)) {
        end_attack(world, self, REST_AFTER_STAMP_TICKS);
    }
}

static void step_back(World *world, Actor *self)
{
    if (jj2_edge_towards(world, self, 1)) {
        set_pose(self, TEETER);
        return;
    }
    jj2_actor_walk(world, self, STEP_BACK_SPEED);
    if (pose_is_over(self)) {
        rest(self, REST_TICKS);
    }
}

static bool is_on_a_spring(const World *world, const Actor *self)
{
    FOR_EACH_ACTOR (other, world->state) {
        if (other->kind >= EVENT_RED_SPRING && other->kind <= EVENT_BLUE_SPRING &&
            boxes_overlap(box_grown(actor_body(self), 1), actor_body(other))) {
            return true;
        }
    }
    return false;
}

/* True if there was a block under her. */
static bool break_what_she_is_on(World *world, const Actor *self)
{
    Box below = actor_body(self);
    below.top = below.bottom = below.bottom + 1;
    jj2_blocks_tread(world, below);
    bool stomped = jj2_blocks_hit(world, below, &(Hit){.kind = HIT_SPECIAL_MOVE, .damage = 4});
    return jj2_blocks_hit(world, below, &(Hit){.kind = HIT_TNT, .damage = 4}) || stomped;
}

/* Returns whether she is standing. */
static bool fall(World *world, Actor *self)
{
    jj2_actor_fall(world, self);
    if (self->pose == BOSS_AT_REST) {
        return true;
    }
    if (!self->grounded && self->pose != PLUMMET) {
        set_pose(self, PLUMMET);
    }
    if (self->pose != PLUMMET) {
        return true;
    }
    if (is_on_a_spring(world, self) || jj2_has_left_level(world, self)) {
        actor_sound(world, self, JJ2_SOUND_QUEEN_SPRUNG);
        jj2_boss_beaten(world, self, NULL);
        set_pose(self, SPRUNG);
        self->ys = jj2_has_left_level(world, self) ? 0 : -SPRUNG_SPEED;
    } else if (!self->grounded) {
        self->timer = 0;
    } else if (self->timer > 0) {
        /* Her base is still on the ledge. */
        jj2_actor_walk(world, self, TOPPLE_SPEED);
    } else if (!break_what_she_is_on(world, self)) {
        /* Nothing could drive her further, so this fall is her last too. */
        jj2_boss_explode(world, self, NULL);
    }
    return false;
}

static void act(World *world, Actor *self)
{
    if (self->pose == BOSS_AT_REST) {
        await_a_player(world, self);
    } else if (self->pose == SHRIEK) {
        shriek(world, self);
    } else if (self->pose == STAMP) {
        stamp(world, self);
    } else if (self->pose == STEP_BACK) {
        step_back(world, self);
    } else if (self->pose == TEETER) {
        pose_leads_to(self, RECOVER);
    } else if (self->pose == RECOVER) {
        jj2_actor_walk(world, self, -STEP_BACK_SPEED);
        if (pose_is_over(self)) {
            rest(self, REST_TICKS);
        }
    } else if (self->timer == 0 && fight_is_on(world)) {
        begin_attack(world, self);
    }
}

static void queen_tick(World *world, Actor *self)
{
    if (self->pose != SPRUNG) {
        if (fall(world, self)) {
            act(world, self);
        }
    } else if (self->pose_ticks < SECONDS(2)) {
        self->y = shifted(self->y, self->ys);
    } else {
        jj2_actor_remove(world, self);
    }
}

static HitResult queen_hit(World *world, Actor *self, const Hit *hit)
{
    (void)hit;
    if (self->pose != SHRIEK && self->pose != STAMP && self->pose != TEETER) {
        return HIT_DEFLECTED;
    }
    self->flash_ticks = FLASH_TICKS;
    COUNT_UP(self->memory[HITS], 100 / PERCENT_PER_HIT);
    actor_sound(world, self, JJ2_SOUND_SHARED_KNOCK_1);
    if (self->pose == TEETER) {
        set_pose(self, PLUMMET);
        self->timer = USUAL_CYCLE_TICKS;
    }
    return HIT_TAKEN;
}

static const Pose poses[] = {
    [BOSS_AT_REST] = {JJ2_SPRITE_QUEEN_STAND, 0, false},
    [STAND] = {JJ2_SPRITE_QUEEN_STAND, 0, false},
    [SHRIEK] = {JJ2_SPRITE_QUEEN_SHRIEK, SHRIEK_TICKS, true},
    [STAMP] = {JJ2_SPRITE_QUEEN_STAMP, STAMP_TICKS, true},
    [STEP_BACK] = {JJ2_SPRITE_QUEEN_STEP_BACK, STEP_BACK_TICKS, true},
    [TEETER] = {JJ2_SPRITE_QUEEN_TEETER, TEETER_TICKS, true},
    [RECOVER] = {JJ2_SPRITE_QUEEN_REGAIN_BALANCE, 0, true},
    [PLUMMET] = {JJ2_SPRITE_QUEEN_PLUMMET, 0, false},
    [SPRUNG] = {JJ2_SPRITE_QUEEN_PLUMMET, 0, false},
};

const ActorDef jj2_queen = {
    .name = "queen",
    .traits = TRAIT_BOSS | TRAIT_STAYS | TRAIT_STANDS | TRAIT_SOLID | TRAIT_VITAL,
    .body = {15, 28, 28},
    .hitbox = {18, 28, 28},
    POSES(poses),
    .place = queen_place,
    .tick = queen_tick,
    .hit = queen_hit,
};

/* It may start inside the ceiling, so only ground after open air breaks it. */
enum { HAS_MET_AIR };

static void brick_tick(World *world, Actor *self)
{
    self->ys = int_min(self->ys + LOOSE_GRAVITY, LOOSE_FALL_LIMIT);
    jj2_actor_drift(self);
    if (!jj2_terrain_blocks(&world->terrain, actor_body(self))) {
        self->memory[HAS_MET_AIR] = true;
    } else if (self->memory[HAS_MET_AIR]) {
        jj2_effect(world, EFFECT_DUST, self->x, self->y);
        actor_sound(world, self, JJ2_SOUND_SHARED_BLOCK_CRUMBLE);
        jj2_actor_remove(world, self);
    }
}

const ActorDef jj2_brick = {
    .name = "brick",
    .body = {9, 7, 7},
    ONE_POSE(.sprite = JJ2_SPRITE_QUEEN_FALLING_BRICK),
    MISSILE(brick_tick),
};
