#include "games/cosmo/sim/world.h"

#include <string.h>

enum { BLAST_CELLS = 6, DRAW_MARGIN_CELLS = 4 };

World cosmo_world(const Assets *assets, State *state)
{
    return (World){.assets = assets,
                   .map = assets->maps[state->level],
                   .state = state,
                   .level_state = &state->level_state,
                   .player = &state->level_state.player};
}

/* Where the cell's edit is, or belongs. */
static size_t find_edit(const CellEdits *edits, uint32_t index)
{
    size_t low = 0;
    size_t high = edits->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (edits->list[middle].index < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint16_t cosmo_edited_cell(const CellEdits *edits, const Map *map, uint32_t index)
{
    size_t place = find_edit(edits, index);
    return place < edits->count ? edits->list[place].value : map->cells[index];
}

void cosmo_set_cell(World *world, Spot at, uint16_t value)
{
    if (cell_at(world, at) == value) {
        return;
    }
    CellEdits *edits = &world->level_state->edits;
    uint32_t index = cell_index(world->map, at);
    size_t place = find_edit(edits, index);
    size_t later = edits->count - place;
    CellEdit *edit = edits->list + place;
    uint32_t bit = 1U << (index % 32);
    if (later == 0 || edit->index != index) {
        if (edits->count < MAX_CELL_EDITS) {
            memmove(edit + 1, edit, later * sizeof *edit);
            *edit = (CellEdit){(uint16_t)index, value};
            edits->count++;
            edits->is_edited[index / 32] |= bit;
        }
    } else if (value != world->map->cells[index]) {
        edit->value = value;
    } else {
        /* The cell is as its file has it again, so it needs no edit. */
        memmove(edit, edit + 1, (later - 1) * sizeof *edit);
        edits->list[--edits->count] = (CellEdit){0};
        edits->is_edited[index / 32] &= ~bit;
    }
}

void cosmo_fill_cells(World *world, Spot from, Direction direction, int count, uint16_t value)
{
    for (int i = 0; i < count; i++, from = towards(from, direction)) {
        cosmo_set_cell(world, from, value);
    }
}

void cosmo_lay_tiles(World *world, Spot from, int count, uint16_t first_value)
{
    for (int i = 0; i < count; i++) {
        cosmo_set_cell(world, offset(from, i, 0), wrap(first_value + i * CELL_SOLID_STEP));
    }
}

bool cosmo_touches_player(const World *world, Size size, Spot at)
{
    Spot player = world->player->at;
    return world->player->death == DEATH_NONE &&
           ((player.x <= at.x && at.x < wrap(player.x + PLAYER_WIDTH)) ||
            (at.x <= player.x && player.x < wrap(at.x + size.width))) &&
           ((wrap(at.y - size.height) < player.y && player.y <= at.y) ||
            (wrap(player.y - PLAYER_HEIGHT + 1) <= at.y && at.y <= player.y));
}

Size cosmo_blast_box(const World *world, Spot *at)
{
    Size size = {BLAST_CELLS, BLAST_CELLS};
    if (at->x > world->map->width) {
        size.width = (uint8_t)(at->x + BLAST_CELLS);
        at->x = 0;
    }
    return size;
}

bool cosmo_in_blast(const World *world, Size size, Spot at)
{
    for (size_t i = 0; i < MAX_EXPLOSIONS; i++) {
        if (world->level_state->explosions[i].ticks_left == 0) {
            continue;
        }
        Spot blast = world->level_state->explosions[i].at;
        Size reach = cosmo_blast_box(world, &blast);
        if (((at.x <= blast.x && blast.x < wrap(at.x + size.width)) ||
             (blast.x <= at.x && at.x < wrap(blast.x + reach.width))) &&
            ((wrap(blast.y - reach.height) < at.y && at.y <= blast.y) ||
             (wrap(at.y - size.height) < blast.y && blast.y <= at.y))) {
            return true;
        }
    }
    return false;
}

static Way probe_up(const World *world, Size size, Spot at)
{
    for (int dx = 0; dx < size.width; dx++) {
        if (cell_is(world, offset(at, dx, 1 - size.height), ATTR_STOPS_UP)) {
            return WAY_BLOCKED;
        }
    }
    return WAY_FREE;
}

static Way probe_down(const World *world, Size size, Spot at)
{
    for (int dx = 0; dx < size.width; dx++) {
        uint8_t attributes = attributes_at(world, offset(at, dx, 0));
        if (attributes & (ATTR_SLOPE | ATTR_STOPS_DOWN)) {
            return attributes & ATTR_SLOPE ? WAY_SLOPE : WAY_BLOCKED;
        }
    }
    return WAY_FREE;
}

static Way probe_side(const World *world, Direction side, Size size, Spot at)
{
    bool at_map_edge = side == DIR_LEFT ? at.x == 0 : wrap(at.x + size.width) == world->map->width;
    if (at_map_edge) {
        return WAY_BLOCKED;
    }
    Spot foot = side == DIR_LEFT ? at : offset(at, size.width - 1, 0);
    uint32_t stopper = stopper_of(side);
    if (cell_is(world, foot, ATTR_SLOPE) && !cell_is(world, offset(foot, 0, -1), stopper)) {
        return WAY_SLOPE;
    }
    for (int up = 0; up < size.height; up++) {
        if (cell_is(world, offset(foot, 0, -up), stopper)) {
            return WAY_BLOCKED;
        }
    }
    return WAY_FREE;
}

Way cosmo_probe(const World *world, Direction direction, Size size, Spot at)
{
    if (direction == DIR_DOWN) {
        return probe_down(world, size, at);
    }
    if (direction == DIR_UP) {
        return probe_up(world, size, at);
    }
    return probe_side(world, direction, size, at);
}

uint16_t cosmo_draw_table(World *world)
{
    static const uint8_t table[] = {31,  12,  17, 233, 99, 8, 64, 12, 199, 49, 5, 6,
                                    143, 1,   35, 46,  52, 5, 8,  21, 44,  8,  3, 77,
                                    2,   103, 34, 23,  78, 2, 67, 2,  79,  46, 1, 98};
    LevelState *level_state = world->level_state;
    level_state->table_index = (uint8_t)((level_state->table_index + 1U) % COUNT_OF(table));
    return wrap(table[level_state->table_index] + level_state->table_index + level_state->view.x +
                level_state->view.y + level_state->player.at.x + level_state->player.at.y);
}

void cosmo_play(World *world, Sound sound)
{
    const SpeakerEffect *effect = &world->assets->sounds[sound];
    Speaker *speaker = &world->state->speaker;
    if (speaker->periods_left > 0 && effect->priority < speaker->priority) {
        return;
    }
    *speaker = (Speaker){effect->priority, (uint16_t)(effect->divisors.size / 2)};
    world->sound = sound;
}

void cosmo_show(World *world, uint16_t sprite, uint32_t frame, Spot at, Look look)
{
    DrawList *draw_list = &world->level_state->draw_list;
    uint16_t key = world->next_item_key++;
    Size size = sprite == SPRITE_PLAYER ? (Size){PLAYER_WIDTH, PLAYER_HEIGHT}
                                        : frame_size(world, sprite, frame);
    int32_t x = signed_gap(draw_list->view.x, at.x);
    int32_t y = signed_gap(draw_list->view.y, at.y);
    /* The margin holds what smooth scrolling still shows between two ticks. */
    if (look == LOOK_UNSEEN || draw_list->count >= MAX_DRAW_ITEMS ||
        x + size.width <= -DRAW_MARGIN_CELLS || x >= VIEW_WIDTH + DRAW_MARGIN_CELLS ||
        y < -DRAW_MARGIN_CELLS || y - size.height + 1 >= VIEW_HEIGHT + DRAW_MARGIN_CELLS) {
        return;
    }
    DrawItem *item = &draw_list->items[draw_list->count++];
    item->at = at;
    item->sprite = sprite;
    item->key = key;
    item->frame = (uint8_t)frame;
    item->look = (uint8_t)look;
}
