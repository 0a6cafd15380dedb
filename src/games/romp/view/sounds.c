#include "games/romp/view/sounds.h"

#include "base/random.h"
#include "games/romp/sim/floater/floater.h"

enum { RATE_HZ = 24000, POINTS_PER_MS = RATE_HZ / 1000, ATTACK_POINTS = 3 * POINTS_PER_MS };
enum { VOICES_MAX = 7, FULL_LEVEL = 100 };

typedef enum {
    WAVE_SINE,
    WAVE_BELL,  /* With two overtones that die first. */
    WAVE_REED,  /* Odd overtones and a vibrato. */
    WAVE_NOISE, /* The frequency is where it is cut off. */
    WAVE_WIND,  /* The same, but it does not fade, so it can loop. */
} Wave;

/* One gliding, fading tone. */
typedef struct {
    Wave wave;
    int32_t start_ms, length_ms;
    int32_t from_hz, to_hz;
    int32_t level;
} Voice;

static const Voice recipes[SOUND_COUNT][VOICES_MAX] = {
    [SOUND_STEP] = {{WAVE_SINE, 0, 60, 230, 130, 26}, {WAVE_NOISE, 0, 35, 1500, 500, 16}},
    [SOUND_JUMP] = {{WAVE_SINE, 0, 200, 280, 760, 36}, {WAVE_SINE, 0, 140, 560, 1300, 9}},
    [SOUND_LAND] = {{WAVE_SINE, 0, 130, 170, 60, 50}, {WAVE_NOISE, 0, 90, 900, 200, 34}},
    [SOUND_BUMP] = {{WAVE_SINE, 0, 160, 200, 70, 55}, {WAVE_REED, 40, 260, 330, 210, 20}},
    [SOUND_STAR] = {{WAVE_BELL, 0, 200, 784, 784, 30}, {WAVE_BELL, 70, 480, 1175, 1175, 32}},
    [SOUND_COOKIE] = {{WAVE_NOISE, 0, 70, 4000, 1500, 45},
                      {WAVE_NOISE, 110, 70, 3200, 1200, 40},
                      {WAVE_SINE, 220, 160, 440, 660, 28}},
    [SOUND_GRAB] = {{WAVE_SINE, 0, 90, 420, 640, 36}},
    [SOUND_THROW] = {{WAVE_NOISE, 0, 240, 500, 3000, 50}, {WAVE_SINE, 0, 160, 380, 720, 14}},
    [SOUND_BOUNCE] = {{WAVE_SINE, 0, 150, 170, 300, 55}},
    [SOUND_DOOR] = {{WAVE_NOISE, 0, 40, 3000, 1500, 36},
                    {WAVE_SINE, 0, 70, 330, 220, 30},
                    {WAVE_REED, 90, 420, 190, 290, 14}},
    [SOUND_HURT] = {{WAVE_REED, 0, 260, 700, 380, 36}},
    [SOUND_CRY] = {{WAVE_REED, 0, 450, 620, 520, 32},
                   {WAVE_REED, 420, 450, 560, 460, 30},
                   {WAVE_REED, 850, 900, 520, 330, 30}},
    [SOUND_SPLASH] = {{WAVE_NOISE, 0, 450, 4500, 700, 55},
                      {WAVE_SINE, 30, 90, 300, 800, 20},
                      {WAVE_SINE, 170, 70, 500, 1100, 12}},
    [SOUND_CARD] = {{WAVE_BELL, 0, 160, 523, 523, 24}, {WAVE_BELL, 90, 300, 659, 659, 24}},
    [SOUND_CHIME] = {{WAVE_BELL, 0, 300, 659, 659, 26},
                     {WAVE_BELL, 90, 300, 784, 784, 26},
                     {WAVE_BELL, 180, 600, 1047, 1047, 28}},
    [SOUND_FANFARE] = {{WAVE_BELL, 0, 300, 523, 523, 28},
                       {WAVE_BELL, 140, 300, 659, 659, 28},
                       {WAVE_BELL, 280, 300, 784, 784, 28},
                       {WAVE_BELL, 420, 400, 1047, 1047, 28},
                       {WAVE_BELL, 700, 300, 784, 784, 24},
                       {WAVE_BELL, 840, 1100, 1047, 1047, 28},
                       {WAVE_REED, 840, 1100, 659, 659, 14}},
    [SOUND_KICK] = {{WAVE_SINE, 0, 110, 420, 140, 60}, {WAVE_NOISE, 0, 30, 3000, 900, 30}},
    [SOUND_HONK] = {{WAVE_REED, 0, 150, 390, 470, 38}, {WAVE_REED, 170, 260, 500, 400, 38}},
    [SOUND_WIND] = {{WAVE_WIND, 0, 1500, 450, 450, 34}},
};

