/* music_recorded.c: MP3 and Ogg Vorbis, decoded and resampled as they play. */
#include "audio/decoder.h"
#include "audio/music.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RATE_HZ = 192000 };

typedef struct {
    const Decoder *decoder;
    void *stream; /* NULL if it could not be opened again. */
    DecodedBlock block;
    size_t next_frame;
    /* The output lies between two frames, `phase` / AUDIO_RATE_HZ of the way to the second. */
    float before[2], after[2];
    long phase;
    float gain;
    size_t size;
    uint8_t file[];
} Recorded;

static void close_stream(Recorded *self)
{
    if (self->stream) {
        self->decoder->close(self->stream);
        self->stream = NULL;
    }
}

/* False at the end, at damage, and at a part that we cannot play. */
static bool decode_block(Recorded *self)
{
    self->next_frame = 0;
    return self->decoder->decode(self->stream, &self->block) && self->block.channels <= 2 &&
           self->block.rate_hz <= MOST_RATE_HZ;
}

static bool start_again(Recorded *self)
{
    close_stream(self);
    self->stream = self->decoder->open((Bytes){self->file, self->size});
    if (self->stream && !decode_block(self)) {
        close_stream(self);
    }
    return self->stream != NULL;
}

static bool advance(Recorded *self)
{
    if (!self->stream) {
        return false;
    }
    if (self->next_frame >= self->block.frame_count && !decode_block(self) && !start_again(self)) {
        return false;
    }
    memcpy(self->before, self->after, sizeof self->before);
    memcpy(self->after, self->block.frames[self->next_frame++], sizeof self->after);
    return true;
}

/* A lossy codec overshoots full scale. */
static int16_t point_of(float level)
{
    if (level > -1 && level < 1) {
        return (int16_t)(level * INT16_MAX);
    }
    return level < 0 ? -INT16_MAX : INT16_MAX;
}

static void render_recorded(void *player, int16_t *frames, size_t frame_count)
{
    Recorded *self = player;
    memset(frames, 0, 2 * frame_count * sizeof *frames);
    for (size_t i = 0; i < frame_count; i++) {
        for (; self->phase >= AUDIO_RATE_HZ; self->phase -= AUDIO_RATE_HZ) {
            if (!advance(self)) {
                return;
            }
        }
        float share = (float)self->phase / AUDIO_RATE_HZ;
        for (size_t side = 0; side < 2; side++) {
            float rise = self->after[side] - self->before[side];
            frames[2 * i + side] = point_of(self->gain * (self->before[side] + share * rise));
        }
        self->phase += self->block.rate_hz;
    }
}

static void set_recorded_gain(void *player, int32_t millibels)
{
    enum { TENFOLD_MILLIBELS = 2000 };
    ((Recorded *)player)->gain = powf(10, (float)millibels / TENFOLD_MILLIBELS);
}

static void close_recorded(void *player)
{
    close_stream(player);
    free(player);
}

bool music_open_recorded(Bytes file, Music *music, Error *error)
{
    Recorded *self = calloc(1, sizeof *self + file.size);
    if (!self) {
        return error_fail(error, "out of memory");
    }
    self->gain = 1;
    self->size = file.size;
    if (file.size > 0) {
        memcpy(self->file, file.data, file.size);
    }
    bool is_ogg = file.size >= 4 && memcmp(file.data, "OggS", 4) == 0;
    self->decoder = is_ogg ? &decoder_vorbis : &decoder_mp3;
    if (!start_again(self)) {
        bool is_beyond_limits = self->block.channels > 2 || self->block.rate_hz > MOST_RATE_HZ;
        free(self);
        if (is_beyond_limits) {
            return error_fail(error, "music may have 2 channels and %d samples a second",
                              MOST_RATE_HZ);
        }
        return error_fail(error, "damaged, or not MP3 or Ogg Vorbis music");
    }
    *music = (Music){.player = self,
                     .render = render_recorded,
                     .close = close_recorded,
                     .set_gain = set_recorded_gain};
    return true;
}
