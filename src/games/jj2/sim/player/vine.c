/* vine.c: hanging from a vine, a hook or an actor. `goal_y` is the height of the grip. */
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/player/modes.h"
#include "games/jj2/sim/player/tile_forces.h"

enum {
    JUMP_HOIST = FIX(4), /* Measured: a jump's first tick travels 12, not 8 */
    DROP_SPEED = FIX(4), /* Measured */
    /* Guess: how far his hands reach for the mask, sideways and as a vine sags. */
    HAND_HALF_WIDTH_PIXELS = 4,
    FOLLOW_PIXELS = 10,
};

/* The top of the mask in a strip, if it has one. */
static bool find_grip(const World *world, Box strip, uint8_t event, int32_t *top)
{
    for (*top = strip.top; *top <= strip.bottom; ++*top) {
        if (jj2_terrain_touches(&world->terrain, (Box){strip.left, *top, strip.right, *top},
                                event)) {
            return true;
        }
    }
    return false;
}

static Box strip_at(Fix x, int32_t top, int32_t bottom)
{
    return (Box){fix_floor(x) - HAND_HALF_WIDTH_PIXELS, top, fix_floor(x) + HAND_HALF_WIDTH_PIXELS,
                 bottom};
}

void jj2_hang_at(World *world, Player *player, Fix grip_x, Fix grip_y)
{
    uint16_t holder = player->riding;
    player->goal_y = grip_y;
    jj2_body_place(world, player, grip_x, shifted(grip_y, fix_from_int(GRIP_PIXELS)));
    player->grounded = false;
    player->riding = holder;
}

static bool can_grab(const Player *player)
{
    return (player->mode == MODE_NORMAL || player->mode == MODE_COPTER) && !player->grounded &&
           player->form == FORM_RABBIT && !holds(player, WARREN_BUTTON_DOWN) &&
           player->forced.kind != FORCED_TUBE;
}

static void take_hold(Player *player, Mode mode)
{
    Fix xs = player->xs;
    jj2_player_halt(player);
    player->xs = mode == MODE_VINE ? xs : 0;
    player->copter_ticks = 0;
    player->double_jump_spent = false;
    jj2_player_set_mode(player, mode);
}

void jj2_try_vine(World *world, Player *player)
{
    int32_t column = tile_of(player->x);
    int32_t row = tile_of(player->y);
    uint8_t event = event_number(jj2_event_at(&world->terrain, column, row));
    if (!can_grab(player) || (player->left_column == NO_TILE && player->left_row == row)) {
        return;
    }
    /* A hook is small, so he is drawn to it from anywhere in its tile. */
    Box tile = {column * TILE, row * TILE, column * TILE + TILE - 1, row * TILE + TILE - 1};
    int32_t top = 0;
    if (!find_grip(world, event == EVENT_HOOK ? tile : strip_at(player->x, tile.top, tile.bottom),
                   event, &top)) {
        return;
    }
    take_hold(player, MODE_VINE);
    if (event == EVENT_HOOK) {
        player->xs = 0;
    }
    jj2_hang_at(world, player, event == EVENT_HOOK ? tile_centre(column) : player->x,
                position_of_pixel(top));
}

static void let_go(Player *player)
{
    player->left_column = NO_TILE;
    player->left_row = (int16_t)tile_of(player->goal_y);
    player->riding = 0;
    jj2_player_set_mode(player, MODE_NORMAL);
}

static bool try_leaving(World *world, Player *player)
{
    if (presses(player, WARREN_BUTTON_JUMP)) {
        let_go(player);
        jj2_body_ride(world, player, 0, -JUMP_HOIST);
        jj2_player_launch(player, world->rules->jump, BRAKE_BY_KEY);
        jj2_sound(world, JJ2_SOUND_SHARED_JUMP_1, player->x, player->y);
        jj2_advance(world, player, (Travel){0});
        return true;
    }
    if (holds(player, WARREN_BUTTON_DOWN)) {
        let_go(player);
        player->ys = DROP_SPEED;
        player->stomp_awaits_release = true;
        jj2_advance(world, player, (Travel){0});
        return true;
    }
    return false;
}

static bool is_on_hook(const World *world, const Player *player)
{
    return event_number(jj2_terrain_event(&world->terrain, player->x, player->goal_y)) ==
           EVENT_HOOK;
}

bool jj2_vine_tick(World *world, Player *player)
{
    const Rules *rules = world->rules;
    face(player, steer_x(player));
    bool on_hook = is_on_hook(world, player);
    if (!on_hook) {
        Fix cap = holds(player, WARREN_BUTTON_RUN) ? rules->vine_run_cap : rules->vine_cap;
        jj2_run(world, player, player->was_dashing ? &rules->dash : &rules->walk, cap);
        player->xs = int_clamp(player->xs, -cap, cap);
    }
    if (try_leaving(world, player)) {
        return true;
    }
    jj2_advance(world, player, (Travel){.level = true});
    if (on_hook || player->mode != MODE_VINE) {
        return true;
    }
    int32_t grip = fix_floor(player->goal_y);
    if (find_grip(world, strip_at(player->x, grip - FOLLOW_PIXELS, grip + FOLLOW_PIXELS),
                  EVENT_VINE, &grip)) {
        jj2_hang_at(world, player, player->x, position_of_pixel(grip));
    } else {
        let_go(player);
    }
    return true;
}

void jj2_hang_from(World *world, Player *player, const Actor *holder)
{
    if (can_grab(player)) {
        take_hold(player, MODE_HELD);
        player->riding = (uint16_t)(holder - world->state->actors + 1);
    }
}

bool jj2_held_tick(World *world, Player *player)
{
    face(player, steer_x(player));
    if (!ridden_actor(world, player)) {
        let_go(player);
        return false;
    }
    try_leaving(world, player);
    return true;
}
