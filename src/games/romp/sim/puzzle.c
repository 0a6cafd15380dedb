#include "games/romp/sim/puzzle.h"

#include "base/random.h"
#include "games/romp/sim/things.h"

#include <string.h>

/* A star is known by its level and its place, which outlast an edit of the level. Never 0. */
static uint32_t star_key(const RompAssets *assets, int32_t prop)
{
    uint32_t key = assets->key;
    for (int axis = 0; axis < 3; axis++) {
        key = random_mix(key + (uint32_t)vec_axis(assets->props[prop].placed->position, axis));
    }
    return key | 1;
}

static bool was_found(const RompCarry *carry, uint32_t key)
{
    for (size_t i = 0; i < COUNT_OF(carry->found_stars); i++) {
        if (carry->found_stars[i] == key) {
            return true;
        }
    }
    return false;
}

void romp_puzzle_start(World *world)
{
    const RompAssets *assets = world->assets;
    RompState *state = world->state;
    for (int32_t i = 0; assets->info->stars_per_piece > 0 && i < assets->prop_count; i++) {
        if (assets->props[i].placed->kind == PLACED_STAR &&
            was_found(&state->carry, star_key(assets, i))) {
            thing_of(world, i)->phase = THING_TAKEN;
            thing_of(world, i)->frames = FRAMES_PER_SECOND; /* It has finished vanishing. */
            state->stars_banked = ++state->stars;
        }
    }
    romp_puzzle_count(world);
}

void romp_puzzle_note_star(World *world, int32_t prop)
{
    RompCarry *carry = &world->state->carry;
    if (world->assets->info->stars_per_piece == 0) {
        return;
    }
    memmove(carry->found_stars + 1, carry->found_stars,
            sizeof carry->found_stars - sizeof *carry->found_stars);
    carry->found_stars[0] = star_key(world->assets, prop);
    timer_add(&carry->banked_stars, 1);
    timer_add(&world->state->stars_banked, 1);
    romp_puzzle_count(world);
}

void romp_puzzle_count(World *world)
{
    const RompAssets *assets = world->assets;
    RompState *state = world->state;
    if (assets->piece_count == 0) {
        return;
    }
    int32_t per_piece = assets->info->stars_per_piece;
    int32_t pieces = per_piece > 0 ? state->stars / per_piece : 0;
    for (const Prop *door = assets->props; door < assets->props + assets->prop_count; door++) {
        if (door->placed->gives > 0 && romp_world_has_won(state, door->level_key)) {
            pieces += door->placed->gives;
        }
    }
    state->pieces = int_min(pieces, assets->piece_count);
    if (state->pieces > state->carry.pieces_told) {
        romp_world_notice(world, NOTICE_PIECE, state->carry.pieces_told);
    }
    state->carry.pieces_told = state->pieces;
}

bool romp_prop_is_locked(const RompState *state, const Prop *prop, Vec user)
{
    const Placement *placed = prop->placed;
    if (placed->needs <= state->pieces) {
        return false;
    }
    if (placed->kind == PLACED_LEVEL_DOOR) {
        return !romp_world_has_won(state, prop->level_key);
    }
    return vec_dot(vec_sub(user, placed->position), romp_vec_facing(placed->heading)) >= 0;
}

TextRef romp_prop_remark(const RompAssets *assets, const Prop *prop, int32_t stage)
{
    TextRef text = prop->placed->card;
    for (int32_t i = 0; i < prop->placed->remark_count; i++) {
        const Remark *remark = &assets->level.remarks[prop->placed->first_remark + i];
        if (remark->from <= stage) {
            text = remark->text;
        }
    }
    return text;
}
