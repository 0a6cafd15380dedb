/* devan.c: Devan, first on foot with a gun and then as a winged devil. */
#include "games/jj2/sim/bosses/boss.h"

/* In the order of the fight: is_on_foot, is_devil and play_scene rely on it. */
enum {
    ARRIVE = BOSS_AT_REST + 1,
    STAND,
    SPRINT,
    HALT,
    DRAW_GUN,
    FIRE,
    CROUCH_TO_LEAP,
    LEAP,
    ALIGHT,
    DUCK,
    LOSE_GUN,
    BECOME_DEVIL,
    FLAP,
    TURN,
    SPIT,
    REVERT,
    PLUMMET,
    LAND,
    DAZED,
    LEAVE,
};

/* On foot */

enum {
    ARRIVAL_TICKS = 71,
    FIRST_STAND_TICKS = 141,
    SPRINT_SPEED = FIX(4),
    DECIDE_EVERY_TICKS = 16,
    SIGHT_PIXELS = 256,
    SHOOTING_PIXELS = 200,
    WARY_PIXELS = 128, /* He ducks only the shots of a player further off. */
    DUCK_TICKS = 27,
    MOST_SHOTS = 10,
    FIRE_PERCENT = 50, /* Guess, as is the next. Of his decisions. */
    LEAP_PERCENT = 12,
    /* Measured */
    HALT_TICKS = 9,
    DRAW_TICKS = 12,
    SHOT_TICKS = 8,
    HOLSTER_TICKS = 12,
    CROUCH_TICKS = 13,
    LEAP_ACROSS = FIX(3),
    LEAP_UP = FIX(5),
    ALIGHT_TICKS = 21,
    LOSE_GUN_TICKS = 35,
    CHANGE_TICKS = 175,
};

/* Memory. */
enum { SHOTS_LEFT, PHASE };

static const Throw shot = {.kind = KIND_DEVAN_SHOT,
                           .ahead = 24,
                           .down = -4,
                           .xs = FIX(6.9),
                           .life_ticks = SECONDS(2),
                           .sound = JJ2_SOUND_DEVAN_PISTOL};

static void stand(Actor *self, int16_t ticks)
{
    set_pose(self, STAND);
    self->timer = ticks;
}

static void decide(World *world, Actor *self)
{
    const Player *foe = player_near(world, self, SIGHT_PIXELS);
    face_player(self, foe);
    if (foe && has_just_fired(foe) && !is_within(self, foe, WARY_PIXELS)) {
        set_pose(self, DUCK);
    } else if (foe && is_within(self, foe, SHOOTING_PIXELS) && jj2_chance(world, FIRE_PERCENT)) {
        set_pose(self, HALT);
        self->memory[SHOTS_LEFT] = jj2_random(world, 1, MOST_SHOTS);
    } else if (jj2_chance(world, LEAP_PERCENT)) {
        set_pose(self, CROUCH_TO_LEAP);
    }
}

static void sprint(World *world, Actor *self)
{
    if (!self->grounded) {
        return;
    }
    jj2_pace(world, self, SPRINT_SPEED);
    if (self->pose_ticks % DECIDE_EVERY_TICKS == 0) {
        decide(world, self);
    }
}

static void fire_or_holster(World *world, Actor *self)
{
    if (self->memory[SHOTS_LEFT] <= 0) {
        stand(self, HOLSTER_TICKS);
        return;
    }
    self->memory[SHOTS_LEFT]--;
    set_pose(self, FIRE);
    jj2_throw(world, self, &shot);
}

static void end_move_on_foot(World *world, Actor *self)
{
    switch (self->pose) {
    case ARRIVE:
        stand(self, FIRST_STAND_TICKS);
        break;
    case HALT:
        face_player(self, boss_foe(world, self));
        set_pose(self, DRAW_GUN);
        break;
    case DRAW_GUN:
    case FIRE:
        fire_or_holster(world, self);
        break;
    case CROUCH_TO_LEAP:
        set_pose(self, LEAP);
        jj2_hop(self, LEAP_ACROSS, LEAP_UP);
        break;
    default:
        set_pose(self, SPRINT);
    }
}

static void fight_on_foot(World *world, Actor *self)
{
    jj2_boss_fall(world, self);
    if (self->pose == SPRINT) {
        sprint(world, self);
    } else if (self->pose == LEAP && !self->grounded) {
        jj2_actor_walk(world, self, self->xs);
    } else if (self->pose == LEAP) {
        self->xs = 0;
        set_pose(self, ALIGHT);
    } else if (self->pose == STAND ? self->timer == 0 : pose_is_over(self)) {
        end_move_on_foot(world, self);
    }
}

static void lose_gun(World *world, Actor *self)
{
    static const Throw gun = {.kind = KIND_DEVAN_GUN,
                              .ahead = 12,
                              .xs = FIX(2),
                              .ys = FIX(-3),
                              .life_ticks = SECONDS(10),
                              .sound = JJ2_SOUND_DEVAN_CROAK};
    set_pose(self, LOSE_GUN);
    jj2_throw(world, self, &gun);
}

