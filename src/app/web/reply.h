/* reply.h: structured answers for the page's scripts. */
#pragma once

#include <jansson.h>

/* Takes over `value`, which may be NULL, and returns its text until the next call. */
const char *reply_with(json_t *value);
