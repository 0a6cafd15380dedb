/* witch.c: the witch, and her spell that makes a frog of a player. */
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/enemies/missiles.h"
#include "games/jj2/sim/player/health.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

enum { CIRCLE, HUNT, CAST, FLEE, CHARRED };

/* Reported. Measured: that she hangs still to cast. */
enum {
    CIRCLE_ACROSS_PIXELS = 96,
    CIRCLE_DOWN_PIXELS = 64,
    CIRCLE_TICKS = 256,
    SEEN_PIXELS = 362,
    HOVER_HEIGHT = FIX(96),
    SWAY_PIXELS = 64,
    SWAY_TICKS = 1024,
    MOST_PULL_ACROSS = FIX(8),
    MOST_PULL_DOWN = FIX(4),
    LOWEST_BELOW_HOME = FIX(96),
    CAST_PIXELS = 300,
    FIRST_CAST_TICKS = 140,
    CAST_EVERY_TICKS = 200,
};

/* Guess */
enum {
    CAST_TICKS = 44,
    CAST_TICK = TICK_OF_FRAME(8, 11, CAST_TICKS),
    FLEE_SPEED = FIX(7.7),
    FLEE_RISE = FIX(1),
};

/* Fitted to Share3.j2m, where no spell catches him: it must end within 250 ticks at this speed. */
enum { SPELL_SPEED = FIX(1.5), SPELL_TICKS = 140 };

static const Throw spell = {.kind = KIND_SPELL,
                            .ahead = 34,
                            .down = 37,
                            .life_ticks = SPELL_TICKS,
                            .sound = JJ2_SOUND_WITCH_SPELL};

static void circle(World *world, Actor *self)
{
    Fix x = self->x;
    jj2_place_from_home(
        self, jj2_wave(CIRCLE_ACROSS_PIXELS, self->pose_ticks, CIRCLE_TICKS),
        jj2_wave(CIRCLE_DOWN_PIXELS, self->pose_ticks + CIRCLE_TICKS / 4U, CIRCLE_TICKS));
    actor_face(self, self->x - x);
    if (player_near(world, self, SEEN_PIXELS)) {
        switch_pose(self, HUNT);
        self->timer = FIRST_CAST_TICKS;
    }
}

static void flee(World *world, Actor *self)
{
    set_pose(self, FLEE);
    self->xs = self->facing * FLEE_SPEED;
    self->ys = -FLEE_RISE;
    self->timer = SECONDS(2);
    actor_sound(world, self, JJ2_SOUND_WITCH_CACKLE);
}

static void hunt(World *world, Actor *self)
{
    const Player *prey = player_near(world, self, SEEN_PIXELS);
    if (!prey) {
        return;
    }
    if (prey->form == FORM_FROG) {
        flee(world, self);
        return;
    }
    Fix goal_x = shifted(prey->x, jj2_wave(SWAY_PIXELS, world->state->tick, SWAY_TICKS));
    Fix goal_y = shifted(prey->y, -HOVER_HEIGHT);
    self->xs = (self->xs + int_clamp(goal_x - self->x, -MOST_PULL_ACROSS, MOST_PULL_ACROSS)) / 4;
    self->ys = (self->ys + int_clamp(goal_y - self->y, -MOST_PULL_DOWN, MOST_PULL_DOWN)) / 4;
    jj2_actor_drift(self);
    face_player(self, prey);
    Fix lowest = shifted(self->home_y, LOWEST_BELOW_HOME);
    if (self->y > lowest) {
        self->y = lowest;
    } else if (self->timer == 0 && is_within(self, prey, CAST_PIXELS)) {
        set_pose(self, CAST);
        self->timer = CAST_EVERY_TICKS;
    }
}

static void cast(World *world, Actor *self)
{
    if (self->pose_ticks == CAST_TICK) {
        jj2_throw(world, self, &spell);
    }
    pose_leads_to(self, HUNT);
}

static void witch_tick(World *world, Actor *self)
{
    if (self->pose == CIRCLE) {
        circle(world, self);
    } else if (self->pose == HUNT) {
        hunt(world, self);
    } else if (self->pose == CAST) {
        cast(world, self);
    } else if (self->timer == 0) {
        jj2_actor_remove(world, self);
    } else if (self->pose == FLEE) {
        jj2_actor_drift(self);
    }
}

static void witch_touch(World *world, Actor *self, Player *player)
{
    if (self->pose != CHARRED) {
        jj2_usual_touch(world, self, player);
    }
}

static HitResult witch_hit(World *world, Actor *self, const Hit *hit)
{
    return self->pose == CHARRED ? HIT_MISSED : jj2_usual_hit(world, self, hit);
}

static const Pose poses[] = {
    [CIRCLE] = {JJ2_SPRITE_WITCH_RIDE_BROOM, 0, false},
    [HUNT] = {JJ2_SPRITE_WITCH_RIDE_BROOM, 0, false},
    [CAST] = {JJ2_SPRITE_WITCH_CAST, CAST_TICKS, true},
    [FLEE] = {JJ2_SPRITE_WITCH_RIDE_BROOM, 0, false},
    [CHARRED] = {JJ2_SPRITE_WITCH_CHARRED, 168, true},
};

static void witch_die(World *world, Actor *self, const Hit *hit)
{
    jj2_award(world, hit->by, self->points, self->x, self->y);
    actor_sound(world, self, JJ2_SOUND_SHARED_FLAME_BURST);
    set_pose(self, CHARRED);
    self->timer = (int16_t)poses[CHARRED].ticks;
}

const ActorDef jj2_witch = {
    .name = "witch",
    .traits = TRAITS_OF_FLYER | TRAIT_STAYS,
    .health = 30,
    .score = 1000,
    .body = {15, 15, 15},
    .hitbox = {22, 24, 22},
    POSES(poses),
    .tick = witch_tick,
    .touch = witch_touch,
    .hit = witch_hit,
    .die = witch_die,
};

static void spell_draw(DrawContext *context, const Actor *self)
{
    enum { SPARKLES = 3, SPARKLE_GAP_TICKS = 3, GLOW_PIXELS = 48 };
    static const Pose sparkle = {JJ2_SPRITE_AMMO_GREEN_SPARKLE, 24, false};
    for (int32_t i = 1; i <= SPARKLES; i++) {
        int32_t lag = int_min(i * SPARKLE_GAP_TICKS, self->pose_ticks);
        jj2_draw_pose(context, &sparkle, self->pose_ticks + (uint32_t)lag,
                      context->x - fix_round(self->xs * lag),
                      context->y - fix_round(self->ys * lag));
    }
    jj2_draw_actor(context, self);
    jj2_draw_light(context, context->x, context->y, GLOW_PIXELS / 4, GLOW_PIXELS);
}

static void spell_touch(World *world, Actor *self, Player *player)
{
    /* Reported: it spares a player who is safe. */
    if (!jj2_is_vulnerable(player)) {
        return;
    }
    jj2_morph(world, player, FORM_FROG, (Character)player->inventory.character, MORPH_WITH_EFFECT);
    jj2_missile_end(world, self);
}

const ActorDef jj2_spell = {
    .name = "spell",
    .speed = SPELL_SPEED,
    .body = {5, 5, 5},
    ONE_POSE(.sprite = JJ2_SPRITE_WITCH_SPELL),
    .tick = jj2_homing_missile_tick,
    .touch = spell_touch,
    .draw = spell_draw,
};
