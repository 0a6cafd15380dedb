#include "games/romp/route/outlook.h"

#include "games/romp/sim/nearby.h"
#include "games/romp/sim/puzzle.h"

enum { NO_WAY = ERRAND_DISTANCE - 1 };
/* A kick must gain more than the walk after the ball loses. */
enum { BALL_WEIGHT = 4 };

static int32_t effort(Vec from, Vec to)
{
    return romp_vec_level_distance(from, to) + CLIMB_COST * int_max(from.y - to.y, 0);
}

static Vec threshold_of(Box doorway)
{
    return vec_at_height(romp_box_centre(doorway), doorway.high.y);
}

static bool share_a_room(const RompLevel *level, Box a, Box b)
{
    for (int32_t i = 0; i < level->zone_count; i++) {
        if (room_touches(&level->zones[i], a) && room_touches(&level->zones[i], b)) {
            return true;
        }
    }
    return false;
}

const Guide *romp_guide_make(const RompAssets *assets, Arena *arena)
{
    Guide *guide = ARENA_NEW(arena, Guide, 1);
    if (!guide) {
        return NULL;
    }
    guide->assets = assets;
    for (int32_t i = 0; i < assets->level.zone_count; i++) {
        if (assets->level.zones[i].kind == ZONE_DOORWAY) {
            guide->doorways[guide->doorway_count++] = assets->level.zones[i].box;
        }
    }
    int32_t count = guide->doorway_count;
    for (int32_t i = 0; i < count * count; i++) {
        Box from = guide->doorways[i / count];
        Box to = guide->doorways[i % count];
        guide->between[i / count][i % count] =
            share_a_room(&assets->level, from, to)
                ? int_min(effort(threshold_of(from), threshold_of(to)), NO_WAY)
                : NO_WAY;
    }
    /* Floyd and Warshall's shortest paths. */
    for (int32_t via = 0; via < count; via++) {
        for (int32_t i = 0; i < count * count; i++) {
            int32_t *known = &guide->between[i / count][i % count];
            *known =
                int_min(*known, guide->between[i / count][via] + guide->between[via][i % count]);
        }
    }
    return guide;
}

static void offer_straight(Outlook *outlook, int32_t distance, Vec target)
{
    if (distance < outlook->distance) {
        outlook->distance = distance;
        outlook->target = target;
    }
}

/* From one room to another, the way is by the doorways. From elsewhere it is straight. */
static void offer(const Guide *guide, Outlook *outlook, Vec from, Vec target)
{
    const RompAssets *assets = guide->assets;
    int32_t here = guide->doorway_count > 0 ? romp_zone_at(assets, ZONE_ROOM, from) : NONE;
    int32_t there = guide->doorway_count > 0 ? romp_zone_at(assets, ZONE_ROOM, target) : NONE;
    int32_t standing_in = here == NONE ? romp_zone_at(assets, ZONE_DOORWAY, from) : NONE;
    if (there == NONE || here == there || (here == NONE && standing_in == NONE)) {
        offer_straight(outlook, effort(from, target), target);
        return;
    }
    for (int32_t first = 0; first < guide->doorway_count; first++) {
        Box entry = guide->doorways[first];
        if (here == NONE ? !romp_box_holds(entry, from)
                         : !room_touches(&assets->level.zones[here], entry)) {
            continue;
        }
        for (int32_t last = 0; last < guide->doorway_count; last++) {
            if (room_touches(&assets->level.zones[there], guide->doorways[last])) {
                int32_t distance = effort(from, threshold_of(entry)) + guide->between[first][last] +
                                   effort(threshold_of(guide->doorways[last]), target);
                offer_straight(outlook, distance, here == NONE ? target : threshold_of(entry));
            }
        }
    }
}

static bool holds_a_golf_ball(const RompAssets *assets, const RompState *state, Box hole)
{
    for (const Prop *prop = assets->props; prop < assets->props + assets->prop_count; prop++) {
        if (placement_is_golf_ball(prop->placed) &&
            state->things[prop->thing].phase == THING_PUT_AWAY &&
            romp_box_holds(romp_box_grow(hole, CELL), romp_prop_position(state, prop))) {
            return true;
        }
    }
    return false;
}

/* With `is_golf`, a hole that has had its ball counts only if all have. */
static Outlook way_to_goal(const Guide *guide, const RompState *state, Vec from, bool is_golf)
{
    const RompLevel *level = &guide->assets->level;
    Outlook outlook = {0, from, NO_WAY};
    for (const Zone *zone = level->zones; zone < level->zones + level->zone_count; zone++) {
        if (zone->kind == ZONE_GOAL &&
            !(is_golf && holds_a_golf_ball(guide->assets, state, zone->box))) {
            offer(guide, &outlook, from, romp_box_centre(zone->box));
        }
    }
    return is_golf && outlook.distance == NO_WAY ? way_to_goal(guide, state, from, false) : outlook;
}

