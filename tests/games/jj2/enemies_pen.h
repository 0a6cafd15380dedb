/* enemies_pen.h: a flat playground in which to watch enemies and bosses. */
#pragma once

#include "games/jj2/bosses/kinds.h"
#include "games/jj2/enemies/kinds.h"
#include "games/jj2/playground.h"

enum { PEN_COLUMNS = 60, PEN_GROUND_ROW = 19, PEN_MIDDLE = 30 };

/* No button of the game's: while it is held, pen_run keeps the player from harm. */
enum { SAFE = 1 << 30 };

/* The hero stands in this column, facing right. The rest is more lines of a scenario. */
Playground *pen_open(int hero_column, const char *format, ...) PRINTF_LIKE(2);
/* With one creature in the middle column, so many tiles above the ground, facing left. */
Playground *pen_with(int kind, int height_tiles, int hero_column, Actor **creature);

/* Every tick must leave a state that could be saved and loaded. */
void pen_run(Playground *pen, int ticks, uint32_t buttons);
/* Runs until there is an actor of this kind, or fails. */
Actor *pen_await(Playground *pen, int kind, int most_ticks, uint32_t buttons);
/* Runs until the condition holds, or fails. */
#define PEN_UNTIL(pen, condition, most_ticks, buttons)                                             \
    for (int waited = 0; !(condition); waited++) {                                                 \
        REQUIRE(waited < (most_ticks), "never came true: %s", #condition);                         \
        pen_run(pen, 1, buttons);                                                                  \
    }

/* Sets a cell's event once the level is open, for parameters that scenarios cannot give. */
void pen_mark(Playground *pen, int column, int row, int number, uint32_t parameters);
HitResult pen_strike(Playground *pen, Actor *target, HitKind kind, int damage);
Jj2Sprite pen_sprite(const Actor *actor);

static inline int pixels_apart(Fix a, Fix b)
{
    return fix_round(int_abs(a - b));
}

/* For firing as fast as a thumb can. */
static inline uint32_t tapping(const Playground *pen, uint32_t button)
{
    return pen->state->tick % 8 < 4 ? button : 0;
}
