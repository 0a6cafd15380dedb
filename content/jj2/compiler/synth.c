#include "compiler/synth.h"

#include "base/fix.h"
#include "compiler/build.h"
#include "compiler/library.h"
#include "compiler/real.h"

#include <string.h>

enum {
    RATE_HZ = 22050,
    MAX_POINTS = 4 * RATE_HZ,
    MAX_INSTRUMENTS = 32,
    EDGE_POINTS = RATE_HZ / 300, /* Nothing stops faster than this, so nothing clicks. */
    SEAM_POINTS = RATE_HZ / 25,
};

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SQUARE, WAVE_SAW, WAVE_NOISE } Wave;

/* Each modifier is a block verb with two or three numbers. */
typedef enum { MOD_ENVELOPE, MOD_VIBRATO, MOD_TREMOLO, MOD_CHIME, MOD_FILTER, MOD_COUNT } Modifier;

typedef struct {
    double first, second, third;
} Setting;

/* A state-variable filter, in the form that is stable at any frequency. */
typedef struct {
    double band, low;
} Filter;

static Setting settings[MOD_COUNT] = {[MOD_ENVELOPE] = {0.002, 2, 0}};
static double recording[MAX_POINTS];
static int32_t recording_points, loop_start;
static Instrument instruments[MAX_INSTRUMENTS];
static size_t instrument_count;

static int32_t points_of(double seconds)
{
    return real_round(real_clamp(seconds * RATE_HZ, 0, MAX_POINTS));
}

/* A saw whose drop is rounded over one step each way, which keeps high notes from aliasing. */
static double saw(double turns, double step)
{
    double along = turns - floor(turns);
    double after = real_max(1 - along / step, 0);
    double before = real_max(1 - (1 - along) / step, 0);
    return 2 * along - 1 + after * after - before * before;
}

static double wave_at(Wave wave, double turns, double step)
{
    switch (wave) {
    case WAVE_TRIANGLE:
        return 4 * fabs(turns - floor(turns + 0.25) - 0.25) - 1;
    case WAVE_SQUARE:
        return (saw(turns, step) - saw(turns + 0.5, step)) * 0.7;
    case WAVE_SAW:
        return saw(turns, step);
    default:
        return real_sin(turns);
    }
}

/* Returns the band-passed part, and leaves the low-passed part in `low`. */
static double filter_step(Filter *filter, double input, double hz, double resonance, double *low)
{
    double turns = real_clamp(hz / RATE_HZ, 0, 0.45) / 2;
    double gain = real_sin(turns) / real_cos(turns);
    double band =
        (filter->band + gain * (input - filter->low)) / (1 + gain * (gain + 1 / resonance));
    *low = filter->low + gain * band;
    *filter = (Filter){2 * band - filter->band, 2 * *low - filter->low};
    return band;
}

/* From 1 at the start to 0 at the end, raised to the envelope's power. */
static double decay_at(double share)
{
    double level = 1;
    for (int i = 0; i < settings[MOD_ENVELOPE].second; i++) {
        level *= 1 - share;
    }
    return level;
}

/* Pitch glides evenly to the ear when the square root of the frequency does, near enough. */
static double glide(double from_hz, double to_hz, double share)
{
    double root = real_mix(sqrt(from_hz), sqrt(to_hz), share);
    return root * root;
}

static double swing(Modifier modifier, double seconds)
{
    const Setting *setting = &settings[modifier];
    return setting->first == 0 ? 0 : setting->first * real_sin(setting->second * seconds);
}

/* WAVE START SECONDS LEVEL HZ [END_HZ] */
static void verb_wave(const Call *call)
{
    const double semitone = 0.0595;
    const Setting *chime = &settings[MOD_CHIME];
    const Setting *sweep = &settings[MOD_FILTER];
    const double *n = call->numbers;
    int32_t start = points_of(n[0]);
    int32_t length = points_of(n[1]);
    Filter colour = {0};
    Filter filter = {0};
    double turns = 0;
    for (int32_t i = 0; i < int_min(length, recording_points - start); i++) {
        double seconds = (double)i / RATE_HZ;
        double share = (double)i / length;
        double decay = decay_at(share);
        double hz = glide(n[3], call_number(call, 4, n[3]), share) *
                    (1 + semitone * swing(MOD_VIBRATO, seconds));
        double value = 0;
        if (call->variant == WAVE_NOISE) {
            double unused = 0;
            value = 2 * filter_step(&colour, real_hash(start + i) * 2 - 1, hz, 1.2, &unused);
        } else {
            double bend = chime->first == 0 ? 0 : real_sin(turns * chime->first) * chime->second;
            value = wave_at((Wave)call->variant, turns + bend * decay * decay, hz / RATE_HZ);
            turns += hz / RATE_HZ;
        }
        if (sweep->first > 0) {
            filter_step(&filter, value, glide(sweep->second, sweep->first, decay),
                        real_max(sweep->third, 0.7), &value);
        }
        double attack = real_min(seconds / real_max(settings[MOD_ENVELOPE].first, 1e-4), 1);
        double ending = real_min((double)(length - i) / EDGE_POINTS, 1);
        recording[start + i] +=
            value * n[2] * attack * decay * ending * (1 + swing(MOD_TREMOLO, seconds));
    }
}

