/* pack.c: which entry `warren pack` is to make, and where its sources are. */
#include "games/cosmo/tools/pack.h"

#include "base/text.h"
#include "games/cosmo/formats/archive.h"
#include "games/cosmo/tools/layout.h"
#include "games/cosmo/tools/tools.h"

#include <string.h>

static void find_folder(const PackJob *job, char folder[PATH_MAX_BYTES])
{
    if (file_is_folder(job->input)) {
        text_copy(folder, PATH_MAX_BYTES, job->input);
    } else {
        path_folder(folder, job->input);
    }
}

/* In any letter case. */
static bool read_from_folder(const PackJob *job, const char *name, Arena *arena, FoundFile *file,
                             Error *error)
{
    char folder[PATH_MAX_BYTES];
    find_folder(job, folder);
    FileSet files = {0};
    bool ok = file_set_add(&files, folder, error) &&
              (file_set_has(&files, name) || error_fail(error, "%s: it has no %s", folder, name)) &&
              file_set_read(&files, name, arena, file, error);
    file_set_free(&files);
    *file = (FoundFile){file->bytes, file->path};
    return ok;
}

bool cosmo_read_input(const PackJob *job, const char *ending, Arena *arena, FoundFile *file,
                      Error *error)
{
    *file = (FoundFile){.path = job->input};
    if (!file_is_folder(job->input)) {
        return file_read(job->input, FILE_MAX_BYTES, arena, &file->bytes, error);
    }
    char name[PATH_MAX_BYTES];
    text_format(name, sizeof name, "%.*s%s", (int)strcspn(job->name, "."), job->name, ending);
    return read_from_folder(job, name, arena, file, error);
}

bool cosmo_read_original(const PackJob *job, const char *name, Arena *arena, Bytes *bytes,
                         Error *error)
{
    FoundFile file = {0};
    if (read_from_folder(job, name, arena, &file, error)) {
        *bytes = file.bytes;
        return true;
    }
    for (int episode = 1; episode <= COSMO_EPISODES; episode++) {
        Error absent;
        const Archive *archive = cosmo_archive_open(job->files, (uint8_t)episode, arena, &absent);
        const Entry *entry = archive ? cosmo_archive_find_packed(archive, name) : NULL;
        if (entry) {
            *bytes = entry->bytes;
            return true;
        }
    }
    return error_fail(error, "%s: it needs the original %s; name the game's folder with --data",
                      job->input, name);
}

bool cosmo_pack(const PackJob *job, Writer *out, Error *error)
{
    EntryKind kind = cosmo_entry_kind(job->name);
    if (job->palette) {
        return error_fail(error, "%s: Cosmo's colours are fixed, so --palette does not apply",
                          job->name);
    }
    if (kind == KIND_MAP) {
        return cosmo_pack_map(job, out, error);
    }
    if (kind == KIND_SPRITES) {
        return cosmo_pack_sprites(job, out, error);
    }
    if (kind == KIND_PICTURE || cosmo_tile_layout(kind).columns > 0) {
        return cosmo_pack_picture(job, out, error);
    }
    return error_fail(error,
                      "%s: its name must be that of one of the game's maps or pictures, such as "
                      "A1.MNI, TITLE1.MNI, TILES.MNI or ACTORS.MNI",
                      job->name);
}
