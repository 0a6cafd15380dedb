/* witch.c: the witch, and her spell that makes a frog of a player. */
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/enemies/missiles.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

enum { RIDE, CAST, FLEE, CHARRED };

enum {
    FOLLOW_PIXELS = 500,
    HOVER_HEIGHT = FIX(100),
    CAST_PIXELS = 260,
    CAST_TICKS = 44,
    CAST_TICK = TICK_OF_FRAME(8, 11, CAST_TICKS),
    CAST_EVERY_TICKS = 525,
    FLEE_SPEED = FIX(7.7),
    FLEE_RISE = FIX(1), /* Guess */
};

static const Throw spell = {
    .kind = KIND_SPELL, .ahead = 34, .down = 37, .life_ticks = 443, .sound = JJ2_SOUND_WITCH_SPELL};

static void ride(World *world, Actor *self)
{
    const Player *prey = player_near(world, self, FOLLOW_PIXELS);
    if (!prey) {
        return;
    }
    if (prey->form == FORM_FROG) {
        set_pose(self, FLEE);
        self->xs = self->facing * FLEE_SPEED;
        self->ys = -FLEE_RISE;
        self->timer = SECONDS(2);
        actor_sound(world, self, JJ2_SOUND_WITCH_CACKLE);
    } else if (self->timer == 0 && player_near(world, self, CAST_PIXELS)) {
        face_player(self, prey);
        set_pose(self, CAST);
        self->timer = CAST_EVERY_TICKS;
    } else {
        jj2_fly_to(self, prey->x, shifted(prey->y, -HOVER_HEIGHT), actor_def(self)->speed);
    }
}

static void witch_tick(World *world, Actor *self)
{
    if (self->pose == RIDE) {
        ride(world, self);
    } else if (self->pose == CAST) {
        if (self->pose_ticks == CAST_TICK) {
            jj2_throw(world, self, &spell);
        }
        pose_leads_to(self, RIDE);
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
    [RIDE] = {JJ2_SPRITE_WITCH_RIDE_BROOM, 0, false},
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
    .speed = FIX(3.4),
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
    jj2_morph(world, player, FORM_FROG, (Character)player->inventory.character, MORPH_WITH_EFFECT);
    jj2_missile_end(world, self);
}

const ActorDef jj2_spell = {
    .name = "spell",
    .speed = FIX(1.5), /* Fitted: Share3.j2m outruns it at up to 2, but not at 3. */
    .body = {5, 5, 5},
    ONE_POSE(.sprite = JJ2_SPRITE_WITCH_SPELL),
    .tick = jj2_homing_missile_tick,
    .touch = spell_touch,
    .draw = spell_draw,
};
