#include "games/jj2/route/plan.h"

#include "games/jj2/map/event_walk.h"

enum {
    LEG_BONUS = 500, /* So that a flipped switch is nearer than an unflipped one just beside it. */
    DOUBLE_JUMP_PIXELS = 80,
    NO_SWITCH = -1,
    /* After this many, no more switches are planned for, so that planning takes seconds at most. */
    WAY_BUDGET = 4 << 20,
    DOUBTED_SQUARES = 12,
    DOUBT_RADIUS_SQUARES = 2,
};

typedef struct {
    Plan *plan;
    Arena *arena;
    int32_t square;
    uint32_t switches;
    uint32_t untried_switches;
    size_t spare_legs;
    size_t way_count;
} Planner;

static bool is_switch(Event event, int32_t id)
{
    uint8_t number = event_number(event);
    return (number == EVENT_SWITCH_CRATE || number == EVENT_SWITCH_ZONE) &&
           event_param(event, 0, 5) == id;
}

static bool is_ending(Event event, int32_t takes_secrets)
{
    switch (event_number(event)) {
    case EVENT_EXIT:
        return takes_secrets || !event_param(event, 0, 1);
    case EVENT_EXIT_TELEPORT:
    case EVENT_EXIT_SIGN:
    case EVENT_START_BOSS:
        return true;
    case EVENT_SECRET_SIGN:
        return takes_secrets;
    default:
        return false;
    }
}

static uint32_t key_weapon_bit(Event event)
{
    int32_t only_weapon = event_param(event, 15, 4);
    switch (event_number(event)) {
    case EVENT_SHOT_BLOCK:
        return only_weapon > 1 && only_weapon <= WEAPON_COUNT ? 1U << (only_weapon - 1) : 0;
    case EVENT_TNT_BLOCK:
        return 1U << WEAPON_TNT;
    case EVENT_FROZEN_SPRING:
        return 1U << WEAPON_TOASTER;
    default:
        return 0;
    }
}

static void take_stock(Planner *planner, const Terrain *terrain)
{
    for (EventWalk walk = jj2_walk_events(terrain, &terrain->map->all_events);
         jj2_next_event(&walk);) {
        Event event = walk.event;
        int32_t id = event_param(event, 0, 5);
        planner->untried_switches |= is_switch(event, id) ? 1U << id : 0;
        planner->plan->has_plain_exit |= is_ending(event, false);
        planner->plan->key_weapons |= key_weapon_bit(event);
    }
}

/* Follows the leg until it wants a switch that can be had, or else to its end. */
static int32_t find_wanted_switch(const Planner *planner, Leg *leg, int32_t *end)
{
    for (const Way *way = jj2_ways_best(&leg->ways, planner->square, 0, &leg->length); way;
         way = way_onward(&leg->ways, way)) {
        int32_t id = way->wanted_switch - 1;
        if (id != NO_SWITCH && planner->untried_switches >> id & 1) {
            return id;
        }
        *end = way->square;
    }
    return NO_SWITCH;
}

static int32_t dearest_warp(const Planner *planner, const Leg *leg)
{
    int32_t price = 0;
    for (const Way *way = jj2_ways_best(&leg->ways, planner->square, 0, &(uint32_t){0});
         way && way->onward; way = way_onward(&leg->ways, way)) {
        Event event = nav_grid_event(&planner->plan->grid, way->square);
        Event next = nav_grid_event(&planner->plan->grid, way_onward(&leg->ways, way)->square);
        if (event_number(event) == EVENT_WARP && event_number(next) == EVENT_WARP_TARGET) {
            price = int_max(price, event_param(event, 8, 8));
        }
    }
    return price;
}

static bool add_legs_to(Planner *planner, Goal goal, uint32_t switch_bit)
{
    Plan *plan = planner->plan;
    for (;;) {
        Leg leg = {.switch_bit = switch_bit};
        if (!jj2_ways_find(&leg.ways, &plan->grid, goal, planner->switches, planner->square,
                           planner->arena)) {
            return false;
        }
        int32_t end = planner->square;
        int32_t id = find_wanted_switch(planner, &leg, &end);
        planner->way_count += leg.ways.count;
        if (id == NO_SWITCH || planner->spare_legs == 0 || planner->way_count > WAY_BUDGET) {
            plan->legs[plan->leg_count++] = leg;
            plan->wanted_coins = int_max(plan->wanted_coins, dearest_warp(planner, &leg));
            planner->square = end;
            planner->switches ^= switch_bit;
            return true;
        }
        planner->spare_legs--;
        planner->untried_switches &= ~(1U << id);
        if (!add_legs_to(planner, (Goal){is_switch, id}, 1U << id)) {
            return false;
        }
    }
}

