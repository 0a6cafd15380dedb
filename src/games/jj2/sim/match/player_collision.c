#include "games/jj2/sim/match/player_collision.h"

#include "games/jj2/sim/match/rivals.h"
#include "games/jj2/sim/player/body.h"
#include "games/jj2/sim/player/contacts.h"
#include "games/jj2/sim/player/modes.h"

enum {
    /* Players who begin a tick inside each other, as at a start, part at this speed. */
    EASING_SPEED = FIX(2),
    /* So that nobody comes to rest on a head without stacking. */
    LEAST_REBOUND = FIX(3),
    LOUD_BUMP_SPEED = FIX(3),
    /* A longer move in one tick is a warp or a return from death, and passes nobody. */
    LONGEST_STRIDE = FIX(64),
};

typedef enum { SIDEWAYS, UPRIGHT } Axis;

/* How two players lie along one axis. */
typedef struct {
    int32_t side;         /* 1 if the second is to the right of the first, or below; else -1. */
    Fix depth, old_depth; /* Of their overlap now, and as the tick began. */
} Overlap;

static bool takes_room(const Player *player)
{
    return is_free_to_throw(player) && !player->squeezed;
}

static int32_t head_pixels(const World *world)
{
    return world->rules->body.above + HEAD_PIXELS;
}

void jj2_player_collision_begin(const World *world, PlayerCollision *collision)
{
    for (int32_t i = 0; i < world->state->player_count; i++) {
        Player *player = &world->state->players[i];
        collision->start_x[i] = player->x;
        collision->start_y[i] = player->y;
        int32_t place = i;
        for (; world->assets->match_rules.stacking && place > 0 &&
               collision->order[place - 1]->y < player->y;
             place--) {
            collision->order[place] = collision->order[place - 1];
        }
        collision->order[place] = player;
    }
}

bool jj2_head_solid(const World *world, const Player *player, const Player *bearer, SolidBox *solid)
{
    Fix half_width = fix_from_int(world->rules->body.half_width);
    int32_t top = fix_floor(bearer->y) - head_pixels(world);
    *solid =
        (SolidBox){shifted(bearer->x, -half_width), shifted(bearer->x, half_width), top, top, true};
    return bearer != player && takes_room(bearer) && takes_room(player) &&
           player->mode != MODE_STOMP;
}

void jj2_ride_on_player(World *world, Player *player)
{
    if (player->standing_on == 0) {
        return;
    }
    Player *bearer = &world->state->players[player->standing_on - 1];
    SolidBox head;
    if (!jj2_head_solid(world, player, bearer, &head)) {
        return;
    }
    Fix seat_y = position_of_pixel(head.top - world->rules->body.below);
    Fix dx = bearer->x - player->bearer_x;
    if (int_abs(dx) > LONGEST_STRIDE || int_abs(seat_y - player->y) > LONGEST_STRIDE) {
        return;
    }
    jj2_body_ride(world, player, dx, seat_y - player->y);
    /* The ceiling that stops him stops his bearer too. */
    if (player->y > seat_y && bearer->ys < 0) {
        jj2_body_ride(world, bearer, 0, player->y - seat_y);
        bearer->ys = bearer->push = 0;
    }
}

/* Two who began apart keep their sides, however far a fast move has taken one into the other. */
static Overlap overlap_of(Fix size, Fix old_gap, Fix gap)
{
    bool began_apart = int_abs(old_gap) >= size;
    Fix deciding_gap = began_apart ? old_gap : gap;
    int32_t side = deciding_gap < 0 ? -1 : 1;
    return (Overlap){side, size - side * gap, size - int_abs(old_gap)};
}

static Fix *position_along(Player *player, Axis axis)
{
    return axis == SIDEWAYS ? &player->x : &player->y;
}

static bool is_anchored(const Player *player, Axis axis)
{
    return player->mode == MODE_HELD || player->mode == MODE_PADDLE ||
           (player->mode == MODE_VINE && axis == UPRIGHT);
}

/* Returns how far he went that way. */
static Fix shove(World *world, Player *player, Axis axis, int32_t direction, Fix distance)
{
    if (distance <= 0 || is_anchored(player, axis)) {
        return 0;
    }
    Fix from = *position_along(player, axis);
    Fix step = direction * distance;
    jj2_body_ride(world, player, axis == SIDEWAYS ? step : 0, axis == UPRIGHT ? step : 0);
    return direction * (*position_along(player, axis) - from);
}

