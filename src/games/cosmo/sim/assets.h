/* assets.h: what the rules need from an episode's files. It lives in the load's arena and never
 * changes.
 */
#pragma once

#include "game_api/game.h"
#include "games/cosmo/formats/map.h"
#include "games/cosmo/formats/names.h"
#include "games/cosmo/formats/records.h"
#include "games/cosmo/formats/sounds.h"
#include "games/cosmo/sim/level_choice.h"
#include "games/cosmo/sim/space.h"

enum { ACTOR_TYPE_COUNT = 266 };
enum { SPRITE_COUNT = 267, SPRITE_MAX_FRAMES = 16, CELL_KINDS = 65536 / CELL_SOLID_STEP };

/* The bits of TILEATTR.MNI. */
enum {
    ATTR_STOPS_DOWN = 1 << 0,
    ATTR_STOPS_UP = 1 << 1,
    ATTR_STOPS_LEFT = 1 << 2,
    ATTR_STOPS_RIGHT = 1 << 3,
    ATTR_SLIPPERY = 1 << 4,
    ATTR_IN_FRONT = 1 << 5,
    ATTR_SLOPE = 1 << 6,
    ATTR_CLINGABLE = 1 << 7,
};

typedef struct ActorDef ActorDef;

/* How the three programs differ. */
typedef struct {
    uint8_t boss_hits; /* 0 where the boss is inert and unseen. */
    uint8_t boss_untouchable_hits;
    bool boss_is_final; /* It throws balls, and beating it wins the episode. */
    bool jumpers_move;
    bool has_hero; /* The frozen hero and the upward exit mouth work. */
    bool has_story_lines;
    bool explosions_flash;
    uint8_t light_reach; /* In cells. */
} EpisodeRules;

typedef struct {
    const Archive *archive;
    uint8_t episode;
    EpisodeRules rules;
    Opening opening;
    SavedGame start; /* The level, and what he has on entering it with nothing carried. */
    /* By level number. Only the first level's is there, and those of a demo that may play. */
    const Map *maps[LEVEL_COUNT];
    Bytes demo;
    uint8_t attributes[CELL_KINDS];
    Size sizes[SPRITE_COUNT][SPRITE_MAX_FRAMES];
    const ActorDef *actor_defs[ACTOR_TYPE_COUNT]; /* NULL for a type that does not exist. */
    SpeakerEffect sounds[SOUND_LAST + 1];
} Assets;

/* The level after this one in a demo. */
uint8_t cosmo_next_demo_level(uint8_t level);

bool cosmo_load(const LoadRequest *request, Level *level, Error *error);
