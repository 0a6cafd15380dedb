#include "games/jj2/formats/level_layout.h"

#include "base/intern.h"

#include <string.h>

enum { STREAM_LENGTH_OFFSET = 15, GUARDED_LAYER_BITS = 0xF0, DEPTH_STEP = 100 };

typedef struct {
    const Jj2Level *level;
    size_t capacity, first_animated;
    uint8_t used_mirrored[JJ2_MAX_TILES];
    Writer settings, events, word_numbers;
    InternTable words;
} LevelWriter;

static bool tile_fits(const LevelWriter *w, Jj2Tile tile)
{
    size_t limit = tile & JJ2_TILE_ANIMATED ? w->level->animation_count : w->first_animated;
    return (tile & JJ2_TILE_NUMBER) < limit;
}

static uint16_t encode_tile(LevelWriter *w, Jj2Tile tile)
{
    size_t number = (tile & JJ2_TILE_NUMBER) + (tile & JJ2_TILE_ANIMATED ? w->first_animated : 0);
    if (tile & JJ2_TILE_MIRRORED) {
        w->used_mirrored[number] = 1;
        number |= w->capacity;
    }
    return (uint16_t)(number | (tile & JJ2_TILE_UPSIDE_DOWN));
}

/* A repeating row is stored as often as it takes to end on a whole word. */
static int32_t stored_width(const Jj2Layer *layer)
{
    int32_t width = layer->width;
    while (layer->tiles && layer->flags & JJ2_LAYER_REPEAT_X && width % LEVEL_WORD_CELLS != 0) {
        width += layer->width;
    }
    return width;
}

static bool check_layer(const LevelWriter *w, size_t index, Error *error)
{
    const Jj2Layer *layer = &w->level->layers[index];
    if (!layer->tiles && index != JJ2_SPRITE_LAYER) {
        return true;
    }
    if (int_min(layer->width, layer->height) < 1 ||
        int_max(layer->width, layer->height) > JJ2_MAX_LEVEL_TILES) {
        return error_fail(error, "layer %zu is %d x %d tiles; each side must be 1 to %d", index + 1,
                          layer->width, layer->height, JJ2_MAX_LEVEL_TILES);
    }
    for (int32_t i = 0; layer->tiles && i < layer->width * layer->height; i++) {
        if (!tile_fits(w, layer->tiles[i])) {
            return error_fail(error,
                              "layer %zu at (%d, %d): this version has room for %zu tiles beside "
                              "%zu animations",
                              index + 1, i % layer->width, i / layer->width, w->first_animated,
                              w->level->animation_count);
        }
    }
    return true;
}