static void verb_modifier(const Call *call)
{
    Setting outer = settings[call->variant];
    settings[call->variant] =
        (Setting){call->numbers[0], call->numbers[1], call_number(call, 2, 0)};
    script_run(call->statement->body);
    settings[call->variant] = outer;
}

/* echo SECONDS SHARE */
static void verb_echo(const Call *call)
{
    int32_t delay = int_max(points_of(call->numbers[0]), 1);
    for (int32_t i = delay; i < recording_points; i++) {
        recording[i] += recording[i - delay] * call->numbers[1];
    }
}

static void verb_loops(const Call *call)
{
    loop_start = points_of(call->numbers[0]);
    if (loop_start < SEAM_POINTS || loop_start > recording_points - SEAM_POINTS) {
        build_fail("a loop needs 0.04 seconds on each side of its start");
    }
}

/* A loop's end fades into what leads up to its start; any other sound fades out. */
static void fade_ending(void)
{
    int32_t count = int_min(loop_start > 0 ? SEAM_POINTS : EDGE_POINTS, recording_points);
    for (int32_t back = 1; back <= count; back++) {
        double *point = &recording[recording_points - back];
        *point = real_mix(loop_start > 0 ? recording[loop_start - back] : 0, *point,
                          (back - 1.0) / count);
    }
}

/* Runs a block, and scales what it made so that its peak is `peak_db` from full scale. */
static Sample record(const Call *call, double peak_db)
{
    const double db_per_doubling = 6.0206;
    recording_points = points_of(call->numbers[0]);
    loop_start = 0;
    memset(recording, 0, (size_t)recording_points * sizeof *recording);
    script_run(call->statement->body);
    build_blame(call->statement->file, call->statement->line);
    fade_ending();
    double peak = 0;
    for (int32_t i = 0; i < recording_points; i++) {
        peak = real_max(peak, fabs(recording[i]));
    }
    if (peak == 0 || peak_db >= 0) {
        build_fail(peak == 0 ? "this makes no sound" : "the peak must be below 0 dB");
    }
    double gain = INT16_MAX * real_exp2(peak_db / db_per_doubling) / peak;
    uint8_t *bytes = BUILD_NEW(uint8_t, 2 * recording_points);
    for (size_t i = 0; i < (size_t)recording_points; i++) {
        uint16_t point = (uint16_t)real_round(recording[i] * gain);
        bytes[2 * i] = (uint8_t)point;
        bytes[2 * i + 1] = (uint8_t)(point >> 8);
    }
    uint32_t length = (uint32_t)recording_points;
    recording_points = 0;
    return (Sample){bytes, length, RATE_HZ, 16, (uint32_t)loop_start, loop_start > 0 ? length : 0};
}

/* The game repeats a sustained sound whole, so only the loop of one is kept. */
static void make_sound(const Call *call, const char *name)
{
    Sample sample = record(call, call->numbers[1]);
    sample.points = (const uint8_t *)sample.points + 2 * (size_t)sample.loop_start;
    sample.length -= sample.loop_start;
    sample.loop_start = sample.loop_end = 0;
    library_add_sound(name, sample);
}

/* sound NAMES SECONDS PEAK_DB */
static void verb_sound(const Call *call)
{
    library_each_name(call, make_sound);
}

/* instrument NAME SECONDS HZ RELEASE_SECONDS */
static void verb_instrument(const Call *call)
{
    if (instrument_count == MAX_INSTRUMENTS) {
        build_fail("more than %d instruments", MAX_INSTRUMENTS);
    }
    instruments[instrument_count++] = (Instrument){call->statement->words[0], record(call, -1),
                                                   call->numbers[1], call->numbers[2]};
}

const Instrument *synth_instrument(const char *name)
{
    for (size_t i = 0; i < instrument_count; i++) {
        if (strcmp(instruments[i].name, name) == 0) {
            return &instruments[i];
        }
    }
    build_fail("there is no instrument '%s'", name);
}

void synth_register_verbs(void)
{
    static const Verb verbs[] = {
        {"sound", verb_sound, 3, 3, VERB_BLOCK, 0, 1},
        {"instrument", verb_instrument, 4, 4, VERB_BLOCK, 0, 1},
        {"sine", verb_wave, 4, 5, VERB_PLAIN, WAVE_SINE, 0},
        {"triangle", verb_wave, 4, 5, VERB_PLAIN, WAVE_TRIANGLE, 0},
        {"square", verb_wave, 4, 5, VERB_PLAIN, WAVE_SQUARE, 0},
        {"saw", verb_wave, 4, 5, VERB_PLAIN, WAVE_SAW, 0},
        {"noise", verb_wave, 4, 5, VERB_PLAIN, WAVE_NOISE, 0},
        {"envelope", verb_modifier, 2, 2, VERB_BLOCK, MOD_ENVELOPE, 0},
        {"vibrato", verb_modifier, 2, 2, VERB_BLOCK, MOD_VIBRATO, 0},
        {"tremolo", verb_modifier, 2, 2, VERB_BLOCK, MOD_TREMOLO, 0},
        {"chime", verb_modifier, 2, 2, VERB_BLOCK, MOD_CHIME, 0},
        {"filter", verb_modifier, 2, 3, VERB_BLOCK, MOD_FILTER, 0},
        {"echo", verb_echo, 2, 2, VERB_PLAIN, 0, 0},
        {"loops", verb_loops, 1, 1, VERB_PLAIN, 0, 0},
    };
    script_register_verbs(verbs, COUNT_OF(verbs));
}
