#include "games/jj2/formats/episode.h"

#include "base/deflate.h"

enum { HEADER_BYTES = 204, SPARE_BYTES = 8, MAX_PICTURE_SIDE = 4096 };

bool jj2_episode_read(Bytes file, Arena *arena, Jj2Episode *episode, Error *error)
{
    Reader r = reader_open(file);
    if (reader_u32le(&r) != HEADER_BYTES) {
        return jj2_fail_wrong_type(file, "episode", error);
    }
    *episode = (Jj2Episode){.position = reader_u32le(&r)};
    episode->needs_full_game = reader_u32le(&r) & 1;
    reader_skip(&r, sizeof(uint32_t));
    reader_text(&r, episode->title, JJ2_EPISODE_TITLE_BYTES);
    reader_text(&r, episode->first_level, JJ2_NAME_BYTES);
    Jj2Picture *pictures = episode->pictures;
    for (size_t i = 0; i < JJ2_EPISODE_DIM_TITLE; i++) {
        pictures[i].width = reader_u32le(&r);
        pictures[i].height = reader_u32le(&r);
        reader_skip(&r, SPARE_BYTES);
    }
    pictures[JJ2_EPISODE_DIM_TITLE] = pictures[JJ2_EPISODE_LIT_TITLE];
    for (Jj2Picture *picture = pictures; picture < pictures + JJ2_EPISODE_PICTURE_COUNT;
         picture++) {
        Jj2Stream stream = {reader_bytes(&r, reader_u32le(&r)),
                            (size_t)picture->width * picture->height};
        if (r.failed) {
            return error_fail(error, "cut short at %zu bytes", file.size);
        }
        if (picture->width > MAX_PICTURE_SIDE || picture->height > MAX_PICTURE_SIDE) {
            return error_fail(error, "damaged: a picture is %u x %u pixels", picture->width,
                              picture->height);
        }
        picture->indices = arena ? jj2_stream_unpack(stream, "a picture", arena, error) : NULL;
        if (arena && !picture->indices) {
            return false;
        }
    }
    return true;
}

bool jj2_episode_write(const Jj2Episode *episode, Writer *out, Error *error)
{
    const Jj2Picture *pictures = episode->pictures;
    if (pictures[JJ2_EPISODE_DIM_TITLE].width != pictures[JJ2_EPISODE_LIT_TITLE].width ||
        pictures[JJ2_EPISODE_DIM_TITLE].height != pictures[JJ2_EPISODE_LIT_TITLE].height) {
        return error_fail(error, "the lit and dim titles differ in size");
    }
    writer_u32le(out, HEADER_BYTES);
    writer_u32le(out, episode->position);
    writer_u32le(out, episode->needs_full_game);
    writer_u32le(out, 0);
    writer_text(out, episode->title, JJ2_EPISODE_TITLE_BYTES);
    writer_text(out, episode->first_level, JJ2_NAME_BYTES);
    for (size_t i = 0; i < JJ2_EPISODE_DIM_TITLE; i++) {
        writer_u32le(out, pictures[i].width);
        writer_u32le(out, pictures[i].height);
        writer_extend(out, SPARE_BYTES);
    }
    for (size_t i = 0; i < JJ2_EPISODE_PICTURE_COUNT; i++) {
        size_t length_at = out->size;
        writer_u32le(out, 0);
        deflate_pack((Bytes){pictures[i].indices, (size_t)pictures[i].width * pictures[i].height},
                     DEFLATE_ZLIB, DEFLATE_LEVEL_USUAL, out);
        writer_patch_u32le(out, length_at, (uint32_t)(out->size - length_at - sizeof(uint32_t)));
    }
    return !out->failed || error_fail(error, "out of memory");
}
