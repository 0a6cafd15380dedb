/* checkpoints.c: checkpoints, and the signs that end a level. */
#include "games/jj2/sim/flow/checkpoints.h"
#include "games/jj2/sim/actors/motion.h"
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/flow/exits.h"

enum { SHUT, OPEN, POSE_COUNT };

enum { OPENING_TICKS = 60 };

static bool is_current(const Jj2State *state, const Actor *self)
{
    const Checkpoint *checkpoint = &state->players[0].checkpoint;
    return checkpoint->x == self->home_x && checkpoint->y == self->home_y;
}

static void checkpoint_place(const World *world, Actor *self)
{
    if (is_current(world->state, self)) {
        set_pose(self, OPEN);
        self->pose_ticks = OPENING_TICKS;
    }
}

static void checkpoint_tick(World *world, Actor *self)
{
    jj2_actor_rest(world, self);
    self->pose_ticks = (uint16_t)int_min(self->pose_ticks, OPENING_TICKS);
    if (!is_current(world->state, self)) {
        set_pose(self, SHUT);
    }
}

static void checkpoint_touch(World *world, Actor *self, Player *player)
{
    if (self->pose == SHUT) {
        set_pose(self, OPEN);
        jj2_set_checkpoint(world, player, self->home_x, self->home_y);
        jj2_sound(world, JJ2_SOUND_ITEM_CHECKPOINT_BOING, self->x, self->y);
    }
}

static const Pose checkpoint_poses[POSE_COUNT] = {
    [SHUT] = {JJ2_SPRITE_ITEM_CHECKPOINT_BOX, UINT16_MAX, true},
    [OPEN] = {JJ2_SPRITE_ITEM_CHECKPOINT_BOX, OPENING_TICKS, true},
};

const ActorDef jj2_checkpoint = {
    .name = "checkpoint",
    .traits = TRAIT_STANDS | TRAIT_VITAL,
    .body = {14, 16, 16},
    POSES(checkpoint_poses),
    .place = checkpoint_place,
    .tick = checkpoint_tick,
    .touch = checkpoint_touch,
};

static void sign_touch(World *world, Actor *self, Player *player)
{
    bool secret = self->kind == EVENT_SECRET_SIGN || event_param(self->event, 0, 1);
    jj2_touch_exit(world, player, (Exit){.secret = secret});
}

const ActorDef jj2_exit_sign = {
    .name = "exit sign",
    .traits = TRAIT_STANDS | TRAIT_VITAL,
    .body = {14, 32, 16},
    ONE_POSE(JJ2_SPRITE_ITEM_EXIT_SIGNPOST, 0, false),
    .tick = jj2_actor_rest,
    .touch = sign_touch,
};

const ActorDef jj2_secret_sign = {
    .name = "secret sign",
    .traits = TRAIT_STANDS | TRAIT_VITAL,
    .body = {14, 32, 16},
    ONE_POSE(JJ2_SPRITE_BONUS_SIGN_LIT, 0, false),
    .tick = jj2_actor_rest,
    .touch = sign_touch,
};
