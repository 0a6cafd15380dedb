#include "games/cosmo/made_files.h"

#include "base/text.h"
#include "games/cosmo/formats/kinds.h"
#include "games/cosmo/formats/pixels.h"
#include "games/cosmo/sim/actors/types.h"
#include "games/cosmo/sim/player/player.h"
#include "support/test.h"

static Bytes keep(Writer *w)
{
    Bytes bytes = {arena_copy(test_arena(), w->data, w->size), w->size};
    writer_free(w);
    return bytes;
}

Bytes made_map(const Placement *placements, size_t count)
{
    Writer w = {0};
    writer_u16le(&w, 0);
    writer_u16le(&w, MADE_WIDTH);
    writer_u16le(&w, (uint16_t)(3 * (count + 1)));
    for (size_t i = 0; i <= count; i++) {
        Placement place = i == 0 ? (Placement){PLACE_START, START_X, START_Y} : placements[i - 1];
        writer_u16le(&w, place.code);
        writer_u16le(&w, place.x);
        writer_u16le(&w, place.y);
    }
    uint8_t *cells = writer_extend(&w, 2 * (MAP_CELLS - 4));
    for (size_t x = 0; x < MADE_WIDTH; x++) {
        cells[2 * (FLOOR_ROW * MADE_WIDTH + x)] = ROCK;
    }
    return keep(&w);
}

Bytes made_group(const MemoryFile *entries, size_t count)
{
    enum { DIRECTORY_BYTES = 4000 };
    Writer w = {0};
    size_t position = DIRECTORY_BYTES;
    for (size_t i = 0; i < count; position += entries[i++].bytes.size) {
        writer_text(&w, entries[i].name, ENTRY_NAME_BYTES - 1);
        writer_u32le(&w, (uint32_t)position);
        writer_u32le(&w, (uint32_t)entries[i].bytes.size);
    }
    writer_extend(&w, DIRECTORY_BYTES - w.size);
    for (size_t i = 0; i < count; i++) {
        writer_put(&w, entries[i].bytes.data, entries[i].bytes.size);
    }
    return keep(&w);
}

/* Opaque tiles of one colour, or with -1 each of its own. */
static Bytes tiles(size_t count, size_t tile_bytes, int colour)
{
    uint8_t *bytes = arena_alloc(test_arena(), count, tile_bytes);
    size_t row_bytes = tile_bytes / TILE_PIXELS;
    for (size_t row = 0; row < count * TILE_PIXELS; row++) {
        size_t bits = colour < 0 ? row / TILE_PIXELS : (size_t)colour;
        for (size_t plane = 0; plane < 4; plane++) {
            bytes[(row + 1) * row_bytes - 4 + plane] = (bits >> plane) & 1 ? UINT8_MAX : 0;
        }
    }
    return (Bytes){bytes, count * tile_bytes};
}

static Bytes sprite_index(uint16_t sprites, uint16_t frames, Size size)
{
    Writer w = {0};
    for (size_t i = 0; i < sprites; i++) {
        writer_u16le(&w, sprites);
    }
    for (size_t i = 0; i < frames; i++) {
        writer_u16le(&w, size.height);
        writer_u16le(&w, size.width);
        writer_u32le(&w, 0);
    }
    return keep(&w);
}

static Bytes attributes(void)
{
    enum { WALL = ATTR_STOPS_DOWN | ATTR_STOPS_UP | ATTR_STOPS_LEFT | ATTR_STOPS_RIGHT };
    uint8_t *table = arena_alloc(test_arena(), ATTRIBUTE_BYTES, 1);
    table[ROCK / 8] = WALL;
    table[STICKY_ROCK / 8] = WALL | ATTR_CLINGABLE;
    table[ICY_WALL / 8] = WALL | ATTR_CLINGABLE | ATTR_SLIPPERY;
    table[SLOPE / 8] = ATTR_SLOPE;
    table[ICY_SLOPE / 8] = ATTR_SLOPE | ATTR_SLIPPERY;
    table[CURTAIN / 8] = ATTR_IN_FRONT;
    table[CELL_UNSEEN_FLOOR / 8] = table[CELL_PLAIN_FLOOR / 8] = ATTR_STOPS_DOWN;
    for (size_t tile = CELL_SWITCH_FIRST_SHAFT / 8; tile < CELL_WALL_LOWER / 8 + 2; tile++) {
        table[tile] = WALL;
    }
    return (Bytes){table, ATTRIBUTE_BYTES};
}

