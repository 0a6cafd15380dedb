/* standard_input.h: what is typed at the program's terminal, or piped to it, without waiting for
 * it. */
#pragma once

#include <stdbool.h>

/* Takes the next byte of standard input, which is UTF-8. False if none is there yet, or ever. */
bool standard_input_take(char *byte);
