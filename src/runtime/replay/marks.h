/* marks.h: what was used in making a recording. Files store these numbers. */
#pragma once

#include "warren/input.h"

#include <stddef.h>

enum {
    MARK_REWOUND = 1 << 0,
    MARK_LOADED = 1 << 1,      /* It went on from a save. */
    MARK_SLOWED = 1 << 2,      /* Slower speed or frame steps: the front end says so. */
    MARK_CHEATED = 1 << 3,     /* It holds a cheat button. */
    MARK_TAKEN_OVER = 1 << 4,  /* It went on from a replay. */
    MARK_SCRIPTED = 1 << 5,    /* Its inputs came from a text or a script. */
    MARK_SOLVED = 1 << 6,      /* Its inputs came from the route search. */
    MARK_EDITED = 1 << 7,      /* It begins where a changed level was reloaded. */
    MARK_JOINED = 1 << 8,      /* It begins where an online game was joined. */
    MARK_ABSENT = 1 << 9,      /* A player left the level or came into it, which can save a life. */
    MARK_DEMO_CUT = 1 << 10,   /* It holds the input by which an original's demo ends a level. */
    MARK_IMPOSSIBLE = 1 << 11, /* It holds an input that no control gives. */
    MARK_MIGRATED = 1 << 12,  /* Its earlier part had other rules, or another version of a level. */
    MARK_CONTINUED = 1 << 13, /* It begins where a recording that was full ended. */

    MARK_TOOLS = 1 << 14, /* It was made or changed in the piano roll. */
    MARKS_OF_MID_PLAY = MARK_EDITED | MARK_JOINED | MARK_CONTINUED,
    /* A run with one of these sets no record. With any other, it sets an assisted one. */
    MARKS_UNRANKED = MARK_CHEATED | MARK_TAKEN_OVER | MARK_SCRIPTED | MARK_SOLVED | MARK_ABSENT |
                     MARK_DEMO_CUT | MARK_IMPOSSIBLE | MARK_MIGRATED | MARK_TOOLS |
                     MARKS_OF_MID_PLAY,
};

typedef struct {
    uint32_t mark;
    const char *word; /* For a screen. */
    /* In the `assists` line of a verified replay; NULL for a mark that has a line of its own. */
    const char *assist;
} MarkName;

/* Ends with a zeroed row. */
extern const MarkName mark_names[];

enum { MARKS_TEXT_MAX_BYTES = 256 };

/* Their names with commas between, or "none". */
void marks_list_assists(uint32_t marks, char text[MARKS_TEXT_MAX_BYTES]);

/* The marks that one tick's inputs show by themselves. `before` is NULL at a run's first tick. */
uint32_t marks_of_inputs(const WarrenInput *inputs, const WarrenInput *before, size_t player_count);
