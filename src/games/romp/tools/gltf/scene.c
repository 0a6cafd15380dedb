/* scene.c: walks the nodes, and gathers each one's triangles for its role. */
#include "games/romp/tools/gltf/scene.h"

#include "base/text.h"
#include "games/romp/tools/mistakes.h"

#include <assimp/postprocess.h>

/* glTF has y up and z towards the viewer: a half turn about x makes that down and north. */
static const Transform metres_to_level = {{{CELL, 0, 0}, {0, -CELL, 0}, {0, 0, -CELL}}, {0, 0, 0}};

static void warn_of_unused(const Scene *scene, const Node *node)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(node->properties, key, value)
    {
        warn_user(scene->file->warnings, "%s: node '%s': the property '%s' means nothing here",
                  scene->file->path, node->name, key);
    }
}

/* Assimp knows a node or a material by the number that gltf_write_geometry gave it for a name. NULL
 * for one that it made up itself. */
static const json_t *described(const Scene *scene, const char *list, const char *name)
{
    int32_t number = 0;
    const json_t *items = json_object_get(scene->file->description, list);
    return text_parse_int(name, 0, INT32_MAX, &number) ? json_array_get(items, (size_t)number)
                                                       : NULL;
}

/* A node has its mesh's custom properties as well as its own, and its mesh's name if it has none.
 * The caller owns the properties. */
static Node describe_node(const Scene *scene, const struct aiNode *from, const Transform *parent)
{
    const json_t *node = described(scene, "nodes", from->mName.data);
    const json_t *mesh = gltf_item(scene->file, "meshes", json_object_get(node, "mesh"));
    const struct aiMatrix4x4 *m = &from->mTransformation;
    Transform own = {{{m->a1, m->a2, m->a3}, {m->b1, m->b2, m->b3}, {m->c1, m->c2, m->c3}},
                     {m->a4, m->b4, m->c4}};
    json_t *properties = json_object();
    json_object_update(properties, json_object_get(mesh, "extras"));
    json_object_del(properties, "targetNames");
    json_object_update(properties, json_object_get(node, "extras"));
    return (Node){json_get_text(node, "name", json_get_text(mesh, "name", from->mName.data)),
                  properties, .to_level = transform_combine(parent, &own)};
}

static bool build_node(Scene *scene, const Role *role, Node *node, const Facets *facets,
                       Error *error)
{
    node->facets = facets->items;
    node->facet_count = facets->count;
    role = romp_role_confirm(scene->file, role, node);
    if (!romp_role_build(scene, role, node, error)) {
        return error_fail_in(error, "node '%s'", node->name);
    }
    if (role) {
        warn_of_unused(scene, node);
    }
    return true;
}

/* A node with no role adds its triangles to `inherited`, if that is set. */
static bool visit(Scene *scene, const struct aiNode *from, const Transform *parent,
                  Facets *inherited, Error *error)
{
    Node node = describe_node(scene, from, parent);
    node.first_waypoint = scene->waypoints.count;
    const Role *role = NULL;
    bool done = romp_role_find(node.name, node.properties, &role, error);
    Facets own_facets = {0};
    Facets *facets = inherited && !role ? inherited : &own_facets;
    for (unsigned i = 0; done && i < from->mNumMeshes; i++) {
        done = romp_scene_add_facets(scene, scene->scene->mMeshes[from->mMeshes[i]], &node, facets,
                                     error);
    }
    done = done || error_fail_in(error, "node '%s'", node.name);
    for (unsigned i = 0; done && i < from->mNumChildren; i++) {
        done = visit(scene, from->mChildren[i], &node.to_level, role ? facets : inherited, error);
    }
    if (done && facets == &own_facets) {
        done = build_node(scene, role, &node, facets, error);
    } else if (done) {
        warn_of_unused(scene, &node);
    }
    json_decref(node.properties);
    ARRAY_FREE(&own_facets);
    return done;
}

static bool read_materials(Scene *scene, Error *error)
{
    scene->materials = ARENA_NEW(&scene->arena, SceneMaterial, scene->scene->mNumMaterials);
    json_t *pictures = json_object();
    bool done = scene->materials || error_fail(error, "out of memory");
    for (unsigned i = 0; done && i < scene->scene->mNumMaterials; i++) {
        struct aiString number = {0};
        aiGetMaterialString(scene->scene->mMaterials[i], AI_MATKEY_NAME, &number);
        const json_t *material = described(scene, "materials", number.data);
        done = romp_material_read(scene->file, material, &scene->builder, pictures,
                                  &scene->materials[i], error) ||
               error_fail_in(error, "material '%s'", json_get_text(material, "name", number.data));
    }
    json_decref(pictures);
    return done;
}