/* As a devil */

enum { SPIT_EVERY_TICKS = 128, SPIT_TICK = 20, HOVER_ASIDE = FIX(64), BOB_TICKS = 140 };

static const Throw flame = {.kind = KIND_DEVIL_FLAME,
                            .ahead = 26,
                            .down = -14,
                            .xs = FIX(4.3),
                            .ys = FIX(3),
                            .life_ticks = SECONDS(2),
                            .sound = JJ2_SOUND_DEVAN_DEVIL_SPIT};

static void stalk(const World *world, Actor *self, const Player *foe)
{
    typedef struct {
        Fix share, above;
    } Station;
    static const Station easy = {FIX(0.0086), FIX(70)};
    static const Station usual = {FIX(0.0043), FIX(30)};
    const Station *station = world->state->difficulty == DIFFICULTY_EASY ? &easy : &usual;
    jj2_ease_to(self, shifted(foe->x, -self->facing * HOVER_ASIDE),
                shifted(foe->y, -station->above), station->share);
}

static void fight_as_devil(World *world, Actor *self)
{
    static const Sway bob = {.down = 22, .ticks = BOB_TICKS};
    const Player *foe = boss_foe(world, self);
    jj2_sway(self, &bob, &self->memory[PHASE]);
    if (foe) {
        stalk(world, self, foe);
    }
    if (self->pose == SPIT) {
        if (self->pose_ticks == SPIT_TICK) {
            jj2_throw(world, self, &flame);
        }
        pose_leads_to(self, FLAP);
    } else if (self->pose == TURN) {
        if (pose_leads_to(self, FLAP)) {
            actor_face(self, -self->facing);
        }
    } else if (foe && int_sign(foe->x - self->x) == -self->facing) {
        set_pose(self, TURN);
    } else if (foe && self->timer == 0) {
        set_pose(self, SPIT);
        self->timer = SPIT_EVERY_TICKS;
    } else if (self->pose_ticks % USUAL_CYCLE_TICKS == 1) {
        actor_sound(world, self, JJ2_SOUND_DEVAN_FLAP);
    }
}

/* The scenes between */

static void await_the_fight(World *world, Actor *self)
{
    if (jj2_boss_is_due(world, self, ARRIVAL_TICKS)) {
        face_player(self, boss_foe(world, self));
        set_pose(self, ARRIVE);
        actor_sound(world, self, JJ2_SOUND_SHARED_TELEPORT_ARRIVE);
        actor_sound(world, self, JJ2_SOUND_DEVAN_LAUGH);
    }
}

static bool scene_is_over(const Actor *self)
{
    enum { DAZED_TICKS = 420 };
    if (self->pose == PLUMMET) {
        return self->grounded;
    }
    return self->pose == DAZED ? self->pose_ticks >= DAZED_TICKS : pose_is_over(self);
}

static void play_scene(World *world, Actor *self)
{
    static const Jj2Sound openings[LEAVE + 1] = {[BECOME_DEVIL] = JJ2_SOUND_DEVAN_STRETCH_1,
                                                 [FLAP] = JJ2_SOUND_DEVAN_WINGS_OPEN,
                                                 [PLUMMET] = JJ2_SOUND_DEVAN_FALLING_WHISTLE,
                                                 [LAND] = JJ2_SOUND_SHARED_BASE_THUD,
                                                 [LEAVE] = JJ2_SOUND_DEVAN_VANISH};
    if (self->pose != REVERT) {
        jj2_boss_fall(world, self);
    }
    if (!scene_is_over(self)) {
        return;
    }
    if (self->pose == LEAVE) {
        jj2_actor_remove(world, self);
        return;
    }
    set_pose(self, self->pose + 1);
    actor_sound(world, self, openings[self->pose]);
    if (self->pose == FLAP) {
        self->timer = SPIT_EVERY_TICKS;
        /* From the bottom of his bob, which keeps him out of the floor. */
        self->memory[PHASE] = BOB_TICKS / 2;
        self->grounded = false;
    }
}

static bool is_on_foot(const Actor *self)
{
    return self->pose >= ARRIVE && self->pose <= DUCK;
}

static bool is_devil(const Actor *self)
{
    return self->pose >= FLAP && self->pose <= SPIT;
}

static void devan_tick(World *world, Actor *self)
{
    if (self->pose == BOSS_AT_REST) {
        await_the_fight(world, self);
    } else if (is_on_foot(self)) {
        fight_on_foot(world, self);
    } else if (is_devil(self)) {
        fight_as_devil(world, self);
    } else {
        play_scene(world, self);
    }
}