static bool check_level(const LevelWriter *w, Error *error)
{
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        if (!check_layer(w, i, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < w->level->animation_count; i++) {
        const Jj2TileAnimation *animation = &w->level->animations[i];
        if (animation->frame_count > JJ2_MAX_ANIMATION_FRAMES) {
            return error_fail(error, "tile animation %zu has more than %d frames", i,
                              JJ2_MAX_ANIMATION_FRAMES);
        }
        for (size_t frame = 0; frame < animation->frame_count; frame++) {
            if (!tile_fits(w, animation->frames[frame])) {
                return error_fail(error, "tile animation %zu shows a tile past the %zu that fit", i,
                                  w->first_animated);
            }
        }
    }
    return true;
}

/* The original changes a broken or switched block in its word, so a word holding both an animation
 * and an event must not be shared. */
static bool needs_own_word(const Jj2Level *level, int32_t x, int32_t y)
{
    const Jj2Layer *layer = &level->layers[JJ2_SPRITE_LAYER];
    for (int32_t end = int_min(x + LEVEL_WORD_CELLS, layer->width); level->events && x < end; x++) {
        int32_t cell = y * layer->width + x;
        if (layer->tiles[cell] & JJ2_TILE_ANIMATED && level->events[cell] != 0) {
            return true;
        }
    }
    return false;
}

static void write_map(LevelWriter *w, size_t index)
{
    const Jj2Layer *layer = &w->level->layers[index];
    int32_t stored = stored_width(layer);
    for (int32_t y = 0; layer->tiles && y < layer->height; y++) {
        const Jj2Tile *row = &layer->tiles[y * layer->width];
        for (int32_t x = 0; x < stored; x += LEVEL_WORD_CELLS) {
            uint8_t word[LEVEL_WORD_BYTES] = {0};
            for (int32_t i = 0; i < LEVEL_WORD_CELLS && x + i < stored; i++) {
                uint16_t code = encode_tile(w, row[(x + i) % layer->width]);
                word[2 * i] = (uint8_t)code;
                word[2 * i + 1] = (uint8_t)(code >> 8);
            }
            size_t offset = w->words.bytes.size;
            if (index == JJ2_SPRITE_LAYER && needs_own_word(w->level, x, y)) {
                writer_put(&w->words.bytes, word, sizeof word);
            } else {
                offset = intern_add(&w->words, word, sizeof word);
            }
            writer_u16le(&w->word_numbers, (uint16_t)(offset / LEVEL_WORD_BYTES));
        }
    }
}

static void write_general(const Jj2Level *level, Writer *out)
{
    uint16_t guards[2] = {0, 0};
    if (level->is_side_file) {
        guards[0] = GUARD_SIDE_FILE;
        guards[1] = 0xBE01;
    } else if (level->needs_plus) {
        guards[0] = GUARD_NEEDS_PLUS;
        guards[1] = 0xBEEF;
    } else if (level->has_password) {
        guards[0] = GUARD_PASSWORD;
        guards[1] = 0xBE00;
    }
    for (size_t i = 0; i < COUNT_OF(guards); i++) {
        writer_u16le(out, 0); /* Where the editor is looking. */
        writer_u16le(out, guards[i]);
    }
    writer_u8(out, JJ2_SPRITE_LAYER | (guards[0] ? GUARDED_LAYER_BITS : 0));
    writer_u8(out, level->least_light);
    writer_u8(out, level->start_light);
    writer_u16le(out, (uint16_t)level->animation_count);
    writer_u8(out, level->split_side_by_side);
    writer_u8(out, level->multiplayer);
    writer_u32le(out, 0);
    const char *names[] = {level->title,      level->tileset,      level->bonus_level,
                           level->next_level, level->secret_level, level->music};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        writer_text(out, names[i], JJ2_NAME_BYTES);
    }
    for (size_t i = 0; i < JJ2_TEXT_COUNT; i++) {
        writer_text(out, level->texts[i], JJ2_TEXT_BYTES);
    }
}

/* Each setting is stored for all eight layers before the next. */
static void write_layer_settings(const Jj2Layer *layers, Writer *out)
{
    static const uint8_t field_bytes[] = {4, 1, 1, 4, 4, 4, 4, 1, 4, 4, 4, 4, 4, 4, 1, 3};
    for (size_t field = 0; field < COUNT_OF(field_bytes); field++) {
        for (int32_t i = 0; i < JJ2_LAYER_COUNT; i++) {
            const Jj2Layer *layer = &layers[i];
            int64_t values[COUNT_OF(field_bytes)] = {
                layer->flags,
                0,
                layer->tiles != NULL,
                int_max(layer->width, 1),
                int_max(stored_width(layer), 1),
                int_max(layer->height, 1),
                (i - JJ2_SPRITE_LAYER) * DEPTH_STEP,
                0,
                layer->offset_x,
                layer->offset_y,
                layer->ratio_x,
                layer->ratio_y,
                layer->drift_x,
                layer->drift_y,
                layer->texture_style,
                __builtin_bswap32(layer->fade_colour << 8),
            };
            for (size_t byte = 0; byte < field_bytes[field]; byte++) {
                writer_u8(out, (uint8_t)((uint64_t)values[field] >> 8 * byte));
            }
        }
    }
}

static void write_animation(LevelWriter *w, const Jj2TileAnimation *animation, Writer *out)
{
    writer_u16le(out, animation->rest_steps);
    writer_u16le(out, animation->random_rest_steps);
    writer_u16le(out, animation->far_rest_steps);
    writer_u8(out, animation->forth_and_back);
    writer_u8(out, animation->steps_per_second);
    writer_u8(out, animation->frame_count);
    for (size_t i = 0; i < JJ2_MAX_ANIMATION_FRAMES; i++) {
        writer_u16le(out, i < animation->frame_count ? encode_tile(w, animation->frames[i]) : 0);
    }
}

