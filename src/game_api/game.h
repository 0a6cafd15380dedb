/* game.h: the seam. A game is one of these tables; the host knows nothing else about it.
 *
 * `assets` are what `load` made of a level's files, and never change. `state` is one flat block of
 * `state_size` bytes with no pointers, which state_block.h copies. `carry` is what players take
 * from one level to the next.
 */
#pragma once

#include "game_api/fields.h"
#include "game_api/layout.h"
#include "game_api/migration.h"
#include "game_api/presentation.h"
#include "game_api/region.h"
#include "game_api/tools.h"
#include "game_api/view.h"

enum { TITLE_MAX_BYTES = 128 };

/* Something to start: an episode, or a level. Text is printable UTF-8. */
typedef struct {
    char title[TITLE_MAX_BYTES];
    char level[LEVEL_NAME_MAX_BYTES];
    bool is_episode;
    bool is_in_episode; /* A level that an episode leads to. */
    /* Empty; or why it cannot start, in a few words with no path: "Needs Castle1.j2t". */
    char problem[TITLE_MAX_BYTES];
} CatalogueEntry;

/* What a set of files holds of one game. Everything lives in the arena given to `detect`. */
typedef struct {
    const char *edition;
    bool is_level_pack;      /* Levels for a game, and not the game itself. */
    CatalogueEntry *entries; /* The first is what plays when only the folder is named. */
    size_t entry_count;
    const char **gaps; /* Sentences: a missing file, and what is lost by it. */
    size_t gap_count;
    const ChoiceName *choice_names; /* Static. NULL, or ends with a zeroed row. */
} Catalogue;

typedef struct {
    const FileSet *files;
    const char *level;
    const Setup *setup;
    Arena *arena; /* Owns the assets, and is freed by the caller whether or not they load. */
    const Warnings *warnings;
    /* Told of each file that `step` depends on, so that a recording can name wrong data. */
    void (*depends_on)(void *context, const char *name, Bytes bytes);
    void *context;
} LoadRequest;

typedef struct {
    const void *assets;
    char name[LEVEL_NAME_MAX_BYTES]; /* One spelling for all the ways of naming this level. */
    char title[TITLE_MAX_BYTES];
    size_t state_size;
    RegionLayout layout; /* Filled by level_add_region, if at all. */
    /* A tick lasts numerator / denominator seconds. */
    uint32_t tick_numerator, tick_denominator;
    bool is_contest;  /* Its players are against each other. */
    bool uses_mouse;  /* The front end captures the mouse for looking. */
    bool can_be_left; /* By WARREN_BUTTON_LEAVE_LEVEL. */
} Level;

/* What any game can say about a player. Positions are in the game's own whole units. */
typedef struct {
    int32_t x, y, z;
    int32_t health, lives, score;
    int32_t live_objects; /* In the whole level, besides the players; 0 if the game does not say. */
    bool is_at_title;     /* A title screen or its demo is showing, so nobody is playing yet. */
    bool is_in_menu;      /* A menu or dialog of the game's own is waiting for Jump. */
    /* Nobody wants to be put back into a moment at which either of these holds. */
    bool is_falling; /* In the air, with nothing to hold on to. */
    bool is_dead;    /* Dying, or out of lives. */
    /* Above 0 while he is out of lives and a press of Jump would use one of this many. */
    int32_t continues_offered;
} Observation;

typedef struct {
    uint32_t button;
    const char *label;
} ControlDef;

typedef struct {
    uint32_t button;
    const char *keys; /* As the settings file names them: "Left Ctrl, Right Ctrl". */
} OriginalKeys;

