#include "games/cosmo/formats/sounds.h"

#include "audio/music.h"
#include "base/reader.h"

enum { RECORD_BYTES = 16, END_OF_EFFECT = 0xFFFF, MAX_PERIODS = 10 * TIMER_HZ };
enum { TONE_CLOCK_HZ = 1193182, TONE_AMPLITUDE = 4000 };

const char *const cosmo_sound_files[SOUND_FILES] = {"SOUNDS.MNI", "SOUNDS2.MNI", "SOUNDS3.MNI"};

bool cosmo_sounds_read(Bytes file, SpeakerEffect effects[SOUNDS_PER_FILE], Error *error)
{
    Reader header = reader_open(file);
    if (!reader_match(&header, "SND", sizeof "SND")) {
        return error_fail(error, "not a file of speaker effects");
    }
    for (size_t i = 0; i < SOUNDS_PER_FILE; i++) {
        Reader record = reader_at(file, RECORD_BYTES * (i + 1));
        size_t start = reader_u16le(&record);
        effects[i].priority = reader_u8(&record);

        Reader tones = reader_at(file, start);
        size_t periods = 0;
        while (reader_u16le(&tones) != END_OF_EFFECT && !tones.failed) {
            periods++;
        }
        if (record.failed || tones.failed || periods > MAX_PERIODS) {
            return error_fail(error, "cut short or damaged: effect %zu does not end", i + 1);
        }
        effects[i].divisors = (Bytes){file.data + start, 2 * periods};
    }
    return true;
}

/* Time is in 1 / (TONE_CLOCK_HZ x AUDIO_RATE_HZ) s, in which both clocks have whole periods. */
typedef struct {
    int64_t until_edge;
    int32_t level;
} SquareWave;

/* The mean over one point's time, which keeps high tones from aliasing harshly. */
static int16_t next_point(SquareWave *wave, uint16_t divisor)
{
    int64_t area = 0;
    for (int64_t left = TONE_CLOCK_HZ; left > 0;) {
        if (wave->until_edge == 0) {
            wave->until_edge = (int64_t)divisor * AUDIO_RATE_HZ / 2;
            wave->level = -wave->level;
        }
        int64_t span = left < wave->until_edge ? left : wave->until_edge;
        area += span * wave->level;
        wave->until_edge -= span;
        left -= span;
    }
    return (int16_t)(area / TONE_CLOCK_HZ);
}

bool cosmo_effect_render(const SpeakerEffect *effect, Arena *arena, Sample *sample)
{
    size_t length = effect->divisors.size / 2 * AUDIO_RATE_HZ / TIMER_HZ;
    uint8_t *points = arena_alloc(arena, length + 1, sizeof(int16_t));
    if (!points) {
        return false;
    }
    SquareWave wave = {.level = TONE_AMPLITUDE};
    for (size_t i = 0; i < length; i++) {
        Reader tone = reader_at(effect->divisors, 2 * (i * TIMER_HZ / AUDIO_RATE_HZ));
        uint16_t divisor = reader_u16le(&tone);
        uint16_t point = divisor == 0 ? 0 : (uint16_t)next_point(&wave, divisor);
        points[2 * i] = (uint8_t)point;
        points[2 * i + 1] = (uint8_t)(point >> 8);
    }
    *sample = (Sample){
        .points = points, .length = (uint32_t)length, .rate_hz = AUDIO_RATE_HZ, .bits = 16};
    return true;
}
