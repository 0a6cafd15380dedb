/* episode.h: the episode, .j2e: a title, a first level and menu pictures. Errors give the cause;
 * the caller adds the file's name.
 */
#pragma once

#include "games/jj2/formats/streams.h"

enum { JJ2_EPISODE_TITLE_BYTES = 128 };

typedef enum {
    JJ2_EPISODE_ILLUSTRATION,
    JJ2_EPISODE_LIT_TITLE,
    JJ2_EPISODE_DIM_TITLE, /* The size of the lit one. */
    JJ2_EPISODE_PICTURE_COUNT,
} Jj2EpisodePicture;

typedef struct {
    uint32_t width, height; /* May be 0. */
    const uint8_t *indices; /* In the menu palette. */
} Jj2Picture;

typedef struct {
    uint32_t position; /* In the menu, from 1. */
    bool needs_full_game;
    /* Windows-1252, and untrusted. The title has text codes. */
    char title[JJ2_EPISODE_TITLE_BYTES + 1];
    char first_level[JJ2_NAME_BYTES + 1];
    Jj2Picture pictures[JJ2_EPISODE_PICTURE_COUNT];
} Jj2Episode;

/* The pictures live in `arena`. With a NULL arena they are not unpacked, and have only sizes. */
bool jj2_episode_read(Bytes file, Arena *arena, Jj2Episode *episode, Error *error);
bool jj2_episode_write(const Jj2Episode *episode, Writer *out, Error *error);
