/* state.h: everything that changes in a level, as one flat block. */
#pragma once

#include "games/jj2/map/events.h"
#include "games/jj2/sim/player/state.h"
#include "warren/input.h"

enum { MAX_ACTORS = 320, MAX_EFFECTS = 96, NO_WATER = POSITION_MAX };

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

/* Anything that moves or waits besides the players. A zeroed one is a free slot. */
typedef struct {
    Fix x, y, xs, ys;
    uint16_t kind;       /* The number of the event that makes it, or one of kinds.h's. */
    uint16_t pose_ticks; /* Since the pose began. */
    uint8_t pose;        /* The step of its behaviour, which also picks its picture. */
    int8_t facing;
    bool grounded;
    uint8_t flash_ticks;
    int16_t health;
    int16_t frozen_ticks;
    int16_t timer;  /* Counts down to 0 by itself. */
    uint8_t serial; /* Tells a slot's successive actors apart. */
    uint8_t owner;  /* A player, plus 1. */
    Fix home_x, home_y;
    Event event;       /* For its parameters. */
    uint32_t slot;     /* Of the cell it woke from, plus 1. */
    int32_t memory[3]; /* Each kind names its own. */
} Actor;

/* A puff, a shard, a flying score: drawn from its age alone, and never read by play. */
typedef struct {
    int16_t x, y; /* Pixels. */
    uint32_t birth_tick;
    uint16_t detail; /* What this means depends on the kind. */
    uint8_t kind;
    uint8_t variant;
} Effect;

/* The byte that each cell with something to remember has in `cells`. */
enum {
    CELL_PROGRESS = 0x1F, /* A block's frame. */
    CELL_KEPT = 0x20,     /* Gone before the last checkpoint, so a death does not restore it. */
    CELL_AWAKE = 0x40,
    CELL_GONE = 0x80,
};

typedef enum { BOSS_WAITING, BOSS_FIGHTING, BOSS_BEATEN, BOSS_PHASE_COUNT } BossPhase;

typedef struct {
    bool taken, secret, by_teleport, quick;
    uint8_t text, text_part; /* If either is set, that part of that text names the next level. */
    uint16_t age_ticks;
} Exit;

typedef struct {
    uint8_t strength; /* 0 for none, up to 4. */
    uint8_t kind;     /* Snow, flowers, rain, leaves. */
    bool outdoors_only;
} Weather;

typedef enum { TEAM_BLUE, TEAM_RED, TEAM_COUNT } Team;

/* Saves store these numbers: add at the end only. */
typedef enum {
    FEED_NONE,
    FEED_ROASTED,
    FEED_FELL,
    FEED_LAP,
    FEED_FLAG_TAKEN,
    FEED_FLAG_LOST,
    FEED_CAPTURE,
    FEED_JOINED,
    FEED_LEFT,
    FEED_COUNT
} FeedKind;

typedef struct {
    uint8_t kind;
    uint8_t who, other; /* Players. */
    int16_t ticks_left;
} KillFeed;

/* How several players stand. It outlives their deaths, so it is kept apart from them. */
typedef struct {
    int16_t points[WARREN_MAX_PLAYERS], deaths[WARREN_MAX_PLAYERS];
    uint8_t flag_carriers[TEAM_COUNT]; /* Of that team's flag: a player, plus 1. */
    uint8_t finisher;                  /* Who won by reaching an exit, plus 1. */
    KillFeed feed;
} Match;

typedef struct {
    uint32_t tick;
    uint32_t seed;
    uint8_t player_count;
    uint8_t rule_set;
    uint8_t difficulty;
    uint32_t switches;
    Fix water_y, water_goal_y;
    uint8_t boss_phase;
    bool second_boss_tune;
    int16_t boss_ticks; /* Since it was beaten. */
    Weather weather;
    Exit exit;
    Match match;
    Player players[WARREN_MAX_PLAYERS];
    /* The tile that each player's surroundings were last woken around. */
    int16_t woken_columns[WARREN_MAX_PLAYERS], woken_rows[WARREN_MAX_PLAYERS];
    uint16_t actor_count; /* No slot from here on is in use. */
    uint8_t next_serial, next_effect;
    Actor actors[MAX_ACTORS];
    Effect effects[MAX_EFFECTS];
    uint8_t cells[];
} Jj2State;

typedef struct {
    Inventory players[WARREN_MAX_PLAYERS];
} Jj2Carry;
