/* map.c: the event map, tiles, masks, triggers, water and weather. */
#include "games/jj2/script/play/map.h"

#include "games/jj2/script/play/players.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/actors/hazards.h"
#include "games/jj2/sim/blocks.h"
#include "games/jj2/sim/player/areas.h"

enum {
    /* Set by JJ2+ in a cell whose object has been made. */
    EVENT_ACTIVE = 1 << (EVENT_PARAMS_SHIFT - 1),
    EVENT_BITS = 32,
    TRIGGER_COUNT = 32,
    INTENSITY_PER_STRENGTH = 4,
    MOST_STRENGTH = 4,
    /* A change may move all the later ones, so it is charged by their number over this. */
    CHANGES_PER_INSTRUCTION = 16,
    FURTHEST_PIXEL = 1 << 20,
};

void jj2_script_reset_level(const World *world, ScriptState *state)
{
    const Jj2PlusSettings *plus = &world->assets->stage.plus;
    state->water_speed = int_clamp(plus->water.speed, 0, SPEED_MAX);
    state->water_behaviour = plus->water.behaviour;
    state->coins_become_gems = plus->coins_become_gems;
    state->snowing_intensity = (uint8_t)plus->weather.strength;
    state->difficulty = state->first_difficulty = world->state->difficulty;
}

static bool charge_change(AsCall *call)
{
    return as_charge(call->vm,
                     world_of(call)->state->overlay.changes.count / CHANGES_PER_INSTRUCTION);
}

static void report_if_full(ScriptHost *host)
{
    const Region *changes = &host->world->state->overlay.changes;
    if (changes->count == changes->capacity) {
        jj2_script_report(host, "scripts may change at most %u cells", changes->capacity);
    }
}

/* ---- Events. The first two arguments are a column and a row. ---- */

static Event event_of(const AsCall *call)
{
    return jj2_event_at(&world_of(call)->terrain, call->args[0].i, call->args[1].i);
}

static void store_event(AsCall *call, Event event)
{
    World *world = world_of(call);
    if (event != event_of(call) && charge_change(call) &&
        !jj2_set_event(&world->assets->map, &world->state->overlay, call->args[0].i,
                       call->args[1].i, event)) {
        report_if_full(host_of(call));
    }
}

static uint8_t status_of(const AsCall *call)
{
    return jj2_cell_status(&world_of(call)->state->overlay, call->args[0].i, call->args[1].i);
}

static void get_event(AsCall *call)
{
    call->result.i = event_number(event_of(call));
}

static void set_event(AsCall *call)
{
    store_event(call, (event_of(call) & ~(Event)UINT8_MAX) | (uint8_t)call->args[2].u);
}

/* The bits that the arguments name; none if they lie outside the cell. */
static Event parameter_bits(const AsCall *call, int32_t *shift)
{
    int32_t length = int_abs(call->args[3].i);
    *shift = EVENT_PARAMS_SHIFT + call->args[2].i;
    if (*shift < 0 || *shift >= EVENT_BITS || length == 0) {
        *shift = 0;
        return 0;
    }
    return UINT32_MAX >> (EVENT_BITS - int_min(length, EVENT_BITS)) << *shift;
}

static void get_parameter(AsCall *call)
{
    int32_t shift = 0;
    Event bits = parameter_bits(call, &shift);
    Event event = event_of(call) & ~(Event)EVENT_ACTIVE;
    if (status_of(call) & (CELL_AWAKE | CELL_GONE)) {
        event |= EVENT_ACTIVE;
    }
    uint32_t value = (event & bits) >> shift;
    uint32_t sign = call->args[3].i < 0 ? (bits >> shift) / 2 + 1 : 0;
    call->result.u = (value ^ sign) - sign;
}

