#include "compiler/terrain.h"

#include "base/fix.h"
#include "compiler/build.h"

#include <string.h>
#include <xxhash.h>

enum {
    SIDE = JJ2_TILE_PIXELS,
    AROUND = 3 * SIDE,
    RIM = 1, /* Pixels painted beyond the tile, so that outlines know their neighbours. */
    PAINTED_SLOTS = 8192,
    CORNER_PIXELS = 5,
    DEPTH_PIXELS = 30,
    TURF_OVERHANG_PIXELS = 3,
    TURF_END_PIXELS = 8,
};

struct PaintedTerrain {
    bool used;
    Surroundings surroundings;
    TerrainTiles tiles;
};

/* Running totals of filled pixels over the nine cells, for averages over any square. */
typedef struct {
    uint16_t sums[AROUND + 1][AROUND + 1];
} Coverage;

typedef enum { STUFF_NONE, STUFF_EARTH, STUFF_TURF } Stuff;

typedef struct {
    const Terrain *terrain;
    const Surroundings *around;
    int32_t texture_x, texture_y;
    Coverage ground;
    Dot dots[SIDE + 2 * RIM][SIDE + 2 * RIM];
    uint8_t stuff[SIDE + 2 * RIM][SIDE + 2 * RIM];
} Painter;

/* Coordinates are from the middle cell's corner, from -32 to 63. */
static const Ground *ground_at(const Surroundings *around, int32_t x, int32_t y)
{
    return &around->cells[(y + SIDE) / SIDE][(x + SIDE) / SIDE];
}

static int32_t thickness_at(const Ground *ground, int32_t x)
{
    int32_t across = 2 * ((x + SIDE) % SIDE) + 1;
    return (ground->left * (2 * SIDE - across) + ground->right * across + SIDE) / (2 * SIDE);
}

static bool is_ground(const Surroundings *around, int32_t x, int32_t y)
{
    const Ground *ground = ground_at(around, x, y);
    if (ground->left == ground->right) {
        return ground->left > 0;
    }
    int32_t down = (y + SIDE) % SIDE;
    return (ground->hangs ? down : SIDE - 1 - down) < thickness_at(ground, x);
}

static void measure(Coverage *coverage, const Surroundings *around, bool with_walls)
{
    memset(coverage, 0, sizeof *coverage);
    for (int32_t y = 0; y < AROUND; y++) {
        int32_t in_row = 0;
        for (int32_t x = 0; x < AROUND; x++) {
            bool is_wall = with_walls && ground_at(around, x - SIDE, y - SIDE)->walled;
            if (is_wall || is_ground(around, x - SIDE, y - SIDE)) {
                in_row++;
            }
            coverage->sums[y + 1][x + 1] = (uint16_t)(coverage->sums[y][x + 1] + in_row);
        }
    }
}

static int32_t percent_near(const Coverage *coverage, int32_t x, int32_t y, int32_t reach)
{
    const uint16_t *top = &coverage->sums[y + SIDE - reach][x + SIDE - reach];
    const uint16_t *bottom = &coverage->sums[y + SIDE + reach + 1][x + SIDE - reach];
    int32_t side = 2 * reach + 1;
    return 100 * (bottom[side] - bottom[0] - top[side] + top[0]) / (side * side);
}

/* Lays a texture where `coverage` is filled. Its outlined shapes, the stones, stand a little
 * proud of the edge. It darkens with the amount of ground nearby, above `shade_from` percent. */
static void lay_texture(Painter *painter, const Picture *texture, const Coverage *coverage,
                        int32_t shade_from, int32_t percent_per_shade)
{
    for (int32_t y = -RIM; y < SIDE + RIM; y++) {
        for (int32_t x = -RIM; x < SIDE + RIM; x++) {
            int32_t edge = percent_near(coverage, x, y, CORNER_PIXELS);
            Dot dot = {0};
            if (edge > 0) {
                dot = picture_dot(texture, painter->texture_x + x, painter->texture_y + y);
                int32_t depth = percent_near(&painter->ground, x, y, DEPTH_PIXELS) - shade_from;
                int32_t grain = (x + y) & 1 ? 2 : 0;
                dot.light =
                    (int8_t)(dot.light + int_clamp((depth + grain) / percent_per_shade, 0, 2));
            }
            bool shown = edge > (dot.shape > 1 ? 34 : 56);
            painter->dots[y + RIM][x + RIM] = dot;
            painter->stuff[y + RIM][x + RIM] = shown ? STUFF_EARTH : STUFF_NONE;
        }
    }
}

static bool is_surface(const Surroundings *around, int32_t x, int32_t y)
{
    return y > -SIDE && y < 2 * SIDE && is_ground(around, x, y) && !is_ground(around, x, y - 1);
}

/* How many columns the surface goes on for in one direction, up to the length of the turf's end. */
static int32_t surface_run(const Surroundings *around, int32_t x, int32_t y, int32_t direction)
{
    int32_t run = 0;
    for (; run < TURF_END_PIXELS; run++) {
        x += direction;
        if (is_surface(around, x, y - 1)) {
            y--;
        } else if (is_surface(around, x, y + 1)) {
            y++;
        } else if (!is_surface(around, x, y)) {
            break;
        }
    }
    return run;
}

