/* events.h: what the numbers in a level's event map mean.
 *
 * Learned from MLLE's event list, the JJ2+ scripting manual and real levels. Pickups, containers
 * and enemies that are only rows of a table are numbered there.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    EVENT_NONE = 0,
    EVENT_ONE_WAY = 1,
    EVENT_HURT = 2,
    EVENT_VINE = 3,
    EVENT_HOOK = 4,
    EVENT_SLIDE = 5,
    EVENT_POLE_SIDEWAYS = 6,
    EVENT_POLE_VERTICAL = 7,
    EVENT_FLY_OFF = 8,
    EVENT_RICOCHET = 9,
    EVENT_BELT_RIGHT = 10,
    EVENT_BELT_LEFT = 11,
    EVENT_ACCELERATING_BELT_RIGHT = 12,
    EVENT_ACCELERATING_BELT_LEFT = 13,
    EVENT_ENEMY_STOP = 14,
    EVENT_WIND_LEFT = 15,
    EVENT_WIND_RIGHT = 16,
    EVENT_EXIT = 17,
    EVENT_EXIT_TELEPORT = 18,
    EVENT_UNMORPH = 19,
    EVENT_FLOAT_UP = 20,
    EVENT_RELEASE_BOULDERS = 21,
    EVENT_SET_LIGHT = 23,
    EVENT_LIMIT_SCROLL = 24,
    EVENT_RESET_LIGHT = 25,
    EVENT_SECRET_FOR_COINS = 26,
    EVENT_ECHO = 27,
    EVENT_START_BOSS = 28,
    EVENT_START_JAZZ = 29,
    EVENT_START_SPAZ = 30,
    EVENT_START_MULTIPLAYER = 31,
    EVENT_START_LORI = 32,
    EVENT_AMMO_ICE = 33,
    EVENT_AMMO_BOUNCER = 34,
    EVENT_AMMO_SEEKER = 35,
    EVENT_AMMO_ELECTRO = 40,
    EVENT_SHELL = 41,
    EVENT_ROPE = 42,
    EVENT_BOMB = 43,
    EVENT_SILVER_COIN = 44,
    EVENT_GOLD_COIN = 45,
    EVENT_PLACED_TNT = 58,
    EVENT_RETURNING_BOARD = 59,
    EVENT_FROZEN_SPRING = 60,
    EVENT_RAPID_FIRE = 61,
    EVENT_SPRING_CRATE = 62,
    EVENT_RED_GEM = 63,
    EVENT_PURPLE_GEM = 66,
    EVENT_GIANT_GEM = 67,
    EVENT_BIRD_CAGE = 68,
    EVENT_CARROT = 72,
    EVENT_EXTRA_LIFE = 80,
    EVENT_EXIT_SIGN = 81,
    EVENT_CHECKPOINT = 83,
    EVENT_SECRET_SIGN = 84,
    EVENT_RED_SPRING = 85,
    EVENT_GREEN_SPRING = 86,
    EVENT_BLUE_SPRING = 87,
    EVENT_RED_WALL_SPRING = 91,
    EVENT_GREEN_WALL_SPRING = 92,
    EVENT_BLUE_WALL_SPRING = 93,
    EVENT_BIRD_MONITOR = 94,
    EVENT_SWITCH_CRATE = 95,
    EVENT_WINGED_CARROT = 96,
    EVENT_CHESHIRE_CAT = 111,
    EVENT_CHESHIRE_HOOK = 112,
    EVENT_TURTLE = 117,
    EVENT_MOTH = 128,
    EVENT_STEAM = 129,
    EVENT_BOULDER = 130,
    EVENT_LEFT_PADDLE = 137,
    EVENT_RIGHT_PADDLE = 138,
    EVENT_POINTS_BUMPER = 139,
    EVENT_CARROT_BUMPER = 140,
    EVENT_STEADY_LIGHT = 148,
    EVENT_PULSING_LIGHT = 149,
    EVENT_FLICKERING_LIGHT = 150,
    EVENT_BRIDGE = 153,
    EVENT_SHOT_BLOCK = 185,
    EVENT_TNT_BLOCK = 186,
    EVENT_CRUMBLING_BLOCK = 187,
    EVENT_STOMP_BLOCK = 188,
    EVENT_HIDDEN_GEM = 189,
    EVENT_TUBE_TURTLE = 191,
    EVENT_GEM_RING = 192,
    EVENT_SMALL_TREE = 193,
    EVENT_AMBIENT_SOUND = 194,
    EVENT_CARROT_POLE = 203,
    EVENT_PSYCH_POLE = 204,
    EVENT_DIAMOND_POLE = 205,
    EVENT_TUBE = 206,
    EVENT_TEXT = 207,
    EVENT_WATER_LEVEL = 208,
    EVENT_FRUIT_PLATFORM = 209,
    EVENT_SPIKED_PLATFORM = 214,
    EVENT_SPIKED_BALL = 215,
    EVENT_GENERATOR = 216,
    EVENT_EVA = 217,
    EVENT_BUBBLES = 218,
    EVENT_BECOME_FROG = 222,
    EVENT_SPIKED_BALL_3D = 223,
    EVENT_ROTOR = 226,
    EVENT_JUNGLE_POLE = 229,
    EVENT_WARP = 230,
    EVENT_PUSH_ROCK = 231,
    EVENT_PUSH_BOX = 232,
    EVENT_SHALLOW_WATER = 233,
    EVENT_SWITCHED_BLOCK = 234,
    EVENT_WEATHER = 238,
    EVENT_WARP_TARGET = 240,
    EVENT_PATH_MARKER = 242,
    EVENT_BOARD = 243,
    EVENT_FLAG_BASE = 244,
    EVENT_NO_FIRE_ZONE = 245,
    EVENT_SWITCH_ZONE = 246,
    EVENT_PIT = 255,
    EVENT_COUNT = 256,
};

typedef enum { EVENT_ALWAYS, EVENT_EASY_ONLY, EVENT_HARD_ONLY, EVENT_MULTIPLAYER_ONLY } EventFilter;

enum { EVENT_GLOWS = 1 << 10, EVENT_PARAMS_SHIFT = 12 };

/* A cell of the event map, as the file has it. */
typedef uint32_t Event;

