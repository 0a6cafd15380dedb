/* world.h: what every part of a tick is handed, and the services they all use. */
#pragma once

#include "base/random.h"
#include "games/jj2/formats/names.h"
#include "games/jj2/map/terrain.h"
#include "games/jj2/sim/rules.h"

#define SECONDS(count) ((count)*JJ2_TICKS_PER_SECOND)

typedef struct {
    const Jj2Assets *assets;
    Jj2State *state;
    const Rules *rules;
    Terrain terrain;
    StepOutput *output; /* NULL outside a tick. */
    /* The actors that could be stood on when the tick began. */
    uint16_t solids[MAX_ACTORS];
    size_t solid_count;
} World;

void jj2_world_open(World *world, const Jj2Assets *assets, Jj2State *state, StepOutput *output);

#define FOR_EACH_PLAYER(player, state)                                                             \
    for (Player *player = (state)->players; player < (state)->players + (state)->player_count;     \
         player++)

/* From `low` to `high`, both included. */
static inline int32_t jj2_random(World *world, int32_t low, int32_t high)
{
    return random_between(&world->state->seed, low, high);
}

static inline bool jj2_chance(World *world, int32_t percent)
{
    return jj2_random(world, 0, 99) < percent;
}

static inline bool jj2_under_water(const World *world, Fix y)
{
    return y > world->state->water_y;
}

/* Takes one off a timer that has not run out. True if that was its last tick. */
#define COUNT_DOWN(timer) ((timer) > 0 && --(timer) == 0)
#define COUNT_UP(timer, most) ((void)((timer) < (most) && ++(timer)))

/* Returns the cue so that it can be adjusted, or NULL if it was dropped. */
SoundCue *jj2_sound(World *world, Jj2Sound sound, Fix x, Fix y);
/* Heard by every player alike. */
void jj2_sound_everywhere(World *world, Jj2Sound sound);
/* One of `count` sounds that follow each other in the list. It leaves the seed alone. */
void jj2_sound_among(World *world, Jj2Sound first, uint32_t count, Fix x, Fix y);
/* Loops for as long as every tick repeats the call. Each sound has one loop. */
SoundCue *jj2_sound_loop(World *world, Jj2Sound sound, Fix x, Fix y);
