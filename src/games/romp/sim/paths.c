#include "games/romp/sim/paths.h"

#include "games/romp/sim/movers.h"
#include "games/romp/sim/things.h"

enum { STROLL_REST_FRAMES = 45, GREETING_DISTANCE = 2 * CELL };
/* A runaway sets off when a player is this near, and waits for one who is left that far behind. */
enum { STARTLED_WITHIN = 5 * CELL, WAITS_BEYOND = 7 * CELL };
enum { TURNS_BACK_WITHIN = 3 * CELL, CAUGHT_WITHIN = 800, RUNAWAY_TURN = 320 };
/* After a catch it dashes off at twice its speed, and cannot be caught again meanwhile. */
enum { DASH_FRAMES = 40 };
/* It pauses for breath at the end of each stint, which gives a slow player his chance. */
enum { STINT_FRAMES = 210, BREATH_FRAMES = 24 };

static Vec stop_at(const World *world, const Placement *placed, int32_t stop)
{
    int32_t index = int_wrap(stop, placed->waypoint_count + 1);
    if (index == 0) {
        return placed->position;
    }
    return world->assets->level.waypoints[placed->first_waypoint + index - 1];
}

static void choose_next_stop(const Placement *placed, Thing *thing)
{
    thing->progress =
        int_wrap(thing->progress + (thing->target ? -1 : 1), placed->waypoint_count + 1);
}

static Vec step_towards(Vec from, Vec to, int32_t speed)
{
    Vec way = vec_sub(to, from);
    int32_t length = romp_vec_length(way);
    return length <= speed ? to : vec_add(from, vec_scale(way, speed, length));
}

/* From a place on the floor to the feet of the nearest player. */
static Vec gap_to_players(const World *world, Vec place)
{
    Vec least = VEC_ZERO;
    for (int32_t i = 0; i < world->state->player_count; i++) {
        Vec feet =
            vec_raised(world->state->players[i].position, -world->assets->player.rig->root_height);
        Vec gap = vec_sub(feet, place);
        if (i == 0 || vec_dot(gap, gap) < vec_dot(least, least)) {
            least = gap;
        }
    }
    return least;
}

Pose romp_path_stroll(World *world, int32_t prop)
{
    const Placement *placed = world->assets->props[prop].placed;
    Thing *thing = thing_of(world, prop);
    Vec gap = gap_to_players(world, thing->position);
    if (placed->card != 0 && romp_vec_length(gap) < GREETING_DISTANCE) {
        romp_character_move(world, prop, thing->position, gap);
        return POSE_IDLE;
    }
    if (vec_equal(thing->position, stop_at(world, placed, thing->progress))) {
        choose_next_stop(placed, thing);
        thing->frames = 0;
    }
    Vec stop = stop_at(world, placed, thing->progress);
    /* One that hurts is a guard, and does not dawdle. */
    bool rests = placed->value == 0 && thing->frames < STROLL_REST_FRAMES;
    Vec next = step_towards(thing->position, stop, rests ? 0 : int_max(placed->speed, 0));
    bool has_moved = romp_character_move(world, prop, next, vec_sub(stop, thing->position));
    return has_moved && !rests ? romp_character_gait(placed) : POSE_IDLE;
}

static void face(Thing *thing, Vec direction)
{
    int32_t gap =
        romp_angle_difference(romp_angle_bearing(direction.x, direction.z), thing->heading);
    thing->heading = angle_wrap(thing->heading + int_clamp(gap, -RUNAWAY_TURN, RUNAWAY_TURN));
}

static void be_caught(World *world, int32_t prop)
{
    Thing *thing = thing_of(world, prop);
    timer_add(&thing->count, 1);
    bool gives_up = thing->count >= world->assets->props[prop].placed->catches;
    thing_set_phase(thing, gives_up ? THING_PUT_AWAY : THING_MOVING);
    thing->busy_frames = DASH_FRAMES;
    romp_world_sound(world, SOUND_HONK);
    romp_world_notice(world, NOTICE_CAUGHT, prop);
}

/* Whether a player whom it can see stands within 45 degrees of its way. */
static bool is_headed_off(const World *world, const Thing *thing, Vec way, Vec gap)
{
    Vec eyes = vec_raised(thing->position, CELL / 2);
    Hit wall;
    return romp_vec_length(gap) < TURNS_BACK_WITHIN &&
           vec_dot(romp_vec_unit(way), romp_vec_unit(gap)) > UNIT * DIAGONAL &&
           !romp_grid_line(&world->assets->level, eyes, vec_add(eyes, gap), &wall);
}

/* It keeps to its path through whatever is there, so that nothing can pin it. */
static void run(const World *world, const Placement *placed, Thing *thing, Vec gap)
{
    if (vec_equal(thing->position, stop_at(world, placed, thing->progress))) {
        choose_next_stop(placed, thing);
    }
    Vec way = vec_sub(stop_at(world, placed, thing->progress), thing->position);
    if (thing->busy_frames == 0 && is_headed_off(world, thing, way, gap)) {
        thing->target = !thing->target;
        choose_next_stop(placed, thing);
    }
    Vec stop = stop_at(world, placed, thing->progress);
    face(thing, vec_sub(stop, thing->position));
    int32_t speed = int_max(placed->speed, 0) * (thing->busy_frames > 0 ? 2 : 1);
    thing->position = step_towards(thing->position, stop, speed);
}

Pose romp_path_run_away(World *world, int32_t prop)
{
    Thing *thing = thing_of(world, prop);
    Vec gap = gap_to_players(world, thing->position);
    int32_t distance = romp_vec_length(gap);
    timer_run_down(&thing->busy_frames, 1);
    bool is_dashing = thing->busy_frames > 0;
    if (thing->phase != THING_PUT_AWAY && !is_dashing && distance < CAUGHT_WITHIN) {
        be_caught(world, prop);
    } else if (thing->phase == THING_RESTING && distance < STARTLED_WITHIN) {
        thing_set_phase(thing, THING_MOVING);
        romp_world_sound_at(world, SOUND_HONK, CUE_NORMAL_PITCH * 5 / 4, CUE_FULL_VOLUME / 2);
    } else if (thing->phase == THING_MOVING && !is_dashing && distance > WAITS_BEYOND) {
        thing_set_phase(thing, THING_RESTING);
    }
    if (thing->phase != THING_MOVING) {
        face(thing, gap);
        /* While it waits it hops about, to tease and to be seen. */
        return thing->phase == THING_RESTING ? POSE_CHEER : POSE_IDLE;
    }
    if (thing->frames % STINT_FRAMES >= STINT_FRAMES - BREATH_FRAMES) {
        return POSE_IDLE;
    }
    run(world, world->assets->props[prop].placed, thing, gap);
    return POSE_RUN;
}
