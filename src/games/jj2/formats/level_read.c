#include "games/jj2/formats/level_layout.h"

#include "base/text.h"

#include <string.h>

typedef struct {
    Jj2Level *level;
    Arena *arena;
    Error *error;
    size_t capacity;
    size_t first_animated; /* The first tile number that means an animation. */
    bool has_map[JJ2_LAYER_COUNT];
    int32_t stored_widths[JJ2_LAYER_COUNT];
} LevelReader;

size_t jj2_level_capacity(uint16_t version)
{
    if (version == JJ2_LEVEL_123) {
        return JJ2_MAX_TILES_123;
    }
    return version == JJ2_LEVEL_124 ? JJ2_MAX_TILES : 0;
}

static Jj2Tile decode_tile(const LevelReader *in, uint16_t code)
{
    size_t number = code & (in->capacity - 1);
    size_t flips = (code & in->capacity ? JJ2_TILE_MIRRORED : 0) | (code & JJ2_TILE_UPSIDE_DOWN);
    if (number < in->first_animated) {
        return (Jj2Tile)(number | flips);
    }
    number -= in->first_animated;
    return number < in->level->animation_count ? (Jj2Tile)(number | flips | JJ2_TILE_ANIMATED) : 0;
}

static void read_general(Reader *r, Jj2Level *level)
{
    reader_skip(r, 2); /* Here and below: where the editor was looking. */
    uint16_t guard = reader_u16le(r);
    level->needs_plus = guard == GUARD_NEEDS_PLUS;
    level->is_side_file = guard == GUARD_SIDE_FILE;
    reader_skip(r, 5);
    level->least_light = reader_u8(r);
    level->start_light = reader_u8(r);
    level->animation_count = reader_u16le(r);
    level->split_side_by_side = reader_u8(r) != 0;
    level->multiplayer = reader_u8(r) != 0;
    reader_skip(r, sizeof(uint32_t)); /* The stream's own length. */
    char *names[] = {level->title,      level->tileset,      level->bonus_level,
                     level->next_level, level->secret_level, level->music};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        reader_text(r, names[i], JJ2_NAME_BYTES);
    }
    for (size_t i = 0; i < JJ2_TEXT_COUNT; i++) {
        reader_text(r, level->texts[i], JJ2_TEXT_BYTES);
    }
}

/* Each setting is stored for all eight layers before the next; this takes one layer's. */
static Reader layer_field(Reader *r, size_t layer, size_t field_bytes)
{
    return reader_at(reader_bytes(r, JJ2_LAYER_COUNT * field_bytes), layer * field_bytes);
}

static uint8_t layer_u8(Reader *r, size_t layer)
{
    Reader field = layer_field(r, layer, 1);
    return reader_u8(&field);
}

static int32_t layer_i32(Reader *r, size_t layer)
{
    Reader field = layer_field(r, layer, sizeof(int32_t));
    return reader_i32le(&field);
}

static void read_layer_settings(Reader *r, LevelReader *in, size_t index)
{
    Jj2Layer *layer = &in->level->layers[index];
    layer->flags = (uint32_t)layer_i32(r, index);
    layer_u8(r, index); /* Unused. */
    in->has_map[index] = layer_u8(r, index) != 0;
    layer->width = layer_i32(r, index);
    int32_t stored_width = layer_i32(r, index);
    in->stored_widths[index] = layer->flags & JJ2_LAYER_REPEAT_X ? stored_width : layer->width;
    layer->height = layer_i32(r, index);
    layer_i32(r, index); /* A depth and a byte, both unused. */
    layer_u8(r, index);
    Fix *motion[] = {&layer->offset_x, &layer->offset_y, &layer->ratio_x,
                     &layer->ratio_y,  &layer->drift_x,  &layer->drift_y};
    for (size_t i = 0; i < COUNT_OF(motion); i++) {
        *motion[i] = layer_i32(r, index);
    }
    layer->texture_style = layer_u8(r, index);
    Reader colour = layer_field(r, index, 3);
    for (size_t i = 0; i < 3; i++) {
        layer->fade_colour = layer->fade_colour << 8 | reader_u8(&colour);
    }
}

