/* fixture.h: a level of made files that a test can build in and step. There is one at a time, and
 * it lasts until the test ends. */
#pragma once

#include "games/cosmo/game.h"
#include "games/cosmo/made_files.h"
#include "games/cosmo/sim/actors/actors.h"
#include "games/cosmo/sim/player/player.h"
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
} Fixture;

/* A level by its name, at tick 0. */
Fixture *cosmo_fixture_start(const char *level, bool shows_screens);
/* A bare floor in that episode, with screens off. He stands at the start, and can be hurt. */
Fixture *cosmo_fixture_of_episode(uint8_t episode);
/* Makes it that again, more quickly. */
void cosmo_fixture_clear(Fixture *fixture);

static inline Fixture *cosmo_fixture_open(void)
{
    return cosmo_fixture_of_episode(1);
}

/* Both take places relative to where he starts, so the floor is at dy = 1. */
void cosmo_fixture_fill(Fixture *fixture, int32_t dx, int32_t dy, int32_t width, int32_t height,
                        uint16_t cell);
Actor *cosmo_fixture_add(Fixture *fixture, uint16_t type, int32_t dx, int32_t dy);

/* Stops early at a request. */
void cosmo_fixture_run(Fixture *fixture, int32_t ticks, uint32_t buttons);
/* Puts him there, falling slowly, so that his next tick takes him one cell lower. */
void cosmo_fixture_drop_at(Fixture *fixture, Spot at);
/* One tick in which he comes down on it. */
void cosmo_fixture_pounce(Fixture *fixture, const Actor *actor);
/* An explosion that covers its bottom-left cell. */
void cosmo_fixture_blast(Fixture *fixture, const Actor *actor);
size_t cosmo_fixture_count(const Fixture *fixture, uint16_t type);

#define assert_at(spot, dx, dy)                                                                    \
    REQUIRE((spot).x == START_X + (dx) && (spot).y == START_Y + (dy), "it is at %+d, %+d",         \
            (spot).x - START_X, (spot).y - START_Y)
