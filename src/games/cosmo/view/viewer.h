/* viewer.h: an episode's art and sound, and the page that a frame is composed on.
 *
 * Tiles are painted straight from their files. What is missing or damaged is reported once, and
 * left out of the picture.
 */
#pragma once

#include "game_api/view.h"
#include "games/cosmo/formats/kinds.h"
#include "games/cosmo/formats/sprite_index.h"
#include "games/cosmo/sim/world.h"
#include "games/cosmo/view/page.h"

enum {
    BACKDROP_WIDTH = BACKDROP_COLUMNS * TILE_PIXELS,
    BACKDROP_HEIGHT = BACKDROP_ROWS * TILE_PIXELS,
    VIEWER_MAX_FILES = 32,
};

typedef struct {
    Bytes images;
    SpriteIndex index;
} Sheet;

typedef struct {
    char name[ENTRY_NAME_BYTES];
    Bytes bytes; /* Empty if it could not be read. */
} OpenedFile;

typedef struct {
    const Assets *assets;
    const FileSet *files;
    const Warnings *warnings;
    Arena arena;
    OpenedFile opened[VIEWER_MAX_FILES];
    size_t opened_count;

    Bytes solid_tiles, masked_tiles, font;
    Sheet sheets[SHEET_COUNT];
    uint8_t status_bar[STATUS_ROWS * TILE_PIXELS][STATUS_COLUMNS * TILE_PIXELS];
    const Map *backdrop_owner;
    /* Twice side by side, so that any row of the view is one copy. */
    uint8_t backdrop[BACKDROP_HEIGHT][2 * BACKDROP_WIDTH];
    HighScore high_scores[HIGH_SCORES];
    Sample samples[SOUND_LAST + 1];
    Page page;
} Viewer;

/* `assets`, `files` and `warnings` outlive it. NULL when out of memory. */
Viewer *cosmo_viewer_open(const Assets *assets, const FileSet *files, const Warnings *warnings);
void cosmo_viewer_close(Viewer *viewer);

/* An entry of the size that its kind has, or else nothing. It lasts as long as the viewer. */
Bytes cosmo_viewer_file(Viewer *viewer, const char *name);
/* Fills `backdrop` for this map. */
void cosmo_viewer_use_backdrop(Viewer *viewer, const Map *map);
