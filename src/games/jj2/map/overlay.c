#include "games/jj2/map/overlay.h"

#include <assert.h>
#include <string.h>

static_assert(JJ2_MAX_LEVEL_TILES <= 1 << CELL_KEY_AXIS_BITS, "a key must hold any cell");
static_assert(offsetof(CellChange, key) == 0, "sorted items start with their key");

/* Both sorted regions hold items that start with the number they are sorted by. Returns the index
 * of the first whose number is at least `least`. */
static inline uint32_t lower_bound(const Region *region, size_t item_size, uint32_t least)
{
    const uint8_t *items = region_const_items(region);
    uint32_t low = 0;
    uint32_t high = region->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        uint32_t number = 0;
        memcpy(&number, items + middle * item_size, sizeof number);
        if (number < least) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool open_gap(Region *region, uint32_t index)
{
    if (region->count == region->capacity) {
        return false;
    }
    uint8_t *item = (uint8_t *)region_items(region) + (size_t)index * region->item_size;
    memmove(item + region->item_size, item, (size_t)(region->count - index) * region->item_size);
    region->count++;
    return true;
}

static void close_gap(Region *region, uint32_t index)
{
    uint8_t *item = (uint8_t *)region_items(region) + (size_t)index * region->item_size;
    region->count--;
    memmove(item, item + region->item_size, (size_t)(region->count - index) * region->item_size);
}

/* Sets `index` to where the cell's mark is, or would go. */
static bool find_mark(const Overlay *overlay, CellKey key, uint32_t *index)
{
    const CellMark *marks = region_const_items(&overlay->marks);
    *index = lower_bound(&overlay->marks, sizeof *marks, key << CELL_STATUS_BITS);
    return *index < overlay->marks.count && marks[*index] >> CELL_STATUS_BITS == key;
}

uint8_t jj2_cell_status(const Overlay *overlay, int32_t column, int32_t row)
{
    const CellMark *marks = region_const_items(&overlay->marks);
    uint32_t index = 0;
    bool has_key = (uint32_t)(column | row) < JJ2_MAX_LEVEL_TILES;
    if (!has_key || !find_mark(overlay, cell_key(0, column, row), &index)) {
        return 0;
    }
    return mark_status(marks[index]);
}

void jj2_set_cell_status(Overlay *overlay, int32_t column, int32_t row, uint8_t status)
{
    CellMark *marks = region_items(&overlay->marks);
    CellKey key = cell_key(0, column, row);
    uint32_t index = 0;
    bool is_marked = find_mark(overlay, key, &index);
    if (status == 0) {
        if (is_marked) {
            close_gap(&overlay->marks, index);
        }
    } else if (is_marked || open_gap(&overlay->marks, index)) {
        marks[index] = key << CELL_STATUS_BITS | status;
    }
}

void jj2_add_cell_status(Overlay *overlay, int32_t column, int32_t row, uint8_t bits)
{
    jj2_set_cell_status(overlay, column, row, jj2_cell_status(overlay, column, row) | bits);
}

void jj2_revise_cell_statuses(Overlay *overlay,
                              uint8_t (*revise)(const void *context, TilePos cell, uint8_t status),
                              const void *context)
{
    CellMark *marks = region_items(&overlay->marks);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < overlay->marks.count; i++) {
        uint8_t status = revise(context, mark_position(marks[i]), mark_status(marks[i]));
        if (status != 0) {
            marks[kept++] = marks[i] >> CELL_STATUS_BITS << CELL_STATUS_BITS | status;
        }
    }
    overlay->marks.count = kept;
}

const CellChange *jj2_find_change(const Overlay *overlay, CellKey key)
{
    const CellChange *changes = region_const_items(&overlay->changes);
    uint32_t index = lower_bound(&overlay->changes, sizeof *changes, key);
    return index < overlay->changes.count && changes[index].key == key ? &changes[index] : NULL;
}

