/* scene.h: a glTF scene on its way to being a level. A metre is a cell. */
#pragma once

#include "games/romp/tools/gltf/materials.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

/* Appends a .romp file. Errors do not name the scene. */
bool romp_gltf_convert(GltfFile *file, Writer *out, Error *error);

typedef struct {
    const char *name;
    Vec position;
} Waypoint;

typedef struct {
    GltfFile *file;
    const struct aiScene *scene;
    Arena arena;
    SceneMaterial *materials;
    size_t triangle_count;

    RompLevelBuilder builder;
    Lighting lighting;
    Facets scenery;
    ARRAY_OF(const char *) placement_nodes; /* The name of each placement's node. */
    ARRAY_OF(Waypoint) waypoints;           /* Those that no character has taken yet. */
    bool has_goal;
} Scene;

/* A node that has a part in the level. */
typedef struct {
    const char *name;
    json_t *properties;  /* Each is removed as it is used. */
    Transform to_level;  /* From its own frame. */
    const Facet *facets; /* Its own and its plain descendants', in the level's frame. */
    size_t facet_count;
    size_t first_waypoint; /* The scene's from this one on are its descendants. */
} Node;

/* facets.c */
bool romp_scene_add_facets(Scene *scene, const struct aiMesh *mesh, const Node *node,
                           Facets *facets, Error *error);

/* roles.c */
typedef struct Role Role;
/* In any letter case; NULL if there is none. */
const Role *romp_role_named(const char *name);
const char *romp_role_name(const Role *role);
/* A NULL role is scenery. */
bool romp_role_build(Scene *scene, const Role *role, const Node *node, Error *error);

/* naming.c */
/* By its `romp` property, or else by its name. NULL, with no error, for scenery. */
bool romp_role_find(const char *name, const json_t *properties, const Role **role, Error *error);
/* Once the node's triangles are known: that role, or NULL if its name was chance. Either way it
 * warns of a name that leaves room for doubt. */
const Role *romp_role_confirm(const GltfFile *file, const Role *role, const Node *node);
