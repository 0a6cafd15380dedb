#include "audio/mixer.h"

#include "base/fix.h"
#include "base/text.h"
#include "platform/mutex.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_FRAMES = 256,
    MUSIC_NAME_MAX_BYTES = 256,
    POSITION_BITS = 32,
    BLEND_BITS = 14,
    /* Gains move by one step a frame, so a change or an end takes up to 5 ms and does not click. */
    GAIN_STEP = 1,
    /* Above the knee the sum is bent smoothly towards full scale instead of being cut off. */
    LIMITER_KNEE = 24576,
};

typedef struct {
    int16_t *points;
    size_t capacity;
    uint32_t length, loop_start;
    uint64_t position, stride; /* In points, with POSITION_BITS of fraction. */
    int32_t gains[2], target_gains[2];
    uint32_t id;
    uint16_t channel;
    bool playing, sustained, renewed, ending;
} Voice;

struct Mixer {
    Mutex *lock;
    Voice voices[MIXER_VOICES];
    Music music;
    char music_name[MUSIC_NAME_MAX_BYTES];
    int32_t sound_volume, music_volume;
};

Mixer *mixer_create(void)
{
    Mixer *mixer = calloc(1, sizeof *mixer);
    if (mixer) {
        mixer->lock = mutex_create();
    }
    if (!mixer || !mixer->lock) {
        free(mixer);
        return NULL;
    }
    mixer->sound_volume = MIXER_FULL;
    mixer->music_volume = MIXER_FULL;
    return mixer;
}

void mixer_destroy(Mixer *mixer)
{
    if (!mixer) {
        return;
    }
    mixer_set_music(mixer, "", (Music){0});
    for (size_t i = 0; i < MIXER_VOICES; i++) {
        free(mixer->voices[i].points);
    }
    mutex_destroy(mixer->lock);
    free(mixer);
}

static void voice_end(Voice *voice)
{
    voice->ending = true;
    voice->target_gains[0] = 0;
    voice->target_gains[1] = 0;
}

static void voice_tune(Voice *voice, const Sound *sound)
{
    int32_t volume = int_clamp(sound->volume, 0, MIXER_FULL);
    int32_t pan = int_clamp(sound->pan, -MIXER_FULL, MIXER_FULL);
    uint64_t pitch = (uint64_t)(sound->pitch > 0 ? int_min(sound->pitch, UINT16_MAX) : MIXER_FULL);
    voice->target_gains[0] = volume * (MIXER_FULL - int_max(pan, 0)) / MIXER_FULL;
    voice->target_gains[1] = volume * (MIXER_FULL + int_min(pan, 0)) / MIXER_FULL;
    voice->stride =
        ((uint64_t)sound->sample->rate_hz << POSITION_BITS) / AUDIO_RATE_HZ / MIXER_FULL * pitch;
    voice->renewed = true;
}

static void voice_start(Voice *voice, const Sound *sound)
{
    const Sample *sample = sound->sample;
    bool has_loop = sound->sustained && sample->loop_start < sample->loop_end &&
                    sample->loop_end <= sample->length;
    uint32_t length = has_loop ? sample->loop_end : sample->length;
    if (voice->capacity <= length) {
        int16_t *points = realloc(voice->points, ((size_t)length + 1) * sizeof *points);
        if (!points) {
            return;
        }
        voice->points = points;
        voice->capacity = (size_t)length + 1;
    }
    *voice = (Voice){.points = voice->points,
                     .capacity = voice->capacity,
                     .length = length,
                     .loop_start = has_loop ? sample->loop_start : 0,
                     .id = sound->id,
                     .channel = sound->channel,
                     .playing = true,
                     .sustained = sound->sustained};
    for (uint32_t i = 0; i < length; i++) {
        voice->points[i] = sample_point(sample, i);
    }
    /* What the last point blends into. */
    voice->points[length] = (int16_t)(sound->sustained ? voice->points[voice->loop_start] : 0);
    voice_tune(voice, sound);
    memcpy(voice->gains, voice->target_gains, sizeof voice->gains);
}

/* How much would be lost by taking this voice for another sound. A free one gives 0. */
static uint64_t points_left(const Voice *voice)
{
    if (!voice->playing) {
        return 0;
    }
    if (voice->ending) {
        return 1;
    }
    return voice->sustained ? UINT64_MAX : 1 + voice->length - (voice->position >> POSITION_BITS);
}

/* Whether the voice is already making this sound, which then needs no voice of its own. */
static bool voice_absorbs(Voice *voice, const Sound *sound)
{
    if (voice->id != sound->id || voice->sustained != sound->sustained) {
        return false;
    }
    if (sound->sustained) {
        voice_tune(voice, sound);
        return true;
    }
    /* Copies that start together would only be one sound, many times too loud. */
    if (voice->position > 0 || !voice->renewed) {
        return false;
    }
    Voice louder = *voice;
    voice_tune(&louder, sound);
    if (louder.stride != voice->stride) {
        return false;
    }
    for (size_t side = 0; side < 2; side++) {
        voice->gains[side] = int_max(voice->gains[side], louder.target_gains[side]);
        voice->target_gains[side] = voice->gains[side];
    }
    return true;
}