static void set_parameter(AsCall *call)
{
    int32_t shift = 0;
    Event bits = parameter_bits(call, &shift);
    Event value = call->args[4].u << shift & bits;
    Event stored = bits & ~(Event)EVENT_ACTIVE;
    store_event(call, (event_of(call) & ~stored) | (value & stored));
    if (!(bits & EVENT_ACTIVE) || event_number(event_of(call)) == EVENT_NONE) {
        return;
    }
    uint8_t status = status_of(call);
    if (!(value & EVENT_ACTIVE)) {
        status &= CELL_PROGRESS;
    } else if (!(status & CELL_AWAKE)) {
        status |= CELL_GONE;
    }
    jj2_set_cell_status(&world_of(call)->state->overlay, call->args[0].i, call->args[1].i, status);
}

/* ---- Tiles ---- */

uint16_t jj2_script_tile_id(Jj2Tile tile)
{
    uint32_t rest = tile & (uint32_t)~JJ2_TILE_ANIMATED;
    return (uint16_t)(tile & JJ2_TILE_ANIMATED ? rest | SCRIPT_TILE_ANIMATED : rest);
}

Jj2Tile jj2_tile_of_script_id(uint32_t id)
{
    uint32_t tile = id & (JJ2_TILE_NUMBER | JJ2_TILE_MIRRORED | JJ2_TILE_UPSIDE_DOWN);
    return (Jj2Tile)(id & SCRIPT_TILE_ANIMATED ? tile | JJ2_TILE_ANIMATED : tile);
}

size_t jj2_stage_layer_numbered(const Jj2Stage *stage, int32_t number)
{
    if (number < 1 || number > JJ2_LAYER_COUNT) {
        return stage->layer_count;
    }
    for (size_t i = 0; i < stage->layer_count; i++) {
        if (stage->layers[i] == &stage->level.layers[number - 1]) {
            return i;
        }
    }
    return number - 1 == JJ2_SPRITE_LAYER ? stage->sprite_layer : stage->layer_count;
}

static size_t layer_numbered(const AsCall *call, int32_t number)
{
    return jj2_stage_layer_numbered(&world_of(call)->assets->stage, number);
}

static bool is_layer(const AsCall *call, size_t layer)
{
    return layer < world_of(call)->assets->stage.layer_count;
}

uint16_t jj2_script_get_tile(const AsCall *call, size_t layer, int32_t column, int32_t row)
{
    if (!is_layer(call, layer)) {
        return 0;
    }
    return jj2_script_tile_id(jj2_tile_held(&world_of(call)->terrain, layer, column, row));
}

void jj2_script_set_tile(AsCall *call, size_t layer, int32_t column, int32_t row, uint32_t id)
{
    World *world = world_of(call);
    if (is_layer(call, layer) && id != jj2_script_get_tile(call, layer, column, row) &&
        charge_change(call) &&
        !jj2_set_tile(&world->assets->map, &world->state->overlay, layer, column, row,
                      jj2_tile_of_script_id(id))) {
        report_if_full(host_of(call));
    }
}

static void get_tile(AsCall *call)
{
    const AsValue *args = call->args;
    call->result.u =
        jj2_script_get_tile(call, layer_numbered(call, args[0].i), args[1].i, args[2].i);
}

static void set_tile(AsCall *call)
{
    const AsValue *args = call->args;
    jj2_script_set_tile(call, layer_numbered(call, args[0].i), args[1].i, args[2].i, args[3].u);
    call->result = args[3];
}

/* Every cell can be set by itself already. */
static void make_settable(AsCall *call)
{
    (void)call;
}

/* ---- Masks ---- */

