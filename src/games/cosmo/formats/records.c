#include "games/cosmo/formats/records.h"

#include "base/reader.h"
#include "games/cosmo/formats/names.h"

enum { SAVED_GAME_BYTES = 24, SAVED_FLAG_BYTES = 8, CONFIG_SETTINGS_BYTES = 8 };

bool cosmo_demo_read(Bytes file, Bytes *keys, Error *error)
{
    Reader r = reader_open(file);
    size_t ticks = reader_u16le(&r);
    *keys = reader_bytes(&r, ticks);
    if (r.failed) {
        return error_fail(error, "cut short: a demo of %zu ticks needs %zu bytes and has %zu",
                          ticks, ticks + 2, file.size);
    }
    if (reader_remaining(&r) > 0) {
        return error_fail(error, "not a demo: %zu bytes follow its %zu ticks", reader_remaining(&r),
                          ticks);
    }
    return true;
}

WarrenInput cosmo_demo_input(uint8_t keys)
{
    static const uint32_t buttons[] = {
        WARREN_BUTTON_LEFT, WARREN_BUTTON_RIGHT, WARREN_BUTTON_UP,       WARREN_BUTTON_DOWN,
        WARREN_BUTTON_JUMP, WARREN_BUTTON_FIRE,  WARREN_BUTTON_DEMO_CUT,
    };
    WarrenInput input = {0};
    for (size_t bit = 0; bit < COUNT_OF(buttons); bit++) {
        if ((keys >> bit) & 1) {
            input.buttons |= buttons[bit];
        }
    }
    return input;
}

bool cosmo_saved_game_read(Bytes file, SavedGame *saved, Error *error)
{
    if (file.size != SAVED_GAME_BYTES) {
        return error_fail(error, "a saved game has %d bytes, not %zu", SAVED_GAME_BYTES, file.size);
    }
    Reader r = reader_open(file);
    uint16_t health = reader_u16le(&r);
    uint32_t score = reader_u32le(&r);
    uint16_t stars = reader_u16le(&r);
    uint16_t level = reader_u16le(&r);
    uint16_t bombs = reader_u16le(&r);
    uint16_t cells = reader_u16le(&r);
    reader_skip(&r, SAVED_FLAG_BYTES);
    if (reader_u16le(&r) != (uint16_t)(health + stars + level + bombs + cells)) {
        return error_fail(error, "damaged: the saved game's check sum is wrong");
    }
    if (level >= LEVEL_COUNT || bombs > MAX_BOMBS || cells > MAX_HEALTH_CELLS || health == 0 ||
        health > cells + 1) {
        return error_fail(error, "no game reaches level %u with %u bombs and health %u of %u cells",
                          level, bombs, health, cells);
    }
    saved->level = (uint8_t)level;
    saved->progress = (Progress){.score = score,
                                 .stars = stars,
                                 .bombs = (uint8_t)bombs,
                                 .health = (uint8_t)health,
                                 .health_cells = (uint8_t)cells};
    return true;
}

/* A decimal number, a space, a name and a line feed. */
static bool read_high_score(Reader *r, HighScore *entry)
{
    *entry = (HighScore){0};
    uint64_t score = 0;
    size_t digits = 0;
    uint8_t c = reader_u8(r);
    for (; c >= '0' && c <= '9' && score <= UINT32_MAX; c = reader_u8(r), digits++) {
        score = score * 10 + (uint64_t)(c - '0');
    }
    if (digits == 0 || c != ' ' || score > UINT32_MAX) {
        return false;
    }
    entry->score = (uint32_t)score;
    size_t length = 0;
    for (c = reader_u8(r); c != '\n' && !r->failed; c = reader_u8(r)) {
        if (c != '\r' && length < SCORE_NAME_BYTES - 1) {
            entry->name[length++] = (char)(c >= ' ' && c <= '~' ? c : '?');
        }
    }
    return !r->failed;
}

bool cosmo_high_scores_read(Bytes file, HighScore scores[HIGH_SCORES], Error *error)
{
    Reader r = reader_at(file, CONFIG_SETTINGS_BYTES);
    for (int i = 0; i < HIGH_SCORES; i++) {
        if (!read_high_score(&r, &scores[i])) {
            return error_fail(error, "cut short or damaged at high score %d", i + 1);
        }
    }
    return true;
}
