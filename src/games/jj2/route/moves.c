/* moves.c: what the search presses. Mostly it heads along the plan; sometimes it does anything. */
#include "games/jj2/route/route.h"

#include "base/random.h"
#include "games/jj2/route/plan.h"
#include "games/jj2/sim/actors/actor.h"

enum {
    LEFT = WARREN_BUTTON_LEFT,
    RIGHT = WARREN_BUTTON_RIGHT,
    UP = WARREN_BUTTON_UP,
    DOWN = WARREN_BUTTON_DOWN,
    JUMP = WARREN_BUTTON_JUMP,
    RUN = WARREN_BUTTON_RUN,
    FIRE = WARREN_BUTTON_FIRE,

    CURIOUS_TILES = 2,
    CURIOUS_GLANCES = 8,
    ENDING_TICKS = 512,
    MAX_LOOK_AHEAD_SQUARES = 14,
};

/* Where the plan leads from here, in pixels. */
typedef struct {
    int32_t dx, dy;
    bool meets_block;
} Heading;

typedef struct {
    uint32_t buttons;
    int32_t min_ticks, max_ticks;
} Press;

static bool chance(uint32_t *seed, int32_t percent)
{
    return random_between(seed, 0, 99) < percent;
}

static uint32_t maybe(uint32_t *seed, int32_t percent, uint32_t buttons)
{
    return chance(seed, percent) ? buttons : 0;
}

static bool is_breakable(uint8_t event)
{
    return (event >= EVENT_SHOT_BLOCK && event <= EVENT_STOMP_BLOCK) || event == EVENT_SWITCH_CRATE;
}

static Heading heading_to_boss(const Jj2State *state)
{
    for (const Actor *actor = state->actors; actor < state->actors + state->pool.count; actor++) {
        if (actor->kind != KIND_NONE && actor_has(actor, TRAIT_BOSS)) {
            return (Heading){fix_floor(actor->x - state->players[0].x),
                             fix_floor(actor->y - state->players[0].y), true};
        }
    }
    return (Heading){0};
}

static Heading heading_along(const Plan *plan, const Jj2State *state, int32_t squares)
{
    Bearing bearing = jj2_plan_bearing(plan, state);
    Heading heading = {0};
    for (const Way *way = bearing.way; way && squares-- > 0; way = way_onward(bearing.ways, way)) {
        uint8_t event = event_number(nav_grid_event(&plan->grid, way->square));
        heading.dx = (way->square % plan->grid.width - bearing.way->square % plan->grid.width);
        heading.dy = (way->square / plan->grid.width - bearing.way->square / plan->grid.width);
        heading.meets_block |= is_breakable(event);
        if (event == EVENT_WARP) {
            break;
        }
    }
    return (Heading){heading.dx * SQUARE, heading.dy * SQUARE, heading.meets_block};
}

/* Anywhere, but by preference at something close by that can be broken. */
static Heading any_heading(const Jj2Assets *assets, const Jj2State *state, uint32_t *seed)
{
    Terrain terrain = {&assets->map, &state->overlay, state->tick};
    int32_t column = tile_of(state->players[0].x);
    int32_t row = tile_of(state->players[0].y);
    for (int32_t i = 0; i < CURIOUS_GLANCES; i++) {
        int32_t across = random_between(seed, -CURIOUS_TILES, CURIOUS_TILES);
        int32_t down = random_between(seed, -CURIOUS_TILES, CURIOUS_TILES);
        Event event = jj2_event_at(&terrain, column + across, row + down);
        if (is_breakable(event_number(event)) &&
            !(jj2_cell_status(&state->overlay, column + across, row + down) & CELL_GONE)) {
            return (Heading){across * TILE, down * TILE, true};
        }
    }
    int32_t dx = random_between(seed, -1, 1) * 4 * TILE;
    int32_t dy = random_between(seed, -1, 1) * 4 * TILE;
    return (Heading){dx, dy, chance(seed, 20)};
}

static uint32_t steer(Heading heading)
{
    if (heading.dx == 0) {
        return 0;
    }
    return heading.dx < 0 ? LEFT : RIGHT;
}

