/* families.h: the families of files that the asset tools know, each with its hooks. Every game is
 * one, and so are the files made for Jazz² Resurrection.
 */
#pragma once

#include "codecs/output_folder.h"

/* A file to extract, and where its parts go. */
typedef struct {
    const FileSet *files; /* Holds it under `name`, and whatever it needs. */
    const char *name;
    Bytes bytes;
    const Warnings *warnings;
    Output *output;
} ExtractJob;

typedef struct {
    const char *id;
    const GameTools *tools; /* NULL if there is no such family. */
} Family;

/* The first that claims the file, or reads it as a script. */
Family family_of(const char *name, Bytes bytes);

/* The one whose disc image this is, or none. */
Family family_of_image(const FileSet *files, const char *name);

/* Describes a file of this family. The error does not name the file. */
bool family_describe(Family family, const char *name, Bytes bytes, bool digest, const Facts *facts,
                     Error *error);

/* Likewise. */
bool family_extract(Family family, const ExtractJob *job, Error *error);

/* Checks the file of that name. A family with no check of its own only reads it. */
void family_check(Family family, const FileSet *files, const char *name, const Findings *findings);
