#include "games/jj2/sim/actors/pinball.h"

#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

enum { RESTING, STRUCK, POSE_COUNT };

enum {
    POINTS = 500,
    BUMPER_REACH_PIXELS = 43,      /* Fitted */
    BUMPER_CENTRE_DROP = FIX(4.5), /* Fitted: below the tile's centre */
    BUMPER_OFFSET_DIVISOR = 4,     /* Measured */
};

static void recover(World *world, Actor *self)
{
    (void)world;
    if (self->pose == STRUCK && pose_is_over(self)) {
        set_pose(self, RESTING);
    }
}

static void score(World *world, Actor *self, Player *player, Jj2Sound sound)
{
    if (self->pose == RESTING) {
        set_pose(self, STRUCK);
        jj2_award(world, player, POINTS, self->x, self->y);
        jj2_sound(world, sound, self->x, self->y);
    }
}

static void bumper_touch(World *world, Actor *self, Player *player)
{
    if (!is_free_to_throw(player) ||
        !within_pixels(player->x - self->x, player->y - shifted(self->y, BUMPER_CENTRE_DROP),
                       BUMPER_REACH_PIXELS)) {
        return;
    }
    Fix xs =
        (player->x - tile_point(tile_of(self->x), PINBALL_CENTRE_PIXELS)) / BUMPER_OFFSET_DIVISOR;
    Fix ys =
        (player->y - tile_point(tile_of(self->y), PINBALL_CENTRE_PIXELS)) / BUMPER_OFFSET_DIVISOR;
    jj2_player_halt(player);
    jj2_player_launch(player, (Launch){.speed = -ys}, BRAKE_BY_KEY);
    player->xs = xs;
    player->stomp_awaits_fall = true;
    score(world, self, player, JJ2_SOUND_PINBALL_BELL);
}

static void bumper_draw(DrawContext *context, const Actor *self)
{
    static const Pose carrot[POSE_COUNT] = {
        {.sprite = JJ2_SPRITE_PINBALL_CARROT_BUMPER},
        {JJ2_SPRITE_PINBALL_CARROT_BUMPER_STRUCK, 19, true},
    };
    const Pose *poses = self->kind == EVENT_CARROT_BUMPER ? carrot : actor_def(self)->poses;
    jj2_draw_actor_as(context, self, &poses[self->pose]);
}

static const Pose bumper_poses[POSE_COUNT] = {
    [RESTING] = {.sprite = JJ2_SPRITE_PINBALL_POINTS_BUMPER},
    [STRUCK] = {JJ2_SPRITE_PINBALL_POINTS_BUMPER_STRUCK, 19, true},
};

const ActorDef jj2_bumper = {
    .name = "bumper",
    .traits = TRAIT_MEETS_BY_BOX,
    .body = {BUMPER_REACH_PIXELS, BUMPER_REACH_PIXELS, BUMPER_REACH_PIXELS},
    POSES(bumper_poses),
    .tick = recover,
    .touch = bumper_touch,
    .draw = bumper_draw,
};

void jj2_paddle_flip(World *world, Actor *paddle, Player *player)
{
    if (paddle->kind == EVENT_LEFT_PADDLE || paddle->kind == EVENT_RIGHT_PADDLE) {
        score(world, paddle, player, JJ2_SOUND_PINBALL_FLIPPER_1);
    }
}

static void paddle_touch(World *world, Actor *self, Player *player)
{
    jj2_try_paddle(world, player, self, self->kind == EVENT_LEFT_PADDLE ? 1 : -1);
}

static void paddle_draw(DrawContext *context, const Actor *self)
{
    Jj2DrawSprite *sprite = jj2_draw_actor(context, self);
    sprite->frame = self->pose == STRUCK ? sprite->frame : 0;
    if (self->kind == EVENT_RIGHT_PADDLE) {
        sprite->sprite = JJ2_SPRITE_PINBALL_RIGHT_FLIPPER;
    }
}

static const Pose paddle_poses[POSE_COUNT] = {
    [RESTING] = {.sprite = JJ2_SPRITE_PINBALL_LEFT_FLIPPER},
    [STRUCK] = {JJ2_SPRITE_PINBALL_LEFT_FLIPPER, 12, true},
};

const ActorDef jj2_paddle = {
    .name = "paddle",
    .traits = TRAIT_MEETS_BY_BOX,
    .body = {48, 24, 24},
    POSES(paddle_poses),
    .tick = recover,
    .touch = paddle_touch,
    .draw = paddle_draw,
};
