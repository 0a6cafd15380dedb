/* asset_tools.h: what a game gives `info`, `check`, `extract`, `pack`, `convert` and `bench`.
 *
 * These hooks live in the game's tools/ folder, which only the program links. Playing needs none
 * of them, and all but `claims` may be NULL.
 */
#pragma once

#include "codecs/output_folder.h"
#include "game_api/game.h"
#include "platform/threads.h"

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
    int32_t line; /* Of a text, or 0. */
} Finding;

/* Receives what `warren check` finds. It copies what it keeps. */
typedef struct {
    void *context;
    void (*report)(void *context, const Finding *finding);
} Findings;

/* A file to extract, and where its parts go. */
typedef struct {
    const FileSet *files; /* Holds it under `name`, and whatever it needs. */
    const char *name;
    Bytes bytes;
    const Warnings *warnings;
    OutputFolder *output;
    const char *only;   /* Optional: the one part that will be kept, so others may be skipped. */
    const char *folder; /* Where that will be saved, or NULL. */
} ExtractJob;

/* A level to start, as a project for its editor. */
typedef struct {
    const FileSet *files; /* The user's games, and the built-in files. */
    const char *folder;   /* Where the output will be saved. */
    const char *name;
    const char *tileset;     /* A path or a name; NULL for the built-in one. */
    const char *data_folder; /* What playing it will need as --data, or NULL. */
    const Warnings *warnings;
    OutputFolder *output;
} NewJob;

/* What to pack, and how its pictures are to be taken. */
typedef struct {
    const char *input;    /* A path. */
    const char *name;     /* Of the output, without its folder. */
    const FileSet *files; /* The games and mods that the user has, for what the input lacks. */
    const char *palette;  /* The path of one to use in place of the input's own, or NULL. */
    bool matches_colours; /* A colour that is not in the palette becomes the nearest that is. */
    const Warnings *warnings;
} PackJob;

/* One kind of file that `warren pack` makes. */
typedef struct {
    const char *ending; /* Of the output, which tells what kind of input to expect. */
    const char *input;  /* For the help, which says "For ENDING, INPUT is ...". */
    /* Appends the whole file to `out`. Errors name the input file at fault. */
    bool (*pack)(const PackJob *job, Writer *out, Error *error);
} PackFormat;

/* A file to turn into the form that another program plays from. */
typedef struct {
    const FileSet *files; /* Holds it under `name`, and whatever it needs. */
    const char *name;
    const char *path; /* For messages. */
    Bytes bytes;
    bool uses_lz4;
    bool keeps_unused; /* Also what the other program has no use for. */
    const Warnings *warnings;
    const Warnings *notes; /* For what is only of interest. */
    JobProgress progress;
} ConvertJob;

typedef struct AssetTools AssetTools;

struct AssetTools {
    const char *id;   /* What `warren info` calls the game. */
    const Game *game; /* The one that reads this family's scripts, or NULL. */
    /* The tools for another program's files that are made from this game's. They are asked first,
     * because those files may have the endings of the originals. */
    const AssetTools *derived;

    /* Whether this is one of the game's files, by its name and first bytes. A damaged file with
     * the right name is claimed too, so that its error comes from the right reader. */
    bool (*claims)(const char *name, Bytes bytes);
    /* The same for a file too large to be read whole, which only `check` then takes. */
    bool (*claims_image)(const FileSet *files, const char *name);

    /* For claimed files. Errors from these three need not name the file: the caller does. */
    bool (*describe)(const char *name, Bytes bytes, bool digest, const Facts *facts, Error *error);
    bool (*extract)(const ExtractJob *job, Error *error);
    bool (*convert)(const ConvertJob *job, Writer *out, Error *error);
    const char *convert_help;

    /* Checks one file and what it needs, or with a NULL name everything in the set's first place.
     * The other places are only for finding what is needed. */
    void (*check)(const FileSet *files, const char *name, const Findings *findings);

    bool (*new_level)(const NewJob *job, Error *error);

    const PackFormat *pack_formats; /* Ends with a zeroed row. */

    /* `warren bench` times the loading of a file with this ending, where it would play another. */
    const char *measured_ending;
    bool (*measure)(Bytes bytes, const Facts *facts, Error *error);
};
