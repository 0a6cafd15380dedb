/* main.c: warren-gltf, which `warren pack` runs to make a level out of a glTF scene.
 *
 * It is a program of its own because Assimp is large, and does not check everything that it reads.
 * games/romp/tools/pack.h describes what it prints.
 */
#include "base/reader.h"
#include "games/romp/tools/gltf/scene.h"
#include "games/romp/tools/pack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BINARY_JSON_SIZE_AT = 12 };

static json_t *read_description(FoundFile file, bool *is_binary, Error *error)
{
    Reader in = reader_open(file.bytes);
    *is_binary = reader_match(&in, "glTF", 4);
    if (*is_binary) {
        in = reader_at(file.bytes, BINARY_JSON_SIZE_AT);
        uint32_t size = reader_u32le(&in);
        bool is_json = reader_match(&in, "JSON", 4);
        file.bytes = reader_bytes(&in, size);
        if (!is_json || in.failed) {
            error_set(error, "%s: cut short or damaged", file.path);
            return NULL;
        }
    }
    return json_parse_file(&file, error);
}

/* A name inside the scene must never choose a file to be read. */
static bool is_self_contained(const json_t *description, Error *error)
{
    static const char *const lists[] = {"buffers", "images"};
    const char *version = json_get_text(json_object_get(description, "asset"), "version", "");
    if (version[0] != '2') {
        return error_fail(error, "not a glTF 2 scene");
    }
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        const json_t *items = json_object_get(description, lists[list]);
        for (size_t i = 0; i < json_array_size(items); i++) {
            const char *uri = json_get_text(json_array_get(items, i), "uri", "data:");
            if (strncmp(uri, "data:", strlen("data:")) != 0) {
                return error_fail(error, "it needs the separate file '%s'; export it as one .glb",
                                  uri);
            }
        }
    }
    return true;
}

static bool convert_file(const char *path, const Warnings *warnings, Writer *out, Error *error)
{
    Arena arena = {0};
    GltfFile file = {.path = path, .warnings = warnings};
    if (file_read(path, FILE_MAX_BYTES, &arena, &file.bytes, error)) {
        FoundFile found = {.bytes = file.bytes, .path = path};
        file.description = read_description(found, &file.is_binary, error);
    }
    bool done = false;
    if (file.description) {
        done = is_self_contained(file.description, error) && romp_gltf_convert(&file, out, error) &&
               (!out->failed || error_fail(error, "out of memory"));
        if (!done) {
            error_prefix(error, "%s", path);
        }
    }
    json_decref(file.description);
    arena_free(&arena);
    return done;
}

static void print_string(const char *text)
{
    fwrite(text, 1, strlen(text) + 1, stdout);
}

static void print_warning(void *context, const char *message)
{
    (void)context;
    print_string(message);
}

int main(int argc, char **argv)
{
    if (argc != 3 || strcmp(argv[1], GLTF_PROTOCOL) != 0) {
        fputs(GLTF_PROGRAM
              " is run by 'warren pack SCENE.glb -o LEVEL.romp', of the same version\n",
              stderr);
        return EXIT_FAILURE;
    }
    Writer level = {0};
    Error error;
    bool done = convert_file(argv[2], &(Warnings){.report = print_warning}, &level, &error);
    print_string("");
    if (done) {
        fwrite(level.data, 1, level.size, stdout);
    } else {
        print_string(error.message);
    }
    int status = done ? EXIT_SUCCESS : GLTF_STATUS_REFUSED;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        status = EXIT_FAILURE;
    }
    /* The answer is complete, and a fault in Assimp's clean-up must not undo it. */
    _Exit(status);
}