static int32_t square_of(const NavGrid *grid, const Player *player)
{
    return nav_grid_index(grid, fix_floor(player->x), fix_floor(player->y));
}

static const Plan *plan_on(const NavGrid *grid, Arena *arena)
{
    const Jj2State *state = grid->state;
    Plan *plan = ARENA_NEW(arena, Plan, 1);
    if (!plan) {
        return NULL;
    }
    plan->grid = *grid;
    Planner planner = {.plan = plan,
                       .arena = arena,
                       .square = square_of(grid, state->players),
                       .switches = state->overlay.switches,
                       .spare_legs = PLAN_MAX_LEGS - 1};
    take_stock(&planner, &grid->terrain);
    if (!add_legs_to(&planner, (Goal){is_ending, !plan->has_plain_exit}, 0)) {
        return NULL;
    }
    for (Leg *leg = &plan->legs[plan->leg_count - 1]; leg > plan->legs; leg--) {
        leg[-1].distance_after = leg->distance_after + leg->length + LEG_BONUS;
    }
    return plan;
}

const Plan *jj2_plan_make(const Jj2Assets *assets, const Jj2State *state, Arena *arena)
{
    NavGrid grid;
    return jj2_nav_grid_make(&grid, assets, state, arena) ? plan_on(&grid, arena) : NULL;
}

static void doubt_around(const NavGrid *old, int32_t square, NavGrid *grid)
{
    for (int32_t dy = -DOUBT_RADIUS_SQUARES; dy <= DOUBT_RADIUS_SQUARES; dy++) {
        for (int32_t dx = -DOUBT_RADIUS_SQUARES; dx <= DOUBT_RADIUS_SQUARES; dx++) {
            int32_t index = nav_grid_index(grid, (square % grid->width + dx) * SQUARE,
                                           (square / grid->width + dy) * SQUARE);
            grid->squares[index].doubts =
                (uint8_t)int_min(old->squares[index].doubts + 1, UINT8_MAX);
        }
    }
}

const Plan *jj2_plan_revise(const Plan *plan, const Jj2State *stuck, Arena *arena)
{
    Bearing bearing = jj2_plan_bearing(plan, stuck);
    NavGrid grid = plan->grid;
    size_t size = (size_t)grid.width * (size_t)grid.height * sizeof(Square);
    grid.squares = bearing.way ? arena_copy(arena, grid.squares, size) : NULL;
    if (!grid.squares) {
        return NULL;
    }
    const Way *way = bearing.way;
    for (int32_t i = 0; way && i < DOUBTED_SQUARES; i++, way = way_onward(bearing.ways, way)) {
        doubt_around(&plan->grid, way->square, &grid);
    }
    return plan_on(&grid, arena);
}

/* With Jump held, a rise loses 3/8 of a pixel of speed in each tick. */
static int32_t rise_left(const Player *player)
{
    int32_t speed = int_max(-fix_round(player->ys), 0);
    bool can_jump_again = player->inventory.character == CHARACTER_SPAZ && !player->grounded &&
                          !player->double_jump_spent;
    if (player->mode == MODE_FLY || player->form >= FORM_CHARGING_BIRD) {
        return INT16_MAX;
    }
    return speed * speed * 4 / 3 + (can_jump_again ? DOUBLE_JUMP_PIXELS : 0);
}

Bearing jj2_plan_bearing(const Plan *plan, const Jj2State *state)
{
    const Player *player = state->players;
    const Leg *leg = plan->legs;
    while ((state->overlay.switches ^ plan->grid.state->overlay.switches) & leg->switch_bit) {
        leg++;
    }
    Bearing bearing = {.ways = &leg->ways};
    bearing.way = jj2_ways_best(&leg->ways, square_of(&plan->grid, player), rise_left(player),
                                &bearing.distance);
    bearing.distance +=
        leg->distance_after + (uint32_t)int_max(plan->wanted_coins - player->coins, 0) * COIN_TOLL;
    return bearing;
}
