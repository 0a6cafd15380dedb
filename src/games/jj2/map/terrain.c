#include "games/jj2/map/terrain.h"

#include "games/jj2/map/block_frames.h"

/* A cell's mask. Row y of it is rows[y ^ flip]. */
typedef struct {
    const uint32_t *rows;
    int32_t flip;
} Mask;

Jj2Tile jj2_tile_held(const Terrain *terrain, size_t layer, int32_t column, int32_t row)
{
    const Jj2Layer *own = jj2_map_layer(terrain->map, layer);
    if (!jj2_layer_has_cell(own, column, row)) {
        return 0;
    }
    if (terrain->overlay->changes.count > 0) {
        const CellChange *change = jj2_find_change(terrain->overlay, cell_key(layer, column, row));
        if (change && change->has_tile) {
            return change->tile;
        }
    }
    return own->tiles[row * own->width + column];
}

/* It plays to its last frame but one at ten frames a second, as JCSref's "Triggers" has it. That it
 * plays back the same way is a guess. */
static int32_t switched_stage(const Terrain *terrain, Jj2Tile tile, int32_t id)
{
    enum { TICKS_PER_FRAME = 7 };
    const Overlay *overlay = terrain->overlay;
    int32_t last = jj2_block_broken_stage(terrain->map, tile);
    uint32_t played = 1 + (terrain->tick + 1 - overlay->switch_ticks[id]) / TICKS_PER_FRAME;
    int32_t frames =
        overlay->switch_ticks[id] == 0 || played > (uint32_t)last ? last : (int32_t)played;
    return overlay->switches >> id & 1 ? frames : last - frames;
}

Jj2Tile jj2_terrain_tile(const Terrain *terrain, int32_t column, int32_t row)
{
    const Map *map = terrain->map;
    Jj2Tile tile = jj2_tile_held(terrain, map->stage->sprite_layer, column, row);
    Event event = jj2_event_at(terrain, column, row);
    if (!jj2_is_block(event_number(event))) {
        return tile;
    }
    if (event_number(event) == EVENT_SWITCHED_BLOCK) {
        return jj2_block_frame(map, tile, switched_stage(terrain, tile, event_param(event, 0, 5)));
    }
    uint8_t status = jj2_cell_status(terrain->overlay, column, row);
    int32_t stage = status & CELL_GONE ? jj2_block_broken_stage(map, tile) : status & CELL_PROGRESS;
    return jj2_block_frame(map, tile, stage);
}

static Mask mask_of_tile(const Terrain *terrain, Jj2Tile held)
{
    const Map *map = terrain->map;
    Jj2Tile tile = jj2_tile_at_tick(&map->stage->level, held, terrain->tick);
    return (Mask){jj2_tile_mask(map, terrain->overlay, tile)->rows,
                  tile & JJ2_TILE_UPSIDE_DOWN ? TILE - 1 : 0};
}

static Mask current_mask(const Terrain *terrain, int32_t column, int32_t row)
{
    return mask_of_tile(terrain, jj2_terrain_tile(terrain, column, row));
}

bool jj2_layer_is_masked(const Terrain *terrain, size_t layer, int32_t x, int32_t y)
{
    const Jj2Layer *own = jj2_map_layer(terrain->map, layer);
    x = int_clamp(x, 0, int_max(own->width * TILE - 1, 0));
    y = int_clamp(y, 0, int_max(own->height * TILE - 1, 0));
    int32_t column = tile_of_pixel(x);
    int32_t row = tile_of_pixel(y);
    Mask mask = layer == terrain->map->stage->sprite_layer
                    ? current_mask(terrain, column, row)
                    : mask_of_tile(terrain, jj2_tile_held(terrain, layer, column, row));
    return mask.rows[(y % TILE) ^ mask.flip] >> x % TILE & 1;
}

static CollisionCell changed_collision(const Terrain *terrain, int32_t column, int32_t row)
{
    const Map *map = terrain->map;
    return jj2_collision_of_cell(map, jj2_tile_held(terrain, map->stage->sprite_layer, column, row),
                                 event_number(jj2_event_at(terrain, column, row)));
}

static inline Mask mask_of(const Terrain *terrain, CollisionCell collision, int32_t column,
                           int32_t row)
{
    if (collision & COLLISION_CHANGES) {
        return current_mask(terrain, column, row);
    }
    return (Mask){terrain->map->masks[collision & COLLISION_MASK].rows, 0};
}

static inline CollisionCell collision_at(const Terrain *terrain, int32_t column, int32_t row)
{
    const Map *map = terrain->map;
    if (!jj2_in_map(map, column, row)) {
        bool is_beside = (uint32_t)column >= (uint32_t)map->columns;
        return is_beside || (row > 0 && map->has_floor) ? COLLISION_FULL : COLLISION_EMPTY;
    }
    if (jj2_change_at(terrain, column, row)) {
        return changed_collision(terrain, column, row);
    }
    return map->collision_cells[row * map->columns + column];
}

