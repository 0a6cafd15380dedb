/* onlooker.h: what can be seen of a game of Romp, for the shell's tests. They cannot include
 * Romp's own headers, which use some of the same names as the shell's. */
#pragma once

#include "runtime/session/session.h"

typedef struct {
    const char *card; /* NULL unless one is showing. */
    bool is_playing, has_won, is_carrying, floater_stands;
    int32_t seconds;
    double heading_degrees;
} RompScene;

typedef enum { SIGHT_FRIEND, SIGHT_BALL, SIGHT_STAR } SightKind;

typedef struct {
    double angle; /* In radians, to the right of where the first player's camera points. */
    double cells; /* From him. */
} Sight;

RompScene romp_onlooker_scene(const Session *session, uint8_t player);
/* The one that was placed nearest to the given cell. */
Sight romp_onlooker_find(const Session *session, SightKind kind, int32_t x, int32_t z);
