/* stage.h: a level joined with everything it names that shapes it: its tileset and, for an MLLE
 * level, extra tilesets, palette, replaced tiles and extra layers.
 */
#pragma once

#include "files/file_set.h"
#include "games/jj2/formats/mlle.h"

typedef struct {
    Jj2Level level;
    Jj2Tileset tileset;
    Jj2PlusSettings plus; /* For a level without them, what the original does. */
    /* Every layer, front to back; these may point into `level`. A hidden one has no tiles here. */
    const Jj2Layer **layers;
    const char **layer_names; /* MLLE's, beside them; or NULL. */
    size_t layer_count;
    size_t sprite_layer;      /* Sprites go in front of this one of `layers`. */
    size_t spare_layer_count; /* The last of `layers`, which are blank until a script takes one. */
    /* Only in a view's copy, whose layers a script may have reordered: their indices in the map. */
    const uint16_t *map_indices;
    bool is_builtin; /* The level came from the program's own files. */
} Jj2Stage;

typedef struct {
    const FileSet *files;
    const Warnings *warnings;
    /* Optional; told of each file read. */
    void (*depends_on)(void *context, const char *name, Bytes bytes);
    void *context;
} Jj2StageSource;

/* The stage lives in `arena`, and must not be moved. Errors name the file. */
bool jj2_stage_load(const Jj2StageSource *source, const char *level_name, Arena *arena,
                    Jj2Stage *stage, Error *error);

/* The same for a level file that has been read already. */
bool jj2_stage_load_found(const Jj2StageSource *source, const FoundFile *level, Arena *arena,
                          Jj2Stage *stage, Error *error);

/* How two errors end. */
#define JJ2_NO_TILESET_CURE "; give the map a property \"tileset\" that names a .j2t"
#define JJ2_MISSING_FILE_CURE "; put it beside the level, or name its folder with --data"

/* For scripts to make layers of. Each is as large as a layer can be. False when out of memory. */
bool jj2_stage_add_spare_layers(Jj2Stage *stage, Arena *arena);

static inline size_t jj2_stage_own_layer_count(const Jj2Stage *stage)
{
    return stage->layer_count - stage->spare_layer_count;
}

static inline size_t jj2_stage_map_index(const Jj2Stage *stage, size_t layer)
{
    return stage->map_indices ? stage->map_indices[layer] : layer;
}

enum { JJ2_FILE_NAME_BYTES = 256 };

/* The name to look up for one that a level or an episode gives. `ending` (".j2l") is added unless
 * it is there; music, given ".j2b", keeps any other. Accents are matched as stored or as UTF-8. */
void jj2_file_name(const FileSet *files, const char *name, const char *ending,
                   char out[JJ2_FILE_NAME_BYTES]);
/* The length of a level's or a map's name without its ending. */
int jj2_level_stem_length(const char *name);

/* The names of a level's JJ2+ script, and of its MLLE side files, which count from 1. */
void jj2_script_name(const char *level_path, char out[JJ2_FILE_NAME_BYTES]);
void jj2_side_file_name(const char *level_path, size_t number, char out[JJ2_FILE_NAME_BYTES]);
