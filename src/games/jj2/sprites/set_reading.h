/* set_reading.h: inflates the sets of a library source. That is most of a level's loading, so
 * several sets are read at once, on every core. */
#pragma once

#include "games/jj2/sprites/library_source.h"

static inline Jj2LazySet *jj2_lazy_set(Jj2LibrarySource *source, size_t number, Jj2SetParts part)
{
    return part == JJ2_SET_SPRITES ? &source->sprites[number] : &source->sounds[number];
}

/* Reads one part of each wanted set that has not been tried. A damaged one is left empty. */
void jj2_read_sets(Jj2LibrarySource *source, const bool wanted[JJ2_SOURCE_MAX_SETS],
                   Jj2SetParts part, const Jj2LibraryReader *reader);

void jj2_warn_of_damaged_library(const Jj2LibraryReader *reader, const Error *error);
