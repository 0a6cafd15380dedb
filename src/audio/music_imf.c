/* music_imf.c: AdLib music, played on the Nuked OPL3 emulator as AdPlug exports it. */
#include "audio/music.h"
#include "base/fix.h"

#include <adplug/nukedopl.h>
#include <stdlib.h>
#include <string.h>

enum { EVENT_BYTES = 4, MAX_EVENTS = 1 << 18, MAX_EVENTS_PER_WAIT = 256 };
enum { REGISTER_TEST = 0x01, ENABLE_WAVEFORMS = 0x20 };
/* The emulator leaves room for the OPL3's eighteen voices at full level. An OPL2 has nine, and
 * tunes use few of them at once. */
enum { GAIN_PERCENT = 266 };

typedef struct {
    opl3_chip chip;
    uint32_t rate_hz;
    uint64_t wait_left; /* In 1 / (rate_hz x AUDIO_RATE_HZ) s, so that no rounding adds up. */
    size_t next, count;
    uint8_t events[];
} ImfPlayer;

/* A tune goes round without its last wait. */
static uint32_t wait_after(const uint8_t *events, size_t index, size_t count)
{
    const uint8_t *event = events + index * EVENT_BYTES;
    return index + 1 < count ? (uint32_t)(event[2] | event[3] << 8) : 0;
}

static void render_imf(void *opaque, int16_t *frames, size_t frame_count)
{
    ImfPlayer *player = opaque;
    for (size_t frame = 0; frame < frame_count; frame++) {
        while (player->wait_left < player->rate_hz) {
            const uint8_t *event = player->events + player->next * EVENT_BYTES;
            /* Buffered writes are spaced as the real chip needs, so a note let go and struck again
             * in one moment is heard twice. */
            OPL3_WriteRegBuffered(&player->chip, event[0], event[1]);
            player->wait_left +=
                (uint64_t)wait_after(player->events, player->next, player->count) * AUDIO_RATE_HZ;
            player->next = (player->next + 1) % player->count;
        }
        player->wait_left -= player->rate_hz;
        OPL3_GenerateResampled(&player->chip, frames + 2 * frame);
    }
    for (size_t i = 0; i < 2 * frame_count; i++) {
        frames[i] = (int16_t)int_clamp(frames[i] * GAIN_PERCENT / 100, INT16_MIN, INT16_MAX);
    }
}

bool music_measure_imf(Bytes file, uint64_t *waits, Error *error)
{
    size_t count = file.size / EVENT_BYTES;
    if (file.size % EVENT_BYTES != 0) {
        return error_fail(error, "cut short, or not AdLib music");
    }
    if (count > MAX_EVENTS) {
        return error_fail(error, "a tune has at most %d events, not %zu", MAX_EVENTS, count);
    }
    *waits = 0;
    for (size_t i = 0; i < count; i++) {
        *waits += wait_after(file.data, i, count);
    }
    /* A tune with almost no waits would keep the audio thread writing registers for ever. */
    if (*waits <= count / MAX_EVENTS_PER_WAIT) {
        return error_fail(error, "the tune takes no time");
    }
    return true;
}

bool music_open_imf(Bytes file, uint32_t rate_hz, Music *music, Error *error)
{
    uint64_t waits = 0;
    if (!music_measure_imf(file, &waits, error)) {
        return false;
    }
    ImfPlayer *player = calloc(1, sizeof *player + file.size);
    if (!player) {
        return error_fail(error, "out of memory");
    }
    player->rate_hz = rate_hz;
    player->count = file.size / EVENT_BYTES;
    memcpy(player->events, file.data, file.size);
    OPL3_Reset(&player->chip, AUDIO_RATE_HZ);
    OPL3_WriteReg(&player->chip, REGISTER_TEST, ENABLE_WAVEFORMS);
    *music = (Music){.player = player, .render = render_imf, .close = free};
    return true;
}
