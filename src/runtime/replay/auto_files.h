/* auto_files.h: the replays and saves that Warren names by itself, and which of them it deletes.
 *
 * Such a name is auto-DATE-TIME-SERIAL-TAIL. A file of any other name is the user's, and so is one
 * that cannot be read: neither is ever deleted here.
 */
#pragma once

#include "game_api/game.h"
#include "runtime/replay/chunks.h"

#define AUTOMATIC_PREFIX "auto-"

/* What follows the serial, or NULL if the name does not begin as an automatic one does. */
const char *auto_file_tail(const char *name);
/* Whether it has a tail like this, in which '?' stands for a hexadecimal digit. */
bool auto_file_matches(const char *name, const char *tail_pattern);

/* An unused path that sorts after the others of this second. Hold the folder's lock until the file
 * is written, so that another Warren cannot choose the same one. */
bool auto_file_new_path(char path[PATH_MAX_BYTES], const char *folder, const char *tail,
                        Error *error);

typedef struct {
    size_t most;        /* With more files than this, they are pruned... */
    size_t pruned_to;   /* ...to this many... */
    size_t newest_kept; /* ...but never these. */
    /* A file whose play the new one holds too is deleted, however few there are. */
    bool drops_superseded;
} Retention;

enum { AUTO_FILES_MAX_FOR_GAME = 200 };

/* Of one game's replays, and of its autosaves. */
extern const Retention retention_for_game;

/* Call after writing `new_path`, which stays. So does a file that any Warren is still writing. Only
 * files whose tails match the pattern are counted or deleted. First to go is the one that
 * holds the least play that no other holds. */
void auto_files_prune(const char *new_path, const Game *game, FileKind kind,
                      const char *tail_pattern, const Retention *retention);
