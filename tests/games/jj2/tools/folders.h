/* folders.h: extracts and packs within the test's own process, which is far quicker. */
#pragma once

#include "codecs/png.h"
#include "files/file_set.h"
#include "games/jj2/formats/samples.h"

/* Extracts into the folder of that name in the test's own, and returns its path. `beside` is
 * another file that it can find, or has no name. */
const char *folder_extract(const char *folder_name, MemoryFile file, MemoryFile beside);

typedef struct {
    Bytes file;           /* Empty if packing failed. */
    const char *messages; /* The warnings, then the error. */
} Packed;

/* A PNG in the test's own folder, and saving one there as RGBA. */
PngImage folder_load_png(const char *name);
void folder_save_png(const char *name, PngImage png);

/* The ending of `name` tells what to make. */
Packed folder_pack(const char *input, const char *name);

/* Requires that packing gives a file with the same facts and digests as `original`. */
void folder_expect_same(const char *input, MemoryFile original);
/* Requires that packing fails, and says this. */
void folder_expect_refusal(const char *input, const char *name, const char *message);
