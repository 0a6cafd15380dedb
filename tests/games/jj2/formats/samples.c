#include "games/jj2/formats/samples.h"

#include "app/cli/families.h"
#include "base/deflate.h"
#include "base/random.h"
#include "base/text.h"
#include "games/jj2/formats/data_library.h"

#include <string.h>

#define NEW(Type, count) ARENA_NEW(test_arena(), Type, (size_t)(count))

static uint8_t *noise(size_t count, uint32_t seed)
{
    uint8_t *bytes = NEW(uint8_t, count);
    for (size_t i = 0; i < count; i++) {
        bytes[i] = random_next(&seed) % 3 ? (uint8_t)random_between(&seed, 1, 200) : 0;
    }
    return bytes;
}

static Jj2Frame make_frame(uint16_t width, uint16_t height, uint32_t seed)
{
    Jj2Frame frame = {width, height, .hot = {-3, -4},
                      .pixels = noise((size_t)width * height, seed)};
    uint8_t *mask = NEW(uint8_t, jj2_frame_mask_bytes(&frame));
    jj2_frame_make_mask(&frame, mask);
    frame.mask = mask;
    return frame;
}

Jj2Set *sample_sets(void)
{
    Jj2Frame *frames = NEW(Jj2Frame, 5);
    frames[0] = frames[2] = make_frame(7, 5, 1);
    frames[0].cold = (Jj2Spot){-3, -5};
    frames[0].gun = (Jj2Spot){-9, 2};
    frames[1] = make_frame(300, 2, 2);
    frames[1].mask = noise(jj2_frame_mask_bytes(&frames[1]), 3);
    frames[3] = make_frame(4, 4, 4);
    frames[3].translucent = true;
    frames[3].mask = NULL;
    frames[3].hot = (Jj2Spot){2, 1};
    frames[4] = make_frame(0, 0, 5);
    Jj2Animation *animations = NEW(Jj2Animation, 3);
    animations[0] = (Jj2Animation){frames, 3, 10};
    animations[1] = (Jj2Animation){NULL, 0, 7};
    animations[2] = (Jj2Animation){frames + 3, 2, 0};
    Sample *samples = NEW(Sample, 2);
    samples[0] = (Sample){noise(33, 6), 33, 12444, 8, 3, 30};
    samples[1] = (Sample){noise(20, 7), 10, 22050, 16, 0, 0};
    Jj2Set *sets = NEW(Jj2Set, SAMPLE_SET_COUNT);
    sets[0] = (Jj2Set){true, animations, 3, samples, 1, 0};
    sets[2] = (Jj2Set){true, animations + 2, 1, samples + 1, 1, 40};
    return sets;
}

Jj2Tileset *sample_tileset(void)
{
    Jj2Tileset *tileset = NEW(Jj2Tileset, 1);
    *tileset = (Jj2Tileset){"Caf\xE9", JJ2_TILESET_123, .tiles = NEW(Jj2TileArt, JJ2_MAX_TILES),
                            .tile_count = SAMPLE_TILE_COUNT};
    for (uint32_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
        tileset->palette[i] = i / 2 * 0x010201;
    }
    const uint8_t *blank = NEW(uint8_t, JJ2_TILE_AREA);
    for (uint32_t i = 0; i < JJ2_MAX_TILES; i++) {
        Jj2TileArt *tile = &tileset->tiles[i];
        tile->pixels = blank;
        if (i > 0 && i < SAMPLE_TILE_COUNT - 1) {
            tile->pixels = noise(JJ2_TILE_AREA, i);
            tile->visible = jj2_bitmap_of_pixels(tile->pixels, false);
            tile->solid = jj2_bitmap_of_pixels(noise(JJ2_TILE_AREA, 100 + i), false);
        }
    }
    tileset->tiles[2].visible.rows[0] = UINT32_MAX;
    return tileset;
}

void sample_set_event(Jj2Level *level, int32_t x, int32_t y, uint32_t event)
{
    level->events[y * level->layers[JJ2_SPRITE_LAYER].width + x] = event;
}

static Jj2Layer make_layer(int32_t width, int32_t height, uint32_t flags)
{
    Jj2Layer layer = {width, height, NEW(Jj2Tile, width * height), flags, .ratio_x = FIX_ONE};
    for (int32_t i = 0; i < width * height; i++) {
        layer.tiles[i] = (Jj2Tile)(i % SAMPLE_TILE_COUNT | (i % 5 == 1 ? JJ2_TILE_MIRRORED : 0));
    }
    return layer;
}

Jj2Level *sample_level(void)
{
    Jj2Level *level = NEW(Jj2Level, 1);
    *level = (Jj2Level){JJ2_LEVEL_123,
                        "A <\"title\"> & \xE9",
                        "tiles",
                        .next_level = "endepis",
                        .texts = {[0] = " two@lines \\x41\r\x81", [15] = "last"},
                        .least_light = 10,
                        .start_light = 64,
                        .events = NEW(uint32_t, SAMPLE_WIDTH * SAMPLE_HEIGHT),
                        .tile_types = {[3] = JJ2_TILE_TRANSLUCENT},
                        .animations = NEW(Jj2TileAnimation, JJ2_MAX_ANIMATIONS_124),
                        .animation_count = 2,
                        .has_password = true,
                        .password_hash = 0xABCDEF,
                        .stamped_events = {[4] = 0xFFFFF001}};
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        level->layers[i] = (Jj2Layer){.width = 40, .height = 3};
    }
    level->layers[JJ2_SPRITE_LAYER] = make_layer(SAMPLE_WIDTH, SAMPLE_HEIGHT, 0);
    level->layers[JJ2_SPRITE_LAYER].tiles[5] = JJ2_TILE_ANIMATED | JJ2_TILE_MIRRORED | 1;
    level->layers[6] = make_layer(3, 12, JJ2_LAYER_REPEAT_X | JJ2_LAYER_STARS);
    level->layers[6].drift_x = -12345;
    level->layers[6].offset_y = INT32_MAX;
    level->layers[6].fade_colour = 0x123456;
    level->animations[0] = (Jj2TileAnimation){1, 2, 3, true, 10, 2, {1, 2 | JJ2_TILE_MIRRORED}};
    level->animations[1] = (Jj2TileAnimation){.frame_count = 2, .frames = {3, JJ2_TILE_ANIMATED}};
    sample_set_event(level, 1, 1, 29);
    sample_set_event(level, 19, 1, 17);
    sample_set_event(level, 4, 2, 15 | 0xFD << 12 | 2 << 8);   /* Wind of -3, when hard. */
    sample_set_event(level, 5, 2, 0x80000000U | 1 << 10 | 72); /* Bits with no meaning. */
    return level;
}