static Fix tone(Wave wave, int32_t phase, Fix envelope)
{
    if (wave == WAVE_BELL) {
        return (romp_look_sin(phase) * 4 +
                fix_mul(romp_look_sin(2 * phase) + romp_look_sin(4 * phase), envelope)) /
               5;
    }
    if (wave == WAVE_REED) {
        return (romp_look_sin(phase) * 6 + romp_look_sin(3 * phase) * 2 +
                romp_look_sin(5 * phase)) /
               7;
    }
    return romp_look_sin(phase);
}

/* How loud it is at a point of the voice, of which the share `left` is still to come. */
static Fix envelope_at(Wave wave, int32_t point, Fix left)
{
    if (wave == WAVE_WIND) {
        return FIX_ONE;
    }
    Fix decay = wave == WAVE_REED ? left : fix_mul(left, left);
    return int_min(decay, fix_div(point, ATTACK_POINTS));
}

static void add_voice(const Voice *voice, int32_t *mix)
{
    const int32_t vibrato_hz = 7;
    int32_t length = voice->length_ms * POINTS_PER_MS;
    int32_t phase = 0;
    uint32_t seed = (uint32_t)voice->start_ms;
    Fix rumble = 0;
    for (int32_t i = 0; i < length; i++) {
        Fix left = fix_div(length - i, length);
        Fix envelope = envelope_at(voice->wave, i, left);
        int32_t turn = fix_lerp(voice->to_hz * LOOK_TURN / RATE_HZ,
                                voice->from_hz * LOOK_TURN / RATE_HZ, left);
        if (voice->wave == WAVE_REED) {
            turn += fix_mul(turn / 32, romp_look_sin(i * (vibrato_hz * LOOK_TURN / RATE_HZ)));
        }
        phase = (phase + turn) % LOOK_TURN;
        rumble =
            fix_lerp(rumble, random_between(&seed, -FIX_ONE, FIX_ONE), int_min(4 * turn, FIX_ONE));
        Fix value = voice->wave >= WAVE_NOISE ? rumble : tone(voice->wave, phase, envelope);
        mix[voice->start_ms * POINTS_PER_MS + i] +=
            fix_mul(value, envelope) / 2 * voice->level / FULL_LEVEL;
    }
}

bool romp_sound_make(RompSound sound, Arena *arena, Sample *sample)
{
    int32_t length_ms = 0;
    for (const Voice *voice = recipes[sound]; voice < recipes[sound] + VOICES_MAX; voice++) {
        length_ms = int_max(length_ms, voice->start_ms + voice->length_ms);
    }
    size_t length = (size_t)length_ms * POINTS_PER_MS;
    int32_t *mix = ARENA_NEW(arena, int32_t, length);
    uint8_t *points = ARENA_NEW(arena, uint8_t, 2 * length);
    if (!mix || !points) {
        return false;
    }
    for (const Voice *voice = recipes[sound]; voice < recipes[sound] + VOICES_MAX; voice++) {
        add_voice(voice, mix);
    }
    for (size_t i = 0; i < length; i++) {
        uint16_t point = (uint16_t)int_clamp(mix[i], INT16_MIN, INT16_MAX);
        points[2 * i] = (uint8_t)point;
        points[2 * i + 1] = (uint8_t)(point >> 8);
    }
    *sample =
        (Sample){.points = points, .length = (uint32_t)length, .rate_hz = RATE_HZ, .bits = 16};
    return true;
}

bool romp_music_open(const FileSet *files, const char *name, const Warnings *warnings, Music *music)
{
    Arena arena = {0};
    FoundFile file;
    Error error;
    bool opened = file_set_read(files, name, &arena, &file, &error);
    if (opened && !music_open(name, file.bytes, music, &error)) {
        opened = error_fail_in(&error, "%s", name);
    }
    if (!opened) {
        warn_user(warnings, "no music: %s", error.message);
    }
    arena_free(&arena);
    return opened;
}
