/* sheet_json.h: the JSON that goes with a sprite sheet, in the layout that Aseprite and
 * TexturePacker write. Spots are Aseprite's slices, named "hot", "cold" and "gun".
 */
#pragma once

#include "codecs/json.h"
#include "gfx/canvas.h"

typedef enum { SPOT_HOT, SPOT_COLD, SPOT_GUN, SPOT_COUNT } SpotKind;

/* From the cell's top-left corner. */
typedef struct {
    bool exists;
    int32_t x, y;
} SheetSpot;

typedef struct {
    Rect place;             /* In the picture. Its size is that of the upright frame. */
    bool rotated;           /* Stored a quarter turn clockwise. Never written. */
    int32_t cell_x, cell_y; /* Where the frame lies in its cell. */
    int32_t cell_width, cell_height, duration_ms; /* Read, not written; the last may be 0. */
    SheetSpot spots[SPOT_COUNT];
    /* Ours, which other tools ignore. */
    bool translucent;
    const char *mask; /* "none", or hexadecimal bytes; NULL if it is solid where it is drawn. */
} SheetFrame;

typedef struct {
    const char *image;               /* NULL if there are no frames. */
    const char *palette;             /* NULL for the usual one. */
    int32_t width, height;           /* Of the picture; 0 if the file does not say. */
    int32_t cell_width, cell_height; /* Written, not read. */
    /* The rate of the briefest frames, and how long those last; 0 ms if none has a duration. */
    int32_t frames_per_second, briefest_ms;
    bool has_stale_rate; /* The file also states a rate, which its durations contradict. */
    SheetFrame *frames;
    size_t frame_count;
} Sheet;

/* `name` is the animation's. */
void sheet_json_write(const Sheet *sheet, const char *name, Writer *out);

/* Takes frames as an array or as an object. The frames live in `arena`, and texts borrow from
 * `root`. The error gives the cause; the caller adds the file's name. */
bool sheet_json_read(json_t *root, Arena *arena, Sheet *sheet, Error *error);
