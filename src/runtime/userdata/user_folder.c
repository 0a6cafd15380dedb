#include "runtime/userdata/user_folder.h"

#include "base/text.h"
#include "base/writer.h"
#include "platform/environment.h"

#include <stdlib.h>
#include <string.h>

#define REMEMBERED_FILE "games.txt"
#define LIST_MAX_BYTES MIB

bool user_folder_path(char out[PATH_MAX_BYTES], const char *name, Error *error)
{
    char data[PATH_MAX_BYTES];
    if (!environment_user_place(USER_DATA, data)) {
        return error_fail(error, "%s: there is no user folder; set HOME or XDG_DATA_HOME", name);
    }
    return text_format(out, PATH_MAX_BYTES, "%s/warren/%s", data, name) ||
           error_fail(error, "%s: the path of the user folder is too long", name);
}

bool user_folder_make(const char *folder, Error *error)
{
    char top[PATH_MAX_BYTES];
    char inner[PATH_MAX_BYTES];
    Error homeless;
    if (!file_make_folders(folder, error)) {
        return false;
    }
    text_format(inner, sizeof inner, "%s/", folder);
    if (!user_folder_path(top, "", &homeless) || strncmp(inner, top, strlen(top)) != 0) {
        return true;
    }
    for (char *end = inner + strlen(top) - 1; end; end = strchr(end + 1, '/')) {
        *end = '\0';
        disk_make_private(inner);
        *end = '/';
    }
    return true;
}

NameList user_paths_read(const char *name, Arena *arena)
{
    char path[PATH_MAX_BYTES];
    Bytes file;
    Error absent;
    if (!user_folder_path(path, name, &absent) ||
        !file_read(path, LIST_MAX_BYTES, arena, &file, &absent)) {
        return (NameList){0};
    }
    char *text = arena_copy(arena, file.data, file.size);
    NameList list = {.names = ARENA_NEW(arena, const char *, file.size / 2 + 1)};
    if (!text || !list.names) {
        return (NameList){0};
    }
    char *rest = NULL;
    for (char *line = strtok_r(text, "\r\n", &rest); line; line = strtok_r(NULL, "\r\n", &rest)) {
        list.names[list.count++] = line;
    }
    return list;
}

bool user_paths_write(const char *name, NameList paths, Error *error)
{
    char path[PATH_MAX_BYTES];
    char folder[PATH_MAX_BYTES];
    for (size_t i = 0; i < paths.count; i++) {
        if (strpbrk(paths.names[i], "\r\n")) {
            return error_fail(error, "%s: a path with a line break cannot be remembered",
                              paths.names[i]);
        }
    }
    if (!user_folder_path(path, name, error)) {
        return false;
    }
    path_folder(folder, path);
    Writer text = {0};
    for (size_t i = 0; i < paths.count; i++) {
        writer_printf(&text, "%s\n", paths.names[i]);
    }
    bool written = text.failed ? error_fail(error, "%s: out of memory", path)
                               : user_folder_make(folder, error) &&
                                     file_write(path, writer_bytes(&text), error);
    writer_free(&text);
    return written;
}

NameList remembered_list(Arena *arena)
{
    return user_paths_read(REMEMBERED_FILE, arena);
}

/* The path as it is stored: from the root, and through no link. NULL if memory runs out. */
static const char *whole_path(const char *path, Arena *arena)
{
    char resolved[PATH_MAX_BYTES];
    return disk_resolve(path, resolved) ? arena_copy_text(arena, resolved) : path;
}

static bool add_remembered(NameList paths, Arena *arena, Error *error)
{
    NameList old = remembered_list(arena);
    NameList list = {.names = ARENA_NEW(arena, const char *, old.count + paths.count)};
    if (!list.names) {
        return error_fail(error, REMEMBERED_FILE ": out of memory");
    }
    for (; list.count < old.count; list.count++) {
        list.names[list.count] = old.names[list.count];
    }
    for (size_t i = 0; i < paths.count; i++) {
        const char *whole = whole_path(paths.names[i], arena);
        if (!whole) {
            return error_fail(error, "%s: out of memory", paths.names[i]);
        }
        if (!name_list_has(list, whole) && !name_list_has(list, paths.names[i])) {
            list.names[list.count++] = whole;
        }
    }
    return list.count == old.count || user_paths_write(REMEMBERED_FILE, list, error);
}

bool remembered_add_all(NameList paths, Error *error)
{
    Arena arena = {0};
    bool done = add_remembered(paths, &arena, error);
    arena_free(&arena);
    return done;
}

bool remembered_add(const char *path, Error *error)
{
    return remembered_add_all((NameList){&path, 1}, error);
}

bool remembered_remove(const char *path, Error *error)
{
    Arena arena = {0};
    const char *whole = whole_path(path, &arena);
    NameList old = remembered_list(&arena);
    NameList kept = {.names = old.names};
    for (size_t i = 0; i < old.count; i++) {
        if (strcmp(old.names[i], path) != 0 && (!whole || strcmp(old.names[i], whole) != 0)) {
            kept.names[kept.count++] = old.names[i];
        }
    }
    bool done = kept.count == old.count || user_paths_write(REMEMBERED_FILE, kept, error);
    arena_free(&arena);
    return done;
}