static void play(Mixer *mixer, const Sound *sound)
{
    Voice *spare = mixer->voices;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        if (voice->playing && !voice->ending && voice->channel == sound->channel) {
            if (voice_absorbs(voice, sound)) {
                return;
            }
            if (sound->channel != 0) {
                voice_end(voice);
            }
        }
        if (points_left(voice) < points_left(spare)) {
            spare = voice;
        }
    }
    if (sound->volume > 0 && sound->sample->length > 0 && sound->sample->rate_hz > 0) {
        voice_start(spare, sound);
    }
}

void mixer_play(Mixer *mixer, const Sound *sound)
{
    mutex_lock(mixer->lock);
    play(mixer, sound);
    mutex_unlock(mixer->lock);
}

void mixer_end_tick(Mixer *mixer)
{
    mutex_lock(mixer->lock);
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        if (voice->sustained && !voice->renewed) {
            voice_end(voice);
        }
        voice->renewed = false;
    }
    mutex_unlock(mixer->lock);
}

void mixer_stop_sounds(Mixer *mixer)
{
    mutex_lock(mixer->lock);
    for (size_t i = 0; i < MIXER_VOICES; i++) {
        voice_end(&mixer->voices[i]);
    }
    mutex_unlock(mixer->lock);
}

void mixer_set_music(Mixer *mixer, const char *name, Music music)
{
    text_copy(mixer->music_name, sizeof mixer->music_name, name);
    mutex_lock(mixer->lock);
    Music old = mixer->music;
    mixer->music = music;
    mutex_unlock(mixer->lock);
    if (old.close) {
        old.close(old.player);
    }
}

const char *mixer_music_name(const Mixer *mixer)
{
    return mixer->music_name;
}

void mixer_set_volumes(Mixer *mixer, int32_t sounds, int32_t music)
{
    mutex_lock(mixer->lock);
    mixer->sound_volume = int_clamp(sounds, 0, MIXER_FULL);
    mixer->music_volume = int_clamp(music, 0, MIXER_FULL);
    mutex_unlock(mixer->lock);
}

static void voice_advance(Voice *voice)
{
    uint64_t end = (uint64_t)voice->length << POSITION_BITS;
    uint64_t loop = (uint64_t)voice->loop_start << POSITION_BITS;
    voice->position += voice->stride;
    if (voice->position >= end) {
        voice->position = loop + (voice->position - end) % (end - loop);
        voice->playing = voice->sustained;
    }
    if (voice->ending && voice->gains[0] == 0 && voice->gains[1] == 0) {
        voice->playing = false;
    }
}

static void voice_mix(Voice *voice, int32_t *sums, size_t frame_count)
{
    for (size_t frame = 0; frame < frame_count && voice->playing; frame++) {
        const int16_t *pair = voice->points + (voice->position >> POSITION_BITS);
        int32_t blend = (int32_t)((uint32_t)voice->position >> (POSITION_BITS - BLEND_BITS));
        int32_t point = pair[0] + int_shift_down((pair[1] - pair[0]) * blend, BLEND_BITS);
        for (size_t side = 0; side < 2; side++) {
            int32_t *gain = &voice->gains[side];
            *gain = int_approach(*gain, voice->target_gains[side], GAIN_STEP);
            sums[2 * frame + side] += point * *gain / MIXER_FULL;
        }
        voice_advance(voice);
    }
}

static int16_t limit(int32_t sum)
{
    int64_t excess = int_abs(sum) - LIMITER_KNEE;
    int64_t room = INT16_MAX - LIMITER_KNEE;
    if (excess <= 0) {
        return (int16_t)sum;
    }
    return (int16_t)(int_sign(sum) * (LIMITER_KNEE + room * excess / (room + excess)));
}

static void render_block(Mixer *mixer, int16_t *frames, size_t frame_count)
{
    int32_t sums[2 * BLOCK_FRAMES] = {0};
    for (size_t i = 0; i < MIXER_VOICES; i++) {
        voice_mix(&mixer->voices[i], sums, frame_count);
    }
    if (mixer->music.render && mixer->music_volume > 0) {
        mixer->music.render(mixer->music.player, frames, frame_count);
    } else {
        memset(frames, 0, 2 * frame_count * sizeof *frames);
    }
    for (size_t i = 0; i < 2 * frame_count; i++) {
        int32_t sum = sums[i] * mixer->sound_volume + frames[i] * mixer->music_volume;
        frames[i] = limit(sum / MIXER_FULL);
    }
}

void mixer_render(Mixer *mixer, int16_t *frames, size_t frame_count)
{
    mutex_lock(mixer->lock);
    for (size_t done = 0; done < frame_count; done += BLOCK_FRAMES) {
        size_t left = frame_count - done;
        render_block(mixer, frames + 2 * done, left < BLOCK_FRAMES ? left : BLOCK_FRAMES);
    }
    mutex_unlock(mixer->lock);
}
