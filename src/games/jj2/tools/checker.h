/* checker.h: what the parts of `warren check` share while they look at one file. */
#pragma once

#include "game_api/asset_tools.h"
#include "games/jj2/formats/names.h"
#include "games/jj2/formats/stage.h"

typedef enum {
    FAULT_DAMAGED,
    FAULT_MISSING_TILESET,
    FAULT_MISSING_MUSIC,
    FAULT_MISSING_LAYERS,
    FAULT_MISSING_LEVEL,
    FAULT_MISSING_SPRITE,
    FAULT_NO_START,
    FAULT_NO_EXIT,
    FAULT_NO_NEXT_LEVEL,
    FAULT_WARP_WITHOUT_TARGET,
    FAULT_TILE_PAST_TILESET,
    FAULT_EDITION_LIMIT,
    FAULT_UNSUPPORTED,
    FAULT_CROWD,
    FAULT_START_IN_ROCK,
    FAULT_EMPTY_SIGN,
    FAULT_BLOCK_WITHOUT_SWITCH,
    FAULT_MAP_ERROR,
    FAULT_MAP_IGNORED,
    FAULT_COUNT,
} Fault;

typedef struct {
    const FileSet *files;
    const Findings *findings;
    bool whole_place; /* Every file gets its own turn, so none is checked for another's sake. */
    /* The game's animation library, or NULL if there is none that can be read. */
    const char *library_name;
    bool has_sprite[JJ2_SPRITE_COUNT];
    bool told_of_library;
    /* The file in hand. */
    const char *path;
    size_t counts[FAULT_COUNT]; /* Of those with a tile. */
    Severity worst[FAULT_COUNT];
} Checker;

typedef struct {
    int32_t x, y;
} TilePlace;

#define NO_PLACE ((TilePlace){-1, -1})

void checker_report(Checker *checker, Severity severity, Fault fault, TilePlace tile,
                    const char *format, ...) PRINTF_LIKE(5);
/* Tells how many of each fault were too many to list, and starts the counts again. */
void checker_sum_up(Checker *checker);

/* Reads a whole file that the one in hand needs. Damage is reported under that file's name. */
void checker_read_needed(Checker *checker, const char *name);

/* Checks starts, exits, warps and sprites. A script may make up for what the level lacks. */
void jj2_check_events(Checker *checker, const Jj2Level *level, bool has_script);
/* Checks for a start inside rock, an empty sign and a switched block with no switch. `stage` has
 * the masks, or is NULL. */
void jj2_check_meaning(Checker *checker, const Jj2Level *level, const Jj2Stage *stage,
                       bool has_script);
/* Warns of a place with more objects around it than the pool holds. */
void jj2_check_crowds(Checker *checker, const Jj2Level *level);
/* Checks the files that a level names, its tiles and its events. */
void jj2_check_level(Checker *checker, const FoundFile *file, const Jj2Level *level,
                     Arena *scratch);
/* Whether it is named as a level's script or a mutator is. */
bool jj2_is_script(const char *name);
void jj2_check_script(Checker *checker, const char *name);
