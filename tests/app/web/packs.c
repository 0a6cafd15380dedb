/* The C tests in WebAssembly get the built-in content as the page does, from its packs. */
#include "app/web/web.h"
#include "files/file.h"

#include <stdio.h>
#include <stdlib.h>

static void add_pack(const char *path)
{
    static Arena kept;
    Bytes pack;
    Error error;
    const char *problem = error.message;
    if (file_read(path, FILE_MAX_BYTES, &kept, &pack, &error)) {
        problem = web_add_builtin(pack.data, pack.size);
    }
    if (problem) {
        fprintf(stderr, "%s\n", problem);
        exit(EXIT_FAILURE);
    }
}

/* mount.js provides this folder. */
__attribute__((constructor)) static void add_packs(void)
{
    add_pack("/native/episode.pack");
    add_pack("/native/rest.pack");
}
