/* The .romp file. docs/makers/romp-levels.md gives the layout. */
#include "games/romp/formats/level.h"

#include "base/deflate.h"
#include "base/reader.h"

#include <string.h>

static const char signature[8] = {'R', 'O', 'M', 'P', '\r', '\n', 0x1A, '\n'};

enum { WORD_BYTES = 4, SECTION_MAX_BYTES = 160 << 20 };

/* Byte `index` of a record, whose words are stored with their low bytes first. */
static uint8_t record_byte(const uint8_t *record, size_t record_size, size_t index)
{
    if (record_size == 1) {
        return *record;
    }
    uint32_t word;
    memcpy(&word, record + index / WORD_BYTES * WORD_BYTES, WORD_BYTES);
    return (uint8_t)(word >> index % WORD_BYTES * 8);
}

/* Neighbouring records are alike, so a table deflates to about half the size when it is stored in
 * columns: every record's first byte, then every second, each as its change from the one before. */
static void write_table(Writer *out, const uint8_t *records, int32_t count, size_t record_size)
{
    writer_u32le(out, (uint32_t)count);
    writer_u32le(out, (uint32_t)record_size);
    uint8_t *to = writer_extend(out, (size_t)count * record_size);
    for (size_t column = 0; to && column < record_size; column++) {
        uint8_t last = 0;
        for (size_t i = 0; i < (size_t)count; i++) {
            uint8_t byte = record_byte(records + i * record_size, record_size, column);
            *to++ = (uint8_t)(byte - last);
            last = byte;
        }
    }
}

static void write_section(Writer *out, Writer *section)
{
    size_t start = out->size;
    writer_u32le(out, 0);
    writer_u32le(out, (uint32_t)section->size);
    deflate_pack(writer_bytes(section), DEFLATE_ZLIB, DEFLATE_LEVEL_USUAL, out);
    out->failed = out->failed || section->failed;
    if (!out->failed) {
        writer_patch_u32le(out, start, (uint32_t)(out->size - start) - 2 * WORD_BYTES);
    }
    writer_free(section);
}

void romp_level_write(const RompLevel *level, Writer *out)
{
    writer_put(out, signature, sizeof signature);
    writer_u32le(out, ROMP_LEVEL_VERSION);
    Writer section = {0};
#define WRITE(Type, member, count, limit)                                                          \
    write_table(&section, (const uint8_t *)level->member, level->count, sizeof(Type));
    ROMP_LEVEL_PLAY_TABLES(WRITE)
    write_section(out, &section);
    ROMP_LEVEL_LOOK_TABLES(WRITE)
    write_section(out, &section);
#undef WRITE
}

/* Puts a table that is stored in columns back into rows. */
static void gather_rows(const uint8_t *from, size_t count, size_t stored_size, uint8_t *records,
                        size_t record_size)
{
    for (size_t column = 0; column < stored_size; column++) {
        uint8_t byte = 0;
        for (size_t i = 0; i < count; i++) {
            byte = (uint8_t)(byte + *from++);
            records[i * record_size + column] = byte;
        }
    }
}

/* Records shorter than ours, from an earlier version, end in zeroes. */
static const void *read_table(Reader *r, uint32_t version, size_t record_size, int32_t limit,
                              Arena *arena, int32_t *count)
{
    uint32_t stored_count = reader_u32le(r);
    size_t stored_size = reader_u32le(r);
    bool in_words = record_size > 1;
    r->failed = r->failed || stored_count > (uint32_t)limit || stored_size == 0 ||
                stored_size > record_size || (in_words && stored_size % WORD_BYTES != 0);
    const uint8_t *from = reader_take(r, (uint64_t)stored_count * stored_size);
    uint8_t *records = from ? arena_alloc(arena, stored_count + 1, record_size) : NULL;
    if (!records) {
        r->failed = true;
        return NULL;
    }
    *count = (int32_t)stored_count;
    if (version > 1) {
        gather_rows(from, stored_count, stored_size, records, record_size);
    }
    for (size_t i = 0; version == 1 && i < stored_count; i++) {
        memcpy(records + i * record_size, from + i * stored_size, stored_size);
    }
    /* Each word goes into this machine's byte order. */
    for (uint8_t *b = records; in_words && b < records + stored_count * record_size;
         b += WORD_BYTES) {
        uint32_t word = (uint32_t)(b[0] | b[1] << 8 | b[2] << 16) | (uint32_t)b[3] << 24;
        memcpy(b, &word, WORD_BYTES);
    }
    return records;
}

static bool unpack_section(Reader *file, Arena *arena, Bytes *section, Error *error)
{
    size_t start = file->pos;
    size_t packed_size = reader_u32le(file);
    size_t size = reader_u32le(file);
    Bytes packed = reader_bytes(file, packed_size);
    if (file->failed) {
        return error_fail(error, "cut short in the section at byte %zu", start);
    }
    bool plausible = size <= SECTION_MAX_BYTES && size / DEFLATE_MAX_RATIO <= packed_size;
    uint8_t *data = plausible ? arena_alloc(arena, size + 1, 1) : NULL;
    if (!data || !deflate_unpack(packed, DEFLATE_ZLIB, data, size)) {
        return error_fail(error, "the section at byte %zu is damaged", start);
    }
    *section = (Bytes){data, size};
    return true;
}

static bool read_tables(uint32_t version, Bytes play, Bytes look, Arena *arena, RompLevel *level,
                        Error *error)
{
#define READ(Type, member, count, limit)                                                           \
    level->member = read_table(&r, version, sizeof(Type), limit, arena, &level->count);
    *level = (RompLevel){0};
    Reader r = reader_open(play);
    ROMP_LEVEL_FIRST_PLAY_TABLES(READ)
    if (version > 1) {
        ROMP_LEVEL_LATER_PLAY_TABLES(READ)
    }
    if (r.failed || reader_remaining(&r) > 0) {
        return error_fail(error, "a table is damaged, at byte %zu of the play section", r.pos);
    }
    r = reader_open(look);
    ROMP_LEVEL_LOOK_TABLES(READ)
    if (r.failed || reader_remaining(&r) > 0) {
        return error_fail(error, "a table is damaged, at byte %zu of the look section", r.pos);
    }
#undef READ
    return romp_level_check(level, error);
}

bool romp_level_is_file(Bytes file)
{
    Reader r = reader_open(file);
    return reader_match(&r, signature, sizeof signature);
}

bool romp_level_read(Bytes file, Arena *arena, RompLevel *level, Error *error)
{
    Reader r = reader_at(file, sizeof signature);
    uint32_t version = reader_u32le(&r);
    if (!romp_level_is_file(file) || version == 0) {
        return error_fail(error, "not a Romp level");
    }
    if (version > ROMP_LEVEL_VERSION) {
        return error_fail(error, "format version %u needs a newer Warren; this one reads up to %d",
                          version, ROMP_LEVEL_VERSION);
    }
    Arena scratch = {0};
    Bytes play_section = {0};
    Bytes look_section = {0};
    bool done = unpack_section(&r, &scratch, &play_section, error) &&
                unpack_section(&r, &scratch, &look_section, error) &&
                read_tables(version, play_section, look_section, arena, level, error);
    arena_free(&scratch);
    return done;
}
