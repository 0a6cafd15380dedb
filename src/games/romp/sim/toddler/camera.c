#include "games/romp/sim/toddler/camera.h"

#include "games/romp/sim/toddler/camera_eye.h"

enum { AIM_HEIGHT = 768, LEAST_DISTANCE = 1024, SLACK_DISTANCE = 704, HEIGHT_RANGE = 1512 };
enum { LEAD_PER_SPEED = 150, LEAD_PUSH = 9, LEAD_DRAG_DIVISOR = 32, LEAD_FULL_DISTANCE = 5192 };
enum { LOOK_SLACK = 512, LOOK_CHASE_SPEED = 298, GLANCE_ANGLE = 341 };
/* How far a pushed eye is kept from what it would have gone through. */
enum { WALL_MARGIN = 96 };

Vec romp_camera_gaze(const Camera *camera)
{
    Vec gaze = vec_sub(camera->look, camera->eye);
    if (camera->glance == GLANCE_UP) {
        int32_t length = romp_vec_length(vec_level(gaze));
        Vec tilted = romp_vec_turn((Vec){gaze.y, 0, length}, -camera->glance_angle);
        return vec_at_height(vec_scale(gaze, tilted.z, int_max(length, 1)), tilted.x);
    }
    return romp_vec_turn(gaze, camera->glance == GLANCE_LEFT ? -camera->glance_angle
                                                             : camera->glance_angle);
}

/* Its rows are right, down and ahead. */
static Matrix camera_view(const Camera *camera)
{
    Vec f = romp_vec_unit(romp_camera_gaze(camera));
    Vec down = {-(f.x * f.y / UNIT), (f.x * f.x + f.z * f.z) / UNIT, -(f.y * f.z / UNIT)};
    return romp_matrix_square_up((Matrix){{{f.z, 0, -f.x}, down, f}});
}

int32_t romp_camera_heading(const Camera *camera)
{
    Matrix view = camera_view(camera);
    return romp_angle_bearing(-view.rows[0].z, view.rows[2].z);
}

static void frame_player(CameraContext *f, const World *world, Player *player)
{
    f->camera = &player->camera;
    f->aim = vec_raised(player->position, AIM_HEIGHT);
    GridSpot spot = romp_grid_query(&world->assets->level, player->position);
    if (spot.span) {
        f->aim.y = int_max(f->aim.y, int_min(spot.ceiling + WALL_MARGIN, player->position.y));
    }
    f->to_world = romp_matrix_body_to_world(player->heading);
    f->follow_distance = world->assets->info->camera_distance;
    romp_nearby_gather(&f->nearby, world->assets, world->state, f->aim, 2 * f->follow_distance,
                       FILTER_CAMERA_BLOCKERS, NONE);
}

typedef struct {
    int8_t right, back; /* In eighths of the follow distance. */
} Post;

static Vec post_place(const CameraContext *f, Post post)
{
    Vec from_eye = {-post.right * f->follow_distance / 8, f->camera->height,
                    post.back * f->follow_distance / 8};
    return vec_sub(f->aim, romp_matrix_apply(&f->to_world, from_eye));
}

/* Tries places around the player, and gives the first from which he can be seen. With `near`, it
 * gives the one nearest to that instead. */
static Vec clear_place(const CameraContext *f, const Vec *near)
{
    static const Post posts[] = {{0, 8},  {0, 4}, {0, -8}, {-8, 0}, {8, 0},   {0, -4},
                                 {-4, 0}, {4, 0}, {-3, 3}, {3, 3},  {-3, -3}, {3, -3}};
    Vec best = f->aim;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < COUNT_OF(posts); i++) {
        Vec place = post_place(f, posts[i]);
        int32_t cost = near ? romp_vec_length(vec_sub(place, *near)) : (int32_t)i;
        Hit hit = {.last_open = f->aim};
        if (cost < least && !romp_nearby_line(&f->nearby, f->aim, place, &hit)) {
            best = place;
            least = cost;
        } else if (i == 0) {
            best = hit.last_open;
        }
    }
    return best;
}

void romp_camera_reset(const World *world, Player *player)
{
    CameraContext f;
    frame_player(&f, world, player);
    player->camera = (Camera){.eye = clear_place(&f, NULL),
                              .look = f.aim,
                              .height = player->camera.height,
                              .at_rest = true,
                              .was_cut = true,
                              .orbit = ORBIT_DONE};
}

static Glance glance_asked(uint32_t pressed)
{
    if (pressed & BUTTON_GLANCE_LEFT) {
        return GLANCE_LEFT;
    }
    if (pressed & BUTTON_GLANCE_RIGHT) {
        return GLANCE_RIGHT;
    }
    return pressed & BUTTON_GLANCE_UP ? GLANCE_UP : GLANCE_NONE;
}

