#include "games/jj2/wander.h"

#include "games/jj2/fixture.h"
#include "games/jj2/game.h"
#include "games/jj2/sim/player/body.h"

#include <stdlib.h>
#include <string.h>

enum {
    KEPT_STATES = 64,
    STROLL_TICKS = 500,
    REGION_TILES = 6,
    /* Longer than any mode holds a player still. */
    ESCAPE_TICKS = 400,
    ESCAPE_PIXELS = 3,
};

typedef struct {
    const char *level;
    Fixture *fixture;
    size_t state_size;
    uint8_t *kept; /* States from which he first entered a region. */
    int32_t kept_count;
    uint8_t visited[JJ2_MAX_LEVEL_TILES / REGION_TILES + 2][JJ2_MAX_LEVEL_TILES / REGION_TILES + 2];
    uint32_t seed;
} Wander;

#define REQUIRE_HERE(wander, condition, fault)                                                     \
    REQUIRE(condition,                                                                             \
            "%s: character %d, rule set %d, is " fault " at %d,%d (tile %d,%d), mode %d",          \
            (wander)->level, player->inventory.character, (wander)->fixture->state->rule_set,      \
            fix_floor(player->x), fix_floor(player->y), tile_of(player->x), tile_of(player->y),    \
            player->mode)

/* False once he has left the level. */
static bool step(const Wander *wander, uint32_t buttons)
{
    StepOutput *output = &wander->fixture->session->output;
    step_output_reset(output);
    jj2_game.step(wander->fixture->world.assets, wander->fixture->state,
                  &(WarrenInput){.buttons = buttons}, output);
    return !wander->fixture->state->exit.taken && wander->fixture->player->mode != MODE_OUT;
}

static bool is_in_wall(const Fixture *fixture)
{
    const Player *player = fixture->player;
    Box box = box_at(jj2_body_shape(fixture->world.rules, player), player->x, player->y);
    return is_in_play(player) && jj2_terrain_blocks(&fixture->world.terrain, box);
}

/* A switched or animated tile may close on him, and the next tick frees him. */
static bool is_in_changing_tile(const Fixture *fixture)
{
    const Jj2Assets *assets = fixture->world.assets;
    Box box = player_box(&fixture->world, fixture->player);
    for (int32_t row = tile_of_pixel(box.top); row <= tile_of_pixel(box.bottom); row++) {
        for (int32_t column = tile_of_pixel(box.left); column <= tile_of_pixel(box.right);
             column++) {
            if (jj2_in_map(&assets->map, column, row) &&
                assets->map.collision_cells[row * assets->map.columns + column] &
                    COLLISION_CHANGES) {
                return true;
            }
        }
    }
    return false;
}

static bool can_move(const Wander *wander, uint8_t *scratch)
{
    static const uint32_t tries[] = {LEFT, RIGHT, JUMP, DOWN, UP, LEFT | JUMP, RIGHT | JUMP};
    const Player *player = wander->fixture->player;
    Fix x = player->x;
    Fix y = player->y;
    memcpy(scratch, wander->fixture->state, wander->state_size);
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        memcpy(wander->fixture->state, scratch, wander->state_size);
        for (int32_t tick = 0; tick < ESCAPE_TICKS; tick++) {
            /* Some holds need a fresh press. */
            if (!step(wander, tick % 16 == 0 ? 0 : tries[i]) ||
                !within_pixels(player->x - x, player->y - y, ESCAPE_PIXELS)) {
                return true;
            }
        }
    }
    return false;
}

static void keep_if_new(Wander *wander)
{
    const Player *player = wander->fixture->player;
    uint8_t *visited =
        &wander->visited[tile_of(player->y) / REGION_TILES][tile_of(player->x) / REGION_TILES];
    if (!*visited && is_in_play(player)) {
        *visited = true;
        size_t place = (size_t)(wander->kept_count++ % KEPT_STATES);
        memcpy(wander->kept + place * wander->state_size, wander->fixture->state,
               wander->state_size);
    }
}

static uint32_t random_buttons(uint32_t *seed)
{
    static const uint32_t ways[] = {0, LEFT, LEFT, LEFT, RIGHT, RIGHT, RIGHT, RIGHT, DOWN, UP};
    uint32_t bits = random_next(seed);
    return ways[bits % COUNT_OF(ways)] | (bits >> 8 & (JUMP | RUN | FIRE));
}

static bool stroll(Wander *wander)
{
    const Player *player = wander->fixture->player;
    const Jj2Assets *assets = wander->fixture->world.assets;
    uint32_t buttons = 0;
    bool was_in_wall = false;
    for (int32_t tick = 0; tick < STROLL_TICKS; tick++) {
        buttons =
            random_between(&wander->seed, 0, 19) == 0 ? random_buttons(&wander->seed) : buttons;
        if (!step(wander, buttons)) {
            return false;
        }
        bool in_wall = is_in_wall(wander->fixture);
        REQUIRE_HERE(wander, !in_wall || (!was_in_wall && is_in_changing_tile(wander->fixture)),
                     "in a wall");
        REQUIRE_HERE(wander,
                     tile_of(player->x) < assets->map.columns &&
                         (!assets->map.has_floor || tile_of(player->y) < assets->map.rows),
                     "outside the map");
        was_in_wall = in_wall;
        keep_if_new(wander);
    }
    return true;
}

static void wander_as(const char *level, const char *character, const char *rules, int32_t ticks)
{
    Wander *wander = ARENA_NEW(test_arena(), Wander, 1);
    wander->level = level;
    wander->fixture = fixture_open_level(
        level, (const char *const[]){"character", character, "rules", rules, NULL});
    wander->state_size = wander->fixture->session->current.state.size;
    wander->kept = malloc((KEPT_STATES + 1) * wander->state_size);
    wander->seed = (uint32_t)(character[0] + rules[0]);
    REQUIRE(wander->kept, "out of memory");
    const Player *player = wander->fixture->player;
    keep_if_new(wander);
    for (; ticks > 0; ticks -= STROLL_TICKS) {
        int32_t pick =
            random_between(&wander->seed, 0, int_min(wander->kept_count, KEPT_STATES) - 1);
        memcpy(wander->fixture->state, wander->kept + (size_t)pick * wander->state_size,
               wander->state_size);
        if (stroll(wander)) {
            REQUIRE_HERE(wander, can_move(wander, wander->kept + KEPT_STATES * wander->state_size),
                         "unable to move");
        }
    }
    free(wander->kept);
}

void wander_through(const char *level, int32_t ticks)
{
    /* For a longer run by hand. */
    const char *setting = getenv("WARREN_TEST_EFFORT");
    int32_t share = ticks / 4 * (setting ? int_max((int32_t)strtol(setting, NULL, 10), 1) : 1);
    wander_as(level, "jazz", "classic", share);
    wander_as(level, "spaz", "classic", share);
    wander_as(level, "lori", "classic", share);
    wander_as(level, "spaz", "reforged", share);
}
