#include "net/input_queue.h"

#include "runtime/replay/input_bytes.h"

#include <string.h>

void input_queue_reset(InputQueue *queue, uint32_t tick)
{
    queue->decided = queue->held = tick;
    queue->inputs[tick % INPUT_QUEUE_TICKS] = (WarrenInput){.buttons = WARREN_BUTTON_ABSENT};
}

/* A mouse's movement happens once, however many ticks its buttons stay down. */
static WarrenInput kept_down(WarrenInput input)
{
    input.mouse_x = input.mouse_y = 0;
    return input;
}

WarrenInput input_queue_input(const InputQueue *queue, uint32_t tick)
{
    return tick <= queue->held ? queue->inputs[tick % INPUT_QUEUE_TICKS]
                               : kept_down(queue->inputs[queue->held % INPUT_QUEUE_TICKS]);
}

void input_queue_decide(InputQueue *queue, uint32_t last, WarrenInput input)
{
    for (; queue->decided < last; input = kept_down(input)) {
        queue->inputs[++queue->decided % INPUT_QUEUE_TICKS] = input;
    }
    if (queue->held < queue->decided) {
        queue->held = queue->decided;
    }
}

void input_queue_hold(InputQueue *queue, uint32_t last, WarrenInput input)
{
    for (; queue->held < last; input = kept_down(input)) {
        queue->inputs[++queue->held % INPUT_QUEUE_TICKS] = input;
    }
}

void input_queue_decide_range(InputQueue *queue, const InputRange *range, uint32_t last)
{
    while (range->after <= queue->decided && queue->decided - range->after < range->count &&
           queue->decided < last) {
        input_queue_decide(queue, queue->decided + 1, range->inputs[queue->decided - range->after]);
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

static bool repeats(const InputQueue *queue, uint32_t tick)
{
    return memcmp(&queue->inputs[tick % INPUT_QUEUE_TICKS],
                  &queue->inputs[(tick - 1) % INPUT_QUEUE_TICKS], sizeof(WarrenInput)) == 0;
}

void input_range_write(const InputQueue *queue, uint32_t after, uint32_t last, uint32_t origin,
                       size_t max_bytes, Writer *out)
{
    size_t start = out->size;
    if (last > after + INPUT_RANGE_MAX_TICKS) {
        last = after + INPUT_RANGE_MAX_TICKS;
    }
    /* The inputs go as runs: a count of ticks, then the input held for them. Count 0 ends it. */
    tick_write(out, after, origin);
    for (uint32_t tick = after + 1; tick <= last && out->size - start < max_bytes;) {
        uint8_t held = 1;
        while (tick + held <= last && repeats(queue, tick + held)) {
            held++;
        }
        writer_u8(out, held);
        input_write(&queue->inputs[tick % INPUT_QUEUE_TICKS], out);
        tick += held;
    }
    writer_u8(out, 0);
}

void input_range_read(Reader *in, uint32_t origin, InputRange *range)
{
    range->after = tick_read(in, origin);
    range->count = 0;
    for (uint8_t held = reader_u8(in); held > 0; held = reader_u8(in)) {
        WarrenInput input = input_read(in);
        in->failed |= range->count + held > INPUT_RANGE_MAX_TICKS;
        for (; held > 0 && !in->failed; held--) {
            range->inputs[range->count++] = input;
        }
    }
}
