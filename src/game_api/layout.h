/* layout.h: how a game's files lie on a disk. Any member may be NULL, and every list ends with a
 * zeroed row. Folders' names compare without case. */
#pragma once

#include <stdbool.h>

/* A folder that holds more of the files of a game's folder. */
typedef struct {
    const char *path;     /* From the game's folder: "NAME", "../NAME" or "..". */
    const char *only_in;  /* The name that the game's folder must have, or NULL for any. */
    const char *not_with; /* A folder whose presence in the game's folder rules it out, or NULL. */
} CompanionFolder;

typedef struct {
    /* The endings of the files that a front end may be given to start it, as "abc|def". */
    const char *endings;
    const char *level_ending; /* What `load` adds to a level's name that lacks it. */
    /* Folders below the home folder where this game alone is installed. Those below ".local/share"
     * are looked for in $XDG_DATA_HOME too. */
    const char *const *usual_places;
    const CompanionFolder *companions;
    /* Folders that are never searched. One that is a companion too gives only its own files. */
    const char *const *ignored_folders;
    const char *mutator_ending; /* Of the scripts that Setup.mutators names. */
    const char *music_ending;   /* What GameView.open_music adds to a name that has no ending. */
    /* Whether a host may offer a file of this name to its guests. None of the original game's. */
    bool (*may_share)(const char *name);
} GameLayout;
