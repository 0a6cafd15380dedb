/* tiled.h: reads maps and tilesets as the Tiled editor saves them.
 *
 * XML (.tmx, .tsx) and JSON (.tmj, .tsj) both give a tree in the shape of Tiled's JSON format. From
 * XML every value is a string, so read values with the functions here. Errors from loading name the
 * file; the others give only the cause.
 */
#pragma once

#include "codecs/json.h"

enum { TILED_MAX_ELEMENTS = 1 << 20, TILED_MAX_DEPTH = 32, TILED_VALUE_BYTES = 32 };

/* The top bits of a cell's global tile id. */
#define TILED_FLIPPED_ACROSS 0x80000000U
#define TILED_FLIPPED_DOWN 0x40000000U
#define TILED_ROTATED 0x30000000U
#define TILED_ID_BITS 0x0FFFFFFFU

/* The caller owns the reference. */
json_t *tiled_parse(const FoundFile *file, Error *error);

/* The member as text, whatever its type; "" if it is absent. */
const char *tiled_text(const json_t *object, const char *key, char room[TILED_VALUE_BYTES]);
/* These leave `value` alone if the member is absent. An error is about the member's `name`. */
bool tiled_number(const json_t *object, const char *key, const char *name, double *value,
                  Error *error);
bool tiled_int(const json_t *object, const char *key, const char *name, int64_t low, int64_t high,
               int64_t *value, Error *error);

/* The object's custom property of that name, in any letter case, or NULL. Its value is the member
 * "value"; true and false count as 1 and 0. */
const json_t *tiled_property(const json_t *object, const char *name);

typedef struct {
    void *context;
    bool (*visit)(void *context, int32_t x, int32_t y, uint32_t id, Error *error);
} TiledCellVisitor;

/* Visits each cell of a tile layer that is not empty, in any of Tiled's encodings, and in the
 * chunks of an infinite map. A layer or chunk has at most `max_side` cells each way. */
bool tiled_visit_cells(const json_t *layer, int32_t max_side, TiledCellVisitor visitor,
                       Error *error);

/* Appends a <property> element on a line of its own; a NULL type means a string. */
void tiled_write_property(Writer *out, int depth, const char *name, const char *type,
                          const char *format, ...) PRINTF_LIKE(5);