static bool read_animations(Reader *r, LevelReader *in)
{
    Jj2Level *level = in->level;
    if (level->animation_count > in->capacity ||
        level->animation_count > reader_remaining(r) / LEVEL_ANIMATION_BYTES) {
        return error_fail(in->error, "damaged: there is no room for %zu tile animations",
                          level->animation_count);
    }
    level->animations = ARENA_NEW(in->arena, Jj2TileAnimation, level->animation_count);
    if (!level->animations) {
        return error_fail(in->error, "out of memory");
    }
    for (size_t i = 0; i < level->animation_count; i++) {
        Jj2TileAnimation *animation = &level->animations[i];
        animation->rest_steps = reader_u16le(r);
        animation->random_rest_steps = reader_u16le(r);
        animation->far_rest_steps = reader_u16le(r);
        animation->forth_and_back = reader_u8(r) != 0;
        animation->steps_per_second = reader_u8(r);
        animation->frame_count = reader_u8(r);
        if (animation->frame_count > JJ2_MAX_ANIMATION_FRAMES) {
            return error_fail(in->error, "damaged: tile animation %zu has %d frames", i,
                              animation->frame_count);
        }
        for (size_t frame = 0; frame < JJ2_MAX_ANIMATION_FRAMES; frame++) {
            uint16_t code = reader_u16le(r);
            animation->frames[frame] = frame < animation->frame_count ? decode_tile(in, code) : 0;
        }
    }
    return true;
}

static bool read_settings(LevelReader *in, Bytes stream)
{
    Jj2Level *level = in->level;
    Reader r = reader_open(stream);
    read_general(&r, level);
    Reader layers = r;
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        r = layers;
        read_layer_settings(&r, in, i);
    }
    in->first_animated = reader_u16le(&r);
    for (size_t i = 0; i < in->capacity; i++) {
        level->stamped_events[i] = reader_u32le(&r);
    }
    reader_skip(&r, in->capacity); /* Which tiles are used mirrored. */
    for (size_t i = 0; i < in->capacity; i++) {
        level->tile_types[i] = reader_u8(&r);
    }
    reader_skip(&r, in->capacity); /* Unused. */
    if (r.failed) {
        return error_fail(in->error, "damaged: the settings are too short");
    }
    return read_animations(&r, in);
}

static bool check_layer_size(LevelReader *in, size_t index)
{
    Jj2Layer *layer = &in->level->layers[index];
    if (!in->has_map[index] && index != JJ2_SPRITE_LAYER) {
        layer->width = int_clamp(layer->width, 1, JJ2_MAX_LEVEL_TILES);
        layer->height = int_clamp(layer->height, 1, JJ2_MAX_LEVEL_TILES);
        return true;
    }
    if (int_min(layer->width, layer->height) < 1 ||
        int_max(layer->width, layer->height) > JJ2_MAX_LEVEL_TILES) {
        return error_fail(in->error, "layer %zu is %d x %d tiles; each side must be 1 to %d",
                          index + 1, layer->width, layer->height, JJ2_MAX_LEVEL_TILES);
    }
    int32_t stored = in->stored_widths[index];
    if (in->has_map[index] &&
        (stored < layer->width || stored > LEVEL_WORD_CELLS * JJ2_MAX_LEVEL_TILES)) {
        return error_fail(in->error, "damaged: layer %zu is %d tiles wide but stored as %d",
                          index + 1, layer->width, stored);
    }
    return true;
}

static bool read_map(LevelReader *in, size_t index, const Jj2Tile *words, size_t word_count,
                     Reader *numbers)
{
    Jj2Layer *layer = &in->level->layers[index];
    if (!in->has_map[index] && index != JJ2_SPRITE_LAYER) {
        return true;
    }
    size_t width = (size_t)layer->width;
    /* The spare word lets every copy below be a whole one. */
    layer->tiles = ARENA_NEW(in->arena, Jj2Tile, width * (size_t)layer->height + LEVEL_WORD_CELLS);
    size_t words_across = (width + LEVEL_WORD_CELLS - 1) / LEVEL_WORD_CELLS;
    uint16_t *sources = NULL;
    if (index == JJ2_SPRITE_LAYER) {
        sources = ARENA_NEW(in->arena, uint16_t, words_across * (size_t)layer->height);
        in->level->sprite_words = sources;
    }
    if (!layer->tiles || (index == JJ2_SPRITE_LAYER && !sources)) {
        return error_fail(in->error, "out of memory");
    }
    for (size_t y = 0; in->has_map[index] && y < (size_t)layer->height; y++) {
        const uint8_t *row =
            reader_take(numbers, 2 * (size_t)level_words_across(in->stored_widths[index]));
        if (!row) {
            return error_fail(in->error, "damaged: the map of layer %zu is too short", index + 1);
        }
        for (size_t x = 0; x < width; x += LEVEL_WORD_CELLS, row += 2) {
            size_t word = row[0] | (size_t)row[1] << 8;
            if (word >= word_count) {
                return error_fail(in->error, "damaged: layer %zu has no tiles for (%zu, %zu)",
                                  index + 1, x, y);
            }
            if (sources) {
                *sources++ = (uint16_t)word;
            }
            memcpy(&layer->tiles[y * width + x], &words[word * LEVEL_WORD_CELLS], LEVEL_WORD_BYTES);
        }
    }
    return true;
}