/* Each gives half the way, and takes over whatever a wall denies the other. */
static void part(World *world, Player *first, Player *second, Axis axis, Fix distance)
{
    distance -= shove(world, second, axis, 1, distance / 2);
    distance -= shove(world, first, axis, -1, distance);
    shove(world, second, axis, 1, distance);
}

static void sound_bump(World *world, const Player *player, Fix closing_speed)
{
    if (closing_speed >= LOUD_BUMP_SPEED) {
        jj2_sound(world, JJ2_SOUND_SHARED_KNOCK_1, player->x, player->y);
    }
}

static void trade_sideways(World *world, Player *left, Player *right)
{
    Fix xs = left->xs;
    if (xs > right->xs) {
        sound_bump(world, left, xs - right->xs);
        left->xs = right->xs;
        right->xs = xs;
    }
}

static void set_vertical_speed(Player *player, Fix ys)
{
    if (!is_anchored(player, UPRIGHT)) {
        player->ys = ys;
        player->push = 0;
        player->rise_brake = BRAKE_BY_KEY;
        player->grounded &= ys >= 0;
    }
}

static void trade_upright(World *world, Player *upper, Player *lower)
{
    Fix ys = upper->ys;
    if (ys <= lower->ys) {
        return;
    }
    sound_bump(world, upper, ys - lower->ys);
    if (upper->mode == MODE_STOMP) {
        jj2_stomp_bounce(upper);
    } else if (lower->grounded || is_anchored(lower, UPRIGHT)) {
        /* What holds the lower one hands the speed straight back. */
        set_vertical_speed(upper, -int_max(ys, LEAST_REBOUND));
    } else {
        set_vertical_speed(upper, lower->ys);
    }
    if (!lower->grounded) {
        set_vertical_speed(lower, ys);
    }
}

static bool stands_on(const World *world, const Player *upper, const Player *lower)
{
    return upper->standing_on == player_index(world->state, lower) + 1;
}

static void bump(World *world, Player *a, Player *b, Fix old_dx, Fix old_dy)
{
    Shape body = world->rules->body;
    Overlap across = overlap_of(fix_from_int(2 * body.half_width), old_dx, b->x - a->x);
    Overlap down = overlap_of(fix_from_int(head_pixels(world) + body.below), old_dy, b->y - a->y);
    if (across.depth <= 0 || down.depth <= 0 || stands_on(world, a, b) || stands_on(world, b, a)) {
        return;
    }
    jj2_clash(world, a, b);
    if (!takes_room(a) || !takes_room(b)) {
        return;
    }
    Axis axis = across.depth <= down.depth ? SIDEWAYS : UPRIGHT;
    Overlap least = axis == SIDEWAYS ? across : down;
    bool began_inside = across.old_depth > 0 && down.old_depth > 0;
    Fix allowed = began_inside ? int_max(least.old_depth - EASING_SPEED, 0) : 0;
    Player *first = least.side > 0 ? a : b;
    Player *second = least.side > 0 ? b : a;
    part(world, first, second, axis, least.depth - allowed);
    if (axis == SIDEWAYS) {
        trade_sideways(world, first, second);
    } else {
        trade_upright(world, first, second);
    }
}

/* How far `b` was from `a` along an axis; as it is now, if either has leapt. */
static Fix old_gap(Fix a_then, Fix a_now, Fix b_then, Fix b_now)
{
    bool has_leapt =
        int_abs(a_now - a_then) > LONGEST_STRIDE || int_abs(b_now - b_then) > LONGEST_STRIDE;
    return has_leapt ? b_now - a_now : b_then - a_then;
}

static bool are_near(const Player *a, const Player *b)
{
    return int_abs(b->x - a->x) <= 2 * LONGEST_STRIDE && int_abs(b->y - a->y) <= 2 * LONGEST_STRIDE;
}

void jj2_bump_players(World *world, const PlayerCollision *collision)
{
    for (int32_t i = 0; i < world->state->player_count; i++) {
        for (int32_t j = i + 1; j < world->state->player_count; j++) {
            Player *a = &world->state->players[i];
            Player *b = &world->state->players[j];
            if (are_near(a, b) && takes_room(a) && takes_room(b)) {
                bump(world, a, b, old_gap(collision->start_x[i], a->x, collision->start_x[j], b->x),
                     old_gap(collision->start_y[i], a->y, collision->start_y[j], b->y));
            }
        }
    }
}
