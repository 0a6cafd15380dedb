#include "games/jj2/sim/player/camera.h"

#include "games/jj2/sim/player/player.h"

enum {
    WALK_LEAD = FIX(32),  /* Inferred */
    DASH_LEAD = FIX(128), /* Inferred */
    LEAD_STEP = FIX(1),   /* Measured */
    STOMP_DROP = FIX(60), /* Measured */
    DROP_STEP = FIX(2),   /* Measured */

    /* The reforged style. */
    EASED_WALK_LEAD = FIX(80),
    EASED_DASH_LEAD = FIX(144),
    EASING_SHARE = REFORGED_SPEED(0.04),
    DEAD_ZONE = FIX(24),
};

void jj2_camera_reset(Player *player)
{
    player->camera = (Camera){.x = player->x, .y = player->y, .eased_y = player->y};
}

void jj2_camera_mark(Player *player)
{
    player->camera.x = player->x;
    player->camera.y = player->y;
}

static Fix close_in(Fix value, Fix target, Fix most)
{
    return value + int_clamp((target - value) / 2, -most, most);
}

/* Unlike a position, the view's centre may lie left of the level. */
static Fix offset_centre(Fix position, Fix offset)
{
    return offset < 0 ? position + offset : shifted(position, offset);
}

void jj2_camera_follow(Player *player)
{
    Camera *camera = &player->camera;
    int32_t heading = player->xs == 0 || player->mode == MODE_FROZEN ? 0 : steer_x(player);
    bool dashing = player->dash_ticks > 0;
    camera->lead = close_in(camera->lead, heading * (dashing ? DASH_LEAD : WALK_LEAD), LEAD_STEP);
    camera->drop = close_in(camera->drop, player->mode == MODE_STOMP ? STOMP_DROP : 0, DROP_STEP);
    camera->x = offset_centre(camera->x, camera->lead);
    camera->y = offset_centre(camera->y, camera->drop);

    camera->limit_ticks = (uint8_t)(player->limit_width == 0 ? 0
                                                             : int_min(camera->limit_ticks + 1,
                                                                       CAMERA_LIMIT_EASING_TICKS));
    camera->eased_lead = fix_lerp(
        camera->eased_lead, heading * (dashing ? EASED_DASH_LEAD : EASED_WALK_LEAD), EASING_SHARE);
    camera->eased_y =
        int_clamp(camera->eased_y, shifted(player->y, -DEAD_ZONE), shifted(player->y, DEAD_ZONE));
}

void jj2_camera_centre(const Player *player, CameraStyle style, Fix *x, Fix *y)
{
    const Camera *camera = &player->camera;
    *x = style == CAMERA_CLASSIC ? camera->x : player->x;
    *y = style == CAMERA_CLASSIC ? camera->y : player->y;
    if (style == CAMERA_REFORGED) {
        *x = offset_centre(player->x, camera->eased_lead);
        *y = camera->eased_y;
    }
}
