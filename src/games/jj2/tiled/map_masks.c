/* map_masks.c: tells whether the collision shapes that show a tileset's masks have been edited. */
#include "base/random.h"
#include "games/jj2/tiled/map_fields.h"

#include <math.h>
#include <stdlib.h>

uint32_t map_corner_checksum(uint32_t tile, TiledPoint corner)
{
    enum { LIMIT = 255 };
    uint32_t x = (uint32_t)lround(fmax(0, fmin(corner.x, LIMIT)));
    uint32_t y = (uint32_t)lround(fmax(0, fmin(corner.y, LIMIT)));
    return random_mix(tile << 16 | y << 8 | x) | 1;
}

static uint32_t shape_checksum(uint32_t tile, const json_t *shape)
{
    TiledPoints corners = {0};
    TiledPoint origin = {0};
    Error unreadable;
    if (!tiled_point(shape, "x", "y", &origin, &unreadable) ||
        !tiled_corners(shape, &corners, &unreadable) || corners.count == 0) {
        /* The masks are shown as polygons, so this is the maker's own. */
        ARRAY_PUSH(&corners, origin);
    }
    uint32_t sum = 0;
    for (size_t i = 0; i < corners.count; i++) {
        TiledPoint corner = corners.items[i];
        sum += map_corner_checksum(tile, (TiledPoint){origin.x + corner.x, origin.y + corner.y});
    }
    ARRAY_FREE(&corners);
    return sum;
}

uint32_t map_shapes_checksum(const json_t *tileset)
{
    const json_t *tiles = json_object_get(tileset, "tiles");
    uint32_t sum = 0;
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        const json_t *shapes = json_object_get(json_object_get(tile, "objectgroup"), "objects");
        int64_t id = 0;
        Error unreadable;
        tiled_int(tile, "id", "id", 0, UINT16_MAX, &id, &unreadable);
        for (size_t shape = 0; shape < json_array_size(shapes); shape++) {
            sum += shape_checksum((uint32_t)id, json_array_get(shapes, shape));
        }
    }
    return sum;
}
