/* tools.h: a game's optional hooks for tracing, describing, checking, extracting and solving. */
#pragma once

#include "audio/sample.h"
#include "base/file_set.h"
#include "base/writer.h"
#include "game/step.h"

/* Inputs that came from a game's own kind of file: a scenario, or an original's demo. */
typedef struct {
    char level[LEVEL_NAME_MAX_BYTES]; /* Empty if the file does not say. */
    Setup setup;                      /* Holds the defaults on entry. */
    const WarrenInput *inputs;        /* For the first player, one per tick. */
    uint32_t tick_count;
    bool is_demo; /* Made to be watched, where a scenario is made to be tried. */
} Script;

/* Receives named values for `warren info`. Keys are lower case with underscores. */
typedef struct {
    void *context;
    void (*text)(void *context, const char *key, const char *value);
    void (*number)(void *context, const char *key, int64_t value);
} Facts;

/* Gives a CRC as eight hexadecimal digits. */
void facts_crc(const Facts *facts, const char *key, uint32_t crc);

/* For describing a file only to learn whether it can be read. */
extern const Facts facts_ignored;

typedef enum { FINDING_NOTE, FINDING_WARNING, FINDING_ERROR } Severity;

typedef struct {
    Severity severity;
    const char *code; /* Stable, such as "no-exit". */
    const char *file;
    bool has_tile;
    int32_t tile_x, tile_y;
    const char *message;
} Finding;

/* Receives what `warren check` finds. It copies what it keeps. */
typedef struct {
    void *context;
    void (*report)(void *context, const Finding *finding);
} Findings;

typedef struct {
    int32_t width, height;
    const uint8_t *indices;
    const uint32_t *palette; /* 0xAARRGGBB */
    size_t palette_size;
} IndexedImage;

/* Receives what `warren extract` writes. Names are plain, and only `file` has an extension. */
typedef struct {
    void *context;
    bool (*image)(void *context, const char *name, const IndexedImage *image, Error *error);
    bool (*sound)(void *context, const char *name, const Sample *sample, Error *error);
    bool (*file)(void *context, const char *name, Bytes bytes, Error *error);
} Extraction;

/* The distance of a state from which the game knows no way to an exit. */
#define ROUTE_NO_WAY UINT32_MAX

/* Where a state stands in a route search. */
typedef struct {
    /* States with the same cell are rivals: the search keeps the best. It must tell apart the
     * progress that opens the way, as well as position. */
    uint64_t cell;
    uint32_t distance; /* An estimate of what is left, in any unit; smaller is nearer. */
    int32_t x, y;      /* On the level's flat map, in pixels. */
    bool hopeless;     /* Dead or dying: not worth going on from. */
} RouteSpot;

typedef struct {
    /* Builds read-only data, such as a distance field, in `arena`. NULL when out of memory. */
    const void *(*prepare)(const void *assets, const void *start_state, Arena *arena);
    RouteSpot (*locate)(const void *guide, const void *assets, const void *state);
    /* Picks something plausible to press from here, and for how many ticks to hold it. */
    WarrenInput (*choose)(const void *guide, const void *state, uint32_t *seed, uint32_t *ticks);
    /* Optional. The search has long got no nearer than `stuck_state`: gives a guide that doubts the
     * way on from there, to start again with, and borrows nothing from the old one. NULL to go on
     * as before. */
    const void *(*reconsider)(const void *guide, const void *stuck_state, Arena *arena);
} RouteHooks;

typedef struct {
    /* Whether this is one of the game's files, by its name and first bytes. A damaged file with
     * the right name is claimed too, so that its error comes from the right reader. */
    bool (*claims)(const char *name, Bytes bytes);

    /* Optional: the same for a file too large to be read whole, which only `check` then takes. */
    bool (*claims_image)(const FileSet *files, const char *name);

    /* For claimed files. Errors from these two need not name the file: the caller does. */
    bool (*describe)(const char *name, Bytes bytes, bool digest, const Facts *facts, Error *error);
    bool (*extract)(const FileSet *files, const char *name, const Extraction *out, Error *error);

    /* Checks one file and what it needs, or with a NULL name everything in the set's first place.
     * The other places are only for finding what is needed. */
    void (*check)(const FileSet *files, const char *name, const Findings *findings);

    /* Whether a file of this name is a script, and its reader. The inputs live in `arena`. */
    bool (*is_script)(const char *name);
    bool (*read_script)(const FoundFile *file, Arena *arena, Script *script, Error *error);

    RouteHooks route;
} GameTools;
