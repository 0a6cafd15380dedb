/* preview.h: a picture of a level or a replay, drawn when asked for. The last one is kept. */
#pragma once

#include "shell/library/library.h"
#include "shell/shell.h"

typedef struct {
    uint64_t key;
    Canvas picture; /* Empty if the level does not load. */
    Error problem;  /* Why not; or an empty message. */
    /* Of a replay. */
    char title[TITLE_MAX_BYTES];
    uint64_t length_us;
    uint32_t marks;
} Preview;

const Preview *preview_of(Shell *shell, const Shelf *shelf, const CatalogueEntry *entry);
const Preview *preview_of_replay(Shell *shell, const char *path);
/* The picture behind the home screen: the first built-in level. It may be empty. */
const Canvas *preview_of_home(Shell *shell);
