#include "games/jj2/sim/player/tile_forces.h"

#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/player/contacts.h"
#include "games/jj2/sim/player/modes.h"

enum {
    TUBE_FORCED_TICKS = 16,                  /* Measured */
    TUBE_BALL_TICKS = 35,                    /* Measured */
    TUBE_AXIS_PIXELS = 15,                   /* Measured for y, inferred for x */
    FLOAT_UP_SPEED = FIX(8),                 /* Measured */
    FLOAT_UP_STOMP_TRAVEL = FIX(4),          /* Measured */
    ACCELERATING_BELT_EXTRA_TRAVEL = FIX(4), /* Measured */
    AUDIBLE_LANDING_SPEED = FIX(2),
};

/* The tile that holds the surface, or failing that the one below the origin's. */
Event jj2_floor_event(const World *world, const Player *player)
{
    if (!player->grounded) {
        return 0;
    }
    Fix feet =
        shifted(player->y, gravity_sign(player) * fix_from_int(world->rules->body.below +
                                                               (player->is_upside_down ? 1 : 0)));
    Event event = jj2_terrain_event(&world->terrain, player->x, feet);
    return event_number(event) != EVENT_NONE
               ? event
               : jj2_event_at(&world->terrain, tile_of(player->x),
                              tile_of(player->y) + gravity_sign(player));
}

/* Belts come in pairs, the one that runs right first. */
static int32_t belt_strength(Event floor, uint8_t rightwards_event, int32_t usual)
{
    int32_t place = event_number(floor) - rightwards_event;
    if (place != 0 && place != 1) {
        return 0;
    }
    return param_or(event_signed_param(floor, 0, 8), usual) * (place == 0 ? 1 : -1);
}

int32_t jj2_accelerating_belt_strength(const World *world, const Player *player)
{
    return belt_strength(jj2_floor_event(world, player), EVENT_ACCELERATING_BELT_RIGHT,
                         world->rules->usual_accelerating_belt_strength);
}

bool jj2_is_floating_up(const World *world, const Player *player)
{
    int32_t column = tile_of(player->x);
    int32_t row = tile_of(player->y);
    return event_number(jj2_event_at(&world->terrain, column, row)) == EVENT_FLOAT_UP ||
           event_number(jj2_event_at(&world->terrain, column, row + 1)) == EVENT_FLOAT_UP;
}

static void centre_in_tube(const World *world, Player *player)
{
    Fix x = player->xs == 0 ? tile_point(tile_of(player->x), TUBE_AXIS_PIXELS) : player->x;
    Fix y = player->ys == 0 ? tile_point(tile_of(player->y), TUBE_AXIS_PIXELS) : player->y;
    if (!jj2_terrain_blocks(&world->terrain, box_at(jj2_body_shape(world->rules, player), x, y))) {
        player->x = x;
        player->y = y;
    }
}

void jj2_enter_tube(World *world, Player *player, Tube tube)
{
    if (tube.pops && player->forced.kind != FORCED_TUBE) {
        jj2_sound(world, JJ2_SOUND_SHARED_CORK_POP, player->x, player->y);
    }
    jj2_player_launch(player, (Launch){.speed = -tube.ys * gravity_sign(player)}, BRAKE_BY_KEY);
    jj2_player_force_speed(player, FORCED_TUBE, tube.xs, TUBE_FORCED_TICKS);
    player->squeezed = true;
    player->ball_ticks = TUBE_BALL_TICKS + 1;
    if (tube.centres) {
        centre_in_tube(world, player);
    }
}

static bool ride_tube(World *world, Player *player, Event tube)
{
    Fix xs = fix_from_int(event_signed_param(tube, 0, 7));
    Fix ys = fix_from_int(event_signed_param(tube, 7, 7));
    if (event_number(tube) != EVENT_TUBE || (xs == 0 && ys == 0) || !is_free_to_throw(player)) {
        return false;
    }
    jj2_enter_tube(world, player,
                   (Tube){xs, ys, .centres = true, .pops = event_param(tube, 14, 1)});
    return true;
}

