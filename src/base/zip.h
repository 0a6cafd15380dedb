/* zip.h: reads files out of a zip archive, in place. */
#pragma once

#include "base/file.h"

/* The whole inner path of every file, apart from hidden ones. */
bool zip_list_files(const char *zip_path, Arena *arena, NameList *list, Error *error);

/* Reads one of the listed paths, of at most FILE_MAX_BYTES. */
bool zip_read_file(const char *zip_path, const char *inner_path, Arena *arena, Bytes *bytes,
                   Error *error);
