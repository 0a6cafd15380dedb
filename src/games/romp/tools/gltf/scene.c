/* scene.c: walks the nodes, and gathers each one's triangles for its role. */
#include "games/romp/tools/gltf/scene.h"

#include "games/romp/tools/mistakes.h"

#include <assimp/postprocess.h>

enum { MAX_DEPTH = 64, MAX_TRIANGLES = 400000 };

/* glTF has y up and z towards the viewer: a half turn about x makes that down and north. */
static const Transform metres_to_level = {{{CELL, 0, 0}, {0, -CELL, 0}, {0, 0, -CELL}}, {0, 0, 0}};

static Point point_of_vector(struct aiVector3D v)
{
    return (Point){v.x, v.y, v.z};
}

/* The cofactor matrix transforms normals correctly under any scaling, but reverses them if the
 * transform mirrors. */
static Transform cofactors_of(const Transform *t)
{
    return (Transform){.rows = {point_cross(t->rows[1], t->rows[2]),
                                point_cross(t->rows[2], t->rows[0]),
                                point_cross(t->rows[0], t->rows[1])}};
}

static Corner corner_of(const struct aiMesh *mesh, unsigned index, const SceneMaterial *material,
                        const Transform *to_level, const Transform *normals)
{
    Point tint = material->tint;
    if (mesh->mColors[0]) {
        struct aiColor4D paint = mesh->mColors[0][index];
        tint = (Point){tint.x * paint.r, tint.y * paint.g, tint.z * paint.b};
    }
    /* Assimp turns v upside down. */
    Point uv = mesh->mTextureCoords[0] ? point_of_vector(mesh->mTextureCoords[0][index])
                                       : (Point){0, 1, 0};
    return (Corner){
        point_of(vec_of(transform_apply(to_level, point_of_vector(mesh->mVertices[index])))),
        point_unit(transform_turn(normals, mesh->mNormals ? point_of_vector(mesh->mNormals[index])
                                                          : (Point){0, 1, 0})),
        uv.x * material->texture_width, (1 - uv.y) * material->texture_height,
        romp_colour_of_linear(tint)};
}

static bool add_facets(const Scene *scene, const struct aiMesh *mesh, const Transform *to_level,
                       Facets *facets, Error *error)
{
    const SceneMaterial *material = &scene->materials[mesh->mMaterialIndex];
    Transform normals = cofactors_of(to_level);
    bool mirrors = point_dot(to_level->rows[0], normals.rows[0]) < 0;
    for (int i = 0; mirrors && i < 3; i++) {
        normals.rows[i] = point_scale(normals.rows[i], -1);
    }
    if (facets->count + scene->scenery.count + mesh->mNumFaces > MAX_TRIANGLES) {
        return error_fail(error, "it brings the scene to more than %d triangles", MAX_TRIANGLES);
    }
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        if (face->mNumIndices != 3) {
            continue; /* A point or a line. */
        }
        Facet facet = {.material = material->material, .flags = material->facet_flags};
        for (unsigned i = 0; i < 3; i++) {
            /* glTF's fronts run anticlockwise. */
            facet.corners[i] =
                corner_of(mesh, face->mIndices[mirrors ? i : 2 - i], material, to_level, &normals);
            if (!romp_box_holds(romp_box_around(VEC_ZERO, WORLD_REACH - CELL),
                                vec_of(facet.corners[i].position))) {
                return error_fail(error, "it reaches more than %d metres from the origin",
                                  WORLD_REACH / CELL - 1);
            }
        }
        ARRAY_PUSH(facets, facet);
    }
    return !facets->failed || error_fail(error, "out of memory");
}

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

