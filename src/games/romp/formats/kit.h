/* kit.h: a playset under construction.
 *
 * Adding never fails on the spot: running out of memory or past a limit is reported by kit_finish.
 * The owner calls kit_free.
 */
#pragma once

#include "games/romp/formats/daylight.h"

/* A triangle of the ground, before kit_bake_ground turns it into spans. It faces the side from
 * which its corners run clockwise. */
typedef struct {
    Vec corners[3];
    int32_t surface;
} GroundFace;

typedef struct {
    About about;
    struct {
#define DECLARE(Type, member, count, limit) Writer member;
        PLAYSET_TABLES(DECLARE)
#undef DECLARE
    } tables;
    Writer ground; /* GroundFace */
} Kit;

/* Starts with the usual settings, the empty text and plain surface 0. */
void kit_open(Kit *kit);
void kit_free(Kit *kit);

/* Appends a record to a table and gives its index. */
#define KIT_ADD(kit, table, record) kit_append(&(kit)->tables.table, &(record), sizeof(record))
#define KIT_COUNT(kit, table)                                                                      \
    ((int32_t)((kit)->tables.table.size / sizeof *((Playset *)NULL)->table))
/* The records so far; valid until the next is added. */
#define KIT_RECORDS(kit, Type, table) ((Type *)(void *)(kit)->tables.table.data)
int32_t kit_append(Writer *table, const void *record, size_t size);

TextRef kit_text(Kit *kit, const char *text);
/* These two give the index of an equal record if there is one. */
int32_t kit_surface(Kit *kit, Surface surface);
int32_t kit_material(Kit *kit, MeshMaterial material);
/* `texels` are 0xAARRGGBB. */
int32_t kit_picture(Kit *kit, int32_t width, int32_t height, const uint32_t *texels);

/* A placement with no mesh, rig or boxes. */
Placement kit_placement(PlacedKind kind, Vec position, int32_t heading);
/* Has a sliding door or a character go `way`, in its own frame, at a distance a second. */
void placement_set_journey(Placement *placement, Vec way, int32_t speed);
/* The boxes of one placement must be added in a row. */
void kit_give_box(Kit *kit, Placement *placement, Box box);

/* The vertices and faces added between these two make one mesh, whose index is returned. */
Mesh kit_begin_mesh(const Kit *kit);
int32_t kit_end_mesh(Kit *kit, Mesh mesh);

/* Lights facets from above and makes one mesh of them. Gives its index, or NONE for no facets. */
int32_t kit_add_model(Kit *kit, const Facet *facets, size_t count);
/* Lights facets with their own shadows, and adds them as scenery. Bake the ground first. */
void kit_add_scenery(Kit *kit, const Facet *facets, size_t count, const Lighting *lighting);

void kit_ground_face(Kit *kit, GroundFace face);
/* The top and underside of a solid block, whose top is `rise` higher at its high x and z ends. */
void kit_ground_block(Kit *kit, Box box, Vec rise, int32_t surface);
/* Makes the grid from the ground faces. A cell with no floor is solid. */
bool kit_bake_ground(Kit *kit, Error *error);

/* The kit's tables as they stand, unchecked, and valid until the next is added to. */
Playset kit_view(const Kit *kit);
/* Copies the tables into `arena`, and checks them. */
bool kit_finish(const Kit *kit, Arena *arena, Playset *playset, Error *error);
