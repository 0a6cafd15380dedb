/* map_terrain.c: a kit's ground, for Tiled's terrain brush.
 *
 * In the first rows of its tileset the ground is laid out as it joins, so a corner is ground where
 * the four tiles around it are solid. See content/jj2/kits/.
 */
#include "games/jj2/tools/folders/map_project.h"
#include "games/jj2/tools/folders/tile_picture.h"

enum { TERRAIN_ROWS = 10, CORNER_COUNT = 4, ALL_CORNERS = (1 << CORNER_COUNT) - 1 };

static bool is_ground(const Jj2Tileset *tileset, int32_t column, int32_t row)
{
    int32_t number = row * TILE_PICTURE_COLUMNS + column;
    return column >= 0 && column < TILE_PICTURE_COLUMNS && row >= 0 &&
           (size_t)number < tileset->tile_count && tileset->tiles[number].solid.rows[0] != 0;
}

Jj2Tile map_terrain_tile(const Jj2Tileset *tileset, uint32_t corners)
{
    static const int8_t ways[CORNER_COUNT][2] = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    for (int32_t number = 0; number < TERRAIN_ROWS * TILE_PICTURE_COLUMNS; number++) {
        int32_t x = number % TILE_PICTURE_COLUMNS;
        int32_t y = number / TILE_PICTURE_COLUMNS;
        uint32_t own = 0;
        for (size_t i = 0; i < CORNER_COUNT && is_ground(tileset, x, y); i++) {
            if (is_ground(tileset, x + ways[i][0], y) && is_ground(tileset, x, y + ways[i][1]) &&
                is_ground(tileset, x + ways[i][0], y + ways[i][1])) {
                own |= 1U << i;
            }
        }
        if (own == corners) {
            return (Jj2Tile)number;
        }
    }
    return 0;
}

void map_terrain_write(const Jj2Tileset *tileset, Writer *out)
{
    Jj2Tile surface = map_terrain_tile(tileset, CORNER_BOTTOM_LEFT | CORNER_BOTTOM_RIGHT);
    writer_printf(
        out,
        " <wangsets>\n  <wangset name=\"Ground\" type=\"corner\" tile=\"%d\">\n"
        "   <wangcolor name=\"Ground\" color=\"#54b044\" tile=\"%d\" probability=\"1\"/>\n",
        surface, surface);
    for (uint32_t corners = 1; corners <= ALL_CORNERS; corners++) {
        /* Tiled lists edges and corners by turns, clockwise from the top. */
        writer_printf(out, "   <wangtile tileid=\"%d\" wangid=\"0,%u,0,%u,0,%u,0,%u\"/>\n",
                      map_terrain_tile(tileset, corners), corners & 1, corners >> 1 & 1,
                      corners >> 2 & 1, corners >> 3 & 1);
    }
    writer_printf(out, "  </wangset>\n </wangsets>\n");
}
