/* program.h: this running program, as the system sees it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Call first, with what main was given. Returns the words after the program's name, in UTF-8 and
 * ended by NULL. From then on, what is printed is UTF-8 too, and passes unchanged. */
char **program_start(int count, char **words);
/* Whether the system tells that no one can see standard error, as after a double click. */
bool program_is_unheard(void);

/* From now on Ctrl+C, a closed terminal and the like only ask the program to end, and writing to a
 * closed pipe only fails. */
void program_catch_endings(void);
bool program_is_asked_to_end(void);

/* The most memory that it has had in use at once. 0 if that is not known. */
size_t program_peak_resident_bytes(void);
/* Of the processor's, at least 1. */
size_t program_core_count(void);
