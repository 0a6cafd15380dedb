#include "games/jj2/script/media/new_layers.h"

#include "games/jj2/script/media/media.h"

enum { USUAL_SIZE_TILES = 8 }; /* What JJ2+ gives in place of a size that it refuses. */

Jj2Layer jj2_script_layer_shape(const World *world, size_t layer)
{
    const Map *map = &world->assets->map;
    Jj2Layer shape = *jj2_map_layer(map, layer);
    if (layer >= jj2_stage_own_layer_count(map->stage)) {
        LayerSettings settings = jj2_layer_settings(map, &world->state->overlay, layer);
        shape.width = settings.width;
        shape.height = settings.height;
    }
    return shape;
}

/* Its handle; or null, having raised. It is not drawn until a script lists it. */
static AsValue take_spare(AsCall *call, LayerSettings settings, int32_t width, int32_t height)
{
    World *world = world_of(call);
    const Map *map = &world->assets->map;
    for (size_t i = jj2_stage_own_layer_count(map->stage); i < map->stage->layer_count; i++) {
        LayerSettings *spare = jj2_edit_layer_settings(map, &world->state->overlay, i);
        if (spare->width == 0) {
            *spare = settings;
            spare->is_unlisted = true;
            spare->width = (uint16_t)int_clamp(width, 1, JJ2_MAX_LEVEL_TILES);
            spare->height = (uint16_t)int_clamp(height, 1, JJ2_MAX_LEVEL_TILES);
            return as_uint((uint32_t)i + 1);
        }
    }
    as_raise(call->vm, "scripts may make at most %zu layers here", map->stage->spare_layer_count);
    return as_uint(0);
}

static void make_empty(AsCall *call)
{
    uint32_t width = call->args[0].u;
    uint32_t height = call->args[1].u;
    if (width < 1 || width >= JJ2_MAX_LEVEL_TILES || height < 1 || height >= JJ2_MAX_LEVEL_TILES) {
        width = height = USUAL_SIZE_TILES;
    }
    call->self = take_spare(call, (LayerSettings){0}, (int32_t)width, (int32_t)height);
}

/* Going down each column in turn adds each change at the end of the overlay, which is quickest. */
static void fill(AsCall *call, AsValue handle, const Jj2Layer *shape,
                 Jj2Tile (*tile_at)(const void *source, int32_t column, int32_t row),
                 const void *source)
{
    if (handle.u == 0 || !shape->tiles ||
        !as_charge(call->vm, (uint64_t)shape->width * (uint64_t)shape->height)) {
        return;
    }
    World *world = world_of(call);
    Overlay *overlay = &world->state->overlay;
    for (int32_t column = 0; column < shape->width; column++) {
        for (int32_t row = 0; row < shape->height; row++) {
            Jj2Tile tile = tile_at(source, column, row);
            if (tile != 0 &&
                !jj2_set_tile(&world->assets->map, overlay, handle.u - 1, column, row, tile) &&
                overlay->changes.count == overlay->changes.capacity) {
                as_raise(call->vm, "new layers and changed cells may hold %u tiles in all",
                         overlay->changes.capacity);
                return;
            }
        }
    }
}

typedef struct {
    const Terrain *terrain;
    size_t layer;
} StageLayer;

static Jj2Tile tile_in_stage(const void *source, int32_t column, int32_t row)
{
    const StageLayer *from = source;
    return jj2_tile_held(from->terrain, from->layer, column, row);
}

static void make_copy(AsCall *call)
{
    World *world = world_of(call);
    StageLayer from = {&world->terrain};
    if (!jj2_script_layer_of_handle(call, call->args[0], &from.layer)) {
        call->self = take_spare(call, (LayerSettings){0}, USUAL_SIZE_TILES, USUAL_SIZE_TILES);
        return;
    }
    LayerSettings settings =
        jj2_layer_settings(&world->assets->map, &world->state->overlay, from.layer);
    settings.draw_mode = settings.draw_parameter = 0;
    Jj2Layer shape = jj2_script_layer_shape(world, from.layer);
    call->self = take_spare(call, settings, shape.width, shape.height);
    fill(call, call->self, &shape, tile_in_stage, &from);
}

