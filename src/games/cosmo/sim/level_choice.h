/* level_choice.h: the names by which a level can be asked for, and what they mean.
 *
 * "cosmo1" is an episode from its title, "cosmo1-5" its level 5, and "cosmo1-demo" its demo.
 * Without "cosmoN-" the first episode found is meant. The name of a map, a group file or one of the
 * original's saved games works too.
 */
#pragma once

#include "game_api/game.h"

typedef enum { OPENING_LEVEL, OPENING_TITLE, OPENING_SAVED_GAME, OPENING_DEMO } Opening;

typedef struct {
    uint8_t episode, level;
    Opening opening;
    char save_slot; /* '1' to '9', or 'T'. */
} LevelChoice;

/* On failure the message lists what may be named. */
bool cosmo_choose_level(const FileSet *files, const char *name, LevelChoice *choice, Error *error);
bool cosmo_is_level(const char *file_name);

/* The one spelling of each choice, and how it is shown. */
void cosmo_level_name(LevelChoice choice, char name[LEVEL_NAME_MAX_BYTES]);
void cosmo_level_title(LevelChoice choice, char title[TITLE_MAX_BYTES]);
