#include "games/jj2/sim/blocks.h"

#include "games/jj2/map/cell_walk.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/inventory.h"

enum { BLOCK_SCORE = 50, RAM_SPEED_MARGIN_PIXELS = 4 };

static const Jj2TileAnimation *stages_of(const Jj2Assets *assets, Jj2Tile tile)
{
    const Jj2TileAnimation *animation =
        tile & JJ2_TILE_ANIMATED ? &assets->stage.level.animations[tile & JJ2_TILE_NUMBER] : NULL;
    return animation && animation->frame_count >= 2 ? animation : NULL;
}

static Jj2Tile stage_tile(const Jj2TileAnimation *stages, Jj2Tile cell, int32_t stage)
{
    Jj2Tile flips = cell & (JJ2_TILE_MIRRORED | JJ2_TILE_UPSIDE_DOWN);
    return stages->frames[int_min(stage, stages->frame_count - 1)] ^ flips;
}

static int32_t broken_stage(const Jj2TileAnimation *stages)
{
    return stages ? int_max(stages->frame_count - 2, 1) : 1;
}

Jj2Tile jj2_block_tile(const Terrain *terrain, int32_t column, int32_t row, Jj2Tile tile)
{
    const Jj2TileAnimation *stages = stages_of(terrain->assets, tile);
    Event event = jj2_event_at(terrain->assets, column, row);
    uint8_t cell = terrain->state->cells[jj2_slot_at(terrain->assets, column, row) - 1];
    int32_t stage = cell & CELL_GONE ? broken_stage(stages) : cell & CELL_PROGRESS;
    if (event_number(event) == EVENT_SWITCHED_BLOCK) {
        stage = (int32_t)(terrain->state->switches >> event_param(event, 0, 5) & 1);
    }
    if (stages) {
        return stage_tile(stages, tile, stage);
    }
    return stage == 0 ? tile : 0;
}

static uint8_t *cell_of(const World *world, int32_t column, int32_t row)
{
    return &world->state->cells[jj2_slot_at(world->assets, column, row) - 1];
}

bool jj2_block_wear(World *world, int32_t column, int32_t row, int32_t stages_worn)
{
    const Jj2Assets *assets = world->assets;
    if (!jj2_is_block(event_number(jj2_event_at(assets, column, row)))) {
        return true;
    }
    Jj2Tile tile =
        assets->stage.level.layers[JJ2_SPRITE_LAYER].tiles[row * assets->columns + column];
    const Jj2TileAnimation *stages = stages_of(assets, tile);
    uint8_t *cell = cell_of(world, column, row);
    int32_t stage = (*cell & CELL_PROGRESS) + stages_worn;
    if (stage < int_min(broken_stage(stages), CELL_PROGRESS)) {
        *cell = (uint8_t)((*cell & ~CELL_PROGRESS) | stage);
        return false;
    }
    *cell |= CELL_GONE | CELL_KEPT;
    bool has_debris_frame = stages && stages->frame_count > 2;
    Jj2Tile debris = has_debris_frame ? stage_tile(stages, tile, stages->frame_count - 1) : tile;
    jj2_effect(world, EFFECT_TILE_DEBRIS, tile_centre(column), tile_centre(row))->detail =
        jj2_tile_at_tick(&assets->stage.level, debris, 0);
    jj2_sound(world, JJ2_SOUND_SHARED_BLOCK_DESTROYED, tile_centre(column), tile_centre(row));
    return true;
}

/* Moves on to the next unbroken block. */
static inline bool next_block(const World *world, CellWalk *walk)
{
    while (next_cell(world->assets, walk)) {
        if (jj2_is_block(event_number(walk->event)) &&
            !(*cell_of(world, walk->column, walk->row) & CELL_GONE)) {
            return true;
        }
    }
    return false;
}

static int32_t ram_speed_of(Event event)
{
    return event_number(event) == EVENT_SHOT_BLOCK ? event_param(event, 10, 5) : 0;
}

static bool is_harmed(Event event, const Hit *hit)
{
    int32_t only_weapon = event_param(event, 15, 4);
    switch (event_number(event)) {
    case EVENT_SHOT_BLOCK:
        if (ram_speed_of(event) != 0) {
            return false;
        }
        if (only_weapon == 0) {
            return hit->kind != HIT_ICE;
        }
        return hit->kind <= HIT_TNT && only_weapon == (int32_t)hit->weapon + 1;
    case EVENT_TNT_BLOCK:
        return hit->kind == HIT_TNT;
    case EVENT_STOMP_BLOCK:
        return hit->kind == HIT_SPECIAL_MOVE || hit->kind == HIT_TNT;
    default:
        return false;
    }
}

static void strike(World *world, const CellWalk *walk, int32_t stages, Player *by)
{
    if (jj2_block_wear(world, walk->column, walk->row, stages) && by) {
        jj2_add_score(by, BLOCK_SCORE);
    }
}

bool jj2_blocks_hit(World *world, Box box, const Hit *hit)
{
    bool struck = false;
    bool outright = hit->kind == HIT_SPECIAL_MOVE || hit->kind == HIT_TNT;
    for (CellWalk walk = walk_cells(box); next_block(world, &walk);) {
        if (is_harmed(walk.event, hit)) {
            strike(world, &walk, outright ? CELL_PROGRESS : int_max(hit->damage, 1), hit->by);
            struck = true;
        }
    }
    return struck;
}

bool jj2_blocks_await_tnt(const World *world, Box box)
{
    for (CellWalk walk = walk_cells(box); next_block(world, &walk);) {
        if (is_harmed(walk.event, &(Hit){.kind = HIT_TNT, .weapon = WEAPON_TNT})) {
            return true;
        }
    }
    return false;
}

void jj2_blocks_ram(World *world, Box box, Player *player)
{
    int32_t speed = fix_floor(int_max(int_abs(player->xs), int_abs(player->ys)));
    if (speed <= RAM_SPEED_MARGIN_PIXELS) {
        return;
    }
    for (CellWalk walk = walk_cells(box); next_block(world, &walk);) {
        int32_t needed = ram_speed_of(walk.event);
        if (needed != 0 && speed >= needed + RAM_SPEED_MARGIN_PIXELS) {
            strike(world, &walk, CELL_PROGRESS, player);
        }
    }
}

void jj2_blocks_tread(World *world, Box box)
{
    for (CellWalk walk = walk_cells(box); next_block(world, &walk);) {
        if (event_number(walk.event) == EVENT_CRUMBLING_BLOCK) {
            jj2_actor_wake_cell(world, walk.column, walk.row);
        }
    }
}

void jj2_set_switch(World *world, int32_t id, bool on, bool toggle)
{
    uint32_t bit = 1U << id;
    uint32_t *switches = &world->state->switches;
    if (toggle) {
        *switches ^= bit;
    } else {
        *switches = on ? *switches | bit : *switches & ~bit;
    }
}
