/* names.h: how levels are numbered, and what the game's files are called.
 *
 * Levels come in sections of four: two ordinary maps, then two bonus maps of which at most one is
 * played.
 */
#pragma once

#include "games/cosmo/formats/archive.h"

enum { LEVEL_COUNT = 30, SECTION_LEVELS = 4, MUSIC_BOSS = 2, MUSIC_TITLE = 18 };

typedef enum { LEVEL_OPENING, LEVEL_CLOSING, LEVEL_SMALL_BONUS, LEVEL_BIG_BONUS } LevelRole;

static inline LevelRole level_role(uint8_t level)
{
    return (LevelRole)(level % SECTION_LEVELS);
}

static inline bool level_is_bonus(uint8_t level)
{
    return level_role(level) >= LEVEL_SMALL_BONUS;
}

/* The number that players know an ordinary level by, from 1. */
static inline int level_map_number(uint8_t level)
{
    return level / SECTION_LEVELS * 2 + level % SECTION_LEVELS + 1;
}

void cosmo_map_name(uint8_t episode, uint8_t level, char name[ENTRY_NAME_BYTES]);
/* The first level that plays a map of this name. */
bool cosmo_parse_map_name(const char *name, uint8_t *episode, uint8_t *level);

/* For "COSMOn.xxx", the episode n and what follows the dot; otherwise NULL. */
const char *cosmo_parse_episode_file(const char *name, uint8_t *episode);
/* Whether that ending is SV1 to SV9, or the running checkpoint SVT. */
bool cosmo_is_save_ending(const char *ending);

/* NULL for a number that has none. */
const char *cosmo_backdrop_name(uint8_t number);
const char *cosmo_music_name(uint8_t number);
