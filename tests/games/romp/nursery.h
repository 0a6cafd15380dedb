/* nursery.h: a Romp level made in a test, played through the real step, with its state in view. */
#pragma once

#include "games/romp/formats/kit.h"
#include "games/romp/world/world.h"
#include "runtime/session.h"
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
    const Stage *stage;
    RompState *state;
    Player *player;
} Nursery;

/* A kit with a wide, flat floor and a start on it. It lasts until it is opened. */
Kit *nursery_kit(int32_t x, int32_t z, int32_t heading);
/* Adds a placement with one box, and gives it to be changed until the next is added. */
Placement *nursery_add(Kit *kit, PlacedKind kind, Vec position, Box box);

/* Options are name, value, ..., NULL. Opening one closes the one before. */
Nursery *nursery_open(Kit *kit, const char *const *options);
/* A level by path or built-in name, past its sweep and its card. */
Nursery *nursery_open_level(const char *level, const char *const *options);

void nursery_step(Nursery *nursery, WarrenInput input);
void nursery_hold(Nursery *nursery, uint32_t buttons, int32_t ticks);
Thing *nursery_thing(const Nursery *nursery, PlacedKind kind);

#define assert_vec(actual, ...) nursery_assert_vec(__FILE__, __LINE__, (actual), (Vec){__VA_ARGS__})
void nursery_assert_vec(const char *file, int line, Vec actual, Vec expected);