int32_t jj2_script_probe(AsCall *call, size_t layer, Probe probe)
{
    const Terrain *terrain = &world_of(call)->terrain;
    int32_t length = int_clamp(probe.length, 0, FURTHEST_PIXEL);
    int32_t x = int_clamp(probe.x, -FURTHEST_PIXEL, FURTHEST_PIXEL);
    int32_t y = int_clamp(probe.y, -FURTHEST_PIXEL, FURTHEST_PIXEL);
    if (!is_layer(call, layer) || !as_charge(call->vm, 4 * (uint64_t)length)) {
        return length + 1;
    }
    for (int32_t i = 0; i <= length; i++) {
        if (jj2_layer_is_masked(terrain, layer, x, y)) {
            if (layer == terrain->map->stage->sprite_layer) {
                host_of(call)->state->last_masked_event =
                    event_number(jj2_event_at(terrain, tile_of_pixel(x), tile_of_pixel(y)));
            }
            return i;
        }
        *(probe.is_upright ? &y : &x) += 1;
    }
    return length + 1;
}

/* A row's `data` is the place of the layer among its arguments, or 0 for the sprite layer. */
static size_t probed_layer(const AsCall *call)
{
    size_t place = call->binding->data;
    return place ? layer_numbered(call, call->args[place].i)
                 : world_of(call)->assets->stage.sprite_layer;
}

static void masked_pixel(AsCall *call)
{
    Probe probe = {call->args[0].i, call->args[1].i};
    call->result.i = jj2_script_probe(call, probed_layer(call), probe) == 0;
}

static void masked_row(AsCall *call)
{
    Probe probe = {call->args[0].i, call->args[2].i, call->args[1].i};
    call->result.i = jj2_script_probe(call, probed_layer(call), probe) <= probe.length;
}

static void top_of_masked_column(AsCall *call)
{
    Probe probe = {call->args[0].i, call->args[1].i, call->args[2].i, true};
    call->result.i = jj2_script_probe(call, probed_layer(call), probe);
}

static void masked_column(AsCall *call)
{
    top_of_masked_column(call);
    call->result.i = call->result.i <= call->args[2].i;
}

/* ---- Triggers ---- */

static void get_trigger(AsCall *call)
{
    if (jj2_index_is_within(call, 0, TRIGGER_COUNT - 1)) {
        call->result.u = world_of(call)->state->overlay.switches >> call->args[0].i & 1;
    }
}

static void set_trigger(AsCall *call)
{
    if (jj2_index_is_within(call, 0, TRIGGER_COUNT - 1)) {
        jj2_set_switch(world_of(call), call->args[0].i, call->args[1].i, false);
    }
}

static void switch_trigger(AsCall *call)
{
    call->args[0].u %= TRIGGER_COUNT;
    jj2_set_switch(world_of(call), call->args[0].i, false, true);
    get_trigger(call);
}

static void trigger_rock(AsCall *call)
{
    if (as_charge(call->vm, world_of(call)->assets->map.all_events.count)) {
        jj2_release_boulders(world_of(call), call->args[0].i);
    }
}

/* ---- Water and weather ---- */

MEMBER_ACCESSORS(own, host_of(call)->state, host_of(call)->state)
MEMBER_ACCESSORS(weather, &world_of(call)->state->weather, &world_of(call)->state->weather)

static void get_water_level(AsCall *call)
{
    call->result.f = float_of_fix(world_of(call)->state->water_y);
}

static void get_water_goal(AsCall *call)
{
    call->result.f = float_of_fix(world_of(call)->state->water_goal_y);
}

static void set_water_level(AsCall *call)
{
    jj2_set_water(world_of(call), position_of_float(call->args[0].f), call->args[1].i);
}

static void get_water_speed(AsCall *call)
{
    call->result.f = float_of_fix(host_of(call)->state->water_speed);
}

static void set_water_speed(AsCall *call)
{
    host_of(call)->state->water_speed = int_abs(speed_of_float(call->args[0].f));
}

static void get_is_snowing(AsCall *call)
{
    call->result.i = world_of(call)->state->weather.strength > 0;
}

static void set_is_snowing(AsCall *call)
{
    int32_t strength = host_of(call)->state->snowing_intensity / INTENSITY_PER_STRENGTH + 1;
    world_of(call)->state->weather.strength =
        (uint8_t)(call->args[0].i ? int_min(strength, MOST_STRENGTH) : 0);
}