/* The original prepares mirrored copies only of the tiles marked so, and that includes the frames
 * of a mirrored animation. An animation can only show earlier ones. */
static void mark_mirrored_frames(LevelWriter *w)
{
    for (size_t i = w->level->animation_count; i-- > 0;) {
        const Jj2TileAnimation *animation = &w->level->animations[i];
        Jj2Tile mirror = w->used_mirrored[w->first_animated + i] ? JJ2_TILE_MIRRORED : 0;
        for (size_t frame = 0; frame < animation->frame_count; frame++) {
            encode_tile(w, animation->frames[frame] | mirror);
        }
    }
}

static void write_settings(LevelWriter *w)
{
    const Jj2Level *level = w->level;
    Writer *out = &w->settings;
    write_general(level, out);
    write_layer_settings(level->layers, out);
    writer_u16le(out, (uint16_t)w->first_animated);
    for (size_t i = 0; i < w->capacity; i++) {
        writer_u32le(out, level->stamped_events[i]);
    }
    mark_mirrored_frames(w);
    writer_put(out, w->used_mirrored, w->capacity);
    writer_put(out, level->tile_types, w->capacity);
    writer_extend(out, w->capacity);
    for (size_t i = 0; i < level->animation_count; i++) {
        write_animation(w, &level->animations[i], out);
    }
    /* The official editor always stores a full table. */
    size_t table = w->capacity == JJ2_MAX_TILES ? JJ2_MAX_ANIMATIONS_124 : JJ2_MAX_ANIMATIONS_123;
    if (level->animation_count < table) {
        writer_extend(out, (table - level->animation_count) * LEVEL_ANIMATION_BYTES);
    }
    writer_patch_u32le(out, STREAM_LENGTH_OFFSET, (uint32_t)out->size);
}

static bool write_streams(LevelWriter *w, Error *error)
{
    static const uint8_t empty_word[LEVEL_WORD_BYTES];
    intern_add(&w->words, empty_word, sizeof empty_word);
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        write_map(w, i);
    }
    if (w->words.bytes.size / LEVEL_WORD_BYTES > UINT16_MAX + 1) {
        return error_fail(error, "the maps have more than %d different groups of four tiles",
                          UINT16_MAX + 1);
    }
    const Jj2Layer *layer = &w->level->layers[JJ2_SPRITE_LAYER];
    for (int32_t i = 0; i < layer->width * layer->height; i++) {
        writer_u32le(&w->events, w->level->events ? w->level->events[i] : 0);
    }
    write_settings(w);
    return true;
}

bool jj2_level_write(const Jj2Level *level, Writer *out, Error *error)
{
    uint32_t hash = level->has_password ? level->password_hash : LEVEL_NO_PASSWORD;
    Jj2Header header = {
        .mark = {(uint8_t)(hash >> 16), (uint8_t)(hash >> 8), (uint8_t)hash, level->hidden},
        .version = level->version ? level->version : JJ2_LEVEL_124,
        .tail = level->tail,
    };
    memcpy(header.title, level->title, sizeof header.title);
    LevelWriter w = {.level = level, .capacity = jj2_level_capacity(header.version)};
    if (w.capacity == 0) {
        return error_fail(error, "unsupported level version 0x%X", header.version);
    }
    if (level->animation_count >= w.capacity) {
        return error_fail(error, "%zu tile animations do not fit", level->animation_count);
    }
    w.first_animated = w.capacity - level->animation_count;
    bool ok = check_level(&w, error) && write_streams(&w, error);
    Writer streams[] = {w.settings, w.events, w.words.bytes, w.word_numbers};
    ok = ok && jj2_header_write("LEVL", &header, streams, out, error);
    writer_free(&w.settings);
    writer_free(&w.events);
    writer_free(&w.word_numbers);
    intern_free(&w.words);
    return ok;
}
