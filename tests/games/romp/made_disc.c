#include "games/romp/made_disc.h"

#include "games/romp/formats/level.h"

#include <string.h>

enum {
    PROGRAM_BYTES = 743424,
    DATA_BYTES = 2048,
    ROOT_SECTOR = 18,
    FIRST_FILE_SECTOR = 19,
    ROOM_CELLS = 8
};
enum { FILE_COUNT = 1 + 2 * DISC_TEMPLATES + 1 };
enum { STAND_IN_MODEL = 1, DOOR_MODEL = 7, LIMB_MODEL = 9 };
enum { PLAYER_TEMPLATE, SLIDING_TEMPLATE, DOOR_TEMPLATE };

/* Each makes the file long enough first. */
static void set_bytes(Writer *file, size_t at, uint32_t value, size_t size)
{
    writer_extend(file, at + size > file->size ? at + size - file->size : 0);
    for (size_t i = 0; i < size; i++) {
        file->data[at + i] = (uint8_t)(value >> 8 * i);
    }
}

static void set_numbers(Writer *file, size_t at, size_t size, const int32_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        set_bytes(file, at + i * size, (uint32_t)values[i], size);
    }
}

#define SET(file, at, size, ...)                                                                   \
    set_numbers(file, at, size, (const int32_t[]){__VA_ARGS__},                                    \
                COUNT_OF(((const int32_t[]){__VA_ARGS__})))
#define ADD(file, bytes, ...) SET(file, (file)->size, bytes, __VA_ARGS__)

/* 4 bits a texel, from the page at (0, 256), with the palette at (0, 511). */
static void add_texture_entry(Writer *file)
{
    ADD(file, 2, 0, 511 << 6, 15, 0x10, 15 << 8, 15 << 8 | 15);
}

static void make_rooms(Writer *file)
{
    const int32_t half = ROOM_CELLS * CELL / 2;
    ADD(file, 4, 0, 0, 0, 1);
    size_t room = file->size;
    ADD(file, 4, half, 0, half, 0, 0, -4096, 0, 0, 2 * half, MADE_FLOOR_Y, 2 * half);
    SET(file, room + 108, 4, 0);
    ADD(file, 1, 3, 1, 1, 1, 0, 0, 0, 0);
    const int32_t mesh_bytes = 0x1C + 4 * 12 + 4 + 8 + 4;
    ADD(file, 4, 8 + mesh_bytes, 1, mesh_bytes);
    ADD(file, 4, 0, 0, 0, 0, 0, 4, 0x1C + 4 * 12);
    for (int32_t corner = 0; corner < 4; corner++) {
        ADD(file, 2, corner % 2 ? half : -half, MADE_FLOOR_Y, corner / 2 ? -half : half, 0, 0x8080,
            0x80);
    }
    ADD(file, 2, 0x61, 1, 0x0100, 0x0302, 0, 0, 0xFF, 1);
    ADD(file, 4, 1);
    add_texture_entry(file);
}

static void make_textures(Writer *file)
{
    const size_t row_bytes = (size_t)576 * 2;
    for (size_t y = 0; y < 16; y++) {
        SET(file, y * row_bytes, 2, 0x1111, 0x1111, y < 8 ? 0x2222 : 0x1111, 0x1111);
    }
    SET(file, 255 * row_bytes, 2, 0, 0x001F, 0x03E0);
    SET(file, 256 * row_bytes - 2, 2, 0);
}

/* An upright, two-sided panel with one box. */
static void add_model(Writer *file, int32_t half_width, int32_t half_height, uint32_t colour)
{
    ADD(file, 2, 0, 0, 0, 0, half_width, 1);
    ADD(file, 4, 0x20, 4, 0x30, 0x50, 0x50);
    ADD(file, 2, -half_width, -half_height, -59, 0, half_width, half_height, 59, 0);
    for (int32_t corner = 0; corner < 4; corner++) {
        ADD(file, 2, corner % 2 ? half_width : -half_width, corner / 2 ? half_height : -half_height,
            0, 0);
    }
    ADD(file, 2, 0x28, 1, 1, 0, 0x0100, 0x0302);
    ADD(file, 1, (int32_t)(colour >> 16), colour >> 8 & 0xFF, colour & 0xFF, 0, 0xFF, 0, 0, 0);
}

static void make_models(Writer *file)
{
    const int32_t model_bytes = 0x50 + 4 + 12 + 4;
    ADD(file, 4, (int32_t)0xC0DE0001, 4, STAND_IN_MODEL << 21, DOOR_MODEL << 21 | model_bytes,
        LIMB_MODEL << 21 | 2 * model_bytes, -1);
    add_model(file, 10, 10, 0);
    add_model(file, 1025, 1000, MADE_DOOR_COLOUR);
    add_model(file, 100, 200, 0xFFFF00);
}

