/* lens.h: where a picture is taken from, between two states. */
#pragma once

#include "games/romp/view/gallery.h"
#include "games/romp/world/state.h"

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
} Lens;

/* Of a heading that need not be whole. */
double heading_sin(double heading);
double heading_cos(double heading);

Lens lens_looking(Point eye, Point look, double focal_pixels);
/* The opening sweep, the follow camera or the floater's own eyes. */
Lens lens_of_player(const Stage *stage, Instant when, uint8_t player, int32_t canvas_height);
/* False if the point is behind the eye. */
bool lens_project(const Lens *lens, const Canvas *canvas, Point point, int32_t *x, int32_t *y);
