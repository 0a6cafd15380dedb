/* output.h: the files that a tool is about to write into one folder.
 *
 * They are held in memory until the whole job has succeeded, so bad input leaves nothing behind.
 * A zeroed Output is empty and ready. The owner calls output_free.
 */
#pragma once

#include "base/file_set.h"
#include "base/writer.h"
#include "game/tools.h"

/* Far more than any real file extracts to. */
#define OUTPUT_MAX_BYTES (1024 * MIB)

typedef struct {
    Arena arena;
    Writer list; /* Of MemoryFile. */
    size_t file_count, total_bytes;
} Output;

/* Copies the file. `name` may lead through folders, and is refused unless it stays inside. */
bool output_add(Output *output, const char *name, Bytes bytes, Error *error);
/* The same for a file named STEM + ENDING, and frees `content`. */
bool output_take(Output *output, const char *stem, const char *ending, Writer *content,
                 Error *error);

/* Hooks that add STEM.png, STEM.wav and plain files to `output`. */
Extraction output_extraction(Output *output);

/* Writes nothing unless all of the files may be written. */
bool output_save(const Output *output, const char *folder, Error *error);
void output_free(Output *output);

/* Whether a relative path taken from a file stays inside the folder that it starts from. */
bool path_stays_inside(const char *relative);
/* Reads such a path, or refuses it. `path` is set for messages. */
bool file_read_inside(const char *folder, const char *relative, Arena *arena, FoundFile *found,
                      Error *error);