/* Skeleton 1: a root, and a limb on channel 3. */
static void make_skeletons(Writer *file)
{
    SET(file, 4, 4, 1024);
    SET(file, 1024, 2, 2, 0, -250, -355, -250, 0, 250, 245, 250, 0);
    for (int32_t channel = 0; channel < RIG_CHANNELS; channel++) {
        ADD(file, 1, channel == 0 ? 0 : channel == 3 ? 1 : 0xFF);
    }
    ADD(file, 4, 1 << 16, 0, 0, 0, 0, 0, -MADE_ROOT_HEIGHT, 0, 0, LIMB_MODEL);
    ADD(file, 4, 2 << 16, 0, 0, 0, 0, 0, -300, 0, 0, LIMB_MODEL);
}

static void add_object(Writer *file, int32_t template, Vec at, int32_t level)
{
    size_t start = file->size;
    ADD(file, 4, 1, template, at.x, at.y, at.z, 0, 0, 0, 0, UNIT);
    SET(file, start + 0x42, 2, level);
    SET(file, start + 92, 4, 0);
}

static void make_placements(Writer *file, bool is_hub)
{
    ADD(file, 4, is_hub ? 4 : 1);
    add_object(file, PLAYER_TEMPLATE, (Vec){MADE_START_X, 1001, MADE_START_Z}, 0);
    if (is_hub) {
        add_object(file, SLIDING_TEMPLATE, (Vec){MADE_START_X, 0, 6000}, 0);
        add_object(file, DOOR_TEMPLATE, (Vec){MADE_START_X, 0, 8000}, 2);
        size_t start = file->size;
        ADD(file, 1, 6, 0, 0, 0, 0, 0, 8);
        SET(file, start + 92, 4, 0);
    }
}

static void make_templates(Writer *file)
{
    SET(file, 0, 1, 1, 0, 0, 0, 1);
    SET(file, 0x10, 2, 1);
    SET(file, 56 + 0x04, 1, 3);
    SET(file, 56 + 0x10, 2, DOOR_MODEL, 0, 0, 0, 40, 0, 0, 0, -2048);
    SET(file, 2 * 56 + 0x10, 2, DOOR_MODEL);
    SET(file, 3 * 56 - 4, 4, 0);
}

/* Column 6 rises towards +x. In column 0, the half of each cell with z < x is a step higher. */
static void make_collision(Writer *file)
{
    ADD(file, 4, 0, -4096, 0, 0, ROOM_CELLS * CELL - 1, 2048, ROOM_CELLS * CELL - 1, 0, 2, 0, 0);
    SET(file, 0x102C - 4, 4, 0);
    for (size_t column = 0; column < ROOM_CELLS; column++) {
        SET(file, 0x2C + 8 * column + 4, 2, ROOM_CELLS, column == 0 ? 2 : 1);
        for (int32_t row = 0; row < ROOM_CELLS; row++) {
            ADD(file, 1, row, 0);
        }
        if (column == 0) {
            ADD(file, 1, 9, 0, 40, 0, 0, 0, 0x80, 0, 8, 0, 40, 0, 0x02, 0, 0x80 | 2 << 5 | 1, 0);
        } else {
            ADD(file, 1, 8, column == 6, 40, 0, 0, 0, 1, 0);
        }
    }
    SET(file, 0x28, 4, (int32_t)file->size);
    ADD(file, 2, 0, -4096, 0, -1832, -3664, 0);
}

/* One clip of two frames, in which channel 3 turns a quarter about x and back. */
static void make_animation(Writer *file, DiscFile kind)
{
    for (int32_t clip = 0; kind == DISC_CLIPS && clip < 1280; clip++) {
        ADD(file, 2, clip == 5 ? 0 : 0xFFFF, clip == 5 ? 2 : 0);
    }
    if (kind == DISC_FRAMES) {
        ADD(file, 2, 0, 8, 0, 2, 0x0801, 8, 2, 1);
    } else if (kind == DISC_KEYS) {
        ADD(file, 4, 2896, 3 << 27 | 2896 << 14, 1 << 29 | (-10 & 0x3FFF) << 14, 0, 0,
            3 << 27 | 4095 << 14);
    }
}

static Bytes keep(Writer *file, Arena *arena)
{
    Bytes kept = {arena_copy(arena, file->data, file->size), file->size};
    writer_free(file);
    return kept;
}