/* A node with no role and no properties adds its triangles to `inherited`, if that is set. */
static bool visit(Scene *scene, const struct aiNode *from, const Transform *parent,
                  Facets *inherited, int depth, Error *error)
{
    const struct aiMatrix4x4 *m = &from->mTransformation;
    Transform own = {{{m->a1, m->a2, m->a3}, {m->b1, m->b2, m->b3}, {m->c1, m->c2, m->c3}},
                     {m->a4, m->b4, m->c4}};
    Node node = {from->mName.data,
                 json_object_get(json_object_get(scene->nodes, from->mName.data), "extras"),
                 .to_level = transform_combine(parent, &own)};
    const Role *role = NULL;
    bool done =
        (depth < MAX_DEPTH || error_fail(error, "it is more than %d nodes deep", MAX_DEPTH)) &&
        romp_role_find(node.name, node.properties, &role, error);
    Facets own_facets = {0};
    Facets *facets = inherited && !role ? inherited : &own_facets;
    for (unsigned i = 0; done && i < from->mNumMeshes; i++) {
        done = add_facets(scene, scene->scene->mMeshes[from->mMeshes[i]], &node.to_level, facets,
                          error);
    }
    done = done || error_fail_in(error, "node '%s'", node.name);
    for (unsigned i = 0; done && i < from->mNumChildren; i++) {
        done = visit(scene, from->mChildren[i], &node.to_level, role ? facets : inherited,
                     depth + 1, error);
    }
    if (done && facets == &own_facets) {
        node.properties =
            json_is_object(node.properties) ? json_copy(node.properties) : json_object();
        node.facets = own_facets.items;
        node.facet_count = own_facets.count;
        done = romp_role_build(scene, role, &node, error) ||
               error_fail_in(error, "node '%s'", node.name);
        if (done && role) {
            warn_of_unused(scene, &node);
        }
        json_decref(node.properties);
    }
    ARRAY_FREE(&own_facets);
    return done;
}

static bool index_nodes(Scene *scene, Error *error)
{
    const json_t *nodes = json_object_get(scene->file->description, "nodes");
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        json_t *node = json_array_get(nodes, i);
        const char *name = json_get_text(node, "name", "");
        const json_t *twin = json_object_get(scene->nodes, name);
        if ((twin || !name[0]) &&
            (json_object_get(node, "extras") || json_object_get(twin, "extras"))) {
            return error_fail(error,
                              "node %zu, '%s': one with custom properties needs a name of its own",
                              i, name);
        }
        json_object_set(scene->nodes, name, node);
    }
    return true;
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

/* For a scene that names no goal: infers one from its stars, toys and goal zones. */
static Goal likely_goal(const RompLevel *level)
{
    bool has[PLACED_KIND_COUNT] = {0};
    for (int32_t i = 0; i < level->placement_count; i++) {
        has[level->placements[i].kind] = true;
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
    if (scene->placement_nodes.failed || scene->scenery.failed) {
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

bool romp_gltf_convert(const GltfFile *file, Writer *out, Error *error)
{
    Scene scene = {file, .lighting = romp_lighting_usual};
    scene.scene = aiImportFileFromMemory((const char *)file->bytes.data, (unsigned)file->bytes.size,
                                         aiProcess_Triangulate | aiProcess_GenNormals |
                                             aiProcess_ValidateDataStructure,
                                         file->is_binary ? "glb" : "gltf");
    if (!scene.scene || !scene.scene->mRootNode) {
        return error_fail(error, "%s", scene.scene ? "it has no nodes" : aiGetErrorString());
    }
    scene.nodes = json_object();
    romp_builder_open(&scene.builder);
    bool done = index_nodes(&scene, error) && romp_scene_read_materials(&scene, error) &&
                visit(&scene, scene.scene->mRootNode, &metres_to_level, NULL, 0, error) &&
                finish_level(&scene, out, error);
    romp_builder_free(&scene.builder);
    ARRAY_FREE(&scene.scenery);
    ARRAY_FREE(&scene.placement_nodes);
    json_decref(scene.nodes);
    arena_free(&scene.arena);
    aiReleaseImport(scene.scene);
    return done;
}
