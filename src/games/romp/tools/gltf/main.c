/* main.c: warren-gltf, which `warren pack` runs to make a level out of a glTF scene.
 *
 * It is a program of its own because Assimp is large, and does not check everything that it reads.
 * games/romp/tools/pack.h describes what it prints.
 */
#include "games/romp/tools/gltf/scene.h"
#include "games/romp/tools/pack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool convert_file(const char *path, const Warnings *warnings, Writer *out, Error *error)
{
    GltfFile file = {.path = path, .warnings = warnings};
    bool done =
        gltf_file_read(&file, error) && ((romp_gltf_convert(&file, out, error) &&
                                          (!out->failed || error_fail(error, "out of memory"))) ||
                                         error_fail_in(error, "%s", path));
    gltf_file_free(&file);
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
