/* script_speed.h: times a plain AngelScript program, which knows no game. */
#pragma once

#include "base/error.h"

/* Compiles the file, runs its `void main()`, and prints the figures. The program may call
 * `print(string)`, whose lines go to stderr. */
bool bench_script(const char *path, bool as_json, Error *error);
