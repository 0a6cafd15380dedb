#include "games/romp/view/view_camera.h"

#include "games/romp/sim/floater/floater.h"
#include "games/romp/sim/play.h"
#include "games/romp/sim/toddler/camera.h"

#include <math.h>

/* Focal lengths in picture heights: the original's 54 degrees across at 4:3, and 82. */
static const double FOLLOW_FOCAL = 315.0 / 240;
static const double FIRST_PERSON_FOCAL = 0.77;
/* The follow camera may touch a wall, which the near plane would then cut open. */
enum { EYE_AHEAD = 96, GAZE_LENGTH = 4096 };
/* How far his chest, which is this far above his hips, may be from the middle of the picture. */
enum { MOST_ASIDE = FULL_TURN * 18 / 360, CHEST_HEIGHT = 300 };

double romp_heading_sin(double heading)
{
    return (double)romp_look_sin((int32_t)(heading * LOOK_PER_HEADING)) / FIX_ONE;
}

double romp_heading_cos(double heading)
{
    return romp_heading_sin(heading + QUARTER_TURN);
}

ViewCamera romp_view_camera_looking(Point eye, Point look, double focal_pixels)
{
    Point ahead = point_unit(point_sub(look, eye));
    Point level = point_unit((Point){ahead.x, 0, ahead.z});
    Point right = {level.z, 0, -level.x};
    Point down = {-ahead.y * level.x, point_dot(ahead, level), -ahead.y * level.z};
    Point offset = {-point_dot(right, eye), -point_dot(down, eye), -point_dot(ahead, eye)};
    return (ViewCamera){eye, {{right, down, ahead}, offset}, focal_pixels, false};
}

typedef struct {
    Point eye, look;
} Aim;

/* The follow camera looks ahead of him, so when walls push it close he can be out of the picture.
 * This turns the picture just enough to keep him in, unless he is glancing away. */
static Aim keeping_in_view(Aim aim, const Player *player)
{
    double most = int_min(MOST_ASIDE + int_abs(player->camera.glance_angle), FULL_TURN / 2);
    Point gaze = point_sub(aim.look, aim.eye);
    Point to_him =
        point_unit(point_sub(point_of(vec_raised(player->position, CHEST_HEIGHT)), aim.eye));
    double along = point_dot(gaze, to_him);
    double length = point_length(gaze);
    if (along >= length * romp_heading_cos(most)) {
        return aim;
    }
    Point aside = point_unit(point_sub(gaze, point_scale(to_him, along)));
    Point turned = point_add(point_scale(to_him, length * romp_heading_cos(most)),
                             point_scale(aside, length * romp_heading_sin(most)));
    return (Aim){aim.eye, point_add(aim.eye, turned)};
}

static Aim aim_of(const RompAssets *assets, const Player *player)
{
    if (!uses_float_controller(assets)) {
        Vec gaze = romp_camera_gaze(&player->camera);
        Vec eye = player->camera.eye;
        Aim aim = {point_mix(point_of(eye), point_of(vec_add(eye, gaze)),
                             (double)EYE_AHEAD / (romp_vec_length(gaze) + EYE_AHEAD)),
                   point_of(vec_add(eye, gaze))};
        return keeping_in_view(aim, player);
    }
    const Floater *floater = &player->floater;
    Point eye = point_scale(point_of(vec_raised(romp_floater_eye(floater), -floater->eye_lag)),
                            1.0 / FINE_PER_LEVEL_UNIT);
    double yaw = (double)floater->yaw / LOOK_PER_HEADING;
    double pitch = (double)floater->pitch / LOOK_PER_HEADING;
    double level = GAZE_LENGTH * romp_heading_cos(pitch);
    return (Aim){eye,
                 {eye.x + level * romp_heading_sin(yaw),
                  eye.y + GAZE_LENGTH * romp_heading_sin(pitch),
                  eye.z + level * romp_heading_cos(yaw)}};
}

/* A Catmull-Rom curve from p[1] to p[2]. */
static Point curve_through(const Point p[4], double t)
{
    Point lower = point_mix(point_mix(p[0], p[1], t + 1), point_mix(p[1], p[2], t), (t + 1) / 2);
    Point upper = point_mix(point_mix(p[1], p[2], t), point_mix(p[2], p[3], t - 1), t / 2);
    return point_mix(lower, upper, t);
}

/* Passes through the level's shots and ends as `last`, easing in and out. */
static Aim sweep(const RompLevel *level, Aim last, double share)
{
    double along = share * share * (3 - 2 * share) * level->shot_count;
    int32_t leg = (int32_t)along;
    Point eyes[4];
    Point looks[4];
    for (int32_t i = 0; i < 4; i++) {
        int32_t shot = int_max(leg + i - 1, 0);
        eyes[i] = shot < level->shot_count ? point_of(level->shots[shot].eye) : last.eye;
        looks[i] = shot < level->shot_count ? point_of(level->shots[shot].look) : last.look;
    }
    return (Aim){curve_through(eyes, along - leg), curve_through(looks, along - leg)};
}

/* Each shot of the ending closes in slowly on what it looks at. */
static Aim ending(const RompLevel *level, double parts)
{
    int32_t index = int_min((int32_t)(parts / ENDING_SHOT_PARTS), level->ending_shot_count - 1);
    const Shot *shot = &level->ending_shots[index];
    double share = fmin(parts / ENDING_SHOT_PARTS - index, 1);
    return (Aim){point_mix(point_of(shot->eye), point_of(shot->look), share / 6),
                 point_of(shot->look)};
}

ViewCamera romp_view_camera_of_player(const RompAssets *assets, Instant when, uint8_t player,
                                      int32_t canvas_height)
{
    const Player *now = &when.current->players[player];
    const Player *before = &when.previous->players[player];
    bool floats = uses_float_controller(assets);
    bool was_cut = now->placed_frames < before->placed_frames || (!floats && now->camera.was_cut);
    Aim from = aim_of(assets, was_cut ? now : before);
    Aim to = aim_of(assets, now);
    Aim aim = {point_mix(from.eye, to.eye, when.share), point_mix(from.look, to.look, when.share)};
    bool sweeping = when.current->phase == PHASE_SWEEP && assets->level.shot_count > 0;
    bool is_ending = when.current->phase == PHASE_ENDING && assets->level.ending_shot_count > 0;
    double parts = when.current->phase_parts - (1 - when.share) * assets->rules.tick_parts;
    if (is_ending) {
        floats = false;
        aim = ending(&assets->level, fmax(parts, 0));
    } else if (sweeping) {
        aim = sweep(&assets->level, aim,
                    fmin(fmax(parts / (assets->level.shot_count * SHOT_PARTS), 0), 1));
    }
    ViewCamera view_camera = romp_view_camera_looking(
        aim.eye, aim.look, canvas_height * (floats ? FIRST_PERSON_FOCAL : FOLLOW_FOCAL));
    view_camera.first_person = floats;
    return view_camera;
}

bool romp_view_camera_project(const ViewCamera *view_camera, const Canvas *canvas, Point point,
                              int32_t *x, int32_t *y)
{
    Point view = transform_apply(&view_camera->to_view, point);
    if (view.z < 4 * RASTER_NEAR) {
        return false;
    }
    *x = canvas->width / 2 + (int32_t)(view.x * view_camera->focal_pixels / view.z);
    *y = canvas->height / 2 + (int32_t)(view.y * view_camera->focal_pixels / view.z);
    return true;
}
