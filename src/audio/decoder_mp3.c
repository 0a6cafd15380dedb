/* decoder_mp3.c: MP3, through libmpg123. */
#include "audio/decoder.h"
#include "base/reader.h"

#include <mpg123.h>
#include <stdlib.h>

/* The library copies what it is fed. */
enum { FEED_BYTES = 16384 };

typedef struct {
    mpg123_handle *handle;
    Reader in;
} Mp3;

static void close_mp3(void *stream)
{
    Mp3 *self = stream;
    mpg123_delete(self->handle);
    free(self);
}

static void *open_mp3(Bytes file)
{
    Mp3 *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    *self = (Mp3){mpg123_new(NULL, NULL), reader_open(file)};
    long flags = MPG123_QUIET | MPG123_SKIP_ID3V2;
    bool opened =
        self->handle && mpg123_param(self->handle, MPG123_ADD_FLAGS, flags, 0) == MPG123_OK &&
        mpg123_format_none(self->handle) == MPG123_OK &&
        mpg123_format2(self->handle, 0, MPG123_STEREO, MPG123_ENC_FLOAT_32) == MPG123_OK &&
        mpg123_open_feed(self->handle) == MPG123_OK;
    if (!opened) {
        close_mp3(self);
        return NULL;
    }
    return self;
}

static bool feed(Mp3 *self)
{
    size_t left = reader_remaining(&self->in);
    Bytes piece = reader_bytes(&self->in, left < FEED_BYTES ? left : FEED_BYTES);
    return piece.size > 0 && mpg123_feed(self->handle, piece.data, piece.size) == MPG123_OK;
}

static bool decode_mp3(void *stream, DecodedBlock *block)
{
    Mp3 *self = stream;
    for (;;) {
        size_t size = 0;
        int status = mpg123_read(self->handle, block->frames, sizeof block->frames, &size);
        if (size > 0) {
            block->frame_count = size / sizeof block->frames[0];
            return mpg123_getformat(self->handle, &block->rate_hz, &block->channels, NULL) ==
                   MPG123_OK;
        }
        if (status != MPG123_NEW_FORMAT && (status != MPG123_NEED_MORE || !feed(self))) {
            return false;
        }
    }
}

const Decoder decoder_mp3 = {open_mp3, decode_mp3, close_mp3};