/* NULL on failure. */
static const struct aiScene *import_geometry(const GltfFile *file, Error *error)
{
    Writer geometry = {0};
    const struct aiScene *imported = NULL;
    if (gltf_write_geometry(file, &geometry, error)) {
        imported = aiImportFileFromMemory(
            (const char *)geometry.data, (unsigned)geometry.size,
            aiProcess_Triangulate | aiProcess_GenNormals | aiProcess_ValidateDataStructure, "glb");
        if (!imported) {
            error_set(error, "%s", aiGetErrorString());
        }
    }
    writer_free(&geometry);
    return imported;
}

typedef struct {
    const Scene *scene;
    Error *error;
    bool is_sound;
} MistakeSearch;

static void keep_first_mistake(void *context, const Mistake *mistake)
{
    MistakeSearch *search = context;
    const char *const *names = search->scene->placement_nodes.items;
    if (search->is_sound) {
        error_set(search->error, "%s", mistake->message);
    }
    if (search->is_sound && mistake->placement != NONE) {
        error_prefix(search->error, "node '%s'", names[mistake->placement]);
    }
    search->is_sound = false;
}

/* For a scene that names no goal: infers one from what is in it. */
static Goal likely_goal(const RompLevel *level)
{
    bool has[PLACED_KIND_COUNT] = {0};
    for (int32_t i = 0; i < level->placement_count; i++) {
        has[level->placements[i].kind] = true;
        if (placement_runs_away(&level->placements[i])) {
            return GOAL_CATCH;
        }
    }
    for (int32_t i = 0; i < level->zone_count; i++) {
        if (level->zones[i].kind == ZONE_GOAL) {
            return has[PLACED_TOY] ? GOAL_TOYS : GOAL_REACH;
        }
    }
    return has[PLACED_STAR] ? GOAL_STARS : GOAL_NONE;
}

static bool finish_level(Scene *scene, Writer *out, Error *error)
{
    RompLevelBuilder *builder = &scene->builder;
    if (!romp_builder_bake_ground(builder, error)) {
        if (builder->ground.count == 0) {
            error_set(error, "no node is marked as 'ground'");
        }
        return false;
    }
    RompLevel level = romp_builder_view(builder);
    if (!scene->has_goal) {
        builder->info.goal = (int32_t)likely_goal(&level);
    }
    for (size_t i = 0; i < scene->waypoints.count; i++) {
        warn_user(scene->file->warnings,
                  "%s: node '%s': a waypoint does nothing unless its parent is a character",
                  scene->file->path, scene->waypoints.items[i].name);
    }
    if (scene->waypoints.failed || scene->placement_nodes.failed || scene->scenery.failed) {
        return error_fail(error, "out of memory");
    }
    if (!romp_builder_finish(builder, &scene->arena, &level, error)) {
        return false;
    }
    /* Mistakes are looked for before the lighting is worked out, because that is slow. */
    MistakeSearch search = {scene, error, .is_sound = true};
    romp_level_find_mistakes(&level, keep_first_mistake, &search);
    if (!search.is_sound) {
        return false;
    }
    romp_builder_add_scenery(builder, scene->scenery.items, scene->scenery.count, &scene->lighting);
    if (!romp_builder_finish(builder, &scene->arena, &level, error)) {
        return false;
    }
    romp_level_write(&level, out);
    return true;
}

bool romp_gltf_convert(GltfFile *file, Writer *out, Error *error)
{
    Scene scene = {file, .lighting = romp_lighting_usual};
    scene.scene = import_geometry(file, error);
    if (!scene.scene) {
        return false;
    }
    if (!scene.scene->mRootNode) {
        return error_fail(error, "it has no nodes");
    }
    romp_builder_open(&scene.builder);
    scene.builder.info.flags = LEVEL_TEACHES_FLOAT;
    bool done = read_materials(&scene, error) &&
                visit(&scene, scene.scene->mRootNode, &metres_to_level, NULL, error) &&
                finish_level(&scene, out, error);
    romp_builder_free(&scene.builder);
    ARRAY_FREE(&scene.scenery);
    ARRAY_FREE(&scene.waypoints);
    ARRAY_FREE(&scene.placement_nodes);
    arena_free(&scene.arena);
    aiReleaseImport(scene.scene);
    return done;
}
