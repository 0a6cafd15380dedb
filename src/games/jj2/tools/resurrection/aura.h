/* aura.h: Jazz² Resurrection's sprite sheet, .aura, which holds one animation, and its converted
 * tileset, which starts alike. Errors give the cause; the caller adds the file's name.
 */
#pragma once

#include "games/jj2/formats/tileset.h"
#include "games/jj2/tools/resurrection/pixels.h"
#include "gfx/canvas.h"

enum { AURA_NO_SPOT = 0xFFFF, AURA_TRANSLUCENT_ALPHA = 140, AURA_TIME_TIMES_RATE = 1280 };

typedef enum { AURA_HOT, AURA_COLD, AURA_GUN, AURA_SPOT_COUNT } AuraSpotKind;

/* From the cell's top-left corner. Both are AURA_NO_SPOT if there is none. */
typedef struct {
    uint16_t x, y;
} AuraSpot;

typedef struct {
    Rect place;             /* In the sheet. */
    int32_t cell_x, cell_y; /* Where that lies in the cell. */
} AuraFrame;

typedef struct {
    /* A pixel is an index; an index and alpha; or four bytes, which without `true_colour` are the
     * index three times and alpha. */
    PixelLayout image;
    const uint8_t *pixels;
    bool true_colour, needs_no_mask;
    bool packed; /* Otherwise the sheet is a grid of whole cells. */
    uint32_t cell_width, cell_height;
    uint8_t columns, rows;
    uint16_t cycle_time; /* In 1/256 s. */
    AuraSpot spots[AURA_SPOT_COUNT];
    uint16_t frame_count;
    AuraFrame *frames; /* The reader fills these in for a grid too. */
} Aura;

bool aura_has_tag(Bytes file);
bool aura_is_tileset(Bytes file);

/* Both results live in `arena`. */
bool aura_read(Bytes file, Arena *arena, Aura *aura, Error *error);
bool aura_read_tileset(Bytes file, Arena *arena, Jj2Tileset *tileset, PixelCoding *coding,
                       Error *error);

/* Both append to `out`, and set `out->failed` if they cannot. A tileset loses its title, and its
 * visible pixels of index 0 become holes. */
void aura_write(const Aura *aura, Writer *out);
void aura_write_tileset(const Jj2Tileset *tileset, PixelCoding coding, Writer *out);