static inline uint8_t event_number(Event event)
{
    return (uint8_t)event;
}

static inline bool event_is_start(uint8_t number)
{
    return number >= EVENT_START_JAZZ && number <= EVENT_START_LORI;
}

static inline EventFilter event_filter(Event event)
{
    return (EventFilter)(event >> 8 & 3);
}

/* `offset` counts from the first parameter bit. */
static inline int32_t event_param(Event event, int offset, int bits)
{
    return (int32_t)(event >> (EVENT_PARAMS_SHIFT + offset) & ((1U << bits) - 1));
}

static inline int32_t event_signed_param(Event event, int offset, int bits)
{
    int32_t sign_bit = 1 << (bits - 1);
    return (event_param(event, offset, bits) ^ sign_bit) - sign_bit;
}

static inline uint8_t event_glow_pixels(Event event)
{
    return event & EVENT_GLOWS ? 80 : 0;
}

/* For the many parameters whose 0 stands for a usual value. */
static inline int32_t param_or(int32_t value, int32_t usual)
{
    return value != 0 ? value : usual;
}

/* Its number, its difficulty and its glow. */
static inline Event event_without_parameters(Event event)
{
    enum { PARAMETERS_SHIFT = 12 };
    return event & ((1U << PARAMETERS_SHIFT) - 1);
}

/* Event 245 bans firing, turns gravity over or hides a player: while he is in it, or from then on.
 */
typedef enum { ZONE_NO_FIRE, ZONE_ANTI_GRAVITY, ZONE_INVISIBLE } ZoneEffect;
typedef enum { ZONE_HERE_ONLY, ZONE_TURNS_OFF, ZONE_TURNS_ON, ZONE_TOGGLES } ZoneMode;

static inline bool event_is_zone_of(Event event, ZoneEffect effect)
{
    return event_number(event) == EVENT_NO_FIRE_ZONE &&
           event_param(event, 0, 2) == ZONE_HERE_ONLY &&
           event_param(event, 2, 2) == (int32_t)effect;
}

/* The tune of a fight, by the flag of the event that starts it. */
static inline const char *jj2_boss_tune(bool is_second)
{
    return is_second ? "boss2.j2b" : "boss1.j2b";
}
