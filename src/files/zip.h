/* zip.h: reads files out of a zip archive, in place. Threads may share one. */
#pragma once

#include "files/file.h"

typedef struct Zip Zip;

typedef struct {
    const char *path; /* Inside the zip: UTF-8, with forward slashes. */
    /* An old zip does not say whether its names are in DOS's code page or in Windows-1252. `path`
     * is the likelier reading and this is the other; NULL if there is no doubt. */
    const char *other_path;
    const char *stored_path; /* The zip's own bytes. */
    size_t index;
} ZipEntry;

typedef struct {
    ZipEntry *entries; /* Every file, apart from hidden ones. */
    size_t count;
} ZipList;

/* The zip and its list live in `arena`. Call zip_release before freeing that. */
Zip *zip_list_files(const char *path, Arena *arena, ZipList *list, Error *error);
void zip_release(Zip *zip);

/* Reads a listed file of at most FILE_MAX_BYTES. */
bool zip_read_file(Zip *zip, const ZipEntry *entry, Arena *arena, Bytes *bytes, Error *error);
