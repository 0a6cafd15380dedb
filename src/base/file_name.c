#include "base/file_name.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { FIRST_SPECIAL = 0x80, UTF8_MAX_BYTES = 4 };

unsigned windows_1252_code_point(uint8_t byte)
{
    /* Where it differs from Latin-1. */
    static const uint16_t specials[] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
    };
    size_t special = (size_t)byte - FIRST_SPECIAL;
    return special < COUNT_OF(specials) ? specials[special] : byte;
}

bool file_name_is_utf8(const char *name)
{
    return utf8proc_decompose((const uint8_t *)name, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

const char *file_name_to_utf8(const char *name, Arena *arena)
{
    if (file_name_is_utf8(name)) {
        return name;
    }
    uint8_t *utf8 = arena_alloc(arena, strlen(name) + 1, UTF8_MAX_BYTES);
    for (uint8_t *end = utf8; utf8 && *name; name++) {
        end += utf8proc_encode_char((int32_t)windows_1252_code_point((uint8_t)*name), end);
    }
    return (const char *)utf8;
}

const char *file_name_key(const char *name, Arena *arena)
{
    const char *utf8 = file_name_to_utf8(name, arena);
    uint8_t *folded = NULL;
    if (!utf8 || utf8proc_map((const uint8_t *)utf8, 0, &folded,
                              UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD) < 0) {
        return NULL;
    }
    const char *key = arena_copy_text(arena, (const char *)folded);
    free(folded);
    return key;
}