static Press on_the_ground(const Player *player, Heading heading, uint32_t *seed)
{
    bool climbs = heading.dy < -TILE;
    if (player->mode == MODE_CROUCH && chance(seed, 85)) {
        /* A special move starts only from a standstill. */
        return player->xs == 0 ? (Press){DOWN | JUMP, 2, 2} : (Press){DOWN, 4, 8};
    }
    if (chance(seed, climbs || heading.meets_block ? 20 : 3)) {
        return (Press){DOWN, 2, 6};
    }
    if (heading.meets_block && heading.dy > 0 && chance(seed, 60)) {
        return (Press){JUMP, 1, 6};
    }
    uint32_t jump = maybe(seed, climbs || player->pushing ? 80 : 25, JUMP);
    return (Press){steer(heading) | jump, 3, jump ? 30 : 20};
}

static Press in_the_air(const Player *player, Heading heading, uint32_t *seed)
{
    bool is_falling = player->ys > 0;
    if (chance(seed, heading.meets_block && heading.dy > 0 ? 60 : 3)) {
        return (Press){DOWN | maybe(seed, 30, steer(heading)), 45, 60};
    }
    if (player->ys < 0 && heading.dy < 0) {
        return (Press){steer(heading) | maybe(seed, 90, JUMP), 3, 16};
    }
    /* The copter and the double jump take a fresh press, early in the fall. */
    if (player->buttons & JUMP) {
        return (Press){steer(heading), 1, 14};
    }
    return (Press){steer(heading) | maybe(seed, is_falling && heading.dy <= 0 ? 70 : 15, JUMP), 2,
                   18};
}

static Press afloat(Heading heading, uint32_t *seed)
{
    uint32_t vertical = heading.dy < 0 ? UP | maybe(seed, 50, JUMP) : DOWN;
    return (Press){steer(heading) | (heading.dy != 0 ? vertical : 0), 4, 24};
}

static Press press_for(const Player *player, Heading heading, uint32_t *seed)
{
    if (player->mode == MODE_SWIM || player->mode == MODE_FLY ||
        player->form >= FORM_CHARGING_BIRD) {
        return afloat(heading, seed);
    }
    if (player->mode == MODE_VINE && heading.dy > TILE) {
        return (Press){DOWN, 1, 4};
    }
    bool can_jump = player->grounded || player->mode == MODE_VINE || player->mode == MODE_PADDLE;
    return can_jump ? on_the_ground(player, heading, seed) : in_the_air(player, heading, seed);
}

static uint32_t any_owned_weapon(const Player *player, uint32_t *seed)
{
    int32_t weapon = random_between(seed, 0, WEAPON_COUNT - 1);
    bool is_owned = weapon == WEAPON_BLASTER || player->inventory.ammo[weapon] > 0;
    return is_owned ? (uint32_t)WARREN_BUTTON_NUMBER_1 << weapon : 0;
}

WarrenInput jj2_route_choose(const void *guide, const void *state_block, uint32_t *seed,
                             uint32_t *ticks)
{
    const Plan *plan = guide;
    const Jj2State *state = state_block;
    const Player *player = state->players;
    if (state->exit.taken) {
        *ticks = ENDING_TICKS;
        return (WarrenInput){0};
    }
    Heading heading = any_heading(plan->grid.assets, state, seed);
    if (chance(seed, 72)) {
        heading = state->boss_phase == BOSS_FIGHTING
                      ? heading_to_boss(state)
                      : heading_along(plan, state, random_between(seed, 3, MAX_LOOK_AHEAD_SQUARES));
    }
    Press press = press_for(player, heading, seed);
    press.buttons |= maybe(seed, 65, RUN);
    press.buttons |= maybe(seed, heading.meets_block ? 70 : 35, FIRE);
    press.buttons |= maybe(seed, heading.meets_block && heading.dy < 0 ? 40 : 0, UP);
    press.buttons |= chance(seed, 15) ? any_owned_weapon(player, seed) : 0;
    *ticks = (uint32_t)random_between(seed, press.min_ticks, press.max_ticks);
    return (WarrenInput){.buttons = press.buttons};
}
