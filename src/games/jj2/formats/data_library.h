/* data_library.h: Data.j2d, which holds the menus' palettes, pictures and textures by name.
 *
 * Written from a description of the format, and never tried on a real file. Errors give the cause;
 * the caller adds the file's name.
 */
#pragma once

#include "games/jj2/formats/episode.h"
#include "games/jj2/formats/tileset.h"

#define JJ2_DATA_FILE "Data.j2d"
/* Warren's own, which holds the built-in episode's title, portraits and ending. */
#define JJ2_BUILTIN_DATA_FILE "Builtin.j2d"
#define JJ2_MENU_PALETTE "Menu.Palette"

typedef struct {
    char name[JJ2_NAME_BYTES + 1];
    Jj2Stream stream;
} Jj2DataItem;

typedef struct {
    Jj2DataItem *items;
    size_t item_count;
} Jj2DataLibrary;

bool jj2_data_has_tag(Bytes file);
/* The directory lives in `arena`, and borrows from `file`. */
bool jj2_data_open(Bytes file, Arena *arena, Jj2DataLibrary *library, Error *error);

/* NULL if there is none of that name. */
const Jj2DataItem *jj2_data_find(const Jj2DataLibrary *library, const char *name);

/* The colours, as 0x00RRGGBB, of a palette item or of a "Picture." item. */
bool jj2_data_read_palette(const Jj2DataLibrary *library, const char *name,
                           uint32_t palette[JJ2_PALETTE_SIZE], Error *error);

/* Any item, unpacked into `arena`. */
bool jj2_data_read_item(const Jj2DataLibrary *library, const char *name, Arena *arena, Bytes *bytes,
                        Error *error);
/* The indices of a "Picture." item, which live in `arena`. */
bool jj2_data_read_picture(const Jj2DataLibrary *library, const char *name, Arena *arena,
                           Jj2Picture *picture, Error *error);

enum { JJ2_CUE_FULL_VOLUME = 64, JJ2_CUE_CENTRE_PAN = 32 };

/* A row of a "SoundFXList." item: a sound that starts with a frame of a film. */
typedef struct {
    uint32_t frame;
    uint32_t sample_number; /* See Jj2Set.first_sample_number. */
    uint32_t volume, pan;
} Jj2FilmCue;

/* False at the end of the list. */
bool jj2_data_next_cue(Reader *list, Jj2FilmCue *cue);

/* Gathers items for a new file. Zeroed, it is empty. */
typedef struct {
    Writer directory, items;
} Jj2DataWriter;

void jj2_data_add(Jj2DataWriter *data, const char *name, Bytes plain);
void jj2_data_add_picture(Jj2DataWriter *data, const char *name, Jj2Picture picture,
                          const uint32_t palette[JJ2_PALETTE_SIZE]);
/* Writes the whole file into an empty `out`, and frees `data`. */
void jj2_data_write(Jj2DataWriter *data, Writer *out);
