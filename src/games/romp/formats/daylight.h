/* daylight.h: how much light reaches a point of a level, for baking into its vertices. */
#pragma once

#include "games/romp/formats/points.h"

enum {
    FACET_GLOWS = 1 << 0,      /* It is not lit, and casts no shadow. */
    FACET_ADMITS_SUN = 1 << 1, /* As a room's walls must, or there would be none indoors. */
    FACET_IS_COATING = 1 << 2, /* It lies over another only to be seen, and is never ground. */
    FACET_IS_UNSEEN = 1 << 3,  /* It gives shape to ground or a box, but is not drawn. */
};

typedef struct {
    Point position, normal;
    double u, v; /* In texels. */
    Colour colour;
} Corner;

/* A triangle before it is lit. Its front is the side from which the corners run clockwise. */
typedef struct {
    Corner corners[3];
    int32_t material, flags;
    double own_light; /* The share of its colour, from 0 to 1, that shows even in the dark. */
} Facet;

/* Colours of light count 255 to full strength. */
typedef struct {
    Point to_sun;
    Colour sun, sky, bounce;
    double detail; /* The shortest edge worth splitting to follow a shadow. */
} Lighting;

extern const Lighting romp_lighting_usual;

/* The facets as a grid of cubes, through which rays are cheap to follow. Zeroed, it casts no
 * shadows. Its owner calls romp_occluders_free. */
typedef struct {
    uint8_t *cubes;
    Point corner;
    double cube_size;
    int32_t counts[3];
} Occluders;

/* Only what lies over `area` counts. False when out of memory. */
bool romp_occluders_build(Occluders *occluders, const Facet *facets, size_t count, Box area);
void romp_occluders_free(Occluders *occluders);

/* Red, green and blue, where 1 leaves a colour as it is. */
Point romp_daylight_at(const Lighting *lighting, const Occluders *occluders, Point position,
                       Point normal);
