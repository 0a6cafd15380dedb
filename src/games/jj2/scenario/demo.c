#include "games/jj2/scenario/demo.h"

#include "base/reader.h"
#include "base/text.h"
#include "games/jj2/formats/streams.h"
#include "games/jj2/options.h"
#include "games/jj2/sim/state.h"

enum {
    AXIS_BITS = 4,
    AXIS_MASK = 0xF,
    AXIS_NEGATIVE = 0x8,
    WORD_FIRE = 1 << 9,
    WORD_NEXT_WEAPON = 1 << 10,
    WORD_JUMP = 1 << 11,
    WORD_RUN = 1 << 12,
};

bool jj2_is_demo(const char *name)
{
    return text_ends_with_nocase(name, ".j2m");
}

static uint32_t axis_button(uint32_t axis, uint32_t negative, uint32_t positive)
{
    if ((axis & AXIS_MASK) == 0) {
        return 0;
    }
    return axis & AXIS_NEGATIVE ? negative : positive;
}

static uint32_t buttons_of(uint32_t word)
{
    return axis_button(word, WARREN_BUTTON_LEFT, WARREN_BUTTON_RIGHT) |
           axis_button(word >> AXIS_BITS, WARREN_BUTTON_UP, WARREN_BUTTON_DOWN) |
           (word & WORD_FIRE ? WARREN_BUTTON_FIRE : 0U) |
           (word & WORD_NEXT_WEAPON ? WARREN_BUTTON_NEXT : 0U) |
           (word & WORD_JUMP ? WARREN_BUTTON_JUMP : 0U) |
           (word & WORD_RUN ? WARREN_BUTTON_RUN : 0U);
}

bool jj2_demo_input_log(const FoundFile *file, Arena *arena, InputLog *script, Error *error)
{
    Reader r = reader_open(file->bytes);
    if (!reader_match(&r, "21  ", 4)) {
        return error_fail(error, "%s: not a Jazz Jackrabbit 2 demo recording", file->path);
    }
    reader_text(&r, script->level, JJ2_NAME_BYTES);
    uint32_t players = reader_u32le(&r);
    uint32_t character = reader_u32le(&r);
    uint32_t difficulty = reader_u32le(&r);
    reader_skip(&r, sizeof(uint32_t));
    uint32_t tick_count = reader_u32le(&r);
    if (r.failed || reader_remaining(&r) / sizeof(uint16_t) < tick_count) {
        return error_fail(error, "%s: the recording is cut short", file->path);
    }
    if (players != 1 || character >= CHARACTER_COUNT || difficulty >= DIFFICULTY_COUNT) {
        return error_fail(error, "%s: its header (%u, %u, %u) is not that of a game for one player",
                          file->path, players, character, difficulty);
    }
    WarrenInput *inputs = ARENA_NEW(arena, WarrenInput, tick_count);
    if (!inputs) {
        return error_fail(error, "%s: out of memory", file->path);
    }
    for (uint32_t tick = 0; tick < tick_count; tick++) {
        inputs[tick].buttons = buttons_of(reader_u16le(&r));
    }
    script->setup.options.values[OPTION_CHARACTER] = (int32_t)character;
    script->setup.options.values[OPTION_DIFFICULTY] = (int32_t)difficulty;
    script->inputs = inputs;
    script->tick_count = tick_count;
    return true;
}
