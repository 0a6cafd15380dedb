#include "games/jj2/sim/player/weapon_rules.h"

#define FIRES(per_unit, how_many, how_often)                                                       \
    (per_unit), (how_many), (how_often), .has_sound = true, .is_allowed = true,                    \
                                         .is_allowed_powered = true

/* Documented. */
const WeaponRules jj2_stock_weapon_rules[WEAPON_COUNT] = {
    [WEAPON_BLASTER] = {FIRES(1, SPREAD_NORMAL, STYLE_NORMAL), .yields_to_shield = true},
    [WEAPON_BOUNCER] = {FIRES(1, SPREAD_NORMAL, STYLE_NORMAL)},
    [WEAPON_ICE] = {FIRES(1, SPREAD_ICE, STYLE_NORMAL)},
    [WEAPON_SEEKER] = {FIRES(1, SPREAD_NORMAL, STYLE_MISSILE)},
    [WEAPON_RF] = {FIRES(1, SPREAD_RF, STYLE_MISSILE)},
    [WEAPON_TOASTER] = {FIRES(32, SPREAD_TOASTER, STYLE_POPCORN), .drowns = true},
    [WEAPON_TNT] = {FIRES(1, SPREAD_NORMAL, STYLE_MISSILE)},
    [WEAPON_PEPPER] = {FIRES(1, SPREAD_GUN8, STYLE_NORMAL)},
    [WEAPON_ELECTRO] = {FIRES(1, SPREAD_NORMAL, STYLE_NORMAL)},
};
