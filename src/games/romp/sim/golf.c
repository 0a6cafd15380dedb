#include "games/romp/sim/golf.h"

#include "base/trig.h"
#include "games/romp/sim/animator.h"
#include "games/romp/sim/players.h"
#include "games/romp/sim/things.h"
#include "games/romp/sim/toddler/pad.h"
#include "games/romp/sim/toys.h"

enum { METER_RISE_FRAMES = 54, SWING_FRAMES = 7, STANCE_ASIDE = 560, STANCE_BACK = 180 };
enum { VIEW_BACK = 4500, VIEW_HEIGHT = 2500, VIEW_AHEAD = 3000 };
/* The aim turns slowly at first, so that a tap is a fine adjustment. */
enum { AIM_TURN_LEAST = 6, AIM_TURN_MOST = 48, AIM_TURN_GROWTH = 2 };
/* A ball's velocity counts sixteenths of a unit a frame, and these change it in each frame. */
enum { VELOCITY_SCALE = 16, FRICTION = 48, SLOPE_PULL = 260, BALL_GRAVITY = 320 };
/* A faster ball runs over the hole. It would have gone about four cells further. */
enum { DROPS_IN_UNDER = 2500, BALL_FASTEST = 8000, ROLL_MOST_FRAMES = 15 * FRAMES_PER_SECOND };

const Thing *romp_golf_aimed_ball(const RompAssets *assets, const RompState *state,
                                  const Player *player)
{
    const Prop *toy = player->carrying == NONE ? NULL : &assets->props[player->carrying];
    return toy && placement_is_golf_ball(toy->placed) ? &state->things[toy->thing] : NULL;
}

int32_t romp_golf_strength(const Thing *ball)
{
    if (ball->busy_frames > 0) {
        return int_clamp(ball->target, KICK_LEAST, KICK_MOST);
    }
    int32_t rise =
        METER_RISE_FRAMES - int_abs(ball->frames % (2 * METER_RISE_FRAMES) - METER_RISE_FRAMES);
    /* It goes by the square, which leaves more time for choosing a short kick. */
    return KICK_LEAST +
           (KICK_MOST - KICK_LEAST) * rise * rise / (METER_RISE_FRAMES * METER_RISE_FRAMES);
}

/* Stands him beside the ball, where he does not hide it; or, with no room there, where he is. */
static void take_stance(World *world, Player *player)
{
    const Thing *ball = thing_of(world, player->carrying);
    Vec floor =
        vec_raised(ball->position, -world->assets->props[player->carrying].model.bounds.high.y);
    Vec feet = vec_raised(player->position, -world->assets->player.rig->root_height);
    for (int32_t side = 1; side >= -1; side -= 2) {
        Vec aside = romp_vec_turn((Vec){side * STANCE_ASIDE, 0, -STANCE_BACK}, ball->heading);
        romp_find_footing(world, floor, aside, &feet);
    }
    romp_player_place(world, player, feet, ball->heading);
}

/* Eases a camera from where it was to above and behind the ball, looking along the aim. */
static void look_along_aim(const World *world, const Thing *ball, const Camera *was, Camera *camera)
{
    Vec eye =
        vec_add(ball->position, romp_vec_turn((Vec){0, -VIEW_HEIGHT, -VIEW_BACK}, ball->heading));
    Vec look = vec_add(ball->position, romp_vec_turn((Vec){0, 0, VIEW_AHEAD}, ball->heading));
    Hit wall;
    if (romp_grid_line(&world->assets->level, vec_raised(ball->position, CELL / 2), eye, &wall)) {
        eye = wall.last_open;
    }
    camera->eye = vec_add(was->eye, vec_scale(vec_sub(eye, was->eye), 1, 3));
    camera->look = vec_add(was->look, vec_scale(vec_sub(look, was->look), 1, 3));
    camera->was_cut = false;
}

static void kick(World *world, Player *player, Thing *ball, int32_t distance)
{
    /* Friction stops it in speed * speed / (2 * friction). */
    int32_t speed = (int32_t)trig_sqrt((uint64_t)distance * 2 * FRICTION * VELOCITY_SCALE);
    ball->velocity = romp_vec_turn((Vec){0, 0, speed}, ball->heading);
    ball->kicked_from = ball->position;
    ball->progress = 0;
    timer_add(&ball->count, 1);
    thing_set_phase(ball, THING_MOVING);
    player->carrying = NONE;
    romp_world_sound(world, SOUND_KICK);
}

static int32_t turn_asked(Thing *ball, int32_t push)
{
    ball->progress = push == 0 ? 0 : int_clamp(ball->progress + 1, 0, AIM_TURN_MOST);
    return push * int_min(AIM_TURN_LEAST + AIM_TURN_GROWTH * ball->progress, AIM_TURN_MOST) / UNIT;
}

void romp_golf_aim(World *world, Player *player, WarrenInput input, bool new_frame)
{
    Thing *ball = thing_of(world, player->carrying);
    Pad pad = romp_pad_read(input, player->buttons);
    if (new_frame && !uses_float_controller(world->assets)) {
        romp_animator_step(&player->animator, &world->assets->player);
    }
    int32_t strength = romp_golf_strength(ball);
    if (ball->busy_frames > 0) {
        timer_run_down(&ball->busy_frames, new_frame ? 1 : 0);
        if (ball->busy_frames == 0) {
            kick(world, player, ball, strength);
        }
        return;
    }
    /* In first person he aims as he turns, too. */
    int32_t look =
        uses_float_controller(world->assets) ? input.look_x * UNIT / WARREN_STICK_MAX : 0;
    int32_t turn = new_frame ? turn_asked(ball, pad.x != 0 ? pad.x : look) : 0;
    ball->heading = angle_wrap(ball->heading + turn + input.mouse_x / 2);
    Camera was = player->camera;
    take_stance(world, player);
    if (!uses_float_controller(world->assets)) {
        look_along_aim(world, ball, &was, &player->camera);
    }
    romp_animator_keep(&player->animator, POSE_IDLE);
    if (pad.pressed & BUTTON_USE) {
        ball->target = strength;
        ball->busy_frames = SWING_FRAMES;
        romp_animator_request(&player->animator, POSE_KICK);
    } else if (pad.pressed & (BUTTON_JUMP | BUTTON_GRAB)) {
        thing_set_phase(ball, THING_RESTING);
        player->carrying = NONE;
    }
}