static Bytes make_file(DiscFile kind, int32_t level, Arena *arena)
{
    static void (*const makers[DISC_KIND_COUNT])(Writer * file) = {
        [DISC_ROOMS] = make_rooms,         [DISC_TEXTURES] = make_textures,
        [DISC_MODELS] = make_models,       [DISC_SKELETONS] = make_skeletons,
        [DISC_COLLISION] = make_collision, [DISC_TEMPLATES] = make_templates,
    };
    Writer file = {0};
    if (makers[kind]) {
        makers[kind](&file);
    } else if (kind == DISC_PLACEMENTS) {
        make_placements(&file, level == DISC_HUB);
    } else {
        make_animation(&file, kind);
    }
    return keep(&file, arena);
}

static void fill_program(Writer *program)
{
    SET(program, 0xB2720, 4, 0x40000001);
    SET(program, 0xB27A4, 4, 0x60000000);
    SET(program, 0xABCE8 + 4 * 151, 4, (int32_t)(0x8000F800 + 0x1000));
    SET(program, 0x1000, 1, 'H', 'o', 'm', 'e');
    SET(program, 0xA8F18 + 2 * 16, 4, MADE_RETURN_X, 779, 3000);
    for (size_t pose = 0; pose < POSE_COUNT; pose++) {
        SET(program, 0xAA4B4 + 2 * pose, 2, pose == POSE_IDLE ? 1 : -1);
    }
    SET(program, 0xAB024 + 8, 2, 5, -1, -1, -1);
    SET(program, 0xAA430, 2, POSE_LOOPS);
}

static uint32_t sectors_of(size_t size)
{
    return (uint32_t)((size + DATA_BYTES - 1) / DATA_BYTES);
}

const MemoryFile *made_disc_files(Arena *arena, size_t *count)
{
    static const int32_t numbers[] = {434, 499, 242, 370, 402, 466, 274, 306, 338, 239};
    MemoryFile *files = ARENA_NEW(arena, MemoryFile, FILE_COUNT);
    Writer program = {0};
    writer_extend(&program, PROGRAM_BYTES);
    fill_program(&program);
    uint32_t sector = FIRST_FILE_SECTOR + sectors_of(PROGRAM_BYTES);
    for (int32_t i = 0; files && i + 1 < FILE_COUNT; i++) {
        bool is_shared = i + 2 == FILE_COUNT;
        DiscFile kind = is_shared ? DISC_TEMPLATES : (DiscFile)(i % DISC_TEMPLATES);
        int32_t level = is_shared ? 0 : 1 + i / DISC_TEMPLATES;
        char name[DISC_NAME_MAX_BYTES];
        romp_disc_file_name(kind, level, name);
        files[i + 1] = (MemoryFile){arena_copy_text(arena, name), make_file(kind, level, arena)};
        SET(&program, 0xA3440 + 8 * (size_t)(numbers[kind] + level), 4, (int32_t)sector,
            (int32_t)files[i + 1].bytes.size);
        sector += sectors_of(files[i + 1].bytes.size);
    }
    Bytes kept = keep(&program, arena);
    if (files) {
        files[0] = (MemoryFile){DISC_PROGRAM, kept};
    }
    *count = files ? FILE_COUNT : 0;
    return files;
}

static void set_record(Writer *data, size_t at, const char *name, uint32_t sector, size_t size)
{
    size_t length = strlen(name);
    SET(data, at, 1, (int32_t)(33 + length));
    SET(data, at + 2, 4, (int32_t)sector, 0, (int32_t)size);
    SET(data, at + 32, 1, (int32_t)length);
    memcpy(data->data + at + 33, name, length);
}

Bytes made_disc_image(Arena *arena, size_t sector_bytes)
{
    size_t count = 0;
    const MemoryFile *files = made_disc_files(arena, &count);
    Writer data = {0};
    uint8_t *volume =
        writer_extend(&data, (size_t)FIRST_FILE_SECTOR * DATA_BYTES) + (size_t)16 * DATA_BYTES;
    memcpy(volume + 1, "CD001", sizeof "CD001");
    memcpy(volume + 40, "SLUS_00650", sizeof "SLUS_00650");
    set_record(&data, (size_t)16 * DATA_BYTES + 156, "\1", ROOT_SECTOR, DATA_BYTES);
    size_t record = (size_t)ROOT_SECTOR * DATA_BYTES;
    for (size_t i = 0; i < count; i++) {
        set_record(&data, record, i == 0 ? DISC_PROGRAM ";1" : files[i].name, sectors_of(data.size),
                   files[i].bytes.size);
        record += data.data[record];
        writer_put(&data, files[i].bytes.data, files[i].bytes.size);
        writer_extend(&data, (size_t)sectors_of(data.size) * DATA_BYTES - data.size);
    }
    Writer image = {0};
    for (size_t at = 0; at < data.size; at += DATA_BYTES) {
        memcpy(writer_extend(&image, sector_bytes) + (sector_bytes > DATA_BYTES ? 24 : 0),
               data.data + at, DATA_BYTES);
    }
    writer_free(&data);
    return keep(&image, arena);
}
