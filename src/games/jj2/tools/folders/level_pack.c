/* level_pack.c: finds the Tiled map that `pack` is given. */
#include "games/jj2/tools/folders/folders.h"

#include "base/text.h"
#include "games/jj2/formats/kinds.h"
#include "games/jj2/tiled/map_file.h"

static bool find_map(const char *input, Arena *arena, char path[PATH_MAX_BYTES], Error *error)
{
    NameList names;
    if (!file_is_folder(input)) {
        return text_copy(path, PATH_MAX_BYTES, input) ||
               error_fail(error, "%s: the path is too long", input);
    }
    if (!file_list(input, arena, &names, error)) {
        return false;
    }
    size_t found = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (jj2_is_map(names.names[i])) {
            found += path_join(path, input, names.names[i]);
        }
    }
    return found == 1 ||
           error_fail(error, "%s: it holds %zu Tiled maps (.tmx, .tmj); name one", input, found);
}

bool jj2_pack_level(const PackJob *job, Writer *out, Error *error)
{
    Arena arena = {0};
    char path[PATH_MAX_BYTES];
    FoundFile map = {.path = path};
    bool ok = find_map(job->input, &arena, path, error) &&
              file_read(path, FILE_MAX_BYTES, &arena, &map.bytes, error) &&
              jj2_tiled_pack(&(Jj2StageSource){.warnings = job->warnings}, &map, out, error);
    arena_free(&arena);
    return ok;
}