/* One column of turf, rounded off if it is near the tip of an overhang. */
static void lay_turf_column(Painter *painter, int32_t x, int32_t surface, int32_t from_tip)
{
    static const int8_t top_near_tip[TURF_END_PIXELS] = {3, 1, 0, -1, -2, -3, -5, -8};
    static const int8_t bottom_near_tip[TURF_END_PIXELS] = {8, 10, 12, 13, 14, 15, 17, 20};
    if (x < -RIM || x >= SIDE + RIM) {
        return;
    }
    bool near_tip = from_tip < TURF_END_PIXELS;
    int32_t top = near_tip ? top_near_tip[from_tip] : -TURF_SURFACE_ROW;
    int32_t bottom = near_tip ? bottom_near_tip[from_tip] : TURF_PIXELS - TURF_SURFACE_ROW;
    for (int32_t y = int_max(surface + top, -RIM); y < int_min(surface + bottom, SIDE + RIM); y++) {
        Dot turf = picture_dot(&painter->terrain->turf, painter->texture_x + x,
                               y - surface + TURF_SURFACE_ROW);
        Dot *dot = &painter->dots[y + RIM][x + RIM];
        if (turf.ramp == RAMP_RELATIVE) {
            dot->light = (int8_t)(dot->light + turf.shade);
        } else if (turf.ramp != 0) {
            *dot = turf;
            painter->stuff[y + RIM][x + RIM] = STUFF_TURF;
        }
    }
}

static void lay_turf(Painter *painter, int32_t x, int32_t surface)
{
    int32_t left = surface_run(painter->around, x, surface, -1);
    int32_t right = surface_run(painter->around, x, surface, 1);
    lay_turf_column(painter, x, surface, int_min(left, right) + TURF_OVERHANG_PIXELS);
    for (int32_t out = 1; out <= TURF_OVERHANG_PIXELS && (left == 0 || right == 0); out++) {
        lay_turf_column(painter, left == 0 ? x - out : x + out, surface,
                        TURF_OVERHANG_PIXELS - out);
    }
}

/* Inks each kind of stuff where it lies over a lesser kind. */
static Tile outlined(const Painter *painter)
{
    Tile tile = {0};
    for (int32_t y = RIM; y < SIDE + RIM; y++) {
        for (int32_t x = RIM; x < SIDE + RIM; x++) {
            uint8_t own = painter->stuff[y][x];
            bool on_top = painter->stuff[y - 1][x] < own;
            bool on_edge = painter->stuff[y + 1][x] < own || painter->stuff[y][x - 1] < own ||
                           painter->stuff[y][x + 1] < own;
            Dot dot = painter->dots[y][x];
            if (on_top || on_edge) {
                dot = (Dot){.ramp = dot.ramp, .shade = own == STUFF_TURF ? RAMP_INK - 1 : RAMP_INK};
            }
            tile.pixels[(y - RIM) * SIDE + x - RIM] = own == STUFF_NONE ? 0 : dot_index(dot, 0);
        }
    }
    return tile;
}

static Tile paint_ground(Painter *painter)
{
    const Surroundings *around = painter->around;
    lay_texture(painter, &painter->terrain->earth, &painter->ground, 62, 17);
    int32_t reach = RIM + TURF_OVERHANG_PIXELS;
    for (int32_t x = -reach; x < SIDE + reach; x++) {
        for (int32_t row = -SIDE; row < 2 * SIDE; row += SIDE) {
            const Ground *ground = ground_at(around, x, row);
            int32_t top = row + (ground->hangs ? 0 : SIDE - thickness_at(ground, x));
            if (top < row + SIDE && is_surface(around, x, top)) {
                lay_turf(painter, x, top);
            }
        }
    }
    Tile tile = outlined(painter);
    for (int32_t i = 0; i < JJ2_TILE_AREA && !around->passable; i++) {
        if (is_ground(around, i % SIDE, i / SIDE)) {
            tile.solid.rows[i / SIDE] |= 1U << i % SIDE;
        }
    }
    return tile;
}

static TerrainTiles paint(const Terrain *terrain, const Surroundings *around)
{
    Painter painter = {.terrain = terrain,
                       .around = around,
                       .texture_x = around->texture_column * SIDE,
                       .texture_y = around->texture_row * SIDE};
    measure(&painter.ground, around, false);
    Tile tile = paint_ground(&painter);
    TerrainTiles tiles = {.ground = tiles_add(terrain->pool, &tile)};
    if (around->cells[1][1].walled) {
        Coverage walls;
        measure(&walls, around, true);
        lay_texture(&painter, &terrain->wall, &walls, -8, 24);
        tile = outlined(&painter);
        tiles.wall = tiles_add(terrain->pool, &tile);
    }
    return tiles;
}

TerrainTiles terrain_tiles(Terrain *terrain, const Surroundings *surroundings)
{
    if (!terrain->painted) {
        terrain->painted = BUILD_NEW(PaintedTerrain, PAINTED_SLOTS);
    }
    /* One entry to a slot: after a clash the tile is only painted again. */
    PaintedTerrain *slot =
        &terrain->painted[XXH3_64bits(surroundings, sizeof *surroundings) % PAINTED_SLOTS];
    if (!slot->used || memcmp(&slot->surroundings, surroundings, sizeof *surroundings) != 0) {
        *slot = (PaintedTerrain){true, *surroundings, paint(terrain, surroundings)};
    }
    return slot->tiles;
}
