/* The phases of a tick on foot, in the order in which they run. */
#include "games/cosmo/sim/player/moves.h"

enum { JUMP_STEPS = 8, DOUBLE_RISE_RECOIL = 14, BIG_BOUNCE_END_RECOIL = 10 };

static bool jump_is_live(const World *world)
{
    return world->keys.jump && !world->player->jump_latched;
}

/* Tells whether he slipped down the wall. */
static bool hold_wall(World *world)
{
    Player *player = world->player;
    if (player->cling == DIR_NONE) {
        return false;
    }
    uint8_t hand = attributes_at(world, hand_cell(player, player->cling, 1));
    if ((hand & ATTR_CLINGABLE) && !(hand & ATTR_SLIPPERY)) {
        return false;
    }
    if ((hand & ATTR_CLINGABLE) && probe_floor(world) == WAY_FREE) {
        player->at.y++;
        if (cell_is(world, hand_cell(player, player->cling, 1), ATTR_SLIPPERY | ATTR_CLINGABLE)) {
            return true;
        }
    }
    player->cling = DIR_NONE;
    return false;
}

/* Tells whether he crouches, which takes the place of moving. */
static bool crouch_with_bomb(World *world)
{
    Player *player = world->player;
    if (player->cling != DIR_NONE) {
        return false;
    }
    bool pressed = cosmo_use_bomb_key(world, &world->state->persistent.bomb_latched);
    if (!pressed || player->jump_count != 0 || player->falling || jump_is_live(world)) {
        return false;
    }
    if (world->keys.left || world->keys.right) {
        player->heading = player->facing = left_if(world->keys.left);
    }
    return true;
}

static void slide(World *world, Direction side)
{
    Player *player = world->player;
    bool is_loose = player->cling == DIR_NONE;
    if (is_loose) {
        player->at = towards(player->at, side);
    }
    if (probe_floor(world) == WAY_FREE && is_loose) {
        player->at.y++;
    }
    cosmo_follow_slide(world, side);
    player->cling = DIR_NONE;
}

static void slide_on_ice(World *world)
{
    probe_floor(world); /* It sets slides_left and slides_right. */
    if (world->slides_left && world->slides_right) {
        return;
    }
    if (world->slides_left) {
        slide(world, DIR_LEFT);
    }
    if (world->slides_right) {
        slide(world, DIR_RIGHT);
    }
}

/* Stops a jump or a fall, on the ground or on a wall. */
static void come_to_rest(World *world)
{
    Player *player = world->player;
    player->falling = false;
    player->jump_count = 0;
    player->fall_count = 0;
    player->jump_latched = world->keys.jump;
}

static void meet_wall(World *world, Direction side)
{
    Player *player = world->player;
    if (probe_floor(world) == WAY_FREE &&
        cell_is(world, hand_cell(player, side, 1), ATTR_CLINGABLE)) {
        player->cling = (uint8_t)side;
        cancel_recoil(player);
        come_to_rest(world);
        cosmo_play(world, SOUND_CLING);
    }
}

static void walk(World *world, Direction side)
{
    Player *player = world->player;
    Way floor = probe_floor(world);
    if (player->heading == side) {
        player->at = towards(player->at, side);
    }
    player->heading = player->facing = (uint8_t)side;

    bool off_map = past_map_edge(world, side);
    Way ahead = off_map ? WAY_BLOCKED : cosmo_player_probe(world, side, player->at);
    if (ahead == WAY_SLOPE) {
        player->at.y--;
        return;
    }
    if (ahead == WAY_BLOCKED) {
        /* Quirk: he is moved back a cell even if he only turned, and never stepped forward. */
        player->at = towards(player->at, dir_opposite(side));
        if (!off_map) {
            meet_wall(world, side);
        }
    }
    if (floor == WAY_SLOPE && probe_floor(world) == WAY_FREE) {
        player->at.y++;
        player->falling = false;
        /* Quirk: the two directions reset different counts. */
        if (side == DIR_LEFT) {
            player->jump_count = 0;
        } else {
            player->fall_count = 0;
        }
    }
}

static void rise_by_bounce(World *world)
{
    Player *player = world->player;
    player->recoil--;
    if (player->recoil < BIG_BOUNCE_END_RECOIL) {
        player->big_bounce = false;
    }
    if (player->recoil > 1) {
        player->at.y--;
    }
    if (player->recoil >= DOUBLE_RISE_RECOIL) {
        player->recoil--;
        if (head_is_free(world)) {
            player->at.y--;
        } else {
            player->big_bounce = false;
        }
    }
    if (player->recoil == 0) {
        player->recoiling = false;
        player->jump_count = 0;
        player->fall_count = 0;
        player->jump_latched = true;
    }
}

