/* disc.h: the files of Rugrats: Search for Reptar (PlayStation, US), in an image of its disc or
 * copied out of one. Layouts are from the notes at github.com/Toyz/rugrats, and none has been tried
 * on a real disc.
 */
#pragma once

#include "base/reader.h"
#include "files/file_set.h"
#include "game_api/game.h"

#define DISC_PROGRAM "SLUS_006.50"

enum { DISC_HUB = 1, DISC_LEVELS = 32, DISC_FILE_COUNT = 714, DISC_NAME_MAX_BYTES = 16 };

/* Each level has its own of those before DISC_TEMPLATES. */
typedef enum {
    DISC_ROOMS,
    DISC_TEXTURES,
    DISC_MODELS,
    DISC_SKELETONS,
    DISC_PLACEMENTS,
    DISC_COLLISION,
    DISC_CLIPS,
    DISC_FRAMES,
    DISC_KEYS,
    DISC_TEMPLATES,
    DISC_CHARACTER_TEXTURES,
    DISC_KIND_COUNT,
} DiscFile;

typedef struct {
    const FileSet *files;
    const char *image; /* NULL for loose files. */
    size_t sector_bytes;
    Bytes program;
    Arena arena;
    const LoadRequest *loader; /* If set, it is told of each file read that play depends on. */
} Disc;

/* Whether an image or the program might have this name. */
bool romp_disc_is_file_name(const char *name);
bool romp_disc_is_image(const FileSet *files, const char *name);
bool romp_disc_check_program(Bytes program, Error *error);

/* With a NULL name, or that of a cue sheet, it takes the first that there is. Close it either way.
 */
bool romp_disc_open(Disc *disc, const FileSet *files, const char *name, Error *error);
void romp_disc_close(Disc *disc);

/* Where the program's table says that a file is; in sector 0 if there is none. */
void romp_disc_table_entry(const Disc *disc, int32_t number, uint32_t *sector, uint32_t *size);
/* Whether an image's directory, at any depth, has a file that starts in each sector of the table.
 */
bool romp_disc_directory_agrees(const Disc *disc);

void romp_disc_file_name(DiscFile kind, int32_t level, char name[DISC_NAME_MAX_BYTES]);
/* One that the table does not have is empty. */
bool romp_disc_read(const Disc *disc, DiscFile kind, int32_t level, Arena *arena, Bytes *bytes,
                    Error *error);
/* Game.read_disc_file. */
bool romp_disc_read_named(const FileSet *files, const char *name, Arena *arena, Bytes *bytes);
/* Tells the loader of the program, which bears the disc's serial number, and of what is read from
 * now on. A recording lists those, and so knows the disc whatever its image's name and form. */
void romp_disc_report_to(Disc *disc, const LoadRequest *loader);

bool romp_disc_has_level(const Disc *disc, int32_t level);
/* Levels are named "rugrats-1" and so on. NONE for any other name. */
int32_t romp_disc_level_number(const char *name);
void romp_disc_level_name(int32_t level, char name[LEVEL_NAME_MAX_BYTES]);
void romp_disc_level_title(const Disc *disc, int32_t level, char title[TITLE_MAX_BYTES]);
