/* A page has no variables, and its folders are those that site/storage.js keeps. */
#include "platform/environment.h"

#include "base/text.h"

const char *environment_get(const char *name)
{
    (void)name;
    return NULL;
}

bool environment_user_place(UserPlace place, char out[PATH_MAX_BYTES])
{
    return text_copy(out, PATH_MAX_BYTES, place == USER_HOME ? "/home/Games" : "/home");
}
