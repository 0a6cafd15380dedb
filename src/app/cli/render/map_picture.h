/* map_picture.h: a level's flat map as a PNG file, with or without a player's path over it. */
#pragma once

#include "runtime/replay/run.h"

enum { MAP_PICTURE_MAX_SIDE = 32768 };

typedef struct {
    bool whole;     /* The whole level; otherwise what surrounds the path. */
    bool with_path; /* Of a playback, through the stay that holds the current tick. */
    uint8_t player;
    /* It is reduced by a whole number to fit these; if they are 0, to fit PNG_MAX_PIXELS. */
    int32_t max_width, max_height;
} MapPicture;

/* Sets `reduction` to the one that it used. */
bool map_picture_save(Run *run, const MapPicture *wanted, const char *path, int32_t *reduction,
                      Error *error);