typedef struct {
    const char *id; /* Stored in files; never changes. */
    const char *title;
    /* Raised whenever a correction makes `step` give other results than a release did. */
    uint32_t rules_version;
    uint8_t max_players;
    bool has_first_person; /* Some of its levels have `uses_mouse`. */
    OptionList play_options;
    /* NULL; or the names of SEAT_TEAMS teams, in a game whose `step` follows seat_choice.h. */
    const char *const *team_names;
    const ControlDef *controls; /* The buttons it uses; ends with a zeroed row. */
    /* 0; or `step` reads the sticks only while one of these buttons is held. */
    uint32_t stick_buttons;
    /* NULL, or where the original had them on the keyboard; ends with a zeroed row. */
    const OriginalKeys *original_keys;

    GameLayout layout;
    /* False if the files hold nothing of this game. */
    bool (*detect)(const FileSet *files, Arena *arena, Catalogue *catalogue);
    /* Whether a file of this name is a level that `load` takes. */
    bool (*is_level)(const char *name);
    /* Optional: the other folders in which a level says that its files lie. */
    NameList (*linked_folders)(const FileSet *files, const FileEntry *level, Arena *arena);
    bool (*load)(const LoadRequest *request, Level *level, Error *error);
    /* Optional. Reads a file that `load` depends on from inside a disc's image, where `files`
     * cannot find it by name. False if no disc there has it. */
    bool (*read_disc_file)(const FileSet *files, const char *name, Arena *arena, Bytes *bytes);

    /* Fills a zeroed state, whose regions are empty. `carry` is NULL at the start of a run. */
    void (*start)(const void *assets, const Setup *setup, const void *carry, void *state);
    /* One tick, with an input for each player. Pure: no floats, clock, I/O, allocation, mutable
     * globals or undefined behaviour. */
    void (*step)(const void *assets, void *state, const WarrenInput *inputs, StepOutput *output);
    /* Fills a zeroed carry from a state that has just made a request. */
    void (*take_carry)(const void *state, void *carry);
    /* For games that request side levels: brings a suspended state back into play. */
    void (*resume)(const void *assets, const void *carry, void *state);
    size_t carry_size;
    /* Optional, for a level whose file has changed: moves the players of `old_state`, which belongs
     * to the level as it was, into a freshly started `state`, wherever they still fit. */
    void (*keep_players)(const void *assets, const void *old_state, void *state);

    const FieldList *state_fields;
    /* Checks what the fields' ranges cannot, so that no loaded state makes `step` or `draw`
     * read out of bounds. */
    bool (*check_state)(const void *assets, const void *state, Error *error);

    /* Optional, together; see migration.h. `migrate` is called for a stored state whose files or
     * rules are not today's. It fills a zeroed `state`, which is then checked like any other.
     * Without it, changed files start the level again with the carry of the stored state. */
    void (*write_anchors)(const void *assets, const void *state, Writer *out);
    /* Optional, for a state that needs no migration: fills in the fields that are stored apart,
     * which `write_anchors` has written too. */
    bool (*read_anchors)(const void *assets, Bytes anchors, void *state, Error *error);
    bool (*migrate)(const void *assets, const StoredState *stored, void *state,
                    Resumption *resumption, Error *error);

    /* Fills a zeroed pose. Without this, a game has no ghosts. */
    void (*pose)(const void *assets, const void *state, uint8_t player, PlayerPose *pose);
    Observation (*observe)(const void *state, uint8_t player);
    /* CSV columns after `tick`, and their values; neither ends the line. */
    const char *trace_header;
    void (*trace_row)(const void *assets, const void *state, Writer *out);

    const GameView *view;
    const GamePresentation *presentation; /* Optional. */
    const GameTools *tools;
    const struct GameSenses *senses; /* Optional; see senses.h. */
} Game;

/* Reads a file that `step` depends on into `arena`, and tells the caller so. */
bool game_read_dependency(const LoadRequest *request, const char *name, Arena *arena,
                          FoundFile *found, Error *error);

/* Whether the game reads a file of this name as a script. */
bool game_reads_input_log(const Game *game, const char *path);

/* NULL if the choice has no other name. `names` may be NULL, and case is ignored. */
const ChoiceName *choice_name_find(const ChoiceName *names, const char *choice);

/* All that its `controls` name. */
uint32_t game_buttons(const Game *game);
/* Default options, one player, seed 0. */
Setup game_default_setup(const Game *game);
