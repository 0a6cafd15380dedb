/* sprite_index.h: where each frame of a sprite lies in its image file, and how large it is.
 *
 * The index borrows its file's bytes. Errors do not name the file.
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

enum { FRAME_MAX_CELLS = 40 };

typedef struct {
    Bytes words;
    uint16_t sprite_count;
} SpriteIndex;

typedef struct {
    uint8_t width, height; /* In cells. */
    uint32_t position;     /* Of its first masked tile in the image file, in bytes. */
} FrameRecord;

bool cosmo_index_read(Bytes file, SpriteIndex *index, Error *error);

/* Frame counts are not stored: a frame past a sprite's last belongs to the next sprite, and play
 * depends on that. Past the end of the file it is 0 x 0. */
FrameRecord cosmo_index_frame(const SpriteIndex *index, size_t sprite, size_t frame);

/* How many records lie between this sprite's first and the next sprite's. */
size_t cosmo_index_frame_count(const SpriteIndex *index, size_t sprite);
