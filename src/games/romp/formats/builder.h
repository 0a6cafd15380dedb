/* builder.h: a level under construction.
 *
 * Adding never fails on the spot: running out of memory or past a limit is reported by
 * romp_builder_finish. The owner calls romp_builder_free.
 */
#pragma once

#include "base/array.h"
#include "games/romp/formats/daylight.h"

/* A triangle of the ground, before romp_builder_bake_ground turns it into spans. It faces the side
 * from which its corners run clockwise. */
typedef struct {
    Vec corners[3];
    int32_t surface;
} GroundFace;

typedef ARRAY_OF(Facet) Facets;

typedef struct {
    LevelInfo info;
    struct {
#define DECLARE(Type, member, count_member, limit) ARRAY_OF(Type) member;
        ROMP_LEVEL_TABLES(DECLARE)
#undef DECLARE
    } tables;
    ARRAY_OF(GroundFace) ground;
} RompLevelBuilder;

/* Starts with the usual settings, the empty text and plain surface 0. */
void romp_builder_open(RompLevelBuilder *builder);
void romp_builder_free(RompLevelBuilder *builder);

/* Appends a record to a table and gives its index. */
#define BUILDER_ADD(builder, table, record)                                                        \
    romp_builder_index(                                                                            \
        ARRAY_PUSH(&(builder)->tables.table, record) ? BUILDER_COUNT(builder, table) - 1 : 0)
#define BUILDER_COUNT(builder, table) ((int32_t)(builder)->tables.table.count)
/* A call, so that a caller of BUILDER_ADD who needs no index is not warned. */
static inline int32_t romp_builder_index(int32_t index)
{
    return index;
}

TextRef romp_builder_text(RompLevelBuilder *builder, const char *text);
/* These two give the index of an equal record if there is one. */
int32_t romp_builder_surface(RompLevelBuilder *builder, Surface surface);
int32_t romp_builder_material(RompLevelBuilder *builder, MeshMaterial material);
/* `texels` are 0xAARRGGBB. */
int32_t romp_builder_picture(RompLevelBuilder *builder, int32_t width, int32_t height,
                             const uint32_t *texels);

/* A placement with no mesh, rig or boxes. */
Placement romp_builder_placement(PlacedKind kind, Vec position, int32_t heading);
/* Has a sliding door or a character go `way`, in its own frame, at a distance a second. */
void romp_placement_set_journey(Placement *placement, Vec way, int32_t speed);
/* The boxes of one placement must be added in a row. */
void romp_builder_give_box(RompLevelBuilder *builder, Placement *placement, Box box);
/* So must its waypoints, and its remarks. */
void romp_builder_give_waypoint(RompLevelBuilder *builder, Placement *placement, Vec point);
void romp_builder_give_remark(RompLevelBuilder *builder, Placement *placement, Remark remark);

/* The vertices and faces added between these two make one mesh, whose index is returned. */
Mesh romp_builder_begin_mesh(const RompLevelBuilder *builder);
int32_t romp_builder_end_mesh(RompLevelBuilder *builder, Mesh mesh);

/* Lights facets from above and makes one mesh of them. Gives its index, or NONE for no facets. */
int32_t romp_builder_add_model(RompLevelBuilder *builder, const Facet *facets, size_t count);
/* Lights facets with their own shadows, and adds them as scenery. Bake the ground and add the
 * rooms first. */
void romp_builder_add_scenery(RompLevelBuilder *builder, const Facet *facets, size_t count,
                              const Lighting *lighting);

void romp_builder_ground_face(RompLevelBuilder *builder, GroundFace face);
/* The top and underside of a solid block, whose top is `rise` higher at its high x and z ends. */
void romp_builder_ground_block(RompLevelBuilder *builder, Box box, Vec rise, int32_t surface);
/* Makes the grid from the ground faces. A cell with no floor is solid. */
bool romp_builder_bake_ground(RompLevelBuilder *builder, Error *error);

/* The builder's tables as they stand, unchecked, and valid until the next is added to. */
RompLevel romp_builder_view(const RompLevelBuilder *builder);
/* Copies the tables into `arena`, and checks them. */
bool romp_builder_finish(const RompLevelBuilder *builder, Arena *arena, RompLevel *level,
                         Error *error);
