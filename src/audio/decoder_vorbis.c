/* decoder_vorbis.c: Ogg Vorbis, through libvorbisfile. */
#include "audio/decoder.h"
#include "base/reader.h"

#include <stdlib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct {
    OggVorbis_File ogg;
    Reader in;
} Vorbis;

/* As fread. */
static size_t read_items(void *out, size_t item_size, size_t count, void *in)
{
    size_t left = reader_remaining(in) / item_size;
    size_t taken = count < left ? count : left;
    memcpy(out, reader_bytes(in, taken * item_size).data, taken * item_size);
    return taken;
}

static void *open_vorbis(Bytes file)
{
    Vorbis *self = malloc(sizeof *self);
    if (!self) {
        return NULL;
    }
    self->in = reader_open(file);
    ov_callbacks callbacks = {.read_func = read_items};
    if (ov_open_callbacks(&self->in, &self->ogg, NULL, 0, callbacks) != 0) {
        free(self);
        return NULL;
    }
    return self;
}

static bool decode_vorbis(void *stream, DecodedBlock *block)
{
    Vorbis *self = stream;
    float **channels = NULL;
    long count = OV_HOLE;
    while (count == OV_HOLE) {
        count = ov_read_float(&self->ogg, &channels, DECODED_MAX_FRAMES, NULL);
    }
    if (count <= 0) {
        return false;
    }
    const vorbis_info *info = ov_info(&self->ogg, -1);
    block->frame_count = (size_t)count;
    block->channels = info->channels;
    block->rate_hz = info->rate;
    for (long i = 0; i < count; i++) {
        block->frames[i][0] = channels[0][i];
        block->frames[i][1] = channels[info->channels - 1][i];
    }
    return true;
}

static void close_vorbis(void *stream)
{
    Vorbis *self = stream;
    ov_clear(&self->ogg);
    free(self);
}

const Decoder decoder_vorbis = {open_vorbis, decode_vorbis, close_vorbis};
