/* data_library.h: Data.j2d, which holds the menus' palettes, pictures and textures by name.
 *
 * Written from a description of the format, and never tried on a real file. Errors give the cause;
 * the caller adds the file's name.
 */
#pragma once

#include "games/jj2/formats/tileset.h"

#define JJ2_DATA_FILE "Data.j2d"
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