/* The bits of a column of tiles that lie from pixel `left` to pixel `right`. */
static inline uint32_t span_bits(int32_t column, int32_t left, int32_t right)
{
    int32_t first = int_max(left - column * TILE, 0);
    int32_t last = int_min(right - column * TILE, TILE - 1);
    return UINT32_MAX << first & UINT32_MAX >> (TILE - 1 - last);
}

static inline bool mask_meets(Mask mask, int32_t column, int32_t row, Box box)
{
    uint32_t bits = span_bits(column, box.left, box.right);
    int32_t first = int_max(box.top - row * TILE, 0);
    /* From the bottom up: most masks are floors. */
    for (int32_t y = int_min(box.bottom - row * TILE, TILE - 1); y >= first; y--) {
        if (mask.rows[y ^ mask.flip] & bits) {
            return true;
        }
    }
    return false;
}

static inline bool cell_meets(const Terrain *terrain, int32_t column, int32_t row, Box box,
                              CollisionCell ignored)
{
    CollisionCell collision = collision_at(terrain, column, row);
    if (collision <= COLLISION_FULL) {
        return collision == COLLISION_FULL && box.left <= box.right && box.top <= box.bottom;
    }
    return !(collision & ignored) &&
           mask_meets(mask_of(terrain, collision, column, row), column, row, box);
}

static bool meets_any_of_several(const Terrain *terrain, Box box, CollisionCell ignored)
{
    for (int32_t row = tile_of_pixel(box.bottom); row >= tile_of_pixel(box.top); row--) {
        for (int32_t column = tile_of_pixel(box.left); column <= tile_of_pixel(box.right);
             column++) {
            if (cell_meets(terrain, column, row, box, ignored)) {
                return true;
            }
        }
    }
    return false;
}

static inline bool meets_any(const Terrain *terrain, Box box, CollisionCell ignored)
{
    bool is_in_one_cell = (uint32_t)((box.left ^ box.right) | (box.top ^ box.bottom)) < TILE;
    return is_in_one_cell
               ? cell_meets(terrain, tile_of_pixel(box.left), tile_of_pixel(box.top), box, ignored)
               : meets_any_of_several(terrain, box, ignored);
}

bool jj2_terrain_blocks(const Terrain *terrain, Box box)
{
    return meets_any(terrain, box, COLLISION_ONE_WAY);
}

bool jj2_terrain_is_open(const Terrain *terrain, Box box)
{
    return !meets_any(terrain, box, 0);
}

static inline uint32_t row_bits(const Terrain *terrain, CollisionCell collision, int32_t column,
                                int32_t y)
{
    Mask mask = mask_of(terrain, collision, column, tile_of_pixel(y));
    return mask.rows[(y & (TILE - 1)) ^ mask.flip];
}

/* A one-way pixel bears weight only if the one above it is clear. */
static inline bool bears_weight(const Terrain *terrain, int32_t left, int32_t right, int32_t y,
                                bool one_way_only)
{
    for (int32_t column = tile_of_pixel(left); column <= tile_of_pixel(right); column++) {
        CollisionCell collision = collision_at(terrain, column, tile_of_pixel(y));
        bool one_way = collision & COLLISION_ONE_WAY;
        if (collision == COLLISION_EMPTY || (one_way_only && !one_way)) {
            continue;
        }
        uint32_t bits = row_bits(terrain, collision, column, y) & span_bits(column, left, right);
        if (bits && one_way) {
            CollisionCell above = collision_at(terrain, column, tile_of_pixel(y - 1));
            bits &= ~row_bits(terrain, above, column, y - 1);
        }
        if (bits) {
            return true;
        }
    }
    return false;
}

bool jj2_terrain_has_one_way(const Terrain *terrain, int32_t left, int32_t right, int32_t y)
{
    return bears_weight(terrain, left, right, y, true);
}

bool jj2_terrain_has_floor(const Terrain *terrain, int32_t left, int32_t right, int32_t y)
{
    return bears_weight(terrain, left, right, y, false);
}

bool jj2_terrain_touches(const Terrain *terrain, Box box, uint8_t event)
{
    for (int32_t row = tile_of_pixel(box.top); row <= tile_of_pixel(box.bottom); row++) {
        for (int32_t column = tile_of_pixel(box.left); column <= tile_of_pixel(box.right);
             column++) {
            if (event_number(jj2_event_at(terrain, column, row)) == event &&
                mask_meets(current_mask(terrain, column, row), column, row, box)) {
                return true;
            }
        }
    }
    return false;
}

CollisionCell jj2_terrain_collision(const Terrain *terrain, int32_t column, int32_t row)
{
    const Map *map = terrain->map;
    CollisionCell collision = collision_at(terrain, column, row);
    if (collision & COLLISION_CHANGES) {
        Jj2Tile held = jj2_terrain_tile(terrain, column, row);
        Jj2Tile tile = jj2_tile_at_tick(&map->stage->level, held, terrain->tick);
        return (collision & COLLISION_ONE_WAY) | jj2_collision_of_tile(map, tile);
    }
    return collision;
}
