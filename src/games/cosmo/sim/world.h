/* world.h: what every rule works through during one tick: the state, the map and its geometry, the
 * two random sources, sound and the draw list.
 *
 * A World borrows all it points to and lasts for one tick. Nothing here can fail: any coordinate
 * names a cell, and any frame number has a size.
 */
#pragma once

#include "games/cosmo/sim/assets.h"
#include "games/cosmo/sim/numbers.h"
#include "games/cosmo/sim/state.h"

enum { TICK_PERIODS = 13 };

typedef struct {
    bool left, right, up, down, jump, bomb;
} Keys;

typedef struct {
    const Assets *assets;
    const Map *map;
    State *state;
    LevelState *level_state;
    Player *player;
    Keys keys;
    bool slides_left, slides_right; /* What the player's last probe found under him. */
    bool wall_signal;               /* Set by a switch, for walls in later slots. */
    bool level_won, episode_won;
    Sound sound; /* The effect that this tick starts. */
    Look look;   /* How the actor whose turn it is will be shown. */
    uint16_t next_item_key;
} World;

World cosmo_world(const Assets *assets, State *state);

/* Cells. Quirk: past its side the map goes on in the next row, and past its bottom at the top. */

uint16_t cosmo_edited_cell(const CellEdits *edits, const Map *map, uint32_t index);

static inline uint32_t cell_index(const Map *map, Spot at)
{
    return ((uint32_t)at.y * map->width + at.x) % MAP_CELLS;
}

static inline uint16_t cell_on(const Map *map, const CellEdits *edits, Spot at)
{
    uint32_t index = cell_index(map, at);
    bool is_edited = (edits->is_edited[index / 32] >> (index % 32)) & 1;
    return is_edited ? cosmo_edited_cell(edits, map, index) : map->cells[index];
}

static inline uint16_t cell_at(const World *world, Spot at)
{
    return cell_on(world->map, &world->level_state->edits, at);
}

static inline uint8_t attributes_at(const World *world, Spot at)
{
    return world->assets->attributes[cell_at(world, at) / CELL_SOLID_STEP];
}

/* Whether the cell has any of these attributes. */
static inline bool cell_is(const World *world, Spot at, uint32_t attributes)
{
    return (attributes_at(world, at) & attributes) != 0;
}

/* Once MAX_CELL_EDITS cells differ from the file, no further one changes. */
void cosmo_set_cell(World *world, Spot at, uint16_t value);
/* Writes one value to `count` cells in a line. */
void cosmo_fill_cells(World *world, Spot from, Direction direction, int count, uint16_t value);
/* Writes `count` successive tiles rightward. */
void cosmo_lay_tiles(World *world, Spot from, int count, uint16_t first_value);

/* Geometry. */

typedef enum { WAY_FREE, WAY_BLOCKED, WAY_SLOPE } Way;

static inline Size frame_size(const World *world, uint16_t sprite, uint32_t frame)
{
    return world->assets->sizes[sprite][frame % SPRITE_MAX_FRAMES];
}

static inline bool in_view_from(Spot view, Size size, Spot at)
{
    uint16_t bottom = wrap(view.y + VIEW_HEIGHT);
    return ((view.x <= at.x && at.x < wrap(view.x + VIEW_WIDTH)) ||
            (at.x <= view.x && view.x < wrap(at.x + size.width))) &&
           ((view.y <= at.y && at.y < bottom) ||
            (wrap(at.y - size.height + 1) < bottom && bottom <= at.y));
}

static inline bool in_view(const World *world, Size size, Spot at)
{
    return in_view_from(world->level_state->view, size, at);
}

/* Nothing touches a player who is dying. */
bool cosmo_touches_player(const World *world, Size size, Spot at);
bool cosmo_in_blast(const World *world, Size size, Spot at);
/* Quirk: an explosion that wrapped past the left edge counts as a narrower one at x = 0. */
Size cosmo_blast_box(const World *world, Spot *at);

/* May a box stand here, having come from the other side? Only its leading edge is looked at. */
Way cosmo_probe(const World *world, Direction direction, Size size, Spot at);

static inline uint32_t stopper_of(Direction side)
{
    return side == DIR_LEFT ? ATTR_STOPS_LEFT : ATTR_STOPS_RIGHT;
}

/* Random numbers. Both sources affect play, so every number that the original draws must be drawn
 * here too, in the same order, even where it only chooses a picture. */

/* A short table, stirred with where the player and the view are. */
uint16_t cosmo_draw_table(World *world);

static inline uint16_t draw_linear(World *world)
{
    uint32_t *seed = &world->state->persistent.random;
    *seed = *seed * 22695477U + 1;
    return (*seed >> 16) & 0x7FFF;
}

static inline int32_t draw_below(World *world, int32_t limit)
{
    return draw_linear(world) % limit;
}

/* What is seen and heard. */

/* Takes the speaker, unless an effect of higher priority is still playing. */
void cosmo_play(World *world, Sound sound);

/* Who shows a draw item. Effects and actors add their slot. */
enum {
    OWNER_PLAYER = 0,
    OWNER_FOUNTAIN = 1,
    OWNER_SHARD = OWNER_FOUNTAIN + MAX_FOUNTAINS,
    OWNER_SPAWNER = OWNER_SHARD + MAX_SHARDS,
    OWNER_EXPLOSION = OWNER_SPAWNER + MAX_SPAWNERS,
    OWNER_DECORATION = OWNER_EXPLOSION + MAX_EXPLOSIONS,
    OWNER_ACTOR = OWNER_DECORATION + MAX_DECORATIONS,
    ITEMS_PER_OWNER = 128,
};

static inline void begin_draw_items(World *world, int32_t owner)
{
    world->next_item_key = (uint16_t)(owner * ITEMS_PER_OWNER);
}

/* Adds a draw item to the draw list, if it is in sight or nearly. */
void cosmo_show(World *world, uint16_t sprite, uint32_t frame, Spot at, Look look);

static inline void add_score(World *world, uint32_t points)
{
    world->state->progress.score += points;
}
