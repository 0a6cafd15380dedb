#include "platform/dynamic.h"

#include <dlfcn.h>
#include <string.h>

bool dynamic_load(const char *library, const DynamicFunction *functions, size_t count, Error *error)
{
    void *handle = dlopen(library, RTLD_LAZY);
    for (size_t i = 0; i < count; i++) {
        void *address = handle ? dlsym(handle, functions[i].name) : NULL;
        if (!address) {
            return error_fail(error, "%s", dlerror());
        }
        memcpy(functions[i].pointer, &address, sizeof address);
    }
    return true;
}
