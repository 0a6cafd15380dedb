/* convert_library.h: makes the .pak that Jazz² Resurrection plays from, out of the game's
 * libraries. */
#pragma once

#include "files/file_set.h"
#include "games/jj2/formats/library.h"
#include "games/jj2/tools/resurrection/pixels.h"
#include "platform/threads.h"

typedef struct {
    const Jj2Library *library;
    const FileSet *files; /* Where Data.j2d is looked for. */
    PixelCoding coding;
    bool all; /* Also what Jazz² Resurrection does not use. */
    const Warnings *warnings;
    JobProgress progress; /* In sets. */
} Conversion;

typedef struct {
    size_t sheets, sounds, left_out;
    int64_t rounded_area; /* Of the sheets, each side rounded up to a power of two. */
} ConversionTotals;

/* Appends the whole container to `out`; the bytes do not depend on the number of cores. The error
 * gives the cause; the caller adds the library's name. */
bool convert_library(const Conversion *conversion, Writer *out, ConversionTotals *totals,
                     Error *error);
