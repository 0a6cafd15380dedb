#include "codecs/output_folder.h"

#include "base/text.h"
#include "codecs/wav.h"

#include <string.h>

bool path_stays_inside(const char *relative)
{
    char part[PATH_MAX_BYTES];
    for (const char *rest = relative;; rest++) {
        size_t length = strcspn(rest, "/");
        if (!text_format(part, sizeof part, "%.*s", (int)length, rest) ||
            (!path_may_name_file(part) && strcmp(part, ".") != 0)) {
            return false;
        }
        rest += length;
        if (*rest == '\0') {
            return true;
        }
    }
}

bool file_read_inside(const char *folder, const char *relative, Arena *arena, FoundFile *found,
                      Error *error)
{
    char path[PATH_MAX_BYTES];
    if (!path_stays_inside(relative) || !path_join(path, folder, relative)) {
        return error_fail(error, "'%s' is not a file inside %s", relative, folder);
    }
    *found = (FoundFile){.path = arena_copy_text(arena, path)};
    if (!found->path) {
        return error_fail(error, "%s: out of memory", path);
    }
    return file_read(path, FILE_MAX_BYTES, arena, &found->bytes, error);
}

bool output_folder_add(OutputFolder *output, const char *name, Bytes bytes, Error *error)
{
    if (!path_stays_inside(name)) {
        return error_fail(error, "'%s' cannot be a file's name", name);
    }
    output->total_bytes += bytes.size;
    if (output->total_bytes > OUTPUT_FOLDER_MAX_BYTES) {
        return error_fail(error, "it would make more than %zu MiB", OUTPUT_FOLDER_MAX_BYTES / MIB);
    }
    MemoryFile file = {arena_copy_text(&output->arena, name),
                       {arena_copy(&output->arena, bytes.data, bytes.size), bytes.size}};
    ARRAY_PUSH(&output->list, file);
    if (!file.name || !file.bytes.data || output->list.failed) {
        return error_fail(error, "out of memory");
    }
    return true;
}

bool output_folder_take(OutputFolder *output, const char *stem, const char *ending, Writer *content,
                        Error *error)
{
    char name[PATH_MAX_BYTES];
    text_format(name, sizeof name, "%s%s", stem, ending);
    bool ok = content->failed ? error_fail(error, "cannot encode %s", name)
                              : output_folder_add(output, name, writer_bytes(content), error);
    writer_free(content);
    return ok;
}

bool output_folder_add_image(OutputFolder *output, const char *stem, const IndexedImage *image,
                             Error *error)
{
    Writer png = {0};
    png_encode_indexed(image, &png);
    return output_folder_take(output, stem, ".png", &png, error);
}

bool output_folder_add_sound(OutputFolder *output, const char *stem, const Sample *sample,
                             Error *error)
{
    Writer wav = {0};
    wav_encode(sample, WAV_WITH_LOOP, &wav);
    return output_folder_take(output, stem, ".wav", &wav, error);
}

static bool check_names_differ(const OutputFolder *output, const char *folder, Error *error)
{
    Arena scratch = {0};
    NameList list = {ARENA_NEW(&scratch, const char *, output->list.count), output->list.count};
    if (!list.names) {
        return error_fail(error, "%s: out of memory", folder);
    }
    for (size_t i = 0; i < list.count; i++) {
        list.names[i] = output->list.items[i].name;
    }
    name_list_sort(&list);
    bool ok = true;
    for (size_t i = 1; ok && i < list.count; i++) {
        ok = !path_names_clash(list.names[i - 1], list.names[i]) ||
             error_fail(error, "%s: two files would be named %s", folder, list.names[i]);
    }
    arena_free(&scratch);
    return ok;
}

bool output_folder_save(const OutputFolder *output, const char *folder, Error *error)
{
    char path[PATH_MAX_BYTES];
    for (size_t i = 0; i < output->list.count; i++) {
        if (!path_join(path, folder, output->list.items[i].name)) {
            return error_fail(error, "%s: the path is too long", folder);
        }
        if (!file_may_write(path, error)) {
            return false;
        }
    }
    if (!check_names_differ(output, folder, error) || !file_make_folders(folder, error)) {
        return false;
    }
    for (size_t i = 0; i < output->list.count; i++) {
        char parent[PATH_MAX_BYTES];
        path_join(path, folder, output->list.items[i].name);
        path_folder(parent, path);
        if ((!file_is_folder(parent) && !file_make_folders(parent, error)) ||
            !file_write_derived(path, output->list.items[i].bytes, error)) {
            return false;
        }
    }
    return true;
}

void output_folder_free(OutputFolder *output)
{
    arena_free(&output->arena);
    ARRAY_FREE(&output->list);
    *output = (OutputFolder){0};
}
