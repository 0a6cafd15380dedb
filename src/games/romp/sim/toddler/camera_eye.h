/* camera_eye.h: how the camera's eye moves in one frame. */
#pragma once

#include "games/romp/sim/nearby.h"

enum { CAMERA_NEAR_DISTANCE = 2048 };

/* What the camera has to go by. */
typedef struct {
    Camera *camera;
    Vec aim;
    Matrix to_world; /* From his frame. */
    Matrix last_view;
    int32_t follow_distance;
    bool moving;
    Nearby nearby;
} CameraContext;

void romp_camera_move_eye(CameraContext *context);
