#include "net/input_queue.h"

#include "runtime/replay/input_bytes.h"

#include <string.h>

void input_queue_reset(InputQueue *queue, uint32_t tick, WarrenInput input)
{
    queue->decided = queue->held = tick;
    queue->inputs[tick % INPUT_QUEUE_TICKS] = input;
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

/* A byte has twice the count of ticks, plus 1 if any of them brings a change. Each change is its
 * distance from `after` and the new input, and a distance of 0 ends them. */
void input_range_write(const InputQueue *queue, uint32_t after, uint32_t last, size_t max_bytes,
                       Writer *out)
{
    size_t start = out->size;
    uint32_t count = 0;
    writer_u8(out, 0);
    while (after + count < last && count < INPUT_RANGE_MAX_TICKS && out->size - start < max_bytes) {
        uint32_t tick = after + ++count;
        if (!repeats(queue, tick)) {
            writer_u8(out, (uint8_t)count);
            input_write(&queue->inputs[tick % INPUT_QUEUE_TICKS], out);
        }
    }
    bool has_changes = out->size > start + 1;
    if (has_changes) {
        writer_u8(out, 0);
    }
    if (!out->failed) {
        out->data[start] = (uint8_t)(count << 1 | has_changes);
    }
}

void input_range_read(Reader *in, const InputQueue *queue, uint32_t after, InputRange *range)
{
    uint8_t head = reader_u8(in);
    range->after = after;
    range->count = head >> 1;
    WarrenInput input = queue->inputs[after % INPUT_QUEUE_TICKS];
    uint8_t next_change = head & 1 ? reader_u8(in) : 0;
    for (uint32_t i = 0; i < range->count; i++) {
        if (next_change == i + 1) {
            input = input_read(in);
            next_change = reader_u8(in);
        }
        range->inputs[i] = input;
    }
    in->failed |= next_change != 0 || after > queue->decided;
}
