/* film.h: the film, .j2v, decoded a frame at a time. Its sounds are listed in Data.j2d.
 *
 * Written from a description of the format, and never tried on a real file. Errors give the cause;
 * the caller adds the file's name.
 */
#pragma once

#include "base/inflater.h"
#include "games/jj2/formats/streams.h"
#include "games/jj2/formats/tileset.h"

typedef struct {
    uint32_t width, height;
    uint32_t frame_ms;
    uint32_t frame_count, frames_read;
    /* Of the frame last read. */
    uint32_t palette[JJ2_PALETTE_SIZE]; /* 0x00RRGGBB */
    uint8_t *indices;

    uint8_t *previous;
    Inflater *streams[JJ2_STREAM_COUNT];
    Arena arena;
} Jj2Film;

bool jj2_film_has_tag(Bytes file);

/* `file` need not outlive the call. On success the caller closes the film. */
bool jj2_film_open(Bytes file, Jj2Film *film, Error *error);
void jj2_film_close(Jj2Film *film);

/* Decodes the next of its `frame_count` frames. */
bool jj2_film_read_frame(Jj2Film *film, Error *error);