static Fix wind_and_belt(const World *world, const Player *player, Event here)
{
    const Rules *rules = world->rules;
    bool windy = event_number(here) == EVENT_WIND_LEFT || event_number(here) == EVENT_WIND_RIGHT;
    return (windy ? event_signed_param(here, 0, 8) * rules->wind_share : 0) +
           belt_strength(jj2_floor_event(world, player), EVENT_BELT_RIGHT,
                         rules->usual_belt_strength) *
               rules->belt_share;
}

static Fix side_limit(const World *world, const Player *player, Travel travel)
{
    if (travel.side_limit != 0) {
        return travel.side_limit;
    }
    int32_t belt = jj2_accelerating_belt_strength(world, player);
    if (belt != 0 && player->forced.kind == FORCED_NONE) {
        return jj2_accelerating_belt_cap(belt) + ACCELERATING_BELT_EXTRA_TRAVEL;
    }
    return jj2_forced_speed_travel_limit(world, player);
}

static BodyMove plan_stride(World *world, Player *player, Travel travel)
{
    Event here = jj2_terrain_event(&world->terrain, player->x, player->y);
    if (ride_tube(world, player, here)) {
        return (BodyMove){.dx = player->xs, .dy = player->ys};
    }
    bool floating = jj2_is_floating_up(world, player) && is_free_to_throw(player);
    if (floating && player->mode != MODE_STOMP) {
        jj2_player_launch(player, (Launch){.speed = FLOAT_UP_SPEED}, BRAKE_BY_KEY);
    }
    Fix sideways = side_limit(world, player, travel);
    return (BodyMove){
        .dx = int_clamp(player->xs, -sideways, sideways) + travel.drift +
              wind_and_belt(world, player, here),
        .dy = int_clamp(player->ys, -world->rules->travel_limit,
                        floating ? FLOAT_UP_STOMP_TRAVEL : SPEED_MAX),
        .hugs_ground = !travel.level,
        .pushes = player->form == FORM_RABBIT &&
                  (steer_x(player) * player->xs > 0 || player->mode == MODE_SIDEKICK),
        .mounts_one_way = player->mode == MODE_NORMAL && !is_bird(player) && !floating &&
                          player->rise_brake == BRAKE_BY_KEY && holds(player, WARREN_BUTTON_JUMP),
    };
}

static void break_through(World *world, Player *player, BodyMove stride)
{
    Box from = player_box(world, player);
    Box to = box_at(player_shape(world, player), shifted(player->x, stride.dx),
                    shifted(player->y, stride.dy * gravity_sign(player)));
    if (jj2_player_is_attacking(world, player)) {
        Hit hit = {.kind = HIT_SPECIAL_MOVE, .damage = SPECIAL_MOVE_DAMAGE, .by = player};
        /* A kick on the ground leaves the floor alone. */
        if (player->mode != MODE_STOMP && player->is_upside_down) {
            to.top = from.top;
        } else if (player->mode != MODE_STOMP) {
            to.bottom = from.bottom;
        }
        jj2_blocks_hit(world, box_around_both(from, to), &hit);
        jj2_smash_ahead(world, player, box_around_both(from, to));
    }
    jj2_blocks_ram(world, box_around_both(from, to), player);
}

MoveResult jj2_advance(World *world, Player *player, Travel travel)
{
    BodyMove stride = plan_stride(world, player, travel);
    bool steering_on = steer_x(player) * player->xs > 0;
    break_through(world, player, stride);
    MoveResult bumps = jj2_body_move(world, player, stride);
    if (bumps.hit_wall && player->forced.kind != FORCED_TUBE) {
        player->forced = (ForcedSpeed){0};
    }
    player->pushing = bumps.hit_wall && steering_on && player->grounded;
    if (player->grounded) {
        player->double_jump_spent = false;
        player->copter_ticks = 0;
    }
    if (bumps.landed && stride.dy > AUDIBLE_LANDING_SPEED) {
        jj2_sound(world, JJ2_SOUND_SHARED_LANDING_1, player->x, player->y);
    }
    return bumps;
}
