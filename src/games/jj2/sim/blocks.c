#include "games/jj2/sim/blocks.h"

#include "games/jj2/map/block_frames.h"
#include "games/jj2/map/cell_walk.h"
#include "games/jj2/sim/actors/actor.h"
#include "games/jj2/sim/effects.h"
#include "games/jj2/sim/player/inventory.h"

enum { BLOCK_SCORE = 50, RAM_SPEED_MARGIN_PIXELS = 4 };

bool jj2_block_wear(World *world, int32_t column, int32_t row, int32_t stages)
{
    if (!jj2_is_block(event_number(jj2_event_at(&world->terrain, column, row)))) {
        return true;
    }
    const Map *map = &world->assets->map;
    Overlay *overlay = &world->state->overlay;
    Jj2Tile tile = jj2_tile_held(&world->terrain, map->stage->sprite_layer, column, row);
    uint8_t status = jj2_cell_status(overlay, column, row);
    int32_t stage = (status & CELL_PROGRESS) + stages;
    if (stage < int_min(jj2_block_broken_stage(map, tile), CELL_PROGRESS)) {
        jj2_set_cell_status(overlay, column, row, (uint8_t)((status & ~CELL_PROGRESS) | stage));
        return false;
    }
    jj2_set_cell_status(overlay, column, row, status | CELL_GONE | CELL_KEPT);
    jj2_effect(world, EFFECT_TILE_DEBRIS, tile_centre(column), tile_centre(row))->detail =
        jj2_block_debris(map, tile);
    jj2_sound(world, JJ2_SOUND_SHARED_BLOCK_DESTROYED, tile_centre(column), tile_centre(row));
    return true;
}

/* Moves on to the next unbroken block. */
static inline bool next_block(const World *world, CellWalk *walk)
{
    while (next_cell(&world->terrain, walk)) {
        if (jj2_is_block(event_number(walk->event)) &&
            !(jj2_cell_status(&world->state->overlay, walk->column, walk->row) & CELL_GONE)) {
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
    Overlay *overlay = &world->state->overlay;
    bool is_on = overlay->switches >> id & 1;
    if (toggle || on != is_on) {
        overlay->switches ^= 1U << id;
        overlay->switch_ticks[id] = world->state->tick + 1;
    }
}
