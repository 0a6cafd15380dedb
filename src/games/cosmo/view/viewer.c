#include "games/cosmo/view/viewer.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static bool read_entry(Viewer *viewer, const char *name, Entry *entry, Error *error)
{
    if (!cosmo_archive_read(viewer->assets->archive, viewer->files, name, &viewer->arena, entry,
                            error)) {
        return false;
    }
    if (!cosmo_check_size(cosmo_entry_kind(name), entry->bytes, error)) {
        return cosmo_entry_fail(entry, error);
    }
    return true;
}

static Bytes read_checked(Viewer *viewer, const char *name)
{
    Entry entry;
    Error error;
    if (read_entry(viewer, name, &entry, &error)) {
        return entry.bytes;
    }
    warn_user(viewer->warnings, "%s; going on without it", error.message);
    return (Bytes){0};
}

Bytes cosmo_viewer_file(Viewer *viewer, const char *name)
{
    for (size_t i = 0; i < viewer->opened_count; i++) {
        if (strcmp(viewer->opened[i].name, name) == 0) {
            return viewer->opened[i].bytes;
        }
    }
    if (viewer->opened_count == VIEWER_MAX_FILES) {
        return (Bytes){0};
    }
    OpenedFile *file = &viewer->opened[viewer->opened_count++];
    text_copy(file->name, sizeof file->name, name);
    file->bytes = read_checked(viewer, name);
    return file->bytes;
}

static void open_sheet(Viewer *viewer, SheetId id)
{
    Sheet *sheet = &viewer->sheets[id];
    sheet->images = cosmo_viewer_file(viewer, cosmo_sheet_files[id].images);
    Bytes index = cosmo_viewer_file(viewer, cosmo_sheet_files[id].index);
    Error error;
    if (index.size > 0 && !cosmo_index_read(index, &sheet->index, &error)) {
        warn_user(viewer->warnings, "%s: %s", cosmo_sheet_files[id].index, error.message);
    }
}

static void read_high_scores(Viewer *viewer)
{
    char name[ENTRY_NAME_BYTES];
    text_format(name, sizeof name, "COSMO%u.CFG", viewer->assets->episode);
    if (!file_set_has(viewer->files, name)) {
        return;
    }
    FoundFile file;
    Error error;
    if (!file_set_read(viewer->files, name, &viewer->arena, &file, &error) ||
        !cosmo_high_scores_read(file.bytes, viewer->high_scores, &error)) {
        warn_user(viewer->warnings, "%s: %s", name, error.message);
        memset(viewer->high_scores, 0, sizeof viewer->high_scores);
    }
}

Viewer *cosmo_viewer_open(const Assets *assets, const FileSet *files, const Warnings *warnings)
{
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) {
        return NULL;
    }
    viewer->assets = assets;
    viewer->files = files;
    viewer->warnings = warnings;
    viewer->solid_tiles = cosmo_viewer_file(viewer, "TILES.MNI");
    viewer->masked_tiles = cosmo_viewer_file(viewer, "MASKTILE.MNI");
    viewer->font = cosmo_viewer_file(viewer, "FONTS.MNI");
    for (SheetId id = 0; id < SHEET_COUNT; id++) {
        open_sheet(viewer, id);
    }
    cosmo_unpack_tiles(cosmo_viewer_file(viewer, "STATUS.MNI"), 0, TILE_SOLID, STATUS_COLUMNS,
                       STATUS_ROWS, (uint8_t *)viewer->status_bar, sizeof viewer->status_bar[0]);
    read_high_scores(viewer);
    return viewer;
}

void cosmo_viewer_close(Viewer *viewer)
{
    arena_free(&viewer->arena);
    free(viewer);
}

void cosmo_viewer_use_backdrop(Viewer *viewer, const Map *map)
{
    if (viewer->backdrop_owner == map) {
        return;
    }
    viewer->backdrop_owner = map;
    memset(viewer->backdrop, 0, sizeof viewer->backdrop);
    const char *name = cosmo_backdrop_name(map->backdrop);
    Bytes tiles = name ? cosmo_viewer_file(viewer, name) : (Bytes){0};
    for (size_t copy = 0; copy < 2; copy++) {
        cosmo_unpack_tiles(tiles, 0, TILE_SOLID, BACKDROP_COLUMNS, BACKDROP_ROWS,
                           (uint8_t *)viewer->backdrop + copy * BACKDROP_WIDTH,
                           sizeof viewer->backdrop[0]);
    }
}
