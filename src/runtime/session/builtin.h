/* builtin.h: the files compiled from content/ and embedded in the program. */
#pragma once

#include "files/file_set.h"

extern const MemoryFile builtin_files[];
extern const size_t builtin_file_count;
/* For each of them, a hash of the content that play depends on; see content/embed/identity.h. */
extern const uint64_t builtin_identities[];