static void set_snowing_intensity(AsCall *call)
{
    set_own(call);
    call->args[0].i = world_of(call)->state->weather.strength > 0;
    set_is_snowing(call);
}

static const AsBinding global_rows[] = {
    {"int jjEventGet(uint16 xTile, uint16 yTile)", get_event},
    {"void jjEventSet(uint16 xTile, uint16 yTile, uint8 newEventID)", set_event},
    {"void jjEventSet(uint16 xTile, uint16 yTile, OBJECT::Object newEventID)", set_event},
    {"void jjEventSet(uint16 xTile, uint16 yTile, AREA::Area newEventID)", set_event},
    {"int jjParameterGet(uint16 xTile, uint16 yTile, int8 offset, int8 length)", get_parameter},
    {"void jjParameterSet(uint16 xTile, uint16 yTile, int8 offset, int8 length, int newValue)",
     set_parameter},
    {"uint16 jjTileGet(uint8 layer, int xTile, int yTile)", get_tile},
    {"uint16 jjTileSet(uint8 layer, int xTile, int yTile, uint16 newTile)", set_tile},
    {"void jjGenerateSettableTileArea(uint8 layer, int xTile, int yTile, int width, int height)",
     make_settable},
    {"bool jjMaskedPixel(int xPixel, int yPixel)", masked_pixel},
    {"bool jjMaskedPixel(int xPixel, int yPixel, uint8 layer)", masked_pixel, .data = 2},
    {"bool jjMaskedHLine(int xPixel, int lineLength, int yPixel)", masked_row},
    {"bool jjMaskedHLine(int xPixel, int lineLength, int yPixel, uint8 layer)", masked_row,
     .data = 3},
    {"bool jjMaskedVLine(int xPixel, int yPixel, int lineLength)", masked_column},
    {"bool jjMaskedVLine(int xPixel, int yPixel, int lineLength, uint8 layer)", masked_column,
     .data = 3},
    {"int jjMaskedTopVLine(int xPixel, int yPixel, int lineLength)", top_of_masked_column},
    {"int jjMaskedTopVLine(int xPixel, int yPixel, int lineLength, uint8 layer)",
     top_of_masked_column, .data = 3},
    {"uint8 jjEventAtLastMaskedPixel", get_own, set_own, MEMBER(ScriptState, last_masked_event)},
    {"bool jjTriggers[int]", get_trigger, set_trigger},
    {"bool jjSwitchTrigger(uint8 id)", switch_trigger},
    {"void jjTriggerRock(uint8 id)", trigger_rock},
    {"const float jjWaterLevel", get_water_level},
    {"const float jjWaterTarget", get_water_goal},
    {"void jjSetWaterLevel(float yPixel, bool instant)", set_water_level},
    {"float jjWaterChangeSpeed", get_water_speed, set_water_speed},
    {"WATERINTERACTION::WaterInteraction jjWaterInteraction", get_own, set_own,
     MEMBER(ScriptState, water_behaviour)},
    {"bool jjWarpsTransmuteCoins", get_own, set_own, MEMBER(ScriptState, coins_become_gems)},
    {"bool jjIsSnowing", get_is_snowing, set_is_snowing},
    {"bool jjIsSnowingOutdoorsOnly", get_weather, set_weather, MEMBER(Weather, outdoors_only)},
    {"uint8 jjSnowingIntensity", get_own, set_snowing_intensity,
     MEMBER(ScriptState, snowing_intensity)},
    {"SNOWING::Type jjSnowingType", get_weather, set_weather, MEMBER_UP_TO(Weather, kind, 3)},
};

static const AsTable tables[] = {TABLE(NULL, global_rows)};

const ScriptPart jj2_script_map_part = {PART_TABLES(tables)};
