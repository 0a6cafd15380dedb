/* links.c: the other files that a map names.
 *
 * Tiled names them by relative paths, which may lead anywhere. So a link is followed only to a file
 * with one of Tiled's own endings, and nothing of that file is kept unless it is what was expected.
 */
#include "codecs/tiled/tiled.h"

#include "base/text.h"

#include <string.h>

enum { MAX_DOCUMENTS = 1024, MAX_DEPENDENCIES = 128, MAX_FOLDERS = 64 };

static const char *const tiled_endings[] = {".tsx", ".tsj", ".tx", ".tj", ".json", ".xml", NULL};

static bool has_ending(const char *name, const char *const *endings)
{
    while (*endings && !text_ends_with_nocase(name, *endings)) {
        endings++;
    }
    return *endings != NULL;
}

/* A path from the top is never followed: on Windows it may name another machine. */
static bool join_link(const char *from, const char *link, char path[PATH_MAX_BYTES])
{
    char folder[PATH_MAX_BYTES];
    path_folder(folder, from);
    return path_root_length(link) == 0 && path_join(path, folder, link);
}

static bool read_link(const TiledLinks *links, const char *path, const char *link, Arena *arena,
                      FoundFile *file, Error *error)
{
    const char *name = path_name(link);
    bool is_in_set = links->files && file_set_has(links->files, name);
    bool ok = false;
    *file = (FoundFile){.path = path};
    if (!has_ending(name, tiled_endings)) {
        error_set(error, "'%s' is no tileset or template of Tiled's", link);
    } else if (path_root_length(link) == 0 && file_exists(path)) {
        ok = file_read(path, FILE_MAX_BYTES, arena, &file->bytes, error);
    } else if (is_in_set) {
        ok = file_set_read(links->files, name, arena, file, error);
    } else {
        error_set(error, "%s was not found; name it by its path from the map's folder", link);
    }
    if (ok && is_in_set && links->depends_on &&
        json_object_size(links->documents) < MAX_DEPENDENCIES) {
        links->depends_on(links->context, name, file->bytes);
    }
    return ok;
}

json_t *tiled_link_open(TiledLinks *links, const char *from, const char *link,
                        char path[PATH_MAX_BYTES], Error *error)
{
    if (!join_link(from, link, path)) {
        text_copy(path, PATH_MAX_BYTES, path_name(link));
    }
    if (!links->documents) {
        links->documents = json_object();
    }
    json_t *document = json_object_get(links->documents, path);
    if (document) {
        return document;
    }
    if (json_object_size(links->documents) == MAX_DOCUMENTS) {
        error_set(error, "it names more than %d other files", MAX_DOCUMENTS);
        return NULL;
    }
    Arena scratch = {0};
    FoundFile file;
    if (read_link(links, path, link, &scratch, &file, error)) {
        document = tiled_parse(&file, error);
    }
    arena_free(&scratch);
    if (document && json_object_set_new_nocheck(links->documents, path, document) != 0) {
        error_set(error, "out of memory");
        return NULL;
    }
    return document;
}

void tiled_links_free(TiledLinks *links)
{
    json_decref(links->documents);
    links->documents = NULL;
}

typedef struct {
    const char *map_path;
    Arena *arena;
    NameList folders; /* With room for MAX_FOLDERS. */
} FolderList;

static void add_folder(FolderList *list, const char *link, const char *const *endings)
{
    char path[PATH_MAX_BYTES];
    char folder[PATH_MAX_BYTES];
    if (path_name(link) == link || !has_ending(link, endings) ||
        !join_link(list->map_path, link, path)) {
        return;
    }
    path_folder(folder, path);
    if (list->folders.count < MAX_FOLDERS && !name_list_has(list->folders, folder) &&
        file_exists(path)) {
        const char *kept = arena_copy_text(list->arena, folder);
        if (kept) {
            list->folders.names[list->folders.count++] = kept;
        }
    }
}

static void add_folders(FolderList *list, const json_t *items, const char *key,
                        const char *const *endings)
{
    for (size_t i = 0; i < json_array_size(items); i++) {
        add_folder(list, json_get_text(json_array_get(items, i), key, ""), endings);
    }
}

/* The parsers' limits on nesting bound the depth of groups. */
static void add_template_folders(FolderList *list, const json_t *layer)
{
    add_folders(list, json_object_get(layer, "objects"), "template", tiled_endings);
    const json_t *layers = json_object_get(layer, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        add_template_folders(list, json_array_get(layers, i));
    }
}

NameList tiled_linked_folders(const FoundFile *map, const char *const *endings, Arena *arena)
{
    FolderList list = {map->path, arena, {ARENA_NEW(arena, const char *, MAX_FOLDERS)}};
    Error reported_on_loading;
    json_t *root = list.folders.names ? tiled_parse(map, &reported_on_loading) : NULL;
    add_folders(&list, json_object_get(root, "properties"), "value", endings);
    add_folders(&list, json_object_get(root, "tilesets"), "source", tiled_endings);
    add_template_folders(&list, root);
    json_decref(root);
    return list.folders;
}
