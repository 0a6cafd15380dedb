#include "games/cosmo/formats/sprite_index.h"

#include "base/reader.h"

enum { RECORD_WORDS = 4, BANK_BYTES = 65535, MAX_SPRITES = 1024 };

static size_t word_at(const SpriteIndex *index, size_t number)
{
    Reader r = reader_at(index->words, 2 * number);
    return reader_u16le(&r);
}

static size_t word_count(const SpriteIndex *index)
{
    return index->words.size / 2;
}

bool cosmo_index_read(Bytes file, SpriteIndex *index, Error *error)
{
    *index = (SpriteIndex){.words = file};
    size_t count = word_at(index, 0);
    if (count == 0 || count > MAX_SPRITES || count + RECORD_WORDS > word_count(index)) {
        return error_fail(error, "cut short, or not a sprite index");
    }
    for (size_t sprite = 0; sprite < count; sprite++) {
        size_t first = word_at(index, sprite);
        if (first < count || (first - count) % RECORD_WORDS != 0 ||
            first + RECORD_WORDS > word_count(index)) {
            return error_fail(error, "cut short or damaged: sprite %zu has no frames", sprite);
        }
    }
    for (size_t word = count; word + RECORD_WORDS <= word_count(index); word += RECORD_WORDS) {
        if (word_at(index, word) > FRAME_MAX_CELLS || word_at(index, word + 1) > FRAME_MAX_CELLS) {
            return error_fail(error, "damaged: the frame at byte %zu is over %d cells across",
                              2 * word, FRAME_MAX_CELLS);
        }
    }
    index->sprite_count = (uint16_t)count;
    return true;
}

FrameRecord cosmo_index_frame(const SpriteIndex *index, size_t sprite, size_t frame)
{
    if (sprite >= index->sprite_count) {
        return (FrameRecord){0};
    }
    Reader r = reader_at(index->words, 2 * (word_at(index, sprite) + RECORD_WORDS * frame));
    FrameRecord record;
    record.height = (uint8_t)reader_u16le(&r);
    record.width = (uint8_t)reader_u16le(&r);
    record.position = reader_u16le(&r);
    record.position += (uint32_t)reader_u16le(&r) * BANK_BYTES;
    return r.failed ? (FrameRecord){0} : record;
}

size_t cosmo_index_frame_count(const SpriteIndex *index, size_t sprite)
{
    size_t first = word_at(index, sprite);
    size_t end = word_count(index);
    for (size_t other = 0; other < index->sprite_count; other++) {
        size_t start = word_at(index, other);
        if (start > first && start < end) {
            end = start;
        }
    }
    return (end - first) / RECORD_WORDS;
}
