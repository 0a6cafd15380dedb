/* bolly.c: the pilot of an armoured hull that fires missiles and swings a chain of spiked balls. */
#include "games/jj2/sim/bosses/boss.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"

enum { CRUISE = BOSS_AT_REST + 1, VOLLEY };

enum {
    SIGHT_PIXELS = 512,
    CRUISE_TICKS = 211,
    CRUISE_SPEED = FIX(1),
    CRUISE_HEIGHT = FIX(64), /* Above the player. */
    CEILING = FIX(100),      /* Above his home. */
    VOLLEY_TICKS = 140,
    FIRST_MISSILE_TICK = 224 - CRUISE_TICKS,
    MISSILES = 5,
    MISSILE_EVERY_TICKS = 16,
    MISSILE_ACCELERATION = FIX(0.125),
    MISSILE_TOP_SPEED = FIX(10), /* Guess: faster, and it could skip a thin wall. */
    EASY_BALLS = 4,              /* And one more on each harder difficulty. */
    MOST_BALLS = EASY_BALLS + DIFFICULTY_COUNT - 1,
    LINKS_PER_BALL = 3,
    LINK_PIXELS = 8, /* Guess */
    CHAIN_ROOT_PIXELS = 24,
    SWING_ANGLE = ANGLE_TURN * 69 / 360,
    SWING_TICKS = 122,
};

/* Memory: how many balls are still on the chain. */
enum { CHAIN_BALLS };

static void cruise(World *world, Actor *self)
{
    const Player *foe = player_near(world, self, SIGHT_PIXELS);
    if (foe) {
        Fix y = int_max(shifted(foe->y, -CRUISE_HEIGHT), shifted(self->home_y, -CEILING));
        jj2_close_on(self, foe->x, y, CRUISE_SPEED, CRUISE_SPEED);
    }
    if (self->pose_ticks >= CRUISE_TICKS) {
        set_pose(self, VOLLEY);
        actor_sound(world, self, JJ2_SOUND_BOLLY_LOCK_ON);
    }
}

static void fire_missile(World *world, const Actor *self)
{
    static const Throw launch = {.kind = KIND_BOLLY_MISSILE,
                                 .ahead = 26,
                                 .down = 10,
                                 .life_ticks = 350,
                                 .sound = JJ2_SOUND_BOLLY_MISSILE};
    const Player *foe = boss_foe(world, self);
    Actor *missile = foe ? jj2_throw(world, self, &launch) : NULL;
    if (missile) {
        jj2_actor_aim(missile, foe->x, foe->y, FIX_ONE);
        actor_face(missile, missile->xs);
    }
}

static void volley(World *world, Actor *self)
{
    face_player(self, boss_foe(world, self));
    int32_t ticks = self->pose_ticks - FIRST_MISSILE_TICK;
    if (ticks >= 0 && ticks % MISSILE_EVERY_TICKS == 0 && ticks / MISSILE_EVERY_TICKS < MISSILES) {
        fire_missile(world, self);
    }
    if (self->pose_ticks >= VOLLEY_TICKS) {
        set_pose(self, CRUISE);
    }
}

static void start(World *world, Actor *self)
{
    self->memory[CHAIN_BALLS] = EASY_BALLS + (int32_t)world->state->difficulty;
    jj2_spawn_part(world, self, KIND_BOLLY_HULL, 0);
    for (int32_t number = 1; number <= self->memory[CHAIN_BALLS]; number++) {
        jj2_spawn_part(world, self, KIND_BOLLY_BALL, number);
    }
    set_pose(self, CRUISE);
}

static void bolly_tick(World *world, Actor *self)
{
    if (self->pose == BOSS_AT_REST) {
        if (fight_is_on(world)) {
            start(world, self);
        }
        return;
    }
    jj2_sound_loop(world, JJ2_SOUND_BOLLY_ENGINE, self->x, self->y);
    if (self->pose == CRUISE) {
        cruise(world, self);
    } else {
        volley(world, self);
    }
}

static void bolly_draw(DrawContext *context, const Actor *self)
{
    static const Pose craft[] = {{.sprite = JJ2_SPRITE_BOLLY_EXHAUST, .ticks = 12},
                                 {.sprite = JJ2_SPRITE_BOLLY_HULL},
                                 {.sprite = JJ2_SPRITE_BOLLY_LAUNCHER}};
    for (size_t i = 0; i < COUNT_OF(craft); i++) {
        jj2_draw_actor_as(context, self, &craft[i]);
    }
    jj2_draw_actor(context, self);
    if (self->pose == VOLLEY && context->viewer) {
        jj2_draw_pose(context, &(Pose){.sprite = JJ2_SPRITE_BOLLY_TARGET_MARK}, self->pose_ticks,
                      fix_floor(context->viewer->x), fix_floor(context->viewer->y));
    }
}

static const Pose poses[] = {
    [BOSS_AT_REST] = {JJ2_SPRITE_BOLLY_PILOT, 58, false},
    [CRUISE] = {JJ2_SPRITE_BOLLY_PILOT, 58, false},
    [VOLLEY] = {JJ2_SPRITE_BOLLY_PILOT, 58, false},
};

