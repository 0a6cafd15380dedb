#include "net/timeline.h"

#include "runtime/input_bytes.h"

#include <string.h>

void lane_reset(Lane *lane, uint32_t tick)
{
    lane->decided = lane->held = tick;
    lane->inputs[tick % TIMELINE_TICKS] = (WarrenInput){.buttons = WARREN_BUTTON_ABSENT};
}

/* A mouse's movement happens once, however many ticks its buttons stay down. */
static WarrenInput kept_down(WarrenInput input)
{
    input.mouse_x = input.mouse_y = 0;
    return input;
}

WarrenInput lane_input(const Lane *lane, uint32_t tick)
{
    return tick <= lane->held ? lane->inputs[tick % TIMELINE_TICKS]
                              : kept_down(lane->inputs[lane->held % TIMELINE_TICKS]);
}

void lane_decide(Lane *lane, uint32_t last, WarrenInput input)
{
    for (; lane->decided < last; input = kept_down(input)) {
        lane->inputs[++lane->decided % TIMELINE_TICKS] = input;
    }
    lane->held = lane->held > lane->decided ? lane->held : lane->decided;
}

void lane_hold(Lane *lane, uint32_t last, WarrenInput input)
{
    for (; lane->held < last; input = kept_down(input)) {
        lane->inputs[++lane->held % TIMELINE_TICKS] = input;
    }
}

void lane_decide_stretch(Lane *lane, const Stretch *stretch, uint32_t last)
{
    while (stretch->after <= lane->decided && lane->decided - stretch->after < stretch->count &&
           lane->decided < last) {
        lane_decide(lane, lane->decided + 1, stretch->inputs[lane->decided - stretch->after]);
    }
}

void tick_write(Writer *out, uint32_t tick, uint32_t origin)
{
    writer_zigzag(out, (int64_t)tick - origin);
}

uint32_t tick_read(Reader *in, uint32_t origin)
{
    int64_t distance = reader_zigzag(in);
    in->failed |= distance < -(int64_t)origin || distance > INT32_MAX - (int64_t)origin;
    return in->failed ? 0 : (uint32_t)(origin + distance);
}

static bool repeats(const Lane *lane, uint32_t tick)
{
    return memcmp(&lane->inputs[tick % TIMELINE_TICKS], &lane->inputs[(tick - 1) % TIMELINE_TICKS],
                  sizeof(WarrenInput)) == 0;
}

void stretch_write(const Lane *lane, uint32_t after, uint32_t last, uint32_t origin,
                   size_t max_bytes, Writer *out)
{
    size_t start = out->size;
    last = last < after + STRETCH_MAX_TICKS ? last : after + STRETCH_MAX_TICKS;
    tick_write(out, after, origin);
    for (uint32_t tick = after + 1; tick <= last && out->size - start < max_bytes;) {
        uint8_t held = 1;
        while (tick + held <= last && repeats(lane, tick + held)) {
            held++;
        }
        writer_u8(out, held);
        input_write(&lane->inputs[tick % TIMELINE_TICKS], out);
        tick += held;
    }
    writer_u8(out, 0);
}

void stretch_read(Reader *in, uint32_t origin, Stretch *stretch)
{
    stretch->after = tick_read(in, origin);
    stretch->count = 0;
    for (uint8_t held = reader_u8(in); held > 0; held = reader_u8(in)) {
        WarrenInput input = input_read(in);
        in->failed |= stretch->count + held > STRETCH_MAX_TICKS;
        for (; held > 0 && !in->failed; held--) {
            stretch->inputs[stretch->count++] = input;
        }
    }
}
