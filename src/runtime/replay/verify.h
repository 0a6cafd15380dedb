/* verify.h: checks a replay by simulating it from tick 0. Its keyframes are compared, never used.
 */
#pragma once

#include "runtime/replay/run.h"

typedef struct {
    /* The replay as simulated, live, with the replay's marks. The verdict owns it. */
    Run *run;
    uint32_t rules_version; /* The replay's. */
    bool cut_short;
    bool differs;
    uint32_t first_difference;
    /* If it differs: the tick of the next keyframe, and a line for each field that differs there.
     * There are no lines if the replay has no later keyframe. */
    uint32_t compared_tick;
    Writer differences;
} Verdict;

/* False if the replay cannot be opened or its game data is wrong; a replay that differs gives true.
 * A text of inputs or a script has nothing to differ from. The caller calls verdict_free either
 * way.
 */
bool verify_replay(const char *path, const Search *search, Verdict *verdict, Error *error);
void verdict_free(Verdict *verdict);
