/* records.h: what the original records of a player: demos, saved games and high scores.
 *
 * A demo borrows its file's bytes. Errors do not name the file.
 */
#pragma once

#include "base/bytes.h"
#include "base/error.h"
#include "warren/input.h"

enum { MAX_HEALTH_CELLS = 5, MAX_BOMBS = 9, HIGH_SCORES = 10, SCORE_NAME_BYTES = 15 };

/* What a saved game holds of the player, and what a respawn goes back to. */
typedef struct {
    uint32_t score;
    uint16_t stars;
    uint8_t bombs;
    uint8_t health; /* One more than the filled cells; 0 is dead. */
    uint8_t health_cells;
} Progress;

typedef struct {
    Progress progress;
    uint8_t level;
} SavedGame;

typedef struct {
    uint32_t score;
    char name[SCORE_NAME_BYTES]; /* Printable ASCII. */
} HighScore;

/* `keys` gets one byte for each tick. */
bool cosmo_demo_read(Bytes file, Bytes *keys, Error *error);
WarrenInput cosmo_demo_input(uint8_t keys);

bool cosmo_saved_game_read(Bytes file, SavedGame *saved, Error *error);

/* From COSMOn.CFG, best first. */
bool cosmo_high_scores_read(Bytes file, HighScore scores[HIGH_SCORES], Error *error);
