/* named_pak.h: the kind of container that keeps paths, which Warren reads but never writes. */
#pragma once

#include "base/bytes.h"

enum { PACKED_INDEXES = 1, RELATIVE_OFFSETS = 8 };

/* It holds FOLDER/NAME, which says "hello". */
Bytes named_pak(uint16_t flags, const char *folder, const char *name);
