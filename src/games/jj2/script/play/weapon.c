/* weapon.c: jjWEAPON, and their globals. */
#include "games/jj2/script/binding.h"

static const AsBinding weapon_rows[] = {
    {"bool allowed"},
    {"bool allowedPowerup"},
    {"bool comesFromBirds"},
    {"bool comesFromBirdsPowerup"},
    {"bool comesFromGunCrates"},
    {"bool defaultSample"},
    {"int gemsLost"},
    {"int gemsLostPowerup"},
    {"bool gradualAim"},
    {"bool infinite"},
    {"int maximum"},
    {"int multiplier"},
    {"bool replacedByBubbles"},
    {"bool replacedByShield"},
    {"bool replenishes"},
    {"SPREAD::Spread spread"},
    {"WEAPON::Style style"},
};

static const AsBinding global_rows[] = {
    {"jjWEAPON@ jjWeapons[int]"},
};

static const AsHostType types[] = {
    {"jjWEAPON", AS_INDEX, .count = 1},
};

static const AsTable tables[] = {
    TABLE("jjWEAPON", weapon_rows),
    TABLE(NULL, global_rows),
};

const ScriptPart jj2_script_weapon_part = {PART_TABLES(tables), PART_TYPES(types)};
