/* enemy_fixture.h: a flat fixture in which to watch enemies and bosses. */
#pragma once

#include "games/jj2/fixture.h"
#include "games/jj2/sim/bosses/kinds.h"
#include "games/jj2/sim/enemies/kinds.h"

enum { ARENA_COLUMNS = 60, ARENA_GROUND_ROW = 19, ARENA_MIDDLE = 30 };

/* No button of the game's: while it is held, enemy_fixture_run keeps the player from harm. */
enum { SAFE = 1 << 30 };

/* The hero stands in this column, facing right. The rest is more lines of a scenario. */
Fixture *enemy_fixture_open(int hero_column, const char *format, ...) PRINTF_LIKE(2);
/* With one creature in the middle column, so many tiles above the ground, facing left. */
Fixture *enemy_fixture_with(int kind, int height_tiles, int hero_column, Actor **creature);

/* Every tick must leave a state that could be saved and loaded. */
void enemy_fixture_run(Fixture *fixture, int ticks, uint32_t buttons);
/* Runs until there is an actor of this kind, or fails. */
Actor *enemy_fixture_await(Fixture *fixture, int kind, int most_ticks, uint32_t buttons);
/* Runs until the condition holds, or fails. */
#define RUN_UNTIL(fixture, condition, most_ticks, buttons)                                         \
    for (int waited = 0; !(condition); waited++) {                                                 \
        REQUIRE(waited < (most_ticks), "never came true: %s", #condition);                         \
        enemy_fixture_run(fixture, 1, buttons);                                                    \
    }

/* Sets a cell's event once the level is open, for parameters that scenarios cannot give. */
void enemy_fixture_mark(Fixture *fixture, int column, int row, int number, uint32_t parameters);
HitResult enemy_fixture_strike(Fixture *fixture, Actor *target, HitKind kind, int damage);
Jj2Sprite enemy_fixture_sprite(const Actor *actor);

static inline int pixels_apart(Fix a, Fix b)
{
    return fix_round(int_abs(a - b));
}

/* Far enough that nothing notices him, and near enough that everything is awake. */
enum { FAR_COLUMN = 8 };

typedef struct {
    Fix left, right, top, bottom;
} Range;

/* These three keep the player safe while they run. */
Range range_over(Fixture *fixture, const Actor *actor, int ticks);
int pixels_moved(Fixture *fixture, const Actor *actor, int ticks);
/* How long it goes on showing its sprite. */
int ticks_in_sprite(Fixture *fixture, const Actor *actor, Jj2Sprite sprite);

/* For firing as fast as a thumb can. */
static inline uint32_t tapping(const Fixture *fixture, uint32_t button)
{
    return fixture->state->tick % 8 < 4 ? button : 0;
}
