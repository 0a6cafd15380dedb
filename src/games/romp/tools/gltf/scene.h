/* scene.h: a glTF scene on its way to being a level. A metre is a cell. */
#pragma once

#include "codecs/json.h"
#include "games/romp/formats/builder.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>

typedef struct {
    const char *path;
    Bytes bytes;
    bool is_binary;
    json_t *description; /* Nodes' custom properties are taken from here. */
    const Warnings *warnings;
} GltfFile;

/* Appends a .romp file. Errors do not name the scene. */
bool romp_gltf_convert(const GltfFile *file, Writer *out, Error *error);

/* A material, as facets have it. */
typedef struct {
    int32_t material, facet_flags;
    Point tint; /* Linear red, green and blue. */
    int32_t texture_width, texture_height;
} SceneMaterial;

typedef struct {
    const GltfFile *file;
    const struct aiScene *scene;
    Arena arena;
    SceneMaterial *materials;
    json_t *nodes; /* Their descriptions, by name. */

    RompLevelBuilder builder;
    Lighting lighting;
    Facets scenery;
    ARRAY_OF(const char *) placement_nodes; /* The name of each placement's node. */
    bool has_goal;
} Scene;

/* A node that has a part in the level. */
typedef struct {
    const char *name;
    json_t *properties;  /* Each is removed as it is used. */
    Transform to_level;  /* From its own frame. */
    const Facet *facets; /* Its own and its plain descendants', in the level's frame. */
    size_t facet_count;
} Node;

/* materials.c */
bool romp_scene_read_materials(Scene *scene, Error *error);
Colour romp_colour_of_linear(Point linear);

/* roles.c */
typedef struct Role Role;
/* By its `romp` property, or else by its name up to any dot. NULL, with no error, for scenery. */
bool romp_role_find(const char *name, const json_t *properties, const Role **role, Error *error);
/* A NULL role is scenery. */
bool romp_role_build(Scene *scene, const Role *role, const Node *node, Error *error);
