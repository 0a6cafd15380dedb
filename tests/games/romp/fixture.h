/* fixture.h: a Romp level made in a test, played through the real step, with its state in view. */
#pragma once

#include "games/romp/formats/builder.h"
#include "games/romp/sim/world.h"
#include "runtime/session/session.h"
#include "support/test.h"

enum {
    LEFT = WARREN_BUTTON_LEFT,
    RIGHT = WARREN_BUTTON_RIGHT,
    UP = WARREN_BUTTON_UP,
    DOWN = WARREN_BUTTON_DOWN,
};

enum { FLOOR_Y = 1024, FLOOR_REACH = 40 * CELL };

/* The pointers follow a change of level. */
typedef struct {
    Session *session;
    const RompAssets *assets;
    RompState *state;
    Player *player;
} Fixture;

/* A builder with a wide, flat floor and a start on it. It lasts until it is opened. */
RompLevelBuilder *romp_fixture_builder(int32_t x, int32_t z, int32_t heading);
/* Adds a placement with one box, and gives it to be changed until the next is added. */
Placement *romp_fixture_add(RompLevelBuilder *builder, PlacedKind kind, Vec position, Box box);

/* Options are name, value, ..., NULL. Opening one closes the one before. */
Fixture *romp_fixture_open(RompLevelBuilder *builder, const char *const *options);
/* A level by path or built-in name, past its sweep and its card. */
Fixture *romp_fixture_open_level(const char *level, const char *const *options);

void romp_fixture_step(Fixture *fixture, WarrenInput input);
void romp_fixture_hold(Fixture *fixture, uint32_t buttons, int32_t ticks);
/* Presses on through any sweep, cheer, card or fade, until there is play. */
void romp_fixture_pass_cards(Fixture *fixture);
void romp_fixture_place(Fixture *fixture, Vec feet, int32_t heading);
Thing *romp_fixture_thing(const Fixture *fixture, PlacedKind kind);

#define assert_vec(actual, ...)                                                                    \
    romp_fixture_assert_vec(__FILE__, __LINE__, (actual), (Vec){__VA_ARGS__})
void romp_fixture_assert_vec(const char *file, int line, Vec actual, Vec expected);
