/* state.h: everything that changes while Cosmo is played: one flat block with no pointers.
 *
 * Members that hold an enum are narrow integers, so that their size is the same everywhere.
 * fields.c must list every member. Saved games store the numbers of these enums: only append.
 */
#pragma once

#include "games/cosmo/formats/map.h"
#include "games/cosmo/formats/records.h"
#include "games/cosmo/sim/space.h"

/* The original's pool sizes, which affect play. */
enum {
    MAX_ACTORS = 410,
    MAX_PLATFORMS = 10,
    MAX_FOUNTAINS = 10,
    MAX_SHARDS = 16,
    MAX_SPAWNERS = 6,
    MAX_EXPLOSIONS = 7,
    MAX_DECORATIONS = 10,
    PLATFORM_CELLS = 5,
    DOOR_CELLS = 5,
};

/* Limits of our own, which the original does not have. */
enum { MAX_CELL_EDITS = 2048, MAX_DRAW_ITEMS = 320, MAX_SCREENS = 16 };

typedef enum { DEATH_NONE, DEATH_KILLED, DEATH_PIT } Death;

typedef struct {
    uint8_t direction;
    uint8_t ticks_left; /* 0 while there is no push. */
    bool in_pipe;       /* It passes through walls, and hides him. */
} Push;

typedef struct {
    Spot at;
    uint8_t heading; /* The way he last tried to walk: the other key first only turns him. */
    uint8_t facing;  /* The way he is drawn. */
    uint8_t cling;   /* The side of the wall he holds, or DIR_NONE. */
    uint8_t pose;
    uint16_t jump_count;
    uint8_t fall_count;
    uint8_t recoil; /* What is left of a bounce. A transporter leaves it without `recoiling`. */
    bool falling, recoiling, big_bounce;
    bool jump_latched; /* The key must be released before it works again. */
    uint8_t streak;    /* Pounces since he last found ground. */
    uint8_t mercy;     /* Ticks left without damage. */
    uint8_t idle_ticks;
    uint8_t dizzy;
    bool dizzy_pending;
    Push push;
    bool riding;
    uint8_t lift_off; /* Ticks for which a scooter just mounted rises by itself. */
    bool in_pipe, shielded, near_globe, near_transporter;
    bool movement_locked, action_locked;
    uint16_t transit; /* The type of the transporter that he is leaving, or 0. */
    uint8_t death, death_ticks;
} Player;

typedef struct {
    Spot at, home;
    uint32_t turns;
    uint16_t type, sprite;
    uint8_t frame;
    bool present, awake, has_gravity;
    uint8_t drop;  /* How long it has been falling, up to 5. */
    uint8_t guard; /* Ticks for which it neither hurts nor can be pounced. */
    uint8_t hits;
    uint8_t heading;
    /* Each behaviour says what it keeps in these. */
    uint8_t phase, flash;
    bool toggle, marked;
    uint16_t timer, count;
    uint16_t covered[DOOR_CELLS];
} Actor;

typedef struct {
    Spot at; /* Its middle cell. */
    uint16_t covered[PLATFORM_CELLS];
} Platform;

typedef struct {
    Spot at;
    uint8_t limit, steps, rest, height;
    bool sinking;
} Fountain;

typedef struct {
    Spot at;
    uint16_t sprite;
    uint8_t frame, drift;
    uint8_t age; /* 0 in a free slot. */
    bool has_bounced;
} Shard;

typedef struct {
    Spot at;
    uint16_t type; /* 0 in a free slot. */
    uint8_t age;
} Spawner;

typedef struct {
    Spot at;
    uint8_t ticks_left; /* 0 in a free slot. */
} Explosion;

typedef struct {
    Spot at;
    uint16_t sprite;
    uint8_t frame, frame_count, direction;
    uint8_t plays_left; /* 0 in a free slot. */
} Decoration;

typedef struct {
    uint16_t index, value;
} CellEdit;

