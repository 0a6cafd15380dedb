/* environment.h: the program's variables, and the user's own folders. */
#pragma once

#include "platform/path.h"

/* In UTF-8, for as long as the program runs. NULL if it is not set. */
const char *environment_get(const char *name);

typedef enum { USER_HOME, USER_DATA, USER_SETTINGS } UserPlace;

/* Where the system keeps such things for all of the user's programs. Nothing is created. */
bool environment_user_place(UserPlace place, char out[PATH_MAX_BYTES]);
