#include "app/cli/asset.h"

#include "base/text.h"
#include "codecs/json.h"
#include "runtime/session/builtin.h"
#include "runtime/userdata/user_folder.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool asset_add_places(const Arguments *arguments, const char *first, FileSet *files, Error *error)
{
    CommandSearch storage;
    Gathering into = {files, command_search(arguments, &storage), NULL};
    if ((first && !search_add_place(&into, first, ROLE_NAMED, error)) ||
        !search_add_data(&into, error)) {
        return false;
    }
    search_add_remembered(&into);
    /* These commands are about the very files that they are given, so a mod only fills gaps. */
    return search_add_mods(&into, ROLE_SPARE, error);
}

/* A plain name that no file here has may be that of a built-in one. */
static bool find_builtin(const char *path, Bytes *bytes)
{
    for (size_t i = 0; i < builtin_file_count; i++) {
        if (text_equal_nocase(builtin_files[i].name, path) && !file_exists(path)) {
            *bytes = builtin_files[i].bytes;
            return true;
        }
    }
    return false;
}

bool asset_add_level_places(FileSet *files, Error *error)
{
    Gathering into = {files, &(Search){.remembered = false}, NULL};
    bool has_level = false;
    for (size_t i = 0; i < files->places[0].index_count; i++) {
        const FileEntry *entry = &files->places[0].index[i];
        has_level |= search_find_level_reader(into.search, path_name(entry->path)) != NULL;
        search_add_linked(&into, entry);
    }
    return !has_level || search_add_builtin(files, error);
}

bool asset_open(const Arguments *arguments, const char *path, Asset *asset, Error *error)
{
    *asset = (Asset){.path = path, .name = path_name(path)};
    if (file_is_folder(path)) {
        return error_fail(error, "%s: is a folder; name a file in it", path);
    }
    if (!find_builtin(path, &asset->bytes) &&
        !file_read(path, FILE_MAX_BYTES, &asset->files.arena, &asset->bytes, error)) {
        return false;
    }
    asset->family = family_of(asset->name, asset->bytes);
    if (!asset->family) {
        return error_fail(error, "%s: %s", path,
                          asset->bytes.size ? "not a kind of file that Warren knows"
                                            : "the file is empty");
    }
    /* First, so that a neighbour whose name differs only in case cannot stand in for it. */
    asset->itself = (MemoryFile){asset->name, asset->bytes};
    char folder[PATH_MAX_BYTES];
    path_folder(folder, path);
    return file_set_add_memory(&asset->files, folder, &asset->itself, 1, error) &&
           asset_add_places(arguments, folder, &asset->files, error) &&
           asset_add_level_places(&asset->files, error);
}

void asset_close(Asset *asset)
{
    file_set_free(&asset->files);
}

void asset_say(const char *format, ...)
{
    Error line;
    va_list values;
    va_start(values, format);
    error_set_list(&line, format, values);
    va_end(values);
    fprintf(stderr, "%s\n", line.message);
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

static void add_text(void *object, const char *key, const char *value)
{
    json_object_set_new(object, key, json_printable(value));
}

static void add_number(void *object, const char *key, int64_t value)
{
    json_object_set_new(object, key, json_integer(value));
}

static void print_lines(json_t *object)
{
    const char *key = NULL;
    json_t *value = NULL;
    int width = 0;
    json_object_foreach(object, key, value)
    {
        width = int_max(width, (int32_t)strlen(key));
    }
    json_object_foreach(object, key, value)
    {
        printf("%s:%*s", key, width + 1 - (int)strlen(key), "");
        if (json_is_string(value)) {
            printf("%s\n", json_string_length(value) ? json_string_value(value) : "-");
        } else {
            printf("%lld\n", (long long)json_integer_value(value));
        }
    }
}

ExitStatus asset_print_facts(const Arguments *arguments, bool as_json, FactFinder find,
                             void *context)
{
    json_t *object = json_object();
    Error error;
    bool ok = find(arguments, context, &(Facts){object, add_text, add_number}, &error);
    if (ok && as_json) {
        json_print(json_incref(object));
    } else if (ok) {
        print_lines(object);
    }
    json_decref(object);
    return ok ? EXIT_DONE : command_fail(&error);
}

static bool report_on_asset(const Arguments *arguments, void *context, const Facts *facts,
                            Error *error)
{
    const AssetReporter *report = context;
    Asset asset;
    bool ok =
        asset_open(arguments, arguments->operands[0], &asset, error) &&
        ((*report)(arguments, &asset, facts, error) || error_fail_in(error, "%s", asset.path));
    asset_close(&asset);
    return ok;
}

ExitStatus asset_report(const Arguments *arguments, bool as_json, AssetReporter report)
{
    return asset_print_facts(arguments, as_json, report_on_asset, &report);
}
