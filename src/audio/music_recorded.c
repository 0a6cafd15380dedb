/* music_recorded.c: MP3 and Ogg Vorbis, decoded by libsndfile as they play. */
#include "audio/music.h"

#ifdef WARREN_HAS_RECORDED_MUSIC

#include <math.h>
#include <sndfile.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_FRAMES = 1024, MOST_CHANNELS = 2, MOST_RATE_HZ = 192000 };

typedef struct {
    SNDFILE *decoder;
    SF_INFO format;
    float block[BLOCK_FRAMES * MOST_CHANNELS];
    sf_count_t block_frames, next_frame;
    /* The output lies between two frames, `phase` / AUDIO_RATE_HZ of the way to the second. */
    float before[2], after[2];
    int32_t phase;
    float gain;
    sf_count_t position, size;
    uint8_t file[];
} Recorded;

static sf_count_t file_size(void *player)
{
    return ((Recorded *)player)->size;
}

static sf_count_t file_position(void *player)
{
    return ((Recorded *)player)->position;
}

static sf_count_t file_seek(sf_count_t offset, int whence, void *player)
{
    Recorded *self = player;
    if (whence == SF_SEEK_CUR) {
        offset += self->position;
    } else if (whence == SF_SEEK_END) {
        offset += self->size;
    }
    if (offset < 0 || offset > self->size) {
        return -1;
    }
    self->position = offset;
    return offset;
}

static sf_count_t file_take(void *out, sf_count_t count, void *player)
{
    Recorded *self = player;
    sf_count_t left = self->size - self->position;
    sf_count_t taken = count < left ? count : left;
    memcpy(out, self->file + self->position, (size_t)taken);
    self->position += taken;
    return taken;
}

/* Goes back to the start at the end, or at damage. False if nothing decodes even there. */
static bool decode_block(Recorded *self)
{
    self->next_frame = 0;
    self->block_frames = sf_readf_float(self->decoder, self->block, BLOCK_FRAMES);
    if (self->block_frames <= 0 && sf_seek(self->decoder, 0, SF_SEEK_SET) == 0) {
        self->block_frames = sf_readf_float(self->decoder, self->block, BLOCK_FRAMES);
    }
    return self->block_frames > 0;
}

static bool advance(Recorded *self)
{
    if (self->next_frame >= self->block_frames && !decode_block(self)) {
        return false;
    }
    const float *frame = &self->block[self->next_frame++ * self->format.channels];
    memcpy(self->before, self->after, sizeof self->before);
    self->after[0] = frame[0];
    self->after[1] = frame[self->format.channels - 1];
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
        self->phase += self->format.samplerate;
    }
}

static void set_recorded_gain(void *player, int32_t millibels)
{
    enum { TENFOLD_MILLIBELS = 2000 };
    ((Recorded *)player)->gain = powf(10, (float)millibels / TENFOLD_MILLIBELS);
}

static void close_recorded(void *player)
{
    Recorded *self = player;
    sf_close(self->decoder);
    free(self);
}

bool music_open_recorded(Bytes file, Music *music, Error *error)
{
    Recorded *self = calloc(1, sizeof *self + file.size);
    if (!self) {
        return error_fail(error, "out of memory");
    }
    self->gain = 1;
    self->size = (sf_count_t)file.size;
    if (file.size > 0) {
        memcpy(self->file, file.data, file.size);
    }
    SF_VIRTUAL_IO io = {file_size, file_seek, file_take, NULL, file_position};
    self->decoder = sf_open_virtual(&io, SFM_READ, &self->format, self);
    if (!self->decoder) {
        free(self);
        return error_fail(error, "damaged, or not MP3 or Ogg music");
    }
    if (self->format.channels > MOST_CHANNELS || self->format.samplerate > MOST_RATE_HZ) {
        close_recorded(self);
        return error_fail(error, "music may have %d channels and %d samples a second",
                          MOST_CHANNELS, MOST_RATE_HZ);
    }
    *music = (Music){.player = self,
                     .render = render_recorded,
                     .close = close_recorded,
                     .set_gain = set_recorded_gain};
    return true;
}

#else

bool music_open_recorded(Bytes file, Music *music, Error *error)
{
    (void)file;
    (void)music;
    return error_fail(error, "this build of Warren lacks libsndfile, so it plays no MP3 or Ogg");
}

#endif
