/* vehicles.c: things that a player flies with. player/flight.c has the flying. */
#include "games/jj2/sim/draw_context.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/inventory.h"
#include "games/jj2/sim/player/modes.h"

enum { WAITING, AWAY, RETURNING, POSE_COUNT };

enum {
    BOB_PIXELS = 4,
    BOB_TICKS = 90,
    USUAL_BOARD_SECONDS = 30,
    /* Guess: without it, a fall could leave him below a flight that the level needs. */
    RETURN_TICKS = SECONDS(5),
};

static bool board(World *world, const Actor *self, Player *player, Vehicle vehicle, int32_t ticks)
{
    bool in_tile = tile_of(player->x) == tile_of(self->x) && tile_of(player->y) == tile_of(self->y);
    /* Guess: the origin in its tile. Hands reach a little higher, for what he hangs from. */
    bool in_reach = in_tile || (vehicle == VEHICLE_CAT && !player->grounded);
    return self->pose == WAITING && in_reach && jj2_try_flight(world, player, vehicle, ticks);
}

static void leave_for(Actor *self, int32_t ticks)
{
    set_pose(self, AWAY);
    self->timer = (int16_t)ticks;
}

static void come_back(World *world, Actor *self)
{
    (void)world;
    if (self->pose == AWAY && self->timer == 0) {
        set_pose(self, RETURNING);
    } else if (self->pose == RETURNING && pose_is_over(self)) {
        set_pose(self, WAITING);
    }
}

static void hover_draw(DrawContext *context, const Actor *self)
{
    int32_t angle = angle_at_tick(draw_tick(context), BOB_TICKS);
    jj2_draw_actor(context, self)->y += pixels_by(trig_sin(angle), BOB_PIXELS);
}

static void carrot_touch(World *world, Actor *self, Player *player)
{
    if (board(world, self, player, VEHICLE_CARROT, world->rules->carrot_flight_ticks)) {
        jj2_award(world, player, self->points, self->x, self->y);
        jj2_effect(world, EFFECT_TWINKLE, self->x, self->y);
        jj2_sound(world, JJ2_SOUND_SHARED_MUNCH_1, self->x, self->y);
        jj2_actor_remove(world, self);
    }
}

static void board_touch(World *world, Actor *self, Player *player)
{
    if (!board(world, self, player, VEHICLE_BOARD, 0)) {
        return;
    }
    if (self->kind == EVENT_RETURNING_BOARD) {
        leave_for(self, SECONDS(param_or(event_param(self->event, 0, 5), USUAL_BOARD_SECONDS)));
    } else {
        jj2_actor_remove(world, self);
    }
}

/* A generated one reads the generator's own bits, which are no duration. */
static int32_t ride_ticks(const World *world, const Actor *self)
{
    int32_t seconds = event_number(self->event) == self->kind ? event_param(self->event, 0, 8) : 0;
    return param_or(SECONDS(seconds), world->rules->rotor_flight_ticks);
}

static void rotor_touch(World *world, Actor *self, Player *player)
{
    int32_t ticks = ride_ticks(world, self);
    if (!board(world, self, player, VEHICLE_ROTOR, ticks)) {
        return;
    }
    if (self->cell != 0 && event_number(self->event) == self->kind) {
        leave_for(self, ticks + RETURN_TICKS);
    } else {
        jj2_actor_remove(world, self);
    }
}

static void cat_touch(World *world, Actor *self, Player *player)
{
    int32_t ticks = ride_ticks(world, self);
    if (board(world, self, player, VEHICLE_CAT, ticks)) {
        leave_for(self, ticks + SECONDS(1));
    }
}

#define VEHICLE_POSES(sprite)                                                                      \
    {                                                                                              \
        [WAITING] = {JJ2_SPRITE_##sprite, 0, false}, [RETURNING] = {                               \
            JJ2_SPRITE_##sprite,                                                                   \
            1,                                                                                     \
            false                                                                                  \
        }                                                                                          \
    }

static const Pose board_poses[POSE_COUNT] = VEHICLE_POSES(ITEM_HOVERBOARD);
static const Pose rotor_poses[POSE_COUNT] = VEHICLE_POSES(LIZARD_ROTOR);
static const Pose cat_poses[POSE_COUNT] = {
    [WAITING] = {JJ2_SPRITE_CHESHIRE_HOOK_VISIBLE, 56, false},
    [AWAY] = {0},
    [RETURNING] = {JJ2_SPRITE_CHESHIRE_HOOK_FADE_IN, 35, true},
};

const ActorDef jj2_winged_carrot = {
    .name = "winged carrot",
    .traits = TRAIT_MEETS_BY_BOX,
    .score = 500,
    .body = {16, 16, 16},
    ONE_POSE(JJ2_SPRITE_ITEM_WINGED_CARROT, 0, false),
    .touch = carrot_touch,
    .draw = hover_draw,
};

const ActorDef jj2_board = {
    .name = "airboard",
    .traits = TRAIT_MEETS_BY_BOX,
    .body = {16, 16, 16},
    POSES(board_poses),
    .tick = come_back,
    .touch = board_touch,
    .draw = hover_draw,
};

const ActorDef jj2_rotor = {
    .name = "rotor",
    .traits = TRAIT_MEETS_BY_BOX,
    .body = {16, 16, 16},
    POSES(rotor_poses),
    .tick = come_back,
    .touch = rotor_touch,
    .draw = hover_draw,
};

const ActorDef jj2_cheshire_hook = {
    .name = "Cheshire hook",
    .traits = TRAIT_MEETS_BY_BOX,
    .body = {12, 8, 24},
    POSES(cat_poses),
    .tick = come_back,
    .touch = cat_touch,
    .draw = hover_draw,
};
