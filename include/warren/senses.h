/* warren/senses.h: what a program can learn of a game without looking at its picture.
 *
 * Lengths are in the game's own units: pixels in Jazz Jackrabbit 2, cells in Cosmo, and in Romp
 * 1,024 to a cell of its grid. y points down. These structs will not change, but the enums may
 * gain values. Every name lasts for as long as the library is loaded.
 */
#ifndef WARREN_SENSES_H
#define WARREN_SENSES_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    double x, y, z;
    /* Units a tick. In Cosmo and Romp this is how far the last tick took him, so it is 0 straight
     * after a reset, a restore or a change of level. */
    double speed_x, speed_y, speed_z;
    double facing_x, facing_z; /* Together 1 long. */
    bool on_ground;
    bool is_dead;
    bool in_menu;       /* One of the game's own cards or menus is waiting for Jump. */
    const char *action; /* Such as "normal" or "stomp". */
} WarrenMotion;

typedef struct {
    int32_t count;
    const char *name; /* Such as "health" or "red-gems". */
} WarrenItem;

typedef enum {
    WARREN_OBJECT_NONE,
    WARREN_OBJECT_PLAYER,
    WARREN_OBJECT_ENEMY,
    WARREN_OBJECT_HAZARD, /* It hurts and cannot be beaten, as an enemy's shot. */
    WARREN_OBJECT_SHOT,   /* A player's. */
    WARREN_OBJECT_PICKUP,
    WARREN_OBJECT_EXIT,
    WARREN_OBJECT_OTHER,
} WarrenObjectRole;

typedef struct {
    int32_t role;       /* WarrenObjectRole */
    int32_t kind;       /* The game's own number for it; for a player, his. */
    int32_t dx, dy, dz; /* From the player. */
    int32_t health;     /* 0 if it has none. */
    const char *name;
} WarrenObject;

/* A tile has any of these. */
enum {
    WARREN_TILE_SOLID = 1 << 0,
    WARREN_TILE_PARTLY_SOLID = 1 << 1, /* Such as a slope. */
    WARREN_TILE_ONE_WAY = 1 << 2,      /* It can be stood on, and passed from below. */
    WARREN_TILE_HURTS = 1 << 3,
    WARREN_TILE_BREAKS = 1 << 4, /* Or switches. */
    WARREN_TILE_HOLDS = 1 << 5,  /* It can be hung from or clung to. */
    WARREN_TILE_EXIT = 1 << 6,
    WARREN_TILE_WATER = 1 << 7,
};

typedef enum {
    WARREN_EVENT_ITEM,   /* The count of `name` changed by `amount`. */
    WARREN_EVENT_ACTION, /* His action became `name`. */
    WARREN_EVENT_LEFT_GROUND,
    WARREN_EVENT_LANDED,
    WARREN_EVENT_DIED,
    /* These are nobody's in particular. */
    WARREN_EVENT_LEVEL_FINISHED,
    WARREN_EVENT_LEVEL_ENTERED, /* Or started again. */
    WARREN_EVENT_WON,
    WARREN_EVENT_LOST,
} WarrenEventKind;

typedef struct {
    int32_t kind;   /* WarrenEventKind */
    int32_t player; /* Or -1. */
    uint32_t tick;
    int32_t amount;
    const char *name; /* Or "". */
} WarrenEvent;

#endif
