/* playground.h: a scenario written in a test, with its state in plain view. */
#pragma once

#include "games/jj2/actors/actor.h"
#include "runtime/session.h"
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
} Playground;

/* The text needs no `ticks`. Opening one closes the one before; so does the program's end. */
Playground *playground_open(const char *format, ...) PRINTF_LIKE(1);
/* A level, by path or by built-in name, with options given as name, value, ..., NULL. */
Playground *playground_open_level(const char *level, const char *const *options);

/* Steps with the first player holding these buttons. Fails if a sampled state would not load. */
void playground_hold(Playground *ground, uint32_t buttons, int32_t ticks);
/* The same with the first two players' buttons. */
void playground_hold_both(Playground *ground, uint32_t first, uint32_t second, int32_t ticks);
/* One unchecked tick, with an input for every player. */
void playground_step(Playground *ground, const WarrenInput *inputs);

/* The first actor of a kind, or NULL. */
Actor *playground_find(const Playground *ground, int32_t kind);
int32_t playground_count(const Playground *ground, int32_t kind);

/* Whether the last tick played this sound. */
bool playground_heard(const Playground *ground, Jj2Sound sound);
