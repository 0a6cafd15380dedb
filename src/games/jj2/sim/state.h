/* state.h: everything that changes in a level, as one flat block. layout.c sizes its
 * regions. */
#pragma once

#include "game_api/seat_choice.h"
#include "games/jj2/map/overlay.h"
#include "games/jj2/script/state.h"
#include "games/jj2/sim/player/state.h"
#include "warren/input.h"

/* The pool is as large as JJ2+'s: the first figure alone or in co-operation, else the second. */
enum { COOP_ACTORS = 2048, MAX_ACTORS = 4096 };
enum { ACTOR_MEMORY_COUNT = 11, MAX_EFFECTS = 96, NO_WATER = POSITION_MAX };

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

/* The numbers are JJ2+'s STATE. Any other means, as ACTOR_RUNNING does, that it takes its tick. */
enum {
    ACTOR_STARTING = 0,    /* Its `wake` hook runs next. */
    ACTOR_KILLED = 3,      /* It dies on its next tick, as if from a blow. */
    ACTOR_DEACTIVATED = 4, /* It goes to sleep on its next tick. */
    ACTOR_RUNNING = 5,
    ACTOR_EXPLODING = 10, /* A shot bursts on its next tick. */
};

/* What a player's touch does. Saves store these numbers, and the next: add at the end only. */
typedef enum {
    HANDLING_NONE,
    HANDLING_ENEMY, /* It hurts him, unless he is attacking it. */
    HANDLING_PLAYER_SHOT,
    HANDLING_ENEMY_SHOT, /* It hurts him. */
    HANDLING_PICKUP,
    HANDLING_SPECIAL, /* Whatever its kind and traits say. */
    HANDLING_COUNT
} PlayerHandling;

/* What a player's shot does. */
typedef enum {
    SHOTS_PASS,
    SHOTS_HURT,
    SHOTS_END,     /* The shot is spent, and does nothing. */
    SHOTS_NOTICED, /* It is struck for no damage, and the shot flies on. */
    SHOTS_COUNT
} ShotHandling;

/* Anything that moves or waits besides the players. A zeroed one is a free slot.
 *
 * It is shaped like JJ2+'s jjOBJ, whose names are in brackets. It starts as a copy of a preset,
 * and behaviours read these members, not their ActorDef, wherever there is one for the purpose. */
typedef struct {
    Fix x, y, xs, ys;
    Fix xa, ya;                         /* Added to the speeds by each jj2_actor_drift. */
    Fix home_x, home_y;                 /* [xOrg, yOrg] */
    Event event;                        /* For its parameters. */
    uint32_t cell;                      /* The key of the cell that it woke from, plus 1; or 0. */
    int32_t memory[ACTOR_MEMORY_COUNT]; /* [var] Each kind names its own. */

    uint16_t kind;   /* [behavior] Whose hooks it runs: an event's number, or one of kinds.h's. */
    uint16_t preset; /* [eventID] The same, unless the preset has been given another behaviour. */
    uint32_t traits; /* [isTarget, isFreezable, deactivates and the like] TRAIT_ bits. */
    uint16_t sprite, frame; /* [curAnim, frameID] A Jj2Sprite, and a frame that wraps. */
    uint16_t pose_ticks;    /* Since the pose began. */
    int16_t health;         /* [energy] */
    int16_t frozen_ticks;   /* [freeze] */
    int16_t timer;          /* Counts down to 0 by itself. */
    int16_t life_ticks;     /* [counterEnd] How long a shot lasts. */
    int16_t damage;         /* [animSpeed] What a shot takes from health. */
    uint16_t points;
    uint8_t state;
    uint8_t pose;  /* The step of its behaviour, which also picks its sprite. */
    int8_t facing; /* [direction] */
    bool grounded;
    uint8_t flash_ticks;     /* [justHit] */
    uint8_t player_handling; /* PlayerHandling */
    uint8_t shot_handling;   /* [bulletHandling] ShotHandling */
    uint8_t light_pixels;    /* [light] The radius of its glow. */
    uint8_t serial;          /* Tells a slot's successive actors apart. */
    uint8_t owner;           /* [creator] A player, plus 1. */
} Actor;

/* A puff, a shard, a flying score: drawn from its age alone, and never read by play. */
typedef struct {
    int16_t x, y; /* Pixels. */
    uint32_t birth_tick;
    uint16_t detail; /* What this means depends on the kind. */
    uint8_t kind;
    uint8_t variant;
} Effect;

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
    SeatChoice choices[WARREN_MAX_PLAYERS];
    uint8_t flag_carriers[TEAM_COUNT]; /* Of that team's flag: a player, plus 1. */
    uint8_t finisher;                  /* Who won by reaching an exit, plus 1. */
    KillFeed feed;
} Match;

typedef struct {
    uint32_t tick;
    uint32_t seed;
    union {
        Region seats;         /* Its items are `players`, and none past its count may be read. */
        int32_t player_count; /* That count. */
    };
    uint8_t rule_set;
    uint8_t difficulty;
    Overlay overlay;
    Region rules;   /* The Rules, once play has edited them. */
    Region presets; /* The Actor presets that play has edited. */
    ScriptRegions script;
    Fix water_y, water_goal_y;
    uint8_t boss_phase;
    bool second_boss_tune;
    int16_t boss_ticks; /* Since it was beaten. */
    Weather weather;
    Exit exit;
    Match match;
    /* The tile that each player's surroundings were last woken around. */
    int16_t woken_columns[WARREN_MAX_PLAYERS], woken_rows[WARREN_MAX_PLAYERS];
    uint8_t next_serial, next_effect;
    Effect effects[MAX_EFFECTS];
    Region pool; /* No slot from its count on is in use, or may be read. */
    _Alignas(8) Player players[WARREN_MAX_PLAYERS];
    _Alignas(8) Actor actors[];
} Jj2State;

typedef struct {
    Inventory players[WARREN_MAX_PLAYERS];
    SeatChoice choices[WARREN_MAX_PLAYERS];
} Jj2Carry;
