#include "games/romp/formats/disc/disc.h"

#include "base/text.h"
#include "games/romp/formats/level.h"

#include <string.h>

#define VOLUME_NAME "SLUS_00650"
#define LEVEL_PREFIX "rugrats-"

enum { DATA_BYTES = 2048, RAW_BYTES = 2352, RAW_DATA_OFFSET = 24, VOLUME_SECTOR = 16 };
enum {
    VOLUME_NAME_AT = 40,
    ROOT_RECORD_AT = 156,
    RECORD_FLAGS_AT = 25,
    RECORD_NAME_AT = 32,
    IS_FOLDER = 2
};
enum { DISC_FILE_MAX_BYTES = 16 << 20, FOLDER_MAX_BYTES = 1 << 18, FOLDERS_MAX = 256 };

/* Offsets in the program. */
enum {
    FILE_TABLE_AT = 0xA3440,
    STRINGS_AT = 0xABCE8,
    FIRST_MARK_AT = 0xB2720,
    SECOND_MARK_AT = 0xB27A4
};
enum { FIRST_LEVEL_STRING = 150, LEVEL_IN_ANOTHER_LAYOUT = 8 };
#define PROGRAM_ADDRESS 0x8000F800U

static const struct {
    int32_t number;
    const char *stem, *ending; /* With no ending, all levels share it. */
} kinds[DISC_KIND_COUNT] = {
    [DISC_ROOMS] = {434, "LEVEL", ".BIN"},
    [DISC_TEXTURES] = {499, "DB", "A.RAW"},
    [DISC_MODELS] = {242, "DB", "MOD.BIN"},
    [DISC_SKELETONS] = {370, "DB", "HIE.BIN"},
    [DISC_PLACEMENTS] = {402, "DB", "LP.BIN"},
    [DISC_COLLISION] = {466, "LEVEL", ".COL"},
    [DISC_CLIPS] = {274, "DB", "ANM.BIN"},
    [DISC_FRAMES] = {306, "DB", "FRM.BIN"},
    [DISC_KEYS] = {338, "DB", "ROT.BIN"},
    [DISC_TEMPLATES] = {239, "TEMPLATE.BIN", NULL},
    [DISC_CHARACTER_TEXTURES] = {498, "CHARACTR.RAW", NULL},
};

static const char *const image_endings[] = {".bin", ".iso", ".img"};

static bool has_image_ending(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(image_endings); i++) {
        if (text_ends_with_nocase(name, image_endings[i])) {
            return true;
        }
    }
    return false;
}

bool romp_disc_is_file_name(const char *name)
{
    return has_image_ending(name) || text_ends_with_nocase(name, ".cue") ||
           text_equal_nocase(name, DISC_PROGRAM);
}

static bool read_sectors(const Disc *disc, uint32_t first, uint32_t size, Arena *arena,
                         Bytes *bytes, Error *error)
{
    if (size > DISC_FILE_MAX_BYTES) {
        return error_fail(error, "%s: a file claims %u bytes; the most is %d", disc->image, size,
                          DISC_FILE_MAX_BYTES);
    }
    size_t count = (size + DATA_BYTES - 1) / DATA_BYTES;
    size_t offset = disc->sector_bytes == RAW_BYTES ? RAW_DATA_OFFSET : 0;
    Arena scratch = {0};
    Bytes raw;
    bool is_read = file_set_read_span(
        disc->files, disc->image,
        (FileSpan){(uint64_t)first * disc->sector_bytes, count * disc->sector_bytes}, &scratch,
        &raw, error);
    uint8_t *data = is_read ? arena_alloc(arena, count + 1, DATA_BYTES) : NULL;
    for (size_t i = 0; data && i < count; i++) {
        memcpy(data + i * DATA_BYTES, raw.data + i * disc->sector_bytes + offset, DATA_BYTES);
    }
    arena_free(&scratch);
    *bytes = (Bytes){data, size};
    if (is_read && !data) {
        return error_fail(error, "%s: out of memory", disc->image);
    }
    return is_read;
}

/* Finds the size of its sectors too. */
static bool read_volume(Disc *disc, Arena *arena, Bytes *volume)
{
    static const size_t sizes[] = {RAW_BYTES, DATA_BYTES};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Error too_small;
        disc->sector_bytes = sizes[i];
        if (read_sectors(disc, VOLUME_SECTOR, DATA_BYTES, arena, volume, &too_small) &&
            memcmp(volume->data + 1, "CD001", 5) == 0) {
            return memcmp(volume->data + VOLUME_NAME_AT, VOLUME_NAME, strlen(VOLUME_NAME)) == 0;
        }
    }
    return false;
}

bool romp_disc_is_image(const FileSet *files, const char *name)
{
    Disc disc = {files, .image = name};
    Bytes volume;
    bool is_image = has_image_ending(name) && read_volume(&disc, &disc.arena, &volume);
    romp_disc_close(&disc);
    return is_image;
}

typedef struct {
    uint32_t sector, size;
    bool is_folder;
    char name[UINT8_MAX + 1];
} Record;

