/* free_camera.h: a view that flies about a level's map, instead of following a player. */
#pragma once

#include "runtime/frontend/stick.h"
#include "runtime/session/session.h"

/* Zeroed, it is off. */
typedef struct {
    bool is_on;
    int64_t x, y; /* On the map, in pixels times FIX_ONE. */
} FreeCamera;

/* From where the player is in `state`. It stays off in a game with no map. */
void free_camera_start(FreeCamera *camera, const Session *session, const void *state,
                       uint8_t player);
void free_camera_fly(FreeCamera *camera, const Session *session, Stick stick, bool hurries,
                     int64_t elapsed_ns);
void free_camera_aim(const FreeCamera *camera, DrawRequest *request);
