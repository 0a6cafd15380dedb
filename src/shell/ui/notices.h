/* notices.h: short messages that show over any screen, and go by themselves. Zeroed is empty.
 *
 * A few show at a time, the weightiest first. The rest wait their turn, so none is pushed off
 * unread.
 */
#pragma once

#include "base/error.h"
#include "shell/ui/ui.h"

enum { NOTICES_MAX = 16, NOTICES_SHOWN = 3 };

/* In rising order of weight. News answers a key that was just pressed, so it shows at once, beside
 * the others; only later news replaces it. */
typedef enum { NOTICE_NEWS, NOTICE_WARNING, NOTICE_ACHIEVEMENT, NOTICE_FAILURE } NoticeKind;

typedef struct {
    char text[ERROR_MAX_BYTES];
    NoticeKind kind;
    int64_t left_ns;
    uint64_t number; /* How many were added before it. */
} Notice;

typedef struct {
    Notice all[NOTICES_MAX]; /* Oldest first. */
    size_t count;
    uint64_t added_count;
    bool are_hidden;
} Notices;

/* When there is no more room, the last of the lightest gives way. */
void notices_add(Notices *notices, const char *text, NoticeKind kind);
/* Takes away the warnings and failures from before `added_count` was this. */
void notices_drop_problems(Notices *notices, uint64_t added_count);
/* For a warning that has turned out to be a failure. */
void notices_promote_last(Notices *notices);
bool notices_is_showing(const Notices *notices, size_t index);
/* True if one went. */
bool notices_advance(Notices *notices, int64_t elapsed_ns);
/* Stacked upwards from the bottom of the area: centred, or against its right side. */
void notices_draw(const Notices *notices, const Ui *ui, Rect area, TextAlign align);
