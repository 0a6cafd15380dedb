/* fixture.h: a scenario written in a test, with its state in plain view. */
#pragma once

#include "games/jj2/sim/actors/actor.h"
#include "runtime/session/session.h"
#include "support/test.h"

enum {
    LEFT = WARREN_BUTTON_LEFT,
    RIGHT = WARREN_BUTTON_RIGHT,
    UP = WARREN_BUTTON_UP,
    DOWN = WARREN_BUTTON_DOWN,
    JUMP = WARREN_BUTTON_JUMP,
    RUN = WARREN_BUTTON_RUN,
    FIRE = WARREN_BUTTON_FIRE,
};

/* A floor whose surface is the top of row 42, and a player on it in column 60. */
#define FLAT "solid 0 42 255 63\nstart 60 41\n"

/* The pointers follow a change of level. */
typedef struct {
    Session *session;
    Jj2State *state;
    Player *player; /* The first. */
    World world;    /* For calling the game's functions between ticks. */
} Fixture;

/* The text needs no `ticks`. Opening one closes the one before; so does the program's end. */
Fixture *fixture_open(const char *format, ...) PRINTF_LIKE(1);
/* A level, by path or by built-in name, with options given as name, value, ..., NULL. */
Fixture *fixture_open_level(const char *level, const char *const *options);

/* Steps with the first player holding these buttons. Fails if a sampled state would not load. */
void fixture_hold(Fixture *fixture, uint32_t buttons, int32_t ticks);
/* The same with the first two players' buttons. */
void fixture_hold_both(Fixture *fixture, uint32_t first, uint32_t second, int32_t ticks);
/* One unchecked tick, with an input for every player. */
void fixture_step(Fixture *fixture, const WarrenInput *inputs);

/* The first actor of a kind, or NULL. */
Actor *fixture_find(const Fixture *fixture, int32_t kind);
int32_t fixture_count(const Fixture *fixture, int32_t kind);

/* Whether the last tick played this sound. */
bool fixture_heard(const Fixture *fixture, Jj2Sound sound);
