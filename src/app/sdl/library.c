#include "app/sdl/library.h"

#include "base/bytes.h"

#include <dlfcn.h>
#include <string.h>

#ifdef __APPLE__
#define LIBRARY_NAME "libSDL2-2.0.0.dylib"
#else
#define LIBRARY_NAME "libSDL2-2.0.so.0"
#endif

Sdl sdl;

bool sdl_load(Error *error)
{
    static const struct {
        const char *name;
        void *slot;
    } functions[] = {
#define FUNCTION(name) {"SDL_" #name, &sdl.name},
#include "app/sdl/functions.def"
#undef FUNCTION
    };
    void *library = dlopen(LIBRARY_NAME, RTLD_LAZY);
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        void *address = library ? dlsym(library, functions[i].name) : NULL;
        if (!address) {
            return error_fail(error, "a window needs SDL 2.0.18 or a later SDL2: %s", dlerror());
        }
        memcpy(functions[i].slot, &address, sizeof address);
    }
    return true;
}
