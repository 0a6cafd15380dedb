/* sandbox.h: a level of made files that a test can build in and step. There is one at a time, and
 * it lasts until the test ends. */
#pragma once

#include "games/cosmo/actors/actors.h"
#include "games/cosmo/game.h"
#include "games/cosmo/made_files.h"
#include "games/cosmo/player/player.h"
#include "support/test.h"

enum {
    LEFT = WARREN_BUTTON_LEFT,
    RIGHT = WARREN_BUTTON_RIGHT,
    UP = WARREN_BUTTON_UP,
    DOWN = WARREN_BUTTON_DOWN,
    JUMP = WARREN_BUTTON_JUMP,
    BOMB = WARREN_BUTTON_FIRE,
};

typedef struct {
    FileSet files;
    Assets *assets;
    State state;
    World world;
    Player *player;
    Progress *progress;
    StepOutput output; /* Of the last tick. */
} Sandbox;

/* A level by its name, at tick 0. */
Sandbox *sandbox_start(const char *level, bool shows_screens);
/* A bare floor in that episode, with screens off. He stands at the start, and can be hurt. */
Sandbox *sandbox_of_episode(uint8_t episode);
/* Makes it that again, more quickly. */
void sandbox_clear(Sandbox *box);

static inline Sandbox *sandbox_open(void)
{
    return sandbox_of_episode(1);
}

/* Both take places relative to where he starts, so the floor is at dy = 1. */
void sandbox_fill(Sandbox *box, int32_t dx, int32_t dy, int32_t width, int32_t height,
                  uint16_t cell);
Actor *sandbox_add(Sandbox *box, uint16_t type, int32_t dx, int32_t dy);

/* Stops early at a request. */
void sandbox_run(Sandbox *box, int32_t ticks, uint32_t buttons);
/* Puts him there, falling slowly, so that his next tick takes him one cell lower. */
void sandbox_drop_at(Sandbox *box, Spot at);
/* One tick in which he comes down on it. */
void sandbox_pounce(Sandbox *box, const Actor *actor);
/* An explosion that covers its bottom-left cell. */
void sandbox_blast(Sandbox *box, const Actor *actor);
size_t sandbox_count(const Sandbox *box, uint16_t type);

#define assert_at(spot, dx, dy)                                                                    \
    REQUIRE((spot).x == START_X + (dx) && (spot).y == START_Y + (dy), "it is at %+d, %+d",         \
            (spot).x - START_X, (spot).y - START_Y)
