/* preview.h: a picture of a level or a replay, drawn when asked for. The last one is kept. */
#pragma once

#include "shell/library/library.h"
#include "shell/shell.h"

typedef struct {
    uint64_t key;
    Canvas picture;     /* Empty if the level does not load. */
    Error problem;      /* Why not, with no folders named; or an empty message. */
    uint64_t level_key; /* Of a level: see records_key_of_level. */
    /* And the newest save of a run from it, if `save_path` is not empty. */
    char save_path[PATH_MAX_BYTES];
    char save_title[TITLE_MAX_BYTES];
    /* Of a replay. */
    char title[TITLE_MAX_BYTES];
    uint64_t length_us;
    uint32_t marks;
} Preview;

const Preview *preview_of(Shell *shell, const Install *install, const CatalogueEntry *entry);
/* Whether so many would play against each other there, under the options that are chosen. */
bool preview_is_contest(Shell *shell, const Install *install, const CatalogueEntry *entry,
                        uint8_t players);
const Preview *preview_of_replay(Shell *shell, const char *path);

/* A level a second after its start, when the player has landed and any fade is over. `options` may
 * be NULL for the usual ones. */
Session *preview_open(const SourceRequest *request, const Search *search, const Options *options,
                      Error *error);
/* For a screen of this size. On failure the picture is empty. A NULL session fails, and leaves the
 * error as it is. */
bool preview_draw(Session *session, int32_t width, int32_t height, Canvas *picture, Error *error);
