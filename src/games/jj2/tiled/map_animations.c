/* map_animations.c: Tiled's tile animations, whose frames each have a duration, as the game's,
 * whose frames all last one step. A long frame is repeated. */
#include "games/jj2/map/event_kinds.h"
#include "games/jj2/tiled/map_reader.h"

#include <math.h>

enum { USUAL_STEPS_PER_SECOND = 10, MS_PER_SECOND = 1000, MAX_FRAME_MS = 3600 * MS_PER_SECOND };

/* How far a frame's length may be off, as a share of it: unnoticed, and then worth a warning. */
#define CLOSE_ENOUGH 0.02
#define NOTICEABLE 0.1

typedef struct {
    size_t count;
    int64_t tiles[JJ2_MAX_ANIMATION_FRAMES], durations_ms[JJ2_MAX_ANIMATION_FRAMES];
} Frames;

static int32_t steps_of(int64_t duration_ms, int32_t rate)
{
    return int_max(1, (int32_t)((duration_ms * rate + MS_PER_SECOND / 2) / MS_PER_SECOND));
}

/* The largest share by which a frame is off at this rate; infinite if they do not fit. */
static double misfit(const Frames *frames, int32_t rate)
{
    double worst = 0;
    int32_t total = 0;
    for (size_t i = 0; i < frames->count; i++) {
        int32_t steps = steps_of(frames->durations_ms[i], rate);
        double shown_ms = (double)steps * MS_PER_SECOND / rate;
        worst = fmax(worst, fabs(shown_ms / (double)frames->durations_ms[i] - 1));
        total += steps;
    }
    return total <= JJ2_MAX_ANIMATION_FRAMES ? worst : INFINITY;
}

/* The slowest rate that is close enough, or else the closest. */
static int32_t choose_rate(const Frames *frames)
{
    int32_t best = 1;
    for (int32_t rate = 2; rate <= JJ2_TICKS_PER_SECOND; rate++) {
        double so_far = misfit(frames, best);
        bool is_next = rate == best + 1;
        if (misfit(frames, rate) < so_far && (so_far > CLOSE_ENOUGH || is_next)) {
            best = rate;
        }
    }
    return best;
}

static bool read_frames(const json_t *list, Frames *frames, Error *error)
{
    *frames = (Frames){.count = json_array_size(list)};
    if (frames->count > JJ2_MAX_ANIMATION_FRAMES) {
        return error_fail(error, "its animation has %zu frames, and a level holds %d",
                          frames->count, JJ2_MAX_ANIMATION_FRAMES);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < frames->count; i++) {
        const json_t *frame = json_array_get(list, i);
        frames->durations_ms[i] = MS_PER_SECOND / USUAL_STEPS_PER_SECOND;
        ok = tiled_int(frame, "tileid", "tileid", 0, JJ2_TILE_NUMBER, &frames->tiles[i], error) &&
             tiled_int(frame, "duration", "duration", 1, MAX_FRAME_MS, &frames->durations_ms[i],
                       error);
    }
    return ok;
}

static bool read_timed_frames(MapReader *r, const json_t *tile, Jj2TileAnimation *animation,
                              Error *error)
{
    Frames frames;
    if (!read_frames(json_object_get(tile, "animation"), &frames, error)) {
        return false;
    }
    /* A stated rate shows each frame for one step, which is what a block needs. */
    bool has_rate = tiled_property(tile, "stepsPerSecond") != NULL;
    int32_t rate = has_rate ? 0 : choose_rate(&frames);
    double share = has_rate ? 0 : misfit(&frames, rate);
    char id[TILED_VALUE_BYTES];
    if (isinf(share)) {
        return error_fail(error, "its animation is longer than the %d seconds that a level holds",
                          JJ2_MAX_ANIMATION_FRAMES);
    }
    if (share > NOTICEABLE) {
        map_warn(&r->warnings,
                 "a level cannot hold the timing of tile %s's animation; it plays in steps of "
                 "1/%d second",
                 tiled_text(tile, "id", id), rate);
    }
    animation->steps_per_second = (uint8_t)rate;
    for (size_t i = 0; i < frames.count; i++) {
        for (int32_t step = steps_of(frames.durations_ms[i], rate); step > 0; step--) {
            animation->frames[animation->frame_count++] = (Jj2Tile)frames.tiles[i];
        }
    }
    return true;
}

bool map_read_animation(MapReader *r, const json_t *tile, Jj2TileAnimation *animation, Error *error)
{
    *animation = (Jj2TileAnimation){.steps_per_second = USUAL_STEPS_PER_SECOND};
    bool has_timed_frames = json_array_size(json_object_get(tile, "animation")) > 0;
    if (has_timed_frames && tiled_property(tile, "frames")) {
        return error_fail(error, "it has both an animation and \"frames\"; remove one");
    }
    if (has_timed_frames && !read_timed_frames(r, tile, animation, error)) {
        return false;
    }
    /* The other properties of a tile that brings an event are that event's. */
    MapWarnings silent = {0};
    bool has_event = jj2_event_named(tiled_class(tile)) > EVENT_NONE;
    return map_fields_read(map_animation_fields, tile, has_event ? &silent : &r->warnings,
                           animation, error);
}