static Bytes sounds(size_t file)
{
    enum { RECORD_BYTES = 16, KILOHERTZ_DIVISOR = 1193 };
    Writer w = {0};
    writer_text(&w, "SND", RECORD_BYTES * (SOUNDS_PER_FILE + 1));
    for (size_t i = 1; i <= SOUNDS_PER_FILE; i++) {
        size_t number = file * SOUNDS_PER_FILE + i;
        writer_patch_u32le(&w, RECORD_BYTES * i, (uint32_t)(w.size | number << 16));
        for (size_t period = 0; period < number; period++) {
            writer_u16le(&w, KILOHERTZ_DIVISOR);
        }
        writer_u16le(&w, UINT16_MAX);
    }
    return keep(&w);
}

static Bytes blank(size_t size)
{
    return (Bytes){arena_alloc(test_arena(), size, 1), size};
}

Bytes made_shared_group(void)
{
    Size sprite = {3, 3};
    Size player = {PLAYER_WIDTH, PLAYER_HEIGHT};
    const MemoryFile entries[] = {
        {"TILEATTR.MNI", attributes()},
        {"TILES.MNI", tiles(SOLID_TILES, SOLID_TILE_BYTES, -1)},
        {"MASKTILE.MNI", blank(MASKED_TILES * MASKED_TILE_BYTES)},
        {"FONTS.MNI", blank(FONT_TILES * MASKED_TILE_BYTES)},
        {"STATUS.MNI", blank(STATUS_COLUMNS * STATUS_ROWS * SOLID_TILE_BYTES)},
        {"BDBLANK.MNI", tiles(BACKDROP_COLUMNS * BACKDROP_ROWS, SOLID_TILE_BYTES, MADE_BLUE)},
        {"ACTRINFO.MNI", sprite_index(SPRITE_COUNT, SPRITE_MAX_FRAMES, sprite)},
        {"ACTORS.MNI", tiles(9, MASKED_TILE_BYTES, MADE_RED)},
        {"PLYRINFO.MNI", sprite_index(1, PLAYER_FRAMES, player)},
        {"PLAYERS.MNI", tiles(15, MASKED_TILE_BYTES, MADE_GREEN)},
        {"CARTINFO.MNI", sprite_index(1, 1, sprite)},
        {"CARTOON.MNI", tiles(9, MASKED_TILE_BYTES, MADE_RED)},
        {"SOUNDS.MNI", sounds(0)},
        {"SOUNDS2.MNI", sounds(1)},
        {"SOUNDS3.MNI", sounds(2)},
    };
    return made_group(entries, COUNT_OF(entries));
}

Bytes made_episode_group(uint8_t episode)
{
    /* Ten ticks to the right, of which the fifth ends the level. */
    static const uint8_t demo[] = {10, 0, 2, 2, 2, 2, 0x42, 2, 2, 2, 2, 2};
    static const uint8_t tune[] = {0, 0, 10, 0, 0, 0, 0, 0};
    static const uint8_t levels[] = {0, 1, 2, 3, 4, 13, 5, 9, 16};
    Placement sign = {PLACE_FIRST_ACTOR + ACTOR_EXIT_SIGN, START_X + 20, START_Y};
    MemoryFile entries[2 + COUNT_OF(levels)] = {{"PREVDEMO.MNI", {demo, sizeof demo}},
                                                {"MCAVES.MNI", {tune, sizeof tune}}};
    char names[COUNT_OF(levels)][ENTRY_NAME_BYTES];
    Bytes map = made_map(&sign, 1);
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        cosmo_map_name(episode, levels[i], names[i]);
        entries[2 + i] = (MemoryFile){names[i], map};
    }
    return made_group(entries, COUNT_OF(entries));
}

const char *made_install(uint8_t episode)
{
    char name[ENTRY_NAME_BYTES];
    Bytes shared = made_shared_group();
    Bytes own = made_episode_group(episode);
    text_format(name, sizeof name, "COSMO%u.STN", episode);
    test_temp_file(name, shared.data, shared.size);
    text_format(name, sizeof name, "COSMO%u.VOL", episode);
    test_temp_file(name, own.data, own.size);
    return test_temp_path(".");
}