static HitResult devan_hit(World *world, Actor *self, const Hit *hit)
{
    if (is_devil(self)) {
        return jj2_boss_hit(world, self, hit);
    }
    if (!is_on_foot(self) ||
        (self->pose == DUCK && hit->kind != HIT_SPECIAL_MOVE && hit->kind != HIT_TNT)) {
        return HIT_MISSED;
    }
    /* The second half of his health is the devil's. */
    int32_t half = jj2_actor_full_health(world->state, self) / 2;
    Hit blow = *hit;
    blow.damage = int_clamp(self->health - half, 0, hit->damage);
    HitResult result = jj2_boss_hit(world, self, &blow);
    if (result == HIT_TAKEN && self->health <= half) {
        lose_gun(world, self);
    }
    return result;
}

static void devan_touch(World *world, Actor *self, Player *player)
{
    if (is_on_foot(self) || is_devil(self)) {
        jj2_boss_touch(world, self, player);
    }
}

static void devan_die(World *world, Actor *self, const Hit *hit)
{
    jj2_boss_beaten(world, self, hit);
    set_pose(self, REVERT);
    self->xs = self->ys = 0;
    actor_sound(world, self, JJ2_SOUND_DEVAN_STRETCH_4);
}

static const Pose poses[] = {
    [BOSS_AT_REST] = {JJ2_SPRITE_DEVAN_STAND, 0, false},
    [ARRIVE] = {JJ2_SPRITE_DEVAN_TELEPORT_IN, 0, true},
    [STAND] = {JJ2_SPRITE_DEVAN_STAND, 0, false},
    [SPRINT] = {JJ2_SPRITE_DEVAN_SPRINT, 0, false},
    [HALT] = {JJ2_SPRITE_DEVAN_HALT, HALT_TICKS, true},
    [DRAW_GUN] = {JJ2_SPRITE_DEVAN_STAND, DRAW_TICKS, true},
    [FIRE] = {JJ2_SPRITE_DEVAN_FIRE, SHOT_TICKS, true},
    [CROUCH_TO_LEAP] = {JJ2_SPRITE_DEVAN_STAND, CROUCH_TICKS, true},
    [LEAP] = {JJ2_SPRITE_DEVAN_LEAP, 0, true},
    [ALIGHT] = {JJ2_SPRITE_DEVAN_LEAP_LANDING, ALIGHT_TICKS, true},
    [DUCK] = {JJ2_SPRITE_DEVAN_DUCK, DUCK_TICKS, true},
    [LOSE_GUN] = {JJ2_SPRITE_DEVAN_LOSE_GUN, LOSE_GUN_TICKS, true},
    [BECOME_DEVIL] = {JJ2_SPRITE_DEVAN_BECOME_DEVIL, CHANGE_TICKS, true},
    [FLAP] = {JJ2_SPRITE_DEVAN_DEVIL_FLAP, 0, false},
    [TURN] = {JJ2_SPRITE_DEVAN_DEVIL_TURN_ROUND, 18, true},
    [SPIT] = {JJ2_SPRITE_DEVAN_DEVIL_SPIT, 0, true},
    [REVERT] = {JJ2_SPRITE_DEVAN_REVERT_FROM_DEVIL, 70, true},
    [PLUMMET] = {JJ2_SPRITE_DEVAN_PLUMMET, 0, false},
    [LAND] = {JJ2_SPRITE_DEVAN_DAZED_LANDING, 0, true},
    [DAZED] = {JJ2_SPRITE_DEVAN_DAZED, 70, false},
    [LEAVE] = {JJ2_SPRITE_DEVAN_DAZED_TELEPORT_OUT, 0, true},
};

const ActorDef jj2_devan = {
    .name = "Devan",
    .traits = TRAITS_OF_BOSS | TRAIT_STANDS,
    .health = 2 * 140,
    .score = 10000,
    .body = {12, 18, 18},
    .hitbox = {18, 26, 18},
    POSES(poses),
    .tick = devan_tick,
    .touch = devan_touch,
    .hit = devan_hit,
    .die = devan_die,
    .draw = jj2_hidden_boss_draw,
};

const ActorDef jj2_devan_shot = {
    .name = "Devan's shot",
    .body = {6, 3, 3},
    ONE_POSE(.sprite = JJ2_SPRITE_DEVAN_SHOT, .ticks = 12),
    MISSILE(jj2_straight_missile_tick),
    .draw = jj2_flame_draw,
};

const ActorDef jj2_devil_flame = {
    .name = "devil's flame",
    .body = {8, 8, 8},
    ONE_POSE(.sprite = JJ2_SPRITE_DEVAN_DEVIL_FLAME, .ticks = 16),
    MISSILE(jj2_straight_missile_tick),
    .draw = jj2_flame_draw,
};

static void gun_tick(World *world, Actor *self)
{
    jj2_actor_tumble(world, self, FIX_HALF);
    if (self->timer == 0) {
        jj2_missile_end(world, self);
    }
}

const ActorDef jj2_devan_gun = {
    .name = "Devan's gun",
    .body = {6, 4, 4},
    ONE_POSE(.sprite = JJ2_SPRITE_DEVAN_DROPPED_GUN, .once = true),
    .tick = gun_tick,
};
