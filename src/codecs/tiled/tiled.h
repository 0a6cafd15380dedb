/* tiled.h: reads maps and tilesets as the Tiled editor saves them.
 *
 * XML (.tmx, .tsx) and JSON (.tmj, .tsj) both give a tree in the shape of Tiled's JSON format. From
 * XML every value is a string, so read values with the functions here. Errors from loading name the
 * file; the others give only the cause.
 */
#pragma once

#include "base/array.h"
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

/* Whether the member is true or 1; `usual` if it is absent. */
bool tiled_flag(const json_t *object, const char *key, bool usual);
/* Of a tile or an object, which Tiled has called both "type" and "class"; or "". */
const char *tiled_class(const json_t *object);

/* The object's custom property of that name, compared as in base/spelling.h, or NULL. Its value is
 * the member "value"; true and false count as 1 and 0. */
const json_t *tiled_property(const json_t *object, const char *name);

typedef struct {
    void *context;
    bool (*visit)(void *context, int32_t x, int32_t y, uint32_t id, Error *error);
} TiledCellVisitor;

/* Visits each cell of a tile layer that is not empty, in any of Tiled's encodings, and in the
 * chunks of an infinite map. A layer or chunk has at most `max_side` cells each way. */
bool tiled_visit_cells(const json_t *layer, int32_t max_side, TiledCellVisitor visitor,
                       Error *error);

/* In pixels. */
typedef struct {
    double x, y;
} TiledPoint;

typedef ARRAY_OF(TiledPoint) TiledPoints;

/* Reads two members, and leaves alone what is absent. */
bool tiled_point(const json_t *object, const char *x_key, const char *y_key, TiledPoint *point,
                 Error *error);
/* Appends the corners of an object's polygon or polyline, if it has one. */
bool tiled_corners(const json_t *object, TiledPoints *corners, Error *error);

/* Where objects lie. */
typedef struct {
    int32_t cell_pixels;
    int32_t max_side; /* In cells. Of what lies beyond the grid, only the rim is visited. */
    int64_t budget;   /* Of tests of a cell, which every object uses up. */
} TiledGrid;

typedef struct {
    const json_t *object;
    const json_t *tileset; /* Of the tile that it shows, or NULL. */
    TiledPoint offset;     /* Of its layer. */
} TiledShape;

/* Visits the cells whose middles an object covers as Tiled draws it, or else the one under its own
 * middle; for a polyline, each that it passes through. A cell may come twice, and its id is 0. */
bool tiled_visit_shape(const TiledShape *shape, TiledGrid *grid, TiledCellVisitor visitor,
                       Error *error);

/* The tilesets and templates that a map names, each read once. Zero what is not given, and call
 * tiled_links_free. */
typedef struct {
    const FileSet *files; /* Optional: has them by name, where their paths lead nowhere. */
    /* Optional; told of each that `files` has. */
    void (*depends_on)(void *context, const char *name, Bytes bytes);
    void *context;
    json_t *documents; /* By path. */
} TiledLinks;

/* Opens what `link` names in the file at `from`, and gives its `path`. `links` owns it. */
json_t *tiled_link_open(TiledLinks *links, const char *from, const char *link,
                        char path[PATH_MAX_BYTES], Error *error);
void tiled_links_free(TiledLinks *links);

/* The other folders that hold the map's tilesets and templates, and those of its own properties'
 * files that have one of the `endings`, a list that ends with NULL. */
NameList tiled_linked_folders(const FoundFile *map, const char *const *endings, Arena *arena);

/* What a tileset says of one of its tiles, or NULL. The first call indexes the tileset. */
const json_t *tiled_tile(json_t *tileset, uint32_t id);

/* Appends a <property> whose value is one of the project's list called `choices`. */
void tiled_write_choice(Writer *out, int depth, const char *name, const char *choices,
                        const char *value);
/* Appends a <property> element on a line of its own; a NULL type means a string. */
void tiled_write_property(Writer *out, int depth, const char *name, const char *type,
                          const char *format, ...) PRINTF_LIKE(5);
