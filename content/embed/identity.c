#include "identity.h"

#include "base/deflate.h"
#include "base/text.h"
#include "games/jj2/formats/library.h"
#include "games/jj2/formats/tileset.h"

#include <xxhash.h>

/* Each of these writes out the part of a file that play depends on. */
typedef bool Unpack(Bytes file, Arena *arena, Writer *out, Error *error);

static bool unpack_jj2_level(Bytes file, Arena *arena, Writer *out, Error *error)
{
    Jj2Header header;
    Jj2Stream streams[JJ2_STREAM_COUNT];
    if (!jj2_header_read(file, "LEVL", "level", &header, streams, error)) {
        return false;
    }
    for (size_t i = 0; i < JJ2_STREAM_COUNT; i++) {
        const void *plain = jj2_stream_unpack(streams[i], "a stream", arena, error);
        if (!plain) {
            return false;
        }
        writer_put(out, plain, streams[i].size);
    }
    return true;
}

static bool unpack_jj2_tile_masks(Bytes file, Arena *arena, Writer *out, Error *error)
{
    Jj2Tileset tileset;
    if (!jj2_tileset_read(file, arena, &tileset, error)) {
        return false;
    }
    for (size_t tile = 0; tile < tileset.tile_count; tile++) {
        for (size_t row = 0; row < JJ2_TILE_PIXELS; row++) {
            writer_u32le(out, tileset.tiles[tile].solid.rows[row]);
        }
    }
    return true;
}

static void write_frame_shape(const Jj2Frame *frame, Writer *out)
{
    const int32_t figures[] = {frame->width, frame->height, frame->cold.x, frame->cold.y,
                               frame->hot.x, frame->hot.y,  frame->gun.x,  frame->gun.y};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        writer_zigzag(out, figures[i]);
    }
    if (frame->mask) {
        writer_put(out, frame->mask, jj2_frame_mask_bytes(frame));
    }
}

static bool unpack_jj2_sprite_masks(Bytes file, Arena *arena, Writer *out, Error *error)
{
    Jj2Library library;
    if (!jj2_library_open(file, &(Warnings){0}, &library, error)) {
        return false;
    }
    for (size_t index = 0; index < library.set_count; index++) {
        Jj2Set set;
        if (!jj2_library_read_set(&library, index, JJ2_SET_SPRITES, arena, &set, error)) {
            return false;
        }
        writer_varint(out, set.animation_count);
        for (size_t i = 0; i < set.animation_count; i++) {
            const Jj2Animation *animation = &set.animations[i];
            writer_varint(out, animation->frame_count);
            for (size_t frame = 0; frame < animation->frame_count; frame++) {
                write_frame_shape(&animation->frames[frame], out);
            }
        }
    }
    return true;
}

/* The first of a .romp file's two sections, which follows its signature and version. */
static bool unpack_romp_play_section(Bytes file, Arena *arena, Writer *out, Error *error)
{
    enum { HEAD_BYTES = 12 };
    (void)arena;
    Reader in = reader_at(file, HEAD_BYTES);
    size_t packed_size = reader_u32le(&in);
    size_t size = reader_u32le(&in);
    Bytes packed = reader_bytes(&in, packed_size);
    uint8_t *plain = writer_extend(out, size);
    return (plain && deflate_unpack(packed, DEFLATE_ZLIB, plain, size)) ||
           error_fail(error, "its play section is damaged");
}

static const struct {
    const char *ending;
    Unpack *unpack;
} packed_kinds[] = {
    {".j2l", unpack_jj2_level},          {".j2t", unpack_jj2_tile_masks},
    {".j2a", unpack_jj2_sprite_masks},   {".romp", unpack_romp_play_section},
    {".cast", unpack_romp_play_section},
};

bool content_identity(const char *name, Bytes file, uint64_t *identity, Error *error)
{
    *identity = XXH3_64bits(file.data, file.size);
    for (size_t i = 0; i < COUNT_OF(packed_kinds); i++) {
        if (!text_ends_with_nocase(name, packed_kinds[i].ending)) {
            continue;
        }
        Arena arena = {0};
        Writer plain = {0};
        bool unpacked = packed_kinds[i].unpack(file, &arena, &plain, error) &&
                        (!plain.failed || error_fail(error, "out of memory"));
        *identity = XXH3_64bits(plain.data, plain.size);
        writer_free(&plain);
        arena_free(&arena);
        return unpacked || error_fail_in(error, "%s", name);
    }
    return true;
}