static bool read_maps(LevelReader *in, const Jj2Stream *streams, Arena *scratch)
{
    Jj2Tile *words = jj2_stream_unpack(streams[LEVEL_WORDS], "the map's tiles", scratch, in->error);
    const uint8_t *numbers =
        words ? jj2_stream_unpack(streams[LEVEL_WORD_NUMBERS], "the map", scratch, in->error)
              : NULL;
    if (!numbers) {
        return false;
    }
    size_t word_count = streams[LEVEL_WORDS].size / LEVEL_WORD_BYTES;
    Reader r = reader_open((Bytes){(const uint8_t *)words, streams[LEVEL_WORDS].size});
    for (size_t i = 0; i < word_count * LEVEL_WORD_CELLS; i++) {
        words[i] = decode_tile(in, reader_u16le(&r));
    }
    r = reader_open((Bytes){numbers, streams[LEVEL_WORD_NUMBERS].size});
    for (size_t i = 0; i < JJ2_LAYER_COUNT; i++) {
        if (!check_layer_size(in, i) || !read_map(in, i, words, word_count, &r)) {
            return false;
        }
    }
    return true;
}

static bool read_events(LevelReader *in, Jj2Stream stream)
{
    const Jj2Layer *layer = &in->level->layers[JJ2_SPRITE_LAYER];
    size_t count = (size_t)layer->width * (size_t)layer->height;
    if (stream.size < count * sizeof(uint32_t)) {
        return error_fail(in->error, "damaged: the events do not cover %d x %d tiles", layer->width,
                          layer->height);
    }
    uint32_t *events = jj2_stream_unpack(stream, "the events", in->arena, in->error);
    for (size_t i = 0; events && i < count; i++) {
        const uint8_t *b = (const uint8_t *)&events[i];
        events[i] = b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
    }
    in->level->events = events;
    return events != NULL;
}

static bool read_level(Bytes file, bool with_maps, Arena *arena, Jj2Level *level, Error *error)
{
    Jj2Header header;
    Jj2Stream streams[JJ2_STREAM_COUNT];
    if (!jj2_header_read(file, "LEVL", "level", &header, streams, error)) {
        return false;
    }
    LevelReader in = {.level = level,
                      .arena = arena,
                      .error = error,
                      .capacity = jj2_level_capacity(header.version)};
    if (in.capacity == 0) {
        return error_fail(error, "unsupported level version 0x%X", header.version);
    }
    uint32_t hash = (uint32_t)(header.mark[0] << 16 | header.mark[1] << 8 | header.mark[2]);
    *level = (Jj2Level){
        .version = header.version,
        .hidden = header.mark[3] != 0,
        .has_password = hash != LEVEL_NO_PASSWORD,
        .password_hash = hash == LEVEL_NO_PASSWORD ? 0 : hash,
        .tail = {arena_copy(arena, header.tail.data, header.tail.size), header.tail.size},
    };
    if (!level->tail.data) {
        return error_fail(error, "out of memory");
    }
    Arena scratch = {0};
    Bytes settings = {jj2_stream_unpack(streams[LEVEL_SETTINGS], "the settings", &scratch, error),
                      streams[LEVEL_SETTINGS].size};
    bool ok = settings.data && read_settings(&in, settings);
    if (ok && with_maps) {
        ok = read_maps(&in, streams, &scratch) && read_events(&in, streams[LEVEL_EVENTS]);
    }
    arena_free(&scratch);
    return ok;
}

bool jj2_level_read(Bytes file, Arena *arena, Jj2Level *level, Error *error)
{
    return read_level(file, true, arena, level, error);
}

bool jj2_level_read_settings(Bytes file, Arena *arena, Jj2Level *level, Error *error)
{
    return read_level(file, false, arena, level, error);
}

bool jj2_level_name_is_ending(const char *name)
{
    static const char *const endings[] = {"end",     "endepis",     "ending",
                                          "end.j2l", "endepis.j2l", "ending.j2l"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (text_equal_nocase(name, endings[i])) {
            return true;
        }
    }
    return false;
}