static void step_glance(Camera *camera, uint32_t pressed)
{
    if (camera->glance == GLANCE_NONE) {
        camera->glance = (int32_t)glance_asked(pressed);
    }
    if (camera->glance == GLANCE_NONE) {
        return;
    }
    int32_t turn = (romp_angle_sin(camera->glance_angle * HALF_TURN / GLANCE_ANGLE) / 16 + 128) *
                   TIMER_STEP / UNIT;
    camera->glance_angle = int_approach(
        camera->glance_angle, camera->glance_returning ? 0 : GLANCE_ANGLE, int_max(turn, 1));
    if (camera->glance_angle == 0) {
        camera->glance = GLANCE_NONE;
    }
    camera->glance_returning = camera->glance_angle != 0 &&
                               (camera->glance_returning || camera->glance_angle == GLANCE_ANGLE);
}

static void step_lead(Camera *camera, int32_t target)
{
    if (camera->lead == target) {
        return;
    }
    bool rising = camera->lead < target;
    Vec velocity = {camera->lead_velocity, 0, 0};
    Vec push = {(rising ? LEAD_PUSH : -LEAD_PUSH) - velocity.x / LEAD_DRAG_DIVISOR, 0, 0};
    camera->lead += romp_vec_advance(&velocity, push, FRAME_TIME).x;
    camera->lead = int_clamp(camera->lead, 0, rising ? target : 16 * CELL);
    camera->lead_velocity = camera->lead == 0 && target == 0 ? 0 : velocity.x;
}

static void step_look(const CameraContext *f, int32_t speed)
{
    Camera *camera = f->camera;
    step_lead(camera, speed * LEAD_PER_SPEED);
    int64_t lead =
        (int64_t)camera->lead * romp_vec_level_distance(camera->eye, f->aim) / LEAD_FULL_DISTANCE;
    Vec place = vec_add(f->aim, romp_matrix_apply(&f->to_world, (Vec){0, 0, (int32_t)lead}));
    camera->look = vec_add(camera->look, vec_scale(vec_level(vec_sub(place, camera->look)), 1, 4));

    camera->chasing_height =
        camera->chasing_height || int_abs(f->aim.y - camera->look.y) > LOOK_SLACK;
    if (camera->chasing_height) {
        int32_t chase = int_abs(
            int_shift_down(int_sign(f->aim.y - camera->look.y) * LOOK_CHASE_SPEED * FRAME_TIME, 6));
        int32_t y = int_approach(camera->look.y, f->aim.y, chase);
        camera->look.y = int_clamp(y, f->aim.y - LOOK_SLACK, f->aim.y + LOOK_SLACK);
        camera->chasing_height = camera->look.y != f->aim.y;
    }
    camera->look = world_confine(camera->look);
}

static void confine_eye(const CameraContext *f, Vec before)
{
    Camera *camera = f->camera;
    const RompLevel *level = &f->nearby.assets->level;
    Vec offset = vec_level(vec_sub(camera->eye, f->aim));
    int32_t distance = romp_vec_length(offset);
    int32_t allowed = int_clamp(distance, LEAST_DISTANCE, f->follow_distance + SLACK_DISTANCE);
    if (allowed != distance) {
        camera->eye =
            vec_at_height(vec_add(f->aim, romp_vec_resize(offset, allowed)), camera->eye.y);
    }
    int32_t usual_y = camera->look.y - camera->height;
    camera->eye.y = int_clamp(camera->eye.y, usual_y - HEIGHT_RANGE, usual_y + HEIGHT_RANGE);

    /* Unlike the original's, our eye slides along a wall that it is pushed into, which spares a cut
     * to another place. */
    Hit hit;
    for (int i = 0; i < 2 && romp_grid_line(level, before, camera->eye, &hit); i++) {
        Vec beyond = romp_vec_along_surface(vec_sub(camera->eye, hit.last_open), hit.normal);
        camera->eye = vec_add(hit.last_open, vec_add(beyond, vec_scale(hit.normal, 2, UNIT)));
        camera->velocity = romp_vec_along_surface(camera->velocity, hit.normal);
    }
    bool left_behind =
        romp_vec_level_distance(camera->eye, f->aim) > f->follow_distance + 2 * SLACK_DISTANCE;
    if (left_behind || romp_grid_query(level, camera->eye).answer != GRID_OPEN) {
        camera->eye = clear_place(f, &before);
        camera->velocity = VEC_ZERO;
        camera->was_cut = true;
    }
}

void romp_camera_step(const World *world, Player *player, uint32_t pressed, bool moving)
{
    Camera *camera = &player->camera;
    if (pressed & BUTTON_CAMERA_BEHIND) {
        romp_camera_reset(world, player);
        return;
    }
    CameraContext f;
    frame_player(&f, world, player);
    f.last_view = camera_view(camera);
    f.moving = moving;
    Vec before = camera->eye;
    camera->was_cut = false;
    step_glance(camera, pressed);
    romp_camera_move_eye(&f);
    step_look(&f, player->toddler.speed);
    confine_eye(&f, before);
}
