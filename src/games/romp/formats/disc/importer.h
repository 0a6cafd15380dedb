/* importer.h: what the readers of a level's files share. Each returns false if its file is damaged.
 */
#pragma once

#include "games/romp/formats/builder.h"
#include "games/romp/formats/disc/import.h"

enum { MODEL_IDS = 2048, SKELETON_NUMBERS = 256, CLIP_NUMBERS = 1280, TEXTURE_REGIONS_MAX = 4096 };
enum { TEXTURE_ENTRY_BYTES = 12 };

/* The part of a texture page that is used with one palette. It becomes the picture of its index. */
typedef struct {
    uint16_t page, palette;
    uint8_t low_u, low_v, high_u, high_v;
} TextureRegion;

typedef struct {
    bool is_there;
    bool is_hidden; /* The original's stand-in for a missing one. */
    int32_t mesh, first_box, box_count;
} ImportedModel;

typedef struct {
    const Disc *disc;
    int32_t level;
    Bytes files[DISC_KIND_COUNT];
    ImportStats *stats;
    RompLevelBuilder builder;

    TextureRegion regions[TEXTURE_REGIONS_MAX];
    int32_t region_count;
    ImportedModel models[MODEL_IDS];
    /* Indices in the builder, plus 1; or 0 until they are needed. */
    int32_t rigs[SKELETON_NUMBERS], clips[CLIP_NUMBERS];
    DiscFile at_fault; /* The file being read. */
} Importer;

/* A triangle, or a quad with its corners in the order of a Z. */
typedef struct {
    int32_t corner_count;
    Vec corners[4];
    Colour colours[4];
    const uint8_t *texture_entry; /* Or NULL. */
    bool is_two_sided, is_blended;
    int32_t blend_mode; /* If it has no texture. */
} DiscFace;

static inline Vec read_short_vec(Reader *in)
{
    Vec v;
    v.x = reader_i16le(in);
    v.y = reader_i16le(in);
    v.z = reader_i16le(in);
    return v;
}

/* What is beyond any level's reach is a failure. */
static inline Vec read_long_vec(Reader *in)
{
    Vec v;
    v.x = reader_i32le(in);
    v.y = reader_i32le(in);
    v.z = reader_i32le(in);
    in->failed |= !romp_box_holds(romp_box_around(VEC_ZERO, WORLD_REACH), v);
    return in->failed ? VEC_ZERO : v;
}

static inline Colour read_colour(Reader *in)
{
    uint32_t bytes = reader_u32le(in);
    return COLOUR_RGB(bytes & 0xFF, bytes >> 8 & 0xFF, bytes >> 16 & 0xFF);
}

/* faces.c. `mesh` is the one begun. */
bool romp_import_face(Importer *importer, const Mesh *mesh, const DiscFace *face);
/* After every face. */
bool romp_import_pictures(Importer *importer);

bool romp_import_rooms(Importer *importer);
bool romp_import_models(Importer *importer);
bool romp_import_collision(Importer *importer);
/* After the rooms, models and collision. */
bool romp_import_placements(Importer *importer);
/* Gives its index, or NONE if the level has no such skeleton. */
bool romp_import_rig(Importer *importer, int32_t skeleton, int32_t *rig);

/* The skeleton of whoever is played as in a level. */
int32_t romp_disc_player_skeleton(int32_t level);