static CellChange change_so_far(const Overlay *overlay, CellKey key)
{
    const CellChange *found = jj2_find_change(overlay, key);
    return found ? *found : (CellChange){.key = key};
}

/* A cell that is as the level has it again leaves the overlay, so equal maps hash alike. */
static bool store_change(Overlay *overlay, CellChange change)
{
    CellChange *changes = region_items(&overlay->changes);
    uint32_t index = lower_bound(&overlay->changes, sizeof *changes, change.key);
    bool is_listed = index < overlay->changes.count && changes[index].key == change.key;
    if (!change.has_tile && !change.has_event) {
        if (is_listed) {
            close_gap(&overlay->changes, index);
        }
        return true;
    }
    if (!is_listed && !open_gap(&overlay->changes, index)) {
        return false;
    }
    changes[index] = change;
    return true;
}

static bool can_hold(const Map *map, size_t layer, TilePos cell, Jj2Tile tile)
{
    const Jj2Stage *stage = map->stage;
    bool is_known_tile = tile < JJ2_TILE_ANIMATED ||
                         (tile < 2 * JJ2_TILE_ANIMATED &&
                          (size_t)(tile & JJ2_TILE_NUMBER) < stage->level.animation_count);
    return is_known_tile && layer < stage->layer_count &&
           jj2_layer_has_cell(jj2_map_layer(map, layer), cell.column, cell.row);
}

bool jj2_set_tile(const Map *map, Overlay *overlay, size_t layer, int32_t column, int32_t row,
                  Jj2Tile tile)
{
    if ((uint32_t)(column | row) >= JJ2_MAX_LEVEL_TILES ||
        !can_hold(map, layer, (TilePos){(int16_t)column, (int16_t)row}, tile)) {
        return false;
    }
    const Jj2Layer *own = jj2_map_layer(map, layer);
    CellChange change = change_so_far(overlay, cell_key(layer, column, row));
    change.has_tile = tile != own->tiles[row * own->width + column];
    change.tile = change.has_tile ? tile : 0;
    return store_change(overlay, change);
}

bool jj2_set_event(const Map *map, Overlay *overlay, int32_t column, int32_t row, Event event)
{
    if (!jj2_in_map(map, column, row)) {
        return false;
    }
    Event own = map->stage->level.events[row * map->columns + column];
    CellChange change = change_so_far(overlay, cell_key(map->stage->sprite_layer, column, row));
    Event before = change.has_event ? change.event : own;
    change.has_event = event != own;
    change.event = change.has_event ? event : 0;
    if (!store_change(overlay, change)) {
        return false;
    }
    if (event_number(event) != event_number(before)) {
        jj2_set_cell_status(overlay, column, row, 0);
    }
    return true;
}

LayerSettings jj2_settings_of_layer(const Jj2Layer *layer)
{
    return (LayerSettings){.offset_x = layer->offset_x,
                           .offset_y = layer->offset_y,
                           .ratio_x = layer->ratio_x,
                           .ratio_y = layer->ratio_y,
                           .drift_x = layer->drift_x,
                           .drift_y = layer->drift_y,
                           .fade_colour = layer->fade_colour,
                           .flags = (uint8_t)layer->flags,
                           .texture_style = layer->texture_style,
                           .scroll_x = layer->style.scroll_x,
                           .scroll_y = layer->style.scroll_y,
                           .draw_mode = layer->style.draw_mode,
                           .draw_parameter = layer->style.draw_parameter};
}

static LayerSettings own_layer_settings(const Map *map, size_t index)
{
    LayerSettings settings = jj2_settings_of_layer(map->stage->layers[index]);
    settings.is_unlisted = index >= jj2_stage_own_layer_count(map->stage);
    return settings;
}

LayerSettings jj2_layer_settings(const Map *map, const Overlay *overlay, size_t layer)
{
    const LayerSettings *changed = region_const_items(&overlay->layers);
    return overlay->layers.count > 0 ? changed[layer] : own_layer_settings(map, layer);
}

