#include "app/cli/asset.h"

#include "base/text.h"
#include "runtime/user_folder.h"

#include <stdarg.h>
#include <stdio.h>

bool asset_add_search(const Arguments *arguments, FileSet *files, Error *error)
{
    CommandSearch storage;
    NameList data = command_search(arguments, &storage)->data;
    for (size_t i = 0; i < data.count; i++) {
        if (!file_set_add(files, data.names[i], error)) {
            return false;
        }
    }
    NameList known = remembered_list(&files->arena);
    for (size_t i = 0; i < known.count; i++) {
        Error gone;
        file_set_add(files, known.names[i], &gone);
    }
    return true;
}

bool asset_open(const Arguments *arguments, const char *path, Asset *asset, Error *error)
{
    *asset = (Asset){.path = path, .name = path_name(path)};
    if (file_is_folder(path)) {
        return error_fail(error, "%s: is a folder; name a file in it", path);
    }
    if (!file_read(path, FILE_MAX_BYTES, &asset->files.arena, &asset->bytes, error)) {
        return false;
    }
    asset->family = family_of(asset->name, asset->bytes);
    if (!asset->family.tools) {
        return error_fail(error, "%s: %s", path,
                          asset->bytes.size ? "not a kind of file that Warren knows"
                                            : "the file is empty");
    }
    /* First, so that a neighbour whose name differs only in case cannot stand in for it. */
    asset->itself = (MemoryFile){asset->name, asset->bytes};
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    return file_set_add_memory(&asset->files, folder, &asset->itself, 1, error) &&
           file_set_add(&asset->files, folder, error) &&
           asset_add_search(arguments, &asset->files, error);
}

void asset_close(Asset *asset)
{
    file_set_free(&asset->files);
}

void asset_say(const char *format, ...)
{
    char message[ERROR_MAX_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    text_make_printable(message);
    fprintf(stderr, "%s\n", message);
}

const char *asset_output(const Arguments *arguments)
{
    const char *output = arguments_value(arguments, "output");
    if (!output || !output[0]) {
        command_misused(arguments->command, "expected %s", arguments->command->usage);
        return NULL;
    }
    return output;
}
