/* notices.h: short messages that show over any screen, and go by themselves. Zeroed is empty. */
#pragma once

#include "base/error.h"
#include "shell/ui/ui.h"

enum { NOTICES_MAX = 3 };

typedef struct {
    char text[ERROR_MAX_BYTES];
    bool is_problem;
    int64_t left_ns;
} Notice;

typedef struct {
    Notice shown[NOTICES_MAX]; /* Oldest first. */
    size_t count;
} Notices;

/* News replaces earlier news. Problems stay longer, and gather until there is no more room. */
void notices_add(Notices *notices, const char *text, bool is_problem);
/* True if one went. */
bool notices_advance(Notices *notices, int64_t elapsed_ns);
/* Stacked upwards from the bottom of the area: centred, or against its right side. */
void notices_draw(const Notices *notices, const Ui *ui, Rect area, TextAlign align);
