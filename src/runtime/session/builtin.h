/* builtin.h: the files compiled from content/ and embedded in the program. */
#pragma once

#include "files/file_set.h"

extern const MemoryFile *const builtin_files;
/* In a browser it grows as the files arrive; elsewhere it never changes. */
extern size_t builtin_file_count;
/* For each of them, a hash of the content that play depends on; see content/embed/identity.h. */
extern const uint64_t *const builtin_identities;
