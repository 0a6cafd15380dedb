/* spelling.h: names as people type them, and the known name that a mistyped one is nearest to. */
#pragma once

#include <stdbool.h>

/* Whether they are alike but for letter case, '-', '_' and spaces: "keep_x" is "keepX". */
bool names_match(const char *a, const char *b);

/* Set `typed`, leave the rest zeroed, and offer it each known name. */
typedef struct {
    const char *typed;
    const char *nearest; /* Borrowed; NULL while none is near. The earliest wins a tie. */
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *known);