bool romp_door_is_worth_taking(const RompAssets *assets, const RompState *state, const Prop *prop)
{
    return prop->placed->kind == PLACED_LEVEL_DOOR &&
           !romp_prop_is_locked(state, prop, prop->placed->position) &&
           (assets->info->goal == GOAL_NONE ||
            (assets->info->goal == GOAL_LEVELS && !romp_world_has_won(state, prop->level_key)));
}

static Outlook look_for_stars(const Guide *guide, const RompState *state)
{
    const RompAssets *assets = guide->assets;
    Outlook outlook = {1, state->players[0].position, NO_WAY};
    for (const Prop *prop = assets->props; prop < assets->props + assets->prop_count; prop++) {
        if (prop->placed->kind == PLACED_STAR && state->things[prop->thing].phase != THING_TAKEN) {
            outlook.errands++;
            offer(guide, &outlook, state->players[0].position, prop->placed->position);
        }
    }
    return outlook;
}

/* When every door that is left is locked, stars must earn the pieces. */
static Outlook look_for_doors(const Guide *guide, const RompState *state)
{
    const RompAssets *assets = guide->assets;
    Outlook outlook = {1, state->players[0].position, NO_WAY};
    for (const Prop *prop = assets->props; prop < assets->props + assets->prop_count; prop++) {
        if (romp_door_is_worth_taking(assets, state, prop)) {
            offer(guide, &outlook, state->players[0].position, prop->placed->position);
        }
    }
    bool is_stuck = outlook.distance == NO_WAY && assets->info->stars_per_piece > 0;
    return is_stuck ? look_for_stars(guide, state) : outlook;
}

static Outlook look_for_runaways(const Guide *guide, const RompState *state)
{
    const RompAssets *assets = guide->assets;
    Outlook outlook = {1, state->players[0].position, NO_WAY};
    for (const Prop *prop = assets->props; prop < assets->props + assets->prop_count; prop++) {
        if (placement_runs_away(prop->placed) &&
            state->things[prop->thing].count < prop->placed->catches) {
            outlook.errands += (uint32_t)(prop->placed->catches - state->things[prop->thing].count);
            offer(guide, &outlook, state->players[0].position, romp_prop_position(state, prop));
        }
    }
    return outlook;
}

/* A toy is two errands: fetching it, and getting it to the goal. Golf balls are played in turn. */
static Outlook look_for_toys(const Guide *guide, const RompState *state)
{
    const RompAssets *assets = guide->assets;
    Vec here = state->players[0].position;
    Outlook outlook = {1, here, NO_WAY};
    const Thing *under_way = NULL;
    const Thing *ball = NULL;
    for (const Prop *prop = assets->props; prop < assets->props + assets->prop_count; prop++) {
        const Thing *toy = prop->placed->kind == PLACED_TOY ? &state->things[prop->thing] : NULL;
        if (!toy || toy->phase == THING_PUT_AWAY) {
            continue;
        }
        outlook.errands += 2;
        if (placement_is_golf_ball(prop->placed)) {
            ball = ball ? ball : toy;
        } else if (toy->phase != THING_RESTING) {
            under_way = toy;
        } else {
            offer(guide, &outlook, here, toy->position);
        }
    }
    if (ball) {
        int32_t to_hole = way_to_goal(guide, state, ball->position, true).distance;
        int32_t to_ball = ball->phase == THING_CARRIED ? 0 : effort(here, ball->position);
        return (Outlook){outlook.errands, ball->position,
                         int_min(BALL_WEIGHT * to_hole + to_ball, NO_WAY)};
    }
    if (under_way) {
        /* That toy has been fetched, and what counts now is how far it is from the goal. */
        uint32_t errands = outlook.errands - 1;
        outlook = way_to_goal(guide, state, under_way->position, false);
        outlook.errands = errands;
    }
    return outlook;
}

Outlook romp_look_out(const Guide *guide, const RompState *state)
{
    switch (guide->assets->info->goal) {
    case GOAL_STARS:
        return look_for_stars(guide, state);
    case GOAL_TOYS:
        return look_for_toys(guide, state);
    case GOAL_CATCH:
        return look_for_runaways(guide, state);
    case GOAL_REACH: {
        Outlook outlook = way_to_goal(guide, state, state->players[0].position, false);
        outlook.errands = 1;
        return outlook;
    }
    default:
        return look_for_doors(guide, state);
    }
}
