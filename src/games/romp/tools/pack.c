#include "games/romp/tools/pack.h"

#include "platform/process.h"

#include <string.h>

enum { CONVERSION_LIMIT_SECONDS = 300 };

/* NULL if `rest` does not begin with a whole string. */
static const char *take_string(Bytes *rest)
{
    const uint8_t *end = rest->size > 0 ? memchr(rest->data, 0, rest->size) : NULL;
    if (!end) {
        return NULL;
    }
    const char *text = (const char *)rest->data;
    *rest = (Bytes){end + 1, rest->size - (size_t)(end + 1 - rest->data)};
    return text;
}

static bool read_answer(const char *path, const ProcessResult *result, const Warnings *warnings,
                        Writer *out, Error *error)
{
    if (result->timed_out) {
        return error_fail(error, "%s: converting it takes more than %d seconds", path,
                          CONVERSION_LIMIT_SECONDS);
    }
    Bytes rest = writer_bytes(&result->output);
    const char *text = take_string(&rest);
    while (text && text[0]) {
        warn_user(warnings, "%s", text);
        text = take_string(&rest);
    }
    if (text && result->status == 0) {
        writer_put(out, rest.data, rest.size);
        return true;
    }
    const char *cause = take_string(&rest);
    if (cause && result->status == GLTF_STATUS_REFUSED) {
        return error_fail(error, "%s", cause);
    }
    return error_fail(error, "%s: damaged, or too large: the glTF reader stopped", path);
}

bool romp_pack_level(const PackJob *job, Writer *out, Error *error)
{
    const char *path = job->input;
    char program[PATH_MAX_BYTES];
    if (!process_find_beside(GLTF_PROGRAM, program)) {
        return error_fail(error,
                          "%s: reading glTF needs " GLTF_PROGRAM " beside warren; install that "
                          "package, or build Warren with Assimp and libjpeg",
                          path);
    }
    const char *const words[] = {program, GLTF_PROTOCOL, path, NULL};
    ProcessResult result;
    bool done = process_run(words, CONVERSION_LIMIT_SECONDS, &result, error) &&
                read_answer(path, &result, job->warnings, out, error);
    writer_free(&result.output);
    return done;
}
