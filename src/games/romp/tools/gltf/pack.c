/* pack.c: vets a scene's file, and has it converted in a process of its own. */
#include "games/romp/tools/gltf/pack.h"

#include "base/reader.h"
#include "games/romp/tools/gltf/scene.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BINARY_JSON_SIZE_AT = 12, CONVERSION_LIMIT_SECONDS = 300, PIPE_CHUNK_BYTES = 1 << 16 };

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

/* Writes whether it worked, and then the level or the error. */
static _Noreturn void convert_and_exit(const GltfFile *file, int pipe_end)
{
    Writer out = {0};
    Error error;
    alarm(CONVERSION_LIMIT_SECONDS);
    writer_u8(&out, true);
    if (!gltf_convert(file, &out, &error)) {
        out.size = 0;
        writer_u8(&out, false);
        writer_put(&out, error.message, strlen(error.message) + 1);
    }
    FILE *stream = fdopen(pipe_end, "wb");
    _exit(out.failed || !stream || fwrite(out.data, 1, out.size, stream) != out.size ||
          fflush(stream) != 0);
}

static void read_to_end(int pipe_end, Writer *out)
{
    for (;;) {
        uint8_t *room = writer_room(out, PIPE_CHUNK_BYTES);
        ssize_t count = room ? read(pipe_end, room, PIPE_CHUNK_BYTES) : 0;
        if (count == 0 || (count < 0 && errno != EINTR)) {
            return;
        }
        out->size += count > 0 ? (size_t)count : 0;
    }
}

/* Assimp does not check everything that it reads, and its crash must not be Warren's. */
static bool convert_apart(const GltfFile *file, Writer *out, Error *error)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return error_fail(error, "%s", strerror(errno));
    }
    pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        convert_and_exit(file, ends[1]);
    }
    Writer answer = {0};
    int status = -1;
    close(ends[1]);
    read_to_end(ends[0], &answer);
    close(ends[0]);
    bool has_answered = child > 0 && waitpid(child, &status, 0) == child && status == 0 &&
                        !answer.failed && answer.size > 1;
    bool done = has_answered && answer.data[0];
    if (done) {
        writer_put(out, answer.data + 1, answer.size - 1);
    } else if (has_answered) {
        error_set(error, "%s", (const char *)answer.data + 1);
    } else if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
        error_set(error, "converting it takes more than %d seconds", CONVERSION_LIMIT_SECONDS);
    } else {
        error_set(error, "damaged, or too large: the glTF reader stopped");
    }
    writer_free(&answer);
    return done;
}

bool gltf_pack_level(const char *path, const Warnings *warnings, Writer *out, Error *error)
{
    Arena arena = {0};
    GltfFile file = {.path = path, .warnings = warnings};
    if (file_read(path, FILE_MAX_BYTES, &arena, &file.bytes, error)) {
        file.description = read_description((FoundFile){.bytes = file.bytes, .path = path},
                                            &file.is_binary, error);
    }
    bool done = file.description &&
                ((is_self_contained(file.description, error) && convert_apart(&file, out, error)) ||
                 error_fail_in(error, "%s", path));
    json_decref(file.description);
    arena_free(&arena);
    return done;
}
