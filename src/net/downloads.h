/* downloads.h: which of a briefing's files a guest has, and taking those that it lacks.
 *
 * Each download lies alone in a folder that is named by its content, and is looked for only when a
 * host names that content. So nothing that one host sends can stand in for a file of the user's, or
 * for another host's.
 */
#pragma once

#include "net/briefing.h"

/* In the user's folder. */
#define DOWNLOADS_FOLDER "downloads"

typedef enum {
    FILES_COMPLETE,
    FILES_OFFERED, /* The rest can be downloaded. That may be no more than the music. */
    FILES_ARRIVING,
    FILES_UNOBTAINABLE,
} FilesPhase;

/* A zeroed FileInventory is empty. The owner calls inventory_free. */
typedef struct {
    FilesPhase phase;
    bool can_play;
    Error problem;                      /* Names a file that play needs, unless `can_play`. */
    bool is_wanted[BRIEFING_MAX_FILES]; /* Missing, and offered. */
    uint64_t wanted_bytes, arrived_bytes;
    Writer part; /* Of the first wanted file, as far as it has come. */

    Search search; /* The user's, with the downloads that this briefing uses. */
    bool uses_downloads;
    Arena arena;
} FileInventory;

void inventory_take(FileInventory *inventory, const Briefing *briefing, const Search *search);
/* Takes the next bytes of the wanted files, which come in their order. Each is checked and stored
 * once it is whole. After the last, take the inventory again. */
bool inventory_receive(FileInventory *inventory, const Briefing *briefing, Bytes bytes,
                       Error *error);
void inventory_free(FileInventory *inventory);
