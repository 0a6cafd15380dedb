/* world.h: what every part of a tick is handed, and the services they all use. */
#pragma once

#include "base/random.h"
#include "games/jj2/formats/names.h"
#include "games/jj2/map/terrain.h"
#include "games/jj2/sim/assets.h"
#include "games/jj2/sim/rules.h"
#include "games/jj2/sim/state.h"

#define SECONDS(count) ((count)*JJ2_TICKS_PER_SECOND)

typedef struct ScriptHost ScriptHost;

typedef struct {
    const Jj2Assets *assets;
    Jj2State *state;
    const Rules *rules;
    Terrain terrain;
    StepOutput *output; /* NULL outside a tick. */
    ScriptHost *script; /* NULL outside a tick, and in a level without scripts. */
    /* The actors that could be stood on when the tick began. */
    uint16_t solids[MAX_ACTORS];
    size_t solid_count;
    uint32_t first_free_slot; /* No slot of the pool before this one is free. */
} World;

void jj2_world_open(World *world, const Jj2Assets *assets, Jj2State *state, StepOutput *output);
/* For those who only look. They pass it on as a `const World *`, and change nothing through it. */
void jj2_world_open_to_read(World *world, const Jj2Assets *assets, const Jj2State *state);

/* The figures in force, which are the rule set's until play edits them. */
const Rules *jj2_current_rules(const Jj2State *state);
Rules *jj2_edit_rules(World *world);
/* Back to the rule set's, with the level's own weapon settings. */
void jj2_reset_rules(World *world);

static inline const WeaponRules *weapon_rules(const Jj2State *state, Weapon weapon)
{
    const ScriptState *script = script_state_of(&state->script);
    return script ? &script->weapons[weapon] : &jj2_stock_weapon_rules[weapon];
}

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
