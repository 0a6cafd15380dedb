/* sharing.h: which files a host may pass on to its guests. */
#pragma once

#include <stdbool.h>

/* True for the kinds of file that levels are made of, unless an edition of the original game came
 * with a file of that name. */
bool jj2_may_share(const char *name);