static void stop_ball(Thing *ball, ThingPhase phase)
{
    ball->velocity = VEC_ZERO;
    thing_set_phase(ball, phase);
}

static void drop_in(World *world, Thing *ball, const Zone *hole, int32_t radius)
{
    ball->position = vec_at_height(romp_box_centre(hole->box), ball->position.y + radius);
    stop_ball(ball, THING_PUT_AWAY);
    romp_world_sound(world, SOUND_CHIME);
    romp_world_notice(world, NOTICE_HOLED, ball->count);
}

bool romp_golf_advance(const Nearby *nearby, int32_t radius, Vec *centre, Vec move, Hit *hit)
{
    Vec before = *centre;
    if (!romp_toy_move(nearby, radius, centre, move, hit)) {
        return false;
    }
    if (!normal_is_floor(hit->normal)) {
        return true;
    }
    *centre = vec_raised(vec_add(before, move), int_min(romp_vec_length(move), radius));
    return false;
}

/* Moves its centre along the ground by a frame, or bounces it off a wall. */
static void move_level(World *world, const Prop *toy, Thing *ball, const Nearby *nearby,
                       Vec *centre)
{
    Vec level = vec_level(ball->velocity);
    Vec move = vec_scale(level, 1, VELOCITY_SCALE);
    Vec before = *centre;
    Hit hit;
    if (romp_golf_advance(nearby, romp_toy_radius(toy), centre, move, &hit)) {
        int32_t speed = romp_vec_length(level);
        Vec away = romp_vec_reflect(level, romp_vec_unit(vec_level(hit.normal)));
        ball->velocity =
            vec_at_height(vec_scale(away, toy->placed->bounce, UNIT), ball->velocity.y);
        romp_world_sound_at(world, SOUND_BOUNCE, CUE_NORMAL_PITCH, speed / 12);
    }
    ball->progress =
        int_wrap(ball->progress + romp_vec_level_distance(before, *centre), WORLD_REACH);
    if (!vec_is_zero(move)) {
        ball->heading = ball->last_heading = romp_angle_bearing(move.x, move.z);
    }
}

/* Applies the slope and friction. False once they hold it still. */
static bool rub_along(const RompAssets *assets, Thing *ball, Vec centre, Floor floor)
{
    GridSpot spot = romp_grid_query(&assets->level, centre);
    Vec downhill = floor.prop == NONE && spot.span ? vec_level(spot.span->floor.normal) : VEC_ZERO;
    Vec pull = vec_scale(downhill, SLOPE_PULL, UNIT);
    Vec velocity = vec_add(vec_level(ball->velocity), pull);
    int32_t speed = romp_vec_length(velocity);
    ball->velocity =
        vec_scale(velocity, int_clamp(speed - FRICTION, 0, BALL_FASTEST), int_max(speed, 1));
    return speed > FRICTION || romp_vec_length(pull) > FRICTION;
}

void romp_golf_roll(World *world, int32_t prop)
{
    const RompAssets *assets = world->assets;
    const Prop *toy = &assets->props[prop];
    Thing *ball = thing_of(world, prop);
    int32_t radius = romp_toy_radius(toy);
    Vec offset = {0, romp_box_centre(toy->model.bounds).y, 0};
    Vec centre = vec_add(ball->position, offset);
    if (romp_toy_is_lost(assets, centre) || ball->frames > ROLL_MOST_FRAMES) {
        ball->position = ball->last_position = ball->kicked_from;
        stop_ball(ball, THING_RESTING);
        romp_world_sound(world, SOUND_SPLASH);
        return;
    }
    Nearby nearby;
    romp_nearby_gather(&nearby, assets, world->state, centre, CELL + 2 * radius, FILTER_SOLIDS,
                       prop);
    move_level(world, toy, ball, &nearby, &centre);
    Floor floor = romp_nearby_floor(&nearby, centre);
    int32_t fall = ball->velocity.y / VELOCITY_SCALE;
    bool is_on_floor = floor.found && floor.y - centre.y <= 2 * radius + fall;
    centre.y = is_on_floor ? floor.y - radius : centre.y + fall;
    ball->position = world_confine(vec_sub(centre, offset));
    int32_t hole = assets->info->goal == GOAL_TOYS ? romp_zone_at(assets, ZONE_GOAL, centre) : NONE;
    if (!is_on_floor) {
        ball->velocity.y = int_min(ball->velocity.y + BALL_GRAVITY, BALL_FASTEST);
    } else if (hole != NONE && romp_vec_length(vec_level(ball->velocity)) < DROPS_IN_UNDER) {
        drop_in(world, ball, &assets->level.zones[hole], radius);
    } else if (!rub_along(assets, ball, centre, floor) && !romp_toy_is_lost(assets, centre)) {
        stop_ball(ball, THING_RESTING);
    }
}
