/* asset.h: what the asset commands do with the file that they are given. */
#pragma once

#include "app/cli/families.h"
#include "app/cli/open.h"

/* It points into itself, so it must not be moved. */
typedef struct {
    const char *path, *name;
    Bytes bytes;
    const AssetTools *family;
    /* The file itself, then the places that the two functions below add. */
    FileSet files;
    MemoryFile itself;
} Asset;

/* Fails if the file cannot be read, or no family knows it. Call asset_close either way. */
bool asset_open(const Arguments *arguments, const char *path, Asset *asset, Error *error);
void asset_close(Asset *asset);

/* Adds the folder or zip `first` unless it is NULL, each --data, the remembered games, then the
 * mods. */
bool asset_add_places(const Arguments *arguments, const char *first, FileSet *files, Error *error);

/* If the set's first place holds levels, adds what they may also use when they are played: the
 * folders that they link to, and the built-in files. */
bool asset_add_level_places(FileSet *files, Error *error);

/* Prints a line of progress on stderr. It may quote untrusted text. */
void asset_say(const char *format, ...) PRINTF_LIKE(1);

/* The value of -o. If there is none, prints the mistake and gives NULL. */
const char *asset_output(const Arguments *arguments);

typedef bool (*FactFinder)(const Arguments *arguments, void *context, const Facts *facts,
                           Error *error);

/* Prints the facts that `find` gives, or else its error. */
ExitStatus asset_print_facts(const Arguments *arguments, bool as_json, FactFinder find,
                             void *context);

/* Its error need not name the file. */
typedef bool (*AssetReporter)(const Arguments *arguments, const Asset *asset, const Facts *facts,
                              Error *error);

/* Opens the command's operand, and prints the facts that `report` gives, or else the error. */
ExitStatus asset_report(const Arguments *arguments, bool as_json, AssetReporter report);
