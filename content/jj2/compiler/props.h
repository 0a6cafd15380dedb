/* props.h: scenery that a map places by letter: a part, drawn when first needed and cut into cells.
 *
 * The part's origin is the middle of its cell's bottom edge, and it may spill into other cells.
 */
#pragma once

#include "compiler/build.h"
#include "compiler/tiles.h"

enum { PROP_MAX_LOOKS = 16 };

/* Which neighbouring cells hold the same part. */
enum { JOINS_LEFT = 1, JOINS_RIGHT = 2, JOINS_UP = 4, JOINS_DOWN = 8 };

typedef struct {
    int32_t column, row; /* From the prop's own cell. */
    Cell cell;
} Piece;

typedef struct {
    const Piece *pieces;
    size_t count;
} Look;

typedef struct {
    const char *part; /* NULL for no prop. */
    int32_t variants; /* Chosen by place; the part reads `v`. */
    bool joins;       /* Instead, it reads `west`, `east`, `north` and `south`. */
    bool in_front;
    int32_t frame_count, steps_per_second;
    uint32_t gone_frames;             /* A bit for each frame in which it is absent. */
    int32_t left, top, right, bottom; /* What is solid in its own cell. */
    Look looks[PROP_MAX_LOOKS];
} Prop;

/* `which` is the variant, or the sum of the joins. */
const Look *prop_look(Prop *prop, TilePool *pool, int32_t which);
