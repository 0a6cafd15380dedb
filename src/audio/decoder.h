/* decoder.h: the libraries that decode recorded music, behind one interface. */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

enum { DECODED_MAX_FRAMES = 1024 };

typedef struct {
    float frames[DECODED_MAX_FRAMES][2]; /* Left and right, from -1 to 1. One channel fills both. */
    size_t frame_count;
    int channels; /* How many the file has. */
    long rate_hz;
} DecodedBlock;

typedef struct {
    /* Returns a stream that borrows `file`, or NULL. */
    void *(*open)(Bytes file);
    /* Gives at least one frame; or false, at the end or at damage. */
    bool (*decode)(void *stream, DecodedBlock *block);
    void (*close)(void *stream);
} Decoder;

extern const Decoder decoder_mp3, decoder_vorbis;
