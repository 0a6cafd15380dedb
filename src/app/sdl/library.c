#include "app/sdl/library.h"

#include "platform/dynamic.h"

#ifdef __APPLE__
#define LIBRARY_NAME "libSDL2-2.0.0.dylib"
#else
#define LIBRARY_NAME "libSDL2-2.0.so.0"
#endif

Sdl sdl;

bool sdl_load(Error *error)
{
    static const DynamicFunction functions[] = {
#define FUNCTION(name) {"SDL_" #name, &sdl.name},
#include "app/sdl/functions.def"
#undef FUNCTION
    };
    return dynamic_load(LIBRARY_NAME, functions, COUNT_OF(functions), error) ||
           error_fail_in(error, "a window needs SDL 2.0.18 or a later SDL2");
}
