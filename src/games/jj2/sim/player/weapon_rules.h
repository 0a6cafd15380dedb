/* weapon_rules.h: how each weapon fires, which only scripts change. What a level's file can set too
 * is in Rules. */
#pragma once

#include "games/jj2/sim/player/state.h"

/* The numbers of these two are JJ2+'s. */
typedef enum {
    SPREAD_NORMAL,
    SPREAD_ICE, /* As the next when powered. */
    SPREAD_POWERED_ICE,
    SPREAD_RF, /* As one of the next two. */
    SPREAD_PLAIN_RF,
    SPREAD_POWERED_RF,
    SPREAD_TOASTER,
    SPREAD_GUN8,
    SPREAD_PEPPER,
    SPREAD_COUNT
} Spread;

typedef enum { STYLE_NORMAL, STYLE_MISSILE, STYLE_POPCORN, STYLE_CAPPED, STYLE_COUNT } FireStyle;

typedef struct {
    uint8_t shots_per_unit; /* For each that the HUD counts. */
    uint8_t spread, style;
    bool has_sound;
    bool drowns; /* Under water it makes only bubbles. */
    bool yields_to_shield;
    bool is_allowed, is_allowed_powered;
} WeaponRules;

extern const WeaponRules jj2_stock_weapon_rules[WEAPON_COUNT];
