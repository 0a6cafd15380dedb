/* pattern.h: ECMAScript's regular expressions on bytes, within a budget and with no allocation. */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>

enum { PATTERN_MAX_STEPS = 1024, PATTERN_MAX_SETS = 64, PATTERN_MAX_GROUPS = 32 };

typedef struct {
    uint8_t op;
    int16_t a, b;
} PatternStep;

typedef struct {
    PatternStep steps[PATTERN_MAX_STEPS];
    uint8_t sets[PATTERN_MAX_SETS][256 / 8];
    int32_t step_count, set_count, loop_count;
    int32_t group_count; /* Group 0 is the whole match. */
    bool ignores_case;
} Pattern;

/* Offsets into the text; both are -1 for a group that took no part. */
typedef struct {
    int32_t start, end;
} PatternGroup;

typedef enum { PATTERN_ABSENT, PATTERN_FOUND, PATTERN_TOO_HARD } PatternResult;

typedef struct {
    Bytes text;
    size_t from;    /* Where the search starts. */
    bool is_whole;  /* The match must be all of the text. */
    int64_t budget; /* Steps that may be taken; what is left afterwards. */
    PatternGroup groups[PATTERN_MAX_GROUPS];
} PatternSearch;

/* False if it is malformed, or past the limits above. */
bool pattern_compile(Pattern *pattern, Bytes source, bool ignores_case);
PatternResult pattern_search(const Pattern *pattern, PatternSearch *search);
