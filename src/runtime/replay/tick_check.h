/* tick_check.h: the 16 bits that a recording keeps of each tick's state, by which a playback or a
 * verification finds the first tick that goes another way. */
#pragma once

#include "game_api/field_checksum.h"
#include "runtime/replay/recording.h"

/* For one game's sessions. A zeroed one may be closed. */
typedef struct {
    FieldChecksum *progress, *state;
} TickChecker;

typedef struct {
    uint16_t of_state; /* The current level's alone. */
    uint16_t whole;
} TickCheck;

/* False when out of memory; it must be closed even then. */
bool tick_checker_open(TickChecker *checker, const Game *game);
void tick_checker_close(TickChecker *checker);

TickCheck tick_check(const TickChecker *checker, const Session *session);
/* Whether the session meets the check of a tick, from 1 to the recording's length. */
bool tick_check_matches(const TickChecker *checker, const Session *session,
                        const Recording *recording, uint32_t tick);
