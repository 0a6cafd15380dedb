/* embedding.h: what the library keeps beside a Session, which is the public handle. */
#pragma once

#include "base/array.h"
#include "game_api/senses.h"
#include "runtime/session/session.h"

enum { HELD_WARNINGS = 16 };

/* A player after the last tick. The next tick's events are how he comes to differ from this. */
typedef struct {
    WarrenMotion motion;
    int32_t items[SENSES_MAX_ITEMS];
} SensedPlayer;

typedef struct Embedding {
    Warnings sink;
    Mixer *mixer;
    Error warnings[HELD_WARNINGS]; /* A ring, which drops new ones when it is full. */
    size_t added_count, taken_count;
    Error taken;

    SensedPlayer players[WARREN_MAX_PLAYERS];
    ARRAY_OF(WarrenEvent) events;
    Canvas view; /* What a small picture is shrunk from. */

    bool records;
    /* Since tick 0: a uint32_t count of ticks and then an input for each player, over and over. */
    Writer log;
    ARRAY_OF(WarrenInput) replay_inputs;
} Embedding;

/* api.c */

/* False, so that a function which fails can return it. */
bool api_fail(const Error *error, WarrenError *out);
bool api_check_player(const Warren *warren, int player, Error *error);

static inline bool api_is_player(const Warren *warren, int player)
{
    return player >= 0 && player < warren->source.setup.player_count;
}

/* events.c */

/* After any jump in time: forgets the events, and takes the players as they are. */
void api_events_restart(Warren *warren);
/* Adds those of the tick that has just run. */
void api_events_note(Warren *warren);

/* replays.c */

/* `inputs` may be NULL. */
void api_log_tick(Warren *warren, const WarrenInput *inputs);
/* At tick 0 of a replay that verifies, whose inputs it gives to `embedding`. */
Session *api_open_replay(const char *path, const Search *search, Embedding *embedding,
                         Error *error);
