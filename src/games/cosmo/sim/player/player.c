#include "games/cosmo/sim/actors/actors.h"
#include "games/cosmo/sim/flow/screens.h"
#include "games/cosmo/sim/player/moves.h"

enum { ENTRY_MERCY_TICKS = 40 };

static const Size player_size = {PLAYER_WIDTH, PLAYER_HEIGHT};

void cosmo_reset_player(World *world, Spot at)
{
    Player *player = world->player;
    player->at = at;
    player->heading = player->facing = DIR_RIGHT;
    player->pose = POSE_STAND;
    player->falling = true;
    player->jump_latched = true;
    player->mercy = ENTRY_MERCY_TICKS;
}

static bool is_ice_slope(const World *world, Spot at)
{
    uint32_t wanted = ATTR_SLOPE | ATTR_SLIPPERY;
    return (attributes_at(world, at) & (wanted | ATTR_STOPS_DOWN)) == wanted;
}

static Way probe_down(World *world, Spot at)
{
    if (world->player->at.y == world->map->height - 1) {
        return WAY_FREE;
    }
    world->slides_right = is_ice_slope(world, at);
    world->slides_left = is_ice_slope(world, offset(at, PLAYER_WIDTH - 1, 0));
    Way way = cosmo_probe(world, DIR_DOWN, player_size, at);
    if (way != WAY_FREE) {
        world->player->streak = 0;
    }
    return way;
}

static Way probe_side(const World *world, Direction side, Spot at)
{
    Spot foot = side == DIR_LEFT ? at : offset(at, PLAYER_WIDTH - 1, 0);
    for (int up = 0; up < PLAYER_HEIGHT; up++) {
        if (cell_is(world, offset(foot, 0, -up), stopper_of(side))) {
            return WAY_BLOCKED;
        }
        if (up == 1 && cell_is(world, foot, ATTR_SLOPE)) {
            return WAY_SLOPE;
        }
    }
    return WAY_FREE;
}

Way cosmo_player_probe(World *world, Direction direction, Spot at)
{
    world->slides_left = world->slides_right = false;
    if (direction == DIR_UP) {
        bool at_map_top = world->player->at.y == 2 || world->player->at.y == 3;
        return at_map_top ? WAY_BLOCKED : cosmo_probe(world, DIR_UP, player_size, at);
    }
    if (direction == DIR_DOWN) {
        return probe_down(world, at);
    }
    return probe_side(world, direction, at);
}

bool cosmo_use_bomb_key(World *world, bool *latched)
{
    bool pressed = world->keys.bomb && !*latched;
    *latched = world->keys.bomb;
    if (!pressed) {
        return false;
    }
    const Player *player = world->player;
    Direction side = player->facing;
    bool has_room = !cell_is(world, hand_cell(player, side, 1), stopper_of(side)) &&
                    !cell_is(world, hand_cell(player, side, 2), stopper_of(side));
    uint8_t *bombs = &world->state->progress.bombs;
    if (*bombs > 0 && has_room) {
        --*bombs;
        cosmo_add_actor(world, ACTOR_LIT_BOMB, hand_cell(player, side, side == DIR_LEFT ? 2 : 1));
        cosmo_play(world, SOUND_BOMB);
    } else {
        cosmo_play(world, SOUND_NO_BOMB);
    }
    if (*bombs == 0) {
        cosmo_offer_tip(world, TIP_BOMBS);
    }
    return true;
}

static void run_dizziness(World *world)
{
    static const uint8_t poses[DIZZY_TICKS] = {POSE_SHAKE_2, POSE_SHAKE_3, POSE_SHAKE_2,
                                               POSE_SHAKE_1, POSE_SHAKE_2, POSE_SHAKE_3,
                                               POSE_SHAKE_2, POSE_SHAKE_1};
    Player *player = world->player;
    if (player->cling != DIR_NONE) {
        cancel_dizziness(player);
    }
    if (player->dizzy_pending && probe_floor(world) != WAY_FREE) {
        player->dizzy_pending = false;
        player->dizzy = DIZZY_TICKS;
        cosmo_play(world, SOUND_LAND);
    }
    if (player->dizzy > 0) {
        player->pose = poses[--player->dizzy];
        player->falling = false;
    }
}

void cosmo_move_player(World *world)
{
    const Player *player = world->player;
    if (player->riding) {
        cosmo_move_on_scooter(world);
    } else if (player->death == DEATH_NONE && !player->transit && player->dizzy == 0 &&
               !player->action_locked) {
        cosmo_move_on_foot(world);
    }
    run_dizziness(world);
}

void cosmo_carry_player(World *world, Spot left, int32_t width, Direction way)
{
    Player *player = world->player;
    if (player->death != DEATH_NONE || player->riding || player->at.y != wrap(left.y - 1)) {
        return;
    }
    /* Quirk: he lets go of a wall anywhere along the lift's row. */
    if (player->cling != DIR_NONE && probe_floor(world) != WAY_FREE) {
        player->cling = DIR_NONE;
    }
    if (has_foot_within(player, left.x, width)) {
        player->at = towards(player->at, way);
        cosmo_follow_lift(world, way);
    }
}