/* The cells that differ from the map's file. */
typedef struct {
    uint32_t is_edited[MAP_CELLS / 32];
    uint16_t count;
    CellEdit list[MAX_CELL_EDITS]; /* By rising index. */
} CellEdits;

typedef enum {
    LOOK_NORMAL,
    LOOK_UNSEEN,
    LOOK_WHITE,
    LOOK_TRANSLUCENT,
    LOOK_FLIPPED,
    LOOK_ON_TOP,
    LOOK_LAST = LOOK_ON_TOP,
} Look;

/* One frame of a sprite, as a tick showed it. */
typedef struct {
    Spot at;
    uint16_t sprite;
    uint16_t key; /* The same for the same thing on the next tick. */
    uint8_t frame, look;
} DrawItem;

/* What the last tick showed. The original draws each thing during its turn, even one that then
 * vanishes, so the picture cannot be worked out from the rest of the state. Nothing in it feeds
 * back into play. */
typedef struct {
    Spot view;
    uint8_t animated_colour;
    uint16_t count;
    DrawItem items[MAX_DRAW_ITEMS];
} DrawList;

/* What loading a level resets. */
typedef struct {
    Player player;
    Spot view; /* The top-left cell in sight. */
    uint32_t ticks;
    uint8_t table_index; /* Of the table random source. */
    uint8_t transporter_timer;
    uint16_t containers_left, eye_plants_left;
    uint16_t remarks_made; /* A bit for each Remark. */
    bool platforms_on, lights_on, force_fields_on, has_light_switch;
    bool globe_touched, boss_met;
    uint8_t platform_count, fountain_count;
    uint16_t actor_count; /* Slots used so far, removed actors included. */
    Platform platforms[MAX_PLATFORMS];
    Fountain fountains[MAX_FOUNTAINS];
    Shard shards[MAX_SHARDS];
    Spawner spawners[MAX_SPAWNERS];
    Explosion explosions[MAX_EXPLOSIONS];
    Decoration decorations[MAX_DECORATIONS];
    Actor actors[MAX_ACTORS];
    CellEdits edits;
    DrawList draw_list;
} LevelState;

/* What lasts through deaths and from level to level. */
typedef struct {
    uint32_t random; /* The linear random source. */
    bool bomb_latched, riding_bomb_latched;
    uint8_t last_recoil;
    uint8_t shard_drift;
    uint8_t lightning;
    uint8_t pit_cries;
    bool stride;
    bool invulnerable;  /* A cheat. */
    uint8_t tips_known; /* A bit for each Tip that is no longer needed. */
} Persistent;

typedef struct {
    uint8_t kind, argument;
} Screen;

/* What follows once the screens have closed. */
typedef enum {
    OUTCOME_NONE,
    OUTCOME_RESPAWN,
    OUTCOME_NEXT_LEVEL,
    OUTCOME_EPISODE_WON,
    OUTCOME_NEW_GAME,
    OUTCOME_DEMO,
    OUTCOME_LAST = OUTCOME_DEMO,
} Outcome;

/* What happens around play. While a screen is open, it takes the ticks and the level stands still.
 */
typedef struct {
    bool shows_screens;
    uint8_t screen_count;
    Screen screens[MAX_SCREENS]; /* The first is open; the others wait. */
    uint32_t periods;            /* Of the timer, since it opened. */
    uint16_t stars_counted;
    uint8_t menu_item;
    uint32_t held_buttons;
    uint32_t spent_buttons; /* They closed a screen, and do nothing more until released. */
    uint8_t outcome, next_level;
    bool at_title, in_demo;
    uint16_t demo_tick;
} Flow;

/* The PC speaker plays one effect at a time. */
typedef struct {
    uint8_t priority;
    uint16_t periods_left;
} Speaker;

typedef struct {
    uint8_t level;
    Progress progress, checkpoint;
    Persistent persistent;
    Flow flow;
    Speaker speaker;
    LevelState level_state;
} State;

typedef struct {
    Progress progress;
    Persistent persistent;
    /* A worm crate placed before the start draws its timer from where he was in the last level. */
    Spot player, view;
} Carry;
