/* view_camera.h: where a picture is taken from, between two states. */
#pragma once

#include "games/romp/sim/state.h"
#include "games/romp/view/mesh_cache.h"

/* The instant that a picture shows. */
typedef struct {
    const RompState *previous, *current;
    double share; /* 0 is `previous` and 1 is `current`. */
} Instant;

typedef struct {
    Point eye;
    Transform to_view;
    double focal_pixels;
    bool first_person;
} ViewCamera;

/* Of a heading that need not be whole. */
double romp_heading_sin(double heading);
double romp_heading_cos(double heading);

ViewCamera romp_view_camera_looking(Point eye, Point look, double focal_pixels);
/* The opening sweep, the ending, the follow camera or the floater's own eyes. */
ViewCamera romp_view_camera_of_player(const RompAssets *assets, Instant when, uint8_t player,
                                      int32_t canvas_height);
/* False if the point is behind the eye. */
bool romp_view_camera_project(const ViewCamera *view_camera, const Canvas *canvas, Point point,
                              int32_t *x, int32_t *y);