static bool next_record(Reader *folder, Record *record)
{
    /* A zero length pads out its sector. */
    while (reader_remaining(folder) > 0 && folder->data[folder->pos] == 0) {
        reader_skip(folder, 1);
    }
    Bytes bytes =
        reader_bytes(folder, reader_remaining(folder) > 0 ? folder->data[folder->pos] : 1);
    Reader in = reader_at(bytes, 2);
    record->sector = reader_u32le(&in);
    reader_skip(&in, 4);
    record->size = reader_u32le(&in);
    in = reader_at(bytes, RECORD_FLAGS_AT);
    record->is_folder = reader_u8(&in) & IS_FOLDER;
    in = reader_at(bytes, RECORD_NAME_AT);
    reader_text(&in, record->name, reader_u8(&in));
    return !in.failed;
}

static bool read_folder(const Disc *disc, const Record *record, Arena *arena, Reader *folder,
                        Error *error)
{
    Bytes bytes = {0};
    bool is_read = read_sectors(disc, record->sector,
                                record->size < FOLDER_MAX_BYTES ? record->size : FOLDER_MAX_BYTES,
                                arena, &bytes, error);
    *folder = reader_open(bytes);
    return is_read;
}

static bool find_root(Disc *disc, Arena *arena, Record *root)
{
    Bytes volume;
    if (!read_volume(disc, arena, &volume)) {
        return false;
    }
    Reader in = reader_at(volume, ROOT_RECORD_AT);
    return next_record(&in, root);
}

static bool read_program_of_image(Disc *disc, Error *error)
{
    Record record;
    Reader root;
    if (!find_root(disc, &disc->arena, &record)) {
        return error_fail(error, "%s: not an image of the US disc of Rugrats: Search for Reptar",
                          disc->image);
    }
    if (!read_folder(disc, &record, &disc->arena, &root, error)) {
        return false;
    }
    while (next_record(&root, &record)) {
        if (strcmp(record.name, DISC_PROGRAM ";1") == 0) {
            return read_sectors(disc, record.sector, record.size, &disc->arena, &disc->program,
                                error);
        }
    }
    return error_fail(error, "%s: " DISC_PROGRAM " is not on it", disc->image);
}

bool romp_disc_check_program(Bytes program, Error *error)
{
    Reader first = reader_at(program, FIRST_MARK_AT);
    Reader second = reader_at(program, SECOND_MARK_AT);
    if (reader_u32le(&first) != 0x40000001 || reader_u32le(&second) != 0x60000000) {
        return error_fail(
            error, "cut short, or not of the US release, which is the only one that Warren reads");
    }
    return true;
}

static const char *find_image(const FileSet *files, Arena *arena)
{
    for (size_t ending = 0; ending < COUNT_OF(image_endings); ending++) {
        NameList names = {0};
        file_set_list(files, image_endings[ending], arena, &names);
        for (size_t i = 0; i < names.count; i++) {
            if (romp_disc_is_image(files, names.names[i])) {
                return names.names[i];
            }
        }
    }
    return NULL;
}

bool romp_disc_open(Disc *disc, const FileSet *files, const char *name, Error *error)
{
    *disc = (Disc){files, .image = name && has_image_ending(name) ? name : NULL};
    if (!disc->image && !file_set_has(files, DISC_PROGRAM)) {
        disc->image = find_image(files, &disc->arena);
        if (!disc->image) {
            return error_fail(error,
                              "%s: neither an image of the Rugrats disc nor its " DISC_PROGRAM
                              " was found",
                              name ? name : "rugrats");
        }
    }
    const char *path = disc->image;
    if (disc->image) {
        if (!read_program_of_image(disc, error)) {
            return false;
        }
    } else {
        FoundFile program;
        if (!file_set_read(files, DISC_PROGRAM, &disc->arena, &program, error)) {
            return false;
        }
        disc->program = program.bytes;
        path = program.path;
    }
    if (!romp_disc_check_program(disc->program, error)) {
        return error_fail_in(error, "%s", path);
    }
    return true;
}

void romp_disc_close(Disc *disc)
{
    arena_free(&disc->arena);
}

void romp_disc_table_entry(const Disc *disc, int32_t number, uint32_t *sector, uint32_t *size)
{
    Reader in = reader_at(disc->program, FILE_TABLE_AT + 8 * (size_t)number);
    *sector = reader_u32le(&in);
    *size = reader_u32le(&in);
}

static void tick_off(const Disc *disc, const Record *record, bool found[DISC_FILE_COUNT])
{
    for (int32_t number = 0; number < DISC_FILE_COUNT; number++) {
        uint32_t sector = 0;
        uint32_t size = 0;
        romp_disc_table_entry(disc, number, &sector, &size);
        found[number] |= sector == 0 || sector == record->sector;
    }
}