typedef struct {
    const Jj2Layer *layer;
    uint32_t shift; /* Added to the number of each plain tile but the empty one. */
} FileLayer;

static Jj2Tile tile_in_file(const void *source, int32_t column, int32_t row)
{
    const FileLayer *from = source;
    uint32_t tile = from->layer->tiles[row * from->layer->width + column];
    if (!(tile & JJ2_TILE_ANIMATED) && tile & JJ2_TILE_NUMBER) {
        tile = (tile & ~(uint32_t)JJ2_TILE_NUMBER) | ((tile + from->shift) & JJ2_TILE_NUMBER);
    }
    return (Jj2Tile)tile;
}

static void layers_from_level(AsCall *call)
{
    const AsValue *args = call->args;
    const Jj2Level *level =
        jj2_script_art_file(world_of(call)->assets, as_text(call->vm, args[0]))->level;
    call->result.ref = as_new_object(call->vm, as_result_type(call));
    uint32_t count = level && call->result.ref ? as_array_length(call->vm, args[1].ref) : 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t number = as_array_get(call->vm, args[1].ref, i).u;
        if (number < 1 || number > JJ2_LAYER_COUNT) {
            as_raise(call->vm, "layers are numbered from 1 to %d, not %u", JJ2_LAYER_COUNT, number);
            return;
        }
        const Jj2Layer *layer = &level->layers[number - 1];
        AsValue handle =
            take_spare(call, jj2_settings_of_layer(layer), layer->width, layer->height);
        fill(call, handle, layer, tile_in_file, &(FileLayer){layer, args[2].u});
        if (handle.u == 0 || !as_array_append(call->vm, call->result.ref, handle)) {
            return;
        }
    }
}

static void get_order(AsCall *call)
{
    const World *world = world_of(call);
    uint16_t order[JJ2_MLLE_MAX_LAYERS];
    size_t count = jj2_layer_order(&world->assets->map, &world->state->overlay, order);
    call->result.ref = as_new_object(call->vm, as_result_type(call));
    for (size_t i = 0; call->result.ref && i < count; i++) {
        as_array_append(call->vm, call->result.ref, as_uint(order[i] + 1U));
    }
}

/* A layer that is listed twice is drawn once, at its foremost place. */
static void set_order(AsCall *call)
{
    World *world = world_of(call);
    const Map *map = &world->assets->map;
    uint32_t count = as_array_length(call->vm, call->args[0].ref);
    uint16_t places[JJ2_MLLE_MAX_LAYERS] = {0};
    uint16_t listed = 0;
    if (!as_charge(call->vm, count + map->stage->layer_count)) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        AsValue handle = as_array_get(call->vm, call->args[0].ref, i);
        size_t layer = 0;
        if (handle.u == 0) {
            return;
        }
        if (jj2_script_layer_of_handle(call, handle, &layer) && places[layer] == 0) {
            places[layer] = ++listed;
        }
    }
    if (places[map->stage->sprite_layer] == 0) {
        return;
    }
    for (size_t i = 0; i < map->stage->layer_count; i++) {
        LayerSettings *settings = jj2_edit_layer_settings(map, &world->state->overlay, i);
        settings->place = places[i];
        settings->is_unlisted = places[i] == 0;
    }
    call->result.i = true;
}

static const AsBinding layer_rows[] = {
    {"jjLAYER(const jjLAYER &in layer)", make_copy},
    {"jjLAYER(uint layerWidth, uint layerHeight)", make_empty},
};

static const AsBinding global_rows[] = {
    {"array<jjLAYER@>@ jjLayerOrderGet()", get_order},
    {"bool jjLayerOrderSet(const array<jjLAYER@> &in order)", set_order},
    {"array<jjLAYER@>@ jjLayersFromLevel(const string &in filename, const array<uint> &in "
     "layerIDs, int tileIDAdjustmentFactor = 0)",
     layers_from_level},
};

bool jj2_script_row_makes_layers(const AsBinding *row)
{
    return row->call == make_copy || row->call == make_empty || row->call == layers_from_level;
}

static const AsTable tables[] = {TABLE("jjLAYER", layer_rows), TABLE(NULL, global_rows)};

const ScriptPart jj2_script_new_layers_part = {PART_TABLES(tables)};