Bytes sample_keep(Writer *written)
{
    assert_false(written->failed);
    Bytes kept = {arena_copy(test_arena(), written->data, written->size), written->size};
    writer_free(written);
    return kept;
}

Bytes sample_library_file(const Jj2Set *sets, size_t count)
{
    Writer out = {0};
    Error error;
    REQUIRE_OK(jj2_library_write(sets, count, &out, &error), error);
    return sample_keep(&out);
}

Bytes sample_tileset_file(const Jj2Tileset *tileset)
{
    Writer out = {0};
    Error error;
    REQUIRE_OK(jj2_tileset_write(tileset, &out, &error), error);
    return sample_keep(&out);
}

Bytes sample_level_file(const Jj2Level *level)
{
    Writer out = {0};
    Error error;
    REQUIRE_OK(jj2_level_write(level, &out, &error), error);
    return sample_keep(&out);
}

Bytes sample_episode_file(const char *title, const char *first_level, uint32_t position)
{
    Jj2Picture picture = {4, 3, noise(12, 1)};
    Jj2Episode episode = {position, .pictures = {picture, picture, picture}};
    text_copy(episode.title, sizeof episode.title, title);
    text_copy(episode.first_level, sizeof episode.first_level, first_level);
    Writer out = {0};
    Error error;
    REQUIRE_OK(jj2_episode_write(&episode, &out, &error), error);
    return sample_keep(&out);
}

Bytes sample_data_file(void)
{
    Writer palette = {0};
    for (uint32_t i = 0; i < JJ2_PALETTE_SIZE; i++) {
        writer_u32le(&palette, 0xFF020100 | i);
    }
    Jj2DataWriter data = {0};
    jj2_data_add(&data, "Menu.Texture.16x16", (Bytes){noise(256, 1), 256});
    jj2_data_add(&data, "Menu.Palette", sample_keep(&palette));
    Writer out = {0};
    jj2_data_write(&data, &out);
    return sample_keep(&out);
}

const char *sample_save(const char *name, Bytes bytes)
{
    Error error;
    char folder[PATH_MAX_BYTES];
    const char *path = test_temp_path(name);
    path_folder(folder, path);
    REQUIRE_OK(file_make_folders(folder, &error) && file_write_derived(path, bytes, &error), error);
    return path;
}

Bytes sample_patched(Bytes file, size_t offset, const void *bytes, size_t count)
{
    uint8_t *copy = arena_copy(test_arena(), file.data, file.size);
    memcpy(copy + offset, bytes, count);
    return (Bytes){copy, file.size};
}

void sample_edit(const char *path, const char *old, const char *new)
{
    const char *text = (const char *)test_read(path).data;
    const char *found = strstr(text, old);
    REQUIRE(found, "%s does not hold %s", path, old);
    Writer out = {0};
    writer_printf(&out, "%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
    Error error;
    REQUIRE_OK(file_write(path, sample_keep(&out), &error), error);
}

static void add_text(void *out, const char *key, const char *value)
{
    writer_printf(out, "%s=%s\n", key, value);
}

static void add_number(void *out, const char *key, int64_t value)
{
    writer_printf(out, "%s=%lld\n", key, (long long)value);
}

const char *sample_facts(const char *name, Bytes bytes)
{
    Writer out = {0};
    Error error;
    writer_u8(&out, '\n');
    REQUIRE(family_describe(family_of(name, bytes), name, bytes, true,
                            &(Facts){&out, add_text, add_number}, &error),
            "%s: %s", name, error.message);
    return (const char *)sample_keep(&out).data;
}

Bytes sample_mlle_tail(void)
{
    Writer parts = {0};
    writer_extend(&parts, 36);
    writer_u8(&parts, 1);
    memset(writer_extend(&parts, 3 * JJ2_PALETTE_SIZE), 0x11, 3 * JJ2_PALETTE_SIZE);
    writer_extend(&parts, 11);
    writer_put(&parts, "\1\5tiles\3\0\2\0\0", 12);
    writer_u32le(&parts, 2);
    for (int number = -1; number <= JJ2_SPRITE_LAYER; number += 4) {
        writer_u8(&parts, (uint8_t)number);
        writer_extend(&parts, 4 + 8);
    }
    writer_put(&parts, "\0\0\1\0\1\0", 6);
    memset(writer_extend(&parts, JJ2_TILE_AREA), 1, JJ2_TILE_AREA);
    Writer tail = {0};
    writer_put(&tail, "MLLE\3\1\0\0\0\0\0\0", 12);
    writer_u32le(&tail, (uint32_t)parts.size);
    deflate_pack(sample_keep(&parts), DEFLATE_ZLIB, DEFLATE_LEVEL_FAST, &tail);
    writer_patch_u32le(&tail, 8, (uint32_t)tail.size - 16);
    return sample_keep(&tail);
}