LayerSettings *jj2_edit_layer_settings(const Map *map, Overlay *overlay, size_t layer)
{
    LayerSettings *settings = region_items(&overlay->layers);
    for (; overlay->layers.count < map->stage->layer_count; overlay->layers.count++) {
        settings[overlay->layers.count] = own_layer_settings(map, overlay->layers.count);
    }
    return &settings[layer];
}

size_t jj2_layer_order(const Map *map, const Overlay *overlay, uint16_t order[JJ2_MLLE_MAX_LAYERS])
{
    uint16_t places[JJ2_MLLE_MAX_LAYERS];
    size_t count = 0;
    for (size_t i = 0; i < map->stage->layer_count; i++) {
        LayerSettings settings = jj2_layer_settings(map, overlay, i);
        if (settings.is_unlisted && i != map->stage->sprite_layer) {
            continue;
        }
        size_t at = count++;
        for (; at > 0 && places[at - 1] > settings.place; at--) {
            places[at] = places[at - 1];
            order[at] = order[at - 1];
        }
        places[at] = settings.place;
        order[at] = (uint16_t)i;
    }
    return count;
}

const uint32_t *jj2_current_palette(const Map *map, const Overlay *overlay)
{
    if (overlay->palette.count == 0) {
        return map->stage->tileset.palette;
    }
    return region_const_items(&overlay->palette);
}

uint32_t *jj2_edit_palette(const Map *map, Overlay *overlay)
{
    uint32_t *colours = region_items(&overlay->palette);
    if (overlay->palette.count == 0) {
        memcpy(colours, map->stage->tileset.palette, sizeof map->stage->tileset.palette);
        overlay->palette.count = JJ2_PALETTE_SIZE;
    }
    return colours;
}

static bool is_empty_or_whole(const Region *region)
{
    return region->count == 0 || region->count == region->capacity;
}

bool jj2_set_tile_mask(Overlay *overlay, Jj2Tile tile, const Jj2Bitmap *mask)
{
    uint32_t number = tile & JJ2_TILE_NUMBER;
    TileMask *masks = region_items(&overlay->masks);
    if (number == 0 || number >= overlay->masks.capacity) {
        return false;
    }
    while (overlay->masks.count <= number) {
        masks[overlay->masks.count++] = (TileMask){0};
    }
    masks[number] = (TileMask){true, *mask, jj2_mirrored_mask(mask)};
    return true;
}

bool jj2_overlay_check(const Map *map, const Overlay *overlay, Error *error)
{
    const CellMark *marks = region_const_items(&overlay->marks);
    for (uint32_t i = 0; i < overlay->marks.count; i++) {
        TilePos cell = mark_position(marks[i]);
        bool is_in_order =
            i == 0 || marks[i - 1] >> CELL_STATUS_BITS < marks[i] >> CELL_STATUS_BITS;
        if (!is_in_order || !jj2_in_map(map, cell.column, cell.row)) {
            return error_fail(error, "what it keeps of tile %d,%d is damaged", cell.column,
                              cell.row);
        }
    }
    const CellChange *changes = region_const_items(&overlay->changes);
    for (uint32_t i = 0; i < overlay->changes.count; i++) {
        size_t layer = cell_key_layer(changes[i].key);
        TilePos cell = cell_key_position(changes[i].key);
        if ((i > 0 && changes[i - 1].key >= changes[i].key) ||
            !can_hold(map, layer, cell, changes[i].tile) ||
            (changes[i].has_event && layer != map->stage->sprite_layer)) {
            return error_fail(error, "its change to tile %d,%d is damaged", cell.column, cell.row);
        }
    }
    if (!is_empty_or_whole(&overlay->layers) || !is_empty_or_whole(&overlay->palette)) {
        return error_fail(error, "its layers or its palette are not this level's");
    }
    return true;
}
