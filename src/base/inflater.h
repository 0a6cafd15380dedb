/* inflater.h: a zlib stream, unpacked a little at a time as it is read.
 *
 * It is for streams that are too large to unpack whole, or that stop without an end marker.
 * deflate.h is quicker for all others.
 */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

typedef struct Inflater Inflater;

/* Borrows `packed`. NULL when out of memory. */
Inflater *inflater_open(Bytes packed);
/* Takes NULL too. */
void inflater_close(Inflater *inflater);

/* False if the stream is damaged, or ends before `size` more bytes. */
bool inflater_read(Inflater *inflater, uint8_t *out, size_t size);
