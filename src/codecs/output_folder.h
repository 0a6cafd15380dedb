/* output_folder.h: the files that a tool is about to write into one folder.
 *
 * They are held in memory until the whole job has succeeded, so bad input leaves nothing behind.
 * A zeroed OutputFolder is empty and ready. The owner calls output_folder_free.
 */
#pragma once

#include "audio/sample.h"
#include "base/array.h"
#include "base/writer.h"
#include "codecs/png.h"
#include "files/file_set.h"

/* Far more than any real file extracts to. */
#define OUTPUT_FOLDER_MAX_BYTES (1024 * MIB)

typedef struct {
    Arena arena;
    ARRAY_OF(MemoryFile) list;
    size_t total_bytes;
} OutputFolder;

/* Copies the file. `name` may lead through folders, and is refused unless it stays inside. */
bool output_folder_add(OutputFolder *output, const char *name, Bytes bytes, Error *error);
/* The same for a file named STEM + ENDING, and frees `content`. */
bool output_folder_take(OutputFolder *output, const char *stem, const char *ending, Writer *content,
                        Error *error);

/* These add STEM.png and STEM.wav. */
bool output_folder_add_image(OutputFolder *output, const char *stem, const IndexedImage *image,
                             Error *error);
bool output_folder_add_sound(OutputFolder *output, const char *stem, const Sample *sample,
                             Error *error);

/* Writes nothing unless all of the files may be written. */
bool output_folder_save(const OutputFolder *output, const char *folder, Error *error);
void output_folder_free(OutputFolder *output);

/* Whether a relative path taken from a file stays inside the folder that it starts from. */
bool path_stays_inside(const char *relative);
/* Reads such a path, or refuses it. `path` is set for messages. */
bool file_read_inside(const char *folder, const char *relative, Arena *arena, FoundFile *found,
                      Error *error);
