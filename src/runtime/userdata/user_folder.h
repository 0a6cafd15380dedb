/* user_folder.h: where the user's saves, replays and list of game folders are kept. */
#pragma once

#include "files/file.h"

/* The list of the user's mods, for user_paths_read. */
#define MODS_FILE "mods.txt"

/* The path of `name` in the platform's user data folder. Nothing is created. */
bool user_folder_path(char out[PATH_MAX_BYTES], const char *name, Error *error);

/* Makes a folder and any missing parents. If it lies in the user data folder, then it and each one
 * up to that are left for the user alone to enter. */
bool user_folder_make(const char *folder, Error *error);

/* The folders and zips that the user keeps games in, oldest first; none if nothing is stored. */
NameList remembered_list(Arena *arena);
/* Adding a place that is already there changes nothing. */
bool remembered_add(const char *path, Error *error);
bool remembered_add_all(NameList paths, Error *error);
bool remembered_remove(const char *path, Error *error);

/* Any such list of paths, one to a line, by its name in the user data folder. */
NameList user_paths_read(const char *name, Arena *arena);
bool user_paths_write(const char *name, NameList paths, Error *error);