const ActorDef jj2_bolly = {
    .name = "Bolly",
    .traits = TRAITS_OF_BOSS,
    .health = 100,
    .score = 3000,
    .body = {20, 30, 0},
    POSES(poses),
    .tick = bolly_tick,
    .touch = jj2_boss_touch,
    .hit = jj2_tough_boss_hit,
    .die = jj2_boss_explode,
    .draw = bolly_draw,
};

/* The hull is only a shape under him: he draws it. */

static void hull_tick(World *world, Actor *self)
{
    const Actor *boss = jj2_boss_of_part(world, self, EVENT_BOLLY);
    if (boss) {
        self->x = boss->x;
        self->y = boss->y;
    } else {
        jj2_effect(world, EFFECT_SCRAP, self->x, self->y);
        jj2_actor_remove(world, self);
    }
}

static HitResult hull_hit(World *world, Actor *self, const Hit *hit)
{
    (void)hit;
    actor_sound(world, self, JJ2_SOUND_BOLLY_METAL);
    return HIT_DEFLECTED;
}

const ActorDef jj2_bolly_hull = {
    .name = "Bolly's hull",
    .traits = TRAIT_HURTS | TRAIT_STAYS,
    .body = {24, 0, 26},
    .tick = hull_tick,
    .hit = hull_hit,
    .draw = jj2_hidden_boss_draw,
};

/* Each ball is drawn with the links above it. */

static int32_t swing_angle(uint32_t tick)
{
    return pixels_by(trig_sin(angle_at_tick(tick, SWING_TICKS)), SWING_ANGLE);
}

static void ball_tick(World *world, Actor *self)
{
    const Actor *boss = jj2_boss_of_part(world, self, EVENT_BOLLY);
    if (!boss || self->memory[PART_NUMBER] > boss->memory[CHAIN_BALLS]) {
        jj2_actor_burst(world, self);
        jj2_actor_remove(world, self);
        return;
    }
    int32_t angle = swing_angle(world->state->tick);
    int32_t pixels =
        int_clamp(self->memory[PART_NUMBER], 0, MOST_BALLS) * LINKS_PER_BALL * LINK_PIXELS;
    self->x = shifted(boss->x, pixels * trig_sin(angle));
    self->y = shifted(boss->y, FIX(CHAIN_ROOT_PIXELS) + pixels * trig_cos(angle));
}

/* Players report that only the last ball can be hit. */
static HitResult ball_hit(World *world, Actor *self, const Hit *hit)
{
    const Actor *boss = jj2_boss_of_part(world, self, EVENT_BOLLY);
    bool is_last = boss && self->memory[PART_NUMBER] == boss->memory[CHAIN_BALLS];
    return is_last ? jj2_usual_hit(world, self, hit) : HIT_MISSED;
}

static void ball_die(World *world, Actor *self, const Hit *hit)
{
    Actor *boss = jj2_boss_of_part(world, self, EVENT_BOLLY);
    if (boss) {
        boss->memory[CHAIN_BALLS] = int_clamp(self->memory[PART_NUMBER], 1, MOST_BALLS) - 1;
    }
    actor_sound(world, self, JJ2_SOUND_BOLLY_SCRAPE);
    jj2_usual_death(world, self, hit);
}

static void ball_draw(DrawContext *context, const Actor *self)
{
    int32_t angle = swing_angle(draw_tick(context));
    for (int32_t link = 1; link < LINKS_PER_BALL; link++) {
        jj2_draw_sprite(context, JJ2_SPRITE_BOLLY_CHAIN_LINK,
                        context->x - pixels_by(trig_sin(angle), link * LINK_PIXELS),
                        context->y - pixels_by(trig_cos(angle), link * LINK_PIXELS));
    }
    jj2_draw_actor(context, self);
}

const ActorDef jj2_bolly_ball = {
    .name = "Bolly's spiked ball",
    .traits = TRAIT_HURTS | TRAIT_STAYS,
    .health = 8, /* Guess: as the spiked ball on a chain. */
    .body = {8, 8, 8},
    ONE_POSE(.sprite = JJ2_SPRITE_BOLLY_SPIKED_BALL),
    .tick = ball_tick,
    .hit = ball_hit,
    .die = ball_die,
    .draw = ball_draw,
};

static void missile_tick(World *world, Actor *self)
{
    Fix speed = int_min(trig_length(self->xs, self->ys) + MISSILE_ACCELERATION, MISSILE_TOP_SPEED);
    jj2_actor_aim(self, shifted(self->x, self->xs), shifted(self->y, self->ys), speed);
    jj2_actor_drift(self);
    if (jj2_missile_is_stopped(world, self)) {
        jj2_effect(world, EFFECT_BLAST, self->x, self->y);
        actor_sound(world, self, JJ2_SOUND_SHARED_BOMB_BLAST);
        jj2_actor_remove(world, self);
    }
}

const ActorDef jj2_bolly_missile = {
    .name = "Bolly's missile",
    .body = {7, 5, 5},
    ONE_POSE(.sprite = JJ2_SPRITE_BOLLY_MISSILE, .ticks = 12),
    MISSILE(missile_tick),
    .draw = jj2_flame_draw,
};
