/* weapon_settings.h: what a level saved by MLLE, or a script, may say of each of the nine weapons.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { JJ2_WEAPON_SLOTS = 9, JJ2_USUAL_MOST_AMMO = -1 };
enum { JJ2_BIRD_NEVER, JJ2_BIRD_FIRES_PLAIN, JJ2_BIRD_FIRES_POWERED };

typedef struct {
    int16_t most;         /* In the HUD's units. The usual is 99, or 50 in a contest. */
    uint8_t bird;         /* JJ2_BIRD_...: whether a player's bird fires it while he holds it. */
    bool is_in_crates;    /* Crates and barrels of mixed ammunition may hold it. */
    uint8_t gems_lost[2]; /* By a player whom it hits in a treasure hunt: plain, then powered. */
    bool is_endless;      /* Firing uses none up. */
    bool replenishes;     /* A player has all that he can hold whenever he enters the level. */
} Jj2WeaponSettings;

/* JJ2+'s defaults, as its manual and MLLE give them. */
#define JJ2_USUAL_WEAPON(in_crates, gems)                                                          \
    {                                                                                              \
        JJ2_USUAL_MOST_AMMO, JJ2_BIRD_NEVER, in_crates, {gems, gems}, false, false                 \
    }
#define JJ2_USUAL_WEAPONS                                                                          \
    {                                                                                              \
        {JJ2_USUAL_MOST_AMMO, JJ2_BIRD_FIRES_PLAIN, false, {3, 3}, true, true},                    \
            JJ2_USUAL_WEAPON(true, 3), JJ2_USUAL_WEAPON(true, 3), JJ2_USUAL_WEAPON(true, 10),      \
            JJ2_USUAL_WEAPON(true, 10), JJ2_USUAL_WEAPON(true, 3), JJ2_USUAL_WEAPON(false, 10),    \
            JJ2_USUAL_WEAPON(false, 10), JJ2_USUAL_WEAPON(false, 10)                               \
    }
