/* finishes.h: which levels and episodes have been finished, and with whom, kept in progress.txt.
 *
 * Unlike records they go by name and title, so that they outlast a corrected level, and any way of
 * getting through counts.
 */
#pragma once

#include "files/file.h"
#include "runtime/replay/saves.h"

typedef struct {
    const char *game_id;
    const char *character; /* The choice as stored, or "" if the game has none. */
    const char *episode_level, *episode_title;
    const char *level, *level_title; /* Both "" for the episode's ending. */
} Finish;

typedef struct {
    Finish *all; /* Oldest first. */
    size_t count;
} Finishes;

/* A line that is not understood is passed over, and stays in the file. */
Finishes finishes_read(Arena *arena);
bool finishes_add(const Finish *finish, Error *error);

/* A retired save was made on the way to an ending that has since been reached. It can still be
 * loaded, but there is nothing in it to continue. */
bool finishes_retire_save(const SaveInfo *save, Error *error);
bool finishes_can_continue(const SaveInfo *save);
/* The first that can be continued, of a run by so many from the session's first level; or NULL. */
const SaveInfo *finishes_find_save(const SaveInfo *saves, size_t count, Session *session,
                                   uint8_t players);