/* Whether a rise of two took his head past a ceiling one cell lower. */
static bool overshot_ceiling(World *world)
{
    return cosmo_player_probe(world, DIR_UP, offset(world->player->at, 0, 1)) != WAY_FREE;
}

static void rise_by_jump(World *world)
{
    Player *player = world->player;
    if (player->cling != DIR_NONE) {
        if (key_towards(&world->keys, player->cling)) {
            player->cling = DIR_NONE;
        } else if (key_towards(&world->keys, dir_opposite(player->cling))) {
            player->facing = dir_opposite(player->cling);
        }
    }
    if (player->cling == DIR_NONE && player->jump_count < JUMP_PEAK_COUNT) {
        shift(&player->at, 0, player->jump_count == 0 ? -2 : -1);
    }
    if (player->jump_count == 0 && overshot_ceiling(world)) {
        player->at.y++;
    }
    player->recoiling = false;
}

static void start_to_fall(World *world)
{
    Player *player = world->player;
    player->falling = true;
    player->fall_count = 0;
    player->jump_latched = player->jump_latched || world->keys.jump;
}

static void rise(World *world)
{
    Player *player = world->player;
    bool has_footing = player->cling != DIR_NONE || !player->falling;
    if (player->recoil == 0 && !(jump_is_live(world) && has_footing)) {
        return;
    }
    bool bounces = player->recoiling && player->recoil > 0;
    if (bounces) {
        rise_by_bounce(world);
    } else {
        rise_by_jump(world);
    }
    player->cling = DIR_NONE;
    if (!head_is_free(world)) {
        if (player->recoiling || player->jump_count > 0) {
            cosmo_play(world, SOUND_BUMP_HEAD);
        }
        cancel_recoil(player);
        player->big_bounce = false;
        shift(&player->at, 0, overshot_ceiling(world) ? 2 : 1);
        start_to_fall(world);
    } else if (!bounces && player->jump_count == 0) {
        cosmo_play(world, SOUND_JUMP);
    }
    if (!player->recoiling && ++player->jump_count >= JUMP_STEPS) {
        start_to_fall(world);
    }
}

/* Drops him one cell, or lands him. Tells whether he dropped. */
static bool drop_one_cell(World *world)
{
    Player *player = world->player;
    player->at.y++;
    if (cosmo_player_probe(world, DIR_DOWN, player->at) == WAY_FREE) {
        return true;
    }
    player->at.y--;
    if (player->fall_count != 0) {
        cosmo_play(world, SOUND_LAND);
    }
    come_to_rest(world);
    return false;
}

/* A standing player starts to fall, and lands, on every tick. */
static void fall(World *world)
{
    Player *player = world->player;
    if (player->cling != DIR_NONE) {
        return;
    }
    if (player->falling) {
        player->jump_latched = player->jump_latched || world->keys.jump;
    } else if (!jump_is_live(world)) {
        player->falling = true;
        player->fall_count = 0;
    }
    if (!player->falling || player->recoiling) {
        return;
    }
    drop_one_cell(world);
    if (player->fall_count >= FAST_FALL_COUNT && drop_one_cell(world)) {
        world->level_state->view.y++;
    }
    if (player->fall_count < MAX_FALL_COUNT) {
        player->fall_count++;
    }
    if (player->falling && player->fall_count == 1) {
        player->at.y--; /* A fall hangs for its first tick. */
    }
}

static void move_by_keys(World *world)
{
    Player *player = world->player;
    slide_on_ice(world);
    Direction side = side_asked(&world->keys);
    if (side != DIR_NONE && player->cling == DIR_NONE) {
        walk(world, side);
    }
    if (player->cling != DIR_NONE && !world->keys.jump) {
        player->jump_latched = false;
    }
    rise(world);
    fall(world);
}

void cosmo_move_on_foot(World *world)
{
    Player *player = world->player;
    const Keys *keys = &world->keys;
    world->state->persistent.stride = !world->state->persistent.stride;
    cosmo_advance_push(world);
    if (player->push.ticks_left > 0) {
        player->cling = DIR_NONE;
        return;
    }
    bool slipped = hold_wall(world);
    if (crouch_with_bomb(world)) {
        player->pose = POSE_CROUCH;
        player->idle_ticks = 0;
    } else {
        move_by_keys(world);
        if ((keys->up || keys->down) && !keys->left && !keys->right && !keys->jump &&
            !player->falling) {
            player->idle_ticks = 0;
            cosmo_look(world, slipped);
            return;
        }
        cosmo_choose_pose(world);
    }
    cosmo_follow_on_foot(world, slipped);
}
