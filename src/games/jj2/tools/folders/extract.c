#include "games/jj2/tools/folders/folders.h"

#include "games/jj2/formats/kinds.h"

static bool extract_tileset(const ExtractJob *job, Error *error)
{
    Arena arena = {0};
    Jj2Tileset tileset;
    bool ok = jj2_tileset_read(job->bytes, &arena, &tileset, error) &&
              jj2_extract_tileset(&tileset, job->output, error);
    arena_free(&arena);
    return ok;
}

bool jj2_extract(const ExtractJob *job, Error *error)
{
    switch (jj2_file_kind(job->name, job->bytes)) {
    case JJ2_FILE_LIBRARY:
        return jj2_extract_library(job, error);
    case JJ2_FILE_TILESET:
        return extract_tileset(job, error);
    case JJ2_FILE_LEVEL:
        return jj2_extract_level(job, error);
    default:
        return error_fail(error, "there is nothing to extract from this kind of file");
    }
}