bool romp_disc_directory_agrees(const Disc *disc)
{
    Disc copy = {disc->files, .image = disc->image};
    Record *folders = ARENA_NEW(&copy.arena, Record, FOLDERS_MAX);
    size_t count = 0;
    if (folders && find_root(&copy, &copy.arena, &folders[0])) {
        count = 1;
    }
    bool found[DISC_FILE_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        Reader folder;
        Error unread;
        read_folder(&copy, &folders[i], &copy.arena, &folder, &unread);
        for (Record record; next_record(&folder, &record);) {
            /* The names 0 and 1 are the folder itself and its parent. */
            if (record.is_folder && record.name[0] > 1 && count < FOLDERS_MAX) {
                folders[count++] = record;
            }
            tick_off(disc, &record, found);
        }
    }
    romp_disc_close(&copy);
    return !memchr(found, false, sizeof found);
}

void romp_disc_file_name(DiscFile kind, int32_t level, char name[DISC_NAME_MAX_BYTES])
{
    if (kinds[kind].ending) {
        text_format(name, DISC_NAME_MAX_BYTES, "%s%02d%s", kinds[kind].stem, level,
                    kinds[kind].ending);
    } else {
        text_copy(name, DISC_NAME_MAX_BYTES, kinds[kind].stem);
    }
}

static int32_t file_number(DiscFile kind, int32_t level)
{
    return kinds[kind].number + (kinds[kind].ending ? level : 0);
}

static bool disc_has_file(const Disc *disc, DiscFile kind, int32_t level)
{
    uint32_t sector = 0;
    uint32_t size = 0;
    romp_disc_table_entry(disc, file_number(kind, level), &sector, &size);
    return sector != 0;
}

bool romp_disc_read(const Disc *disc, DiscFile kind, int32_t level, Arena *arena, Bytes *bytes,
                    Error *error)
{
    char name[DISC_NAME_MAX_BYTES];
    romp_disc_file_name(kind, level, name);
    uint32_t sector = 0;
    uint32_t size = 0;
    romp_disc_table_entry(disc, file_number(kind, level), &sector, &size);
    *bytes = (Bytes){0};
    if (sector == 0) {
        return true;
    }
    FoundFile file = {0};
    bool is_read = disc->image ? read_sectors(disc, sector, size, arena, &file.bytes, error)
                               : file_set_read(disc->files, name, arena, &file, error);
    *bytes = file.bytes;
    bool is_only_seen = kind == DISC_TEXTURES || kind == DISC_CHARACTER_TEXTURES;
    if (is_read && disc->loader && !is_only_seen) {
        disc->loader->depends_on(disc->loader->context, name, *bytes);
    }
    return is_read;
}

static bool read_named(const Disc *disc, const char *name, Arena *arena, Bytes *bytes)
{
    if (text_equal_nocase(name, DISC_PROGRAM)) {
        *bytes =
            (Bytes){arena_copy(arena, disc->program.data, disc->program.size), disc->program.size};
        return bytes->data != NULL;
    }
    for (DiscFile kind = 0; kind < DISC_KIND_COUNT; kind++) {
        for (int32_t level = 0; level < DISC_LEVELS; level++) {
            char its_name[DISC_NAME_MAX_BYTES];
            Error unread;
            romp_disc_file_name(kind, level, its_name);
            if (text_equal_nocase(name, its_name)) {
                return romp_disc_read(disc, kind, level, arena, bytes, &unread);
            }
        }
    }
    return false;
}

bool romp_disc_read_named(const FileSet *files, const char *name, Arena *arena, Bytes *bytes)
{
    Disc disc;
    Error absent;
    bool is_read =
        romp_disc_open(&disc, files, NULL, &absent) && read_named(&disc, name, arena, bytes);
    romp_disc_close(&disc);
    return is_read;
}

void romp_disc_report_to(Disc *disc, const LoadRequest *loader)
{
    if (loader->depends_on) {
        disc->loader = loader;
        loader->depends_on(loader->context, DISC_PROGRAM, disc->program);
    }
}

bool romp_disc_has_level(const Disc *disc, int32_t level)
{
    return level != LEVEL_IN_ANOTHER_LAYOUT && disc_has_file(disc, DISC_ROOMS, level) &&
           disc_has_file(disc, DISC_COLLISION, level);
}

int32_t romp_disc_level_number(const char *name)
{
    int32_t level = NONE;
    bool has_prefix = strncmp(name, LEVEL_PREFIX, strlen(LEVEL_PREFIX)) == 0;
    if (!has_prefix || !text_parse_int(name + strlen(LEVEL_PREFIX), 0, DISC_LEVELS - 1, &level)) {
        return NONE;
    }
    return level;
}

void romp_disc_level_name(int32_t level, char name[LEVEL_NAME_MAX_BYTES])
{
    text_format(name, LEVEL_NAME_MAX_BYTES, LEVEL_PREFIX "%d", level);
}

void romp_disc_level_title(const Disc *disc, int32_t level, char title[TITLE_MAX_BYTES])
{
    Reader table = reader_at(disc->program, STRINGS_AT + 4 * (size_t)(FIRST_LEVEL_STRING + level));
    Reader in = reader_at(disc->program, reader_u32le(&table) - PROGRAM_ADDRESS);
    reader_text(&in, title, TITLE_MAX_BYTES - 1);
    text_make_printable(title);
    if (!title[0]) {
        text_format(title, TITLE_MAX_BYTES, "Level %d", level);
    }
}
