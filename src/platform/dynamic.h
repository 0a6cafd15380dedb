/* dynamic.h: libraries that only some commands need, loaded for the rest of the process. */
#pragma once

#include "base/bytes.h"
#include "base/error.h"

typedef struct {
    const char *name;
    void *pointer; /* To the function pointer that is to be set. */
} DynamicFunction;

bool dynamic_load(const char *library, const DynamicFunction *functions, size_t count,
                  Error *error);
