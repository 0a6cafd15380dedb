/* facets.c: a mesh's triangles as facets in the level's frame. */
#include "games/romp/tools/gltf/scene.h"

/* How far a glowing face lies over its base, so that it is always the nearer: about 6 mm. */
enum { GLOW_LIFT = 6 };
/* Faces whose alpha is close share a material. */
enum { OPACITY_STEP = 4 };
/* What glows more than this is a lamp, which casts no shadow. */
static const double LAMP_OWN_LIGHT = 0.9;

typedef struct {
    Scene *scene;
    const struct aiMesh *mesh;
    const SceneMaterial *material;
    const Transform *to_level;
    Transform normals;
    bool mirrors;
    Facets *facets;
} MeshReading;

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

static double *texel_place(Corner *corner, int axis)
{
    return axis == 0 ? &corner->u : &corner->v;
}

/* NULL if the mesh lacks them. */
static const struct aiVector3D *coordinates_for(const MeshReading *m, const TextureUse *use)
{
    return use->set < AI_MAX_NUMBER_OF_TEXTURECOORDS ? m->mesh->mTextureCoords[use->set] : NULL;
}

static void map_corner(const MeshReading *m, const TextureUse *use, unsigned index, Corner *corner)
{
    const struct aiVector3D *stored = coordinates_for(m, use);
    Point uv = {0, 0, 1};
    if (stored) {
        uv = (Point){stored[index].x, 1 - stored[index].y, 1}; /* Assimp turns v upside down. */
    }
    corner->u = point_dot(use->to_texel[0], uv);
    corner->v = point_dot(use->to_texel[1], uv);
}

static Corner corner_between(const Corner *a, const Corner *b, double share)
{
    return (Corner){point_mix(a->position, b->position, share),
                    point_mix(a->normal, b->normal, share), a->u + (b->u - a->u) * share,
                    a->v + (b->v - a->v) * share,
                    colour_mix(a->colour, b->colour, (uint32_t)whole_of(share * OPAQUE))};
}

/* A level's textures always repeat. So for one that is clamped, the facet is cut along the middles
 * of the outermost texels, and the parts beyond get the coordinates of those. `edge` counts the
 * four of them. */
static void add_clamped(Facets *facets, Facet facet, const TextureUse *use, int edge)
{
    if (edge == 4) {
        ARRAY_PUSH(facets, facet);
        return;
    }
    int axis = edge / 2;
    if (use->wrap[axis] != WRAP_CLAMP) {
        add_clamped(facets, facet, use, edge + 2);
        return;
    }
    double outward = edge % 2 == 0 ? -1 : 1;
    double limit = edge % 2 == 0 ? 0.5 : use->size[axis] - 0.5;
    double beyond[3];
    for (int i = 0; i < 3; i++) {
        beyond[i] = (*texel_place(&facet.corners[i], axis) - limit) * outward;
    }
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3;
        /* A corner at the picture's very edge is only moved, by half a texel. */
        if (beyond[i] * beyond[next] < 0 && fmax(beyond[i], beyond[next]) > 1) {
            Corner cut = corner_between(&facet.corners[i], &facet.corners[next],
                                        beyond[i] / (beyond[i] - beyond[next]));
            *texel_place(&cut, axis) = limit;
            for (int half = 0; half < 2; half++) {
                Facet part = facet;
                part.corners[(i + half) % 3] = cut;
                add_clamped(facets, part, use, edge);
            }
            return;
        }
    }
    for (int i = 0; i < 3; i++) {
        if (beyond[i] > 0) {
            *texel_place(&facet.corners[i], axis) = limit;
        }
    }
    add_clamped(facets, facet, use, edge + 1);
}

static void add_glow(const MeshReading *m, Facet facet, const unsigned indices[3], double side)
{
    const TextureUse *use = &m->material->glow;
    Corner *c = facet.corners;
    Point front = point_unit(point_cross(point_sub(c[2].position, c[0].position),
                                         point_sub(c[1].position, c[0].position)));
    for (int i = 0; i < 3; i++) {
        c[i].position = point_add(c[i].position, point_scale(front, side * GLOW_LIFT));
        c[i].colour = COLOUR_RGB(255, 255, 255);
        map_corner(m, use, indices[i], &c[i]);
    }
    if (side < 0) {
        Corner first = c[0];
        c[0] = c[1];
        c[1] = first;
    }
    facet.flags = FACET_GLOWS | FACET_IS_COATING;
    facet.material = romp_builder_material(&m->scene->builder,
                                           (MeshMaterial){use->picture, MESH_BLEND_ALPHA, OPAQUE});
    add_clamped(m->facets, facet, use, 0);
}

/* Adds a third of the corner's alpha to `alpha`. */
static void read_corner(const MeshReading *m, unsigned index, Facet *facet, Corner *corner,
                        double *alpha)
{
    const struct aiMesh *mesh = m->mesh;
    const SceneMaterial *material = m->material;
    struct aiColor4D paint = {1, 1, 1, 1};
    if (mesh->mColors[0]) {
        paint = mesh->mColors[0][index];
    }
    /* The mesh's paint colours only what is reflected. */
    Point tint =
        point_mix((Point){paint.r, paint.g, paint.b}, (Point){1, 1, 1}, material->own_light);
    tint = (Point){tint.x * material->tint.x, tint.y * material->tint.y, tint.z * material->tint.z};
    tint = romp_light_added(tint, material->emitted);
    Point normal = mesh->mNormals ? point_of_vector(mesh->mNormals[index]) : (Point){0, 1, 0};
    Point position = transform_apply(m->to_level, point_of_vector(mesh->mVertices[index]));
    *corner = (Corner){point_of(vec_of(position)), point_unit(transform_turn(&m->normals, normal)),
                       .colour = romp_colour_of_linear(tint)};
    map_corner(m, &material->base, index, corner);
    facet->own_light += (material->own_light + romp_own_light(tint, material->emitted)) / 3;
    *alpha += material->alpha * paint.a / 3;
}

static int32_t face_material(const MeshReading *m, double alpha, Facet *facet)
{
    MeshMaterial face = m->material->face;
    int32_t opacity = int_clamp(whole_of(alpha * OPAQUE / OPACITY_STEP) * OPACITY_STEP, 0, OPAQUE);
    /* What has only holes needs no blending, and so hides what is behind it in any order. */
    if (m->material->blends && opacity < OPAQUE && face.blend == MESH_BLEND_NONE) {
        face.blend = MESH_BLEND_MIX;
        /* Faces blend in no set order, which would show in water or glass if their light differed.
         */
        facet->flags |= FACET_GLOWS;
    }
    if (face.blend != MESH_BLEND_NONE) {
        face.opacity = opacity;
        facet->flags |= FACET_ADMITS_SUN;
    }
    return romp_builder_material(&m->scene->builder, face);
}

static bool add_face(const MeshReading *m, const struct aiFace *face, Error *error)
{
    const SceneMaterial *material = m->material;
    Facet facet = {.flags = material->facet_flags};
    unsigned indices[3];
    double alpha = 0;
    for (unsigned i = 0; i < 3; i++) {
        indices[i] = face->mIndices[m->mirrors ? i : 2 - i]; /* glTF's fronts run anticlockwise. */
        read_corner(m, indices[i], &facet, &facet.corners[i], &alpha);
        if (!romp_box_holds(romp_box_around(VEC_ZERO, WORLD_REACH - CELL),
                            vec_of(facet.corners[i].position))) {
            return error_fail(error, "it reaches more than %d metres from the origin",
                              WORLD_REACH / CELL - 1);
        }
    }
    if (facet.own_light > LAMP_OWN_LIGHT) {
        facet.flags |= FACET_GLOWS;
    }
    if (whole_of(alpha * OPAQUE) < whole_of(material->cutoff * OPAQUE)) {
        facet.flags |= FACET_IS_UNSEEN | FACET_GLOWS;
    }
    facet.material = face_material(m, alpha, &facet);
    add_clamped(m->facets, facet, &material->base, 0);
    if (material->glow.picture != MESH_UNTEXTURED && !(facet.flags & FACET_IS_UNSEEN)) {
        add_glow(m, facet, indices, 1);
        if (material->face.two_sided) {
            add_glow(m, facet, indices, -1);
        }
    }
    return true;
}

static void warn_of_no_coordinates(const MeshReading *m, const char *node, const TextureUse *use)
{
    if (use->picture != MESH_UNTEXTURED && !coordinates_for(m, use)) {
        warn_user(m->scene->file->warnings,
                  "%s: node '%s': its texture needs UV map %d, which its mesh lacks; unwrap it",
                  m->scene->file->path, node, use->set + 1);
    }
}

bool romp_scene_add_facets(Scene *scene, const struct aiMesh *mesh, const Node *node,
                           Facets *facets, Error *error)
{
    const Transform *to_level = &node->to_level;
    MeshReading m = {scene,
                     mesh,
                     &scene->materials[mesh->mMaterialIndex],
                     to_level,
                     cofactors_of(to_level),
                     .facets = facets};
    m.mirrors = point_dot(to_level->rows[0], m.normals.rows[0]) < 0;
    for (int i = 0; m.mirrors && i < 3; i++) {
        m.normals.rows[i] = point_scale(m.normals.rows[i], -1);
    }
    scene->triangle_count += mesh->mNumFaces;
    if (scene->triangle_count > GLTF_MAX_TRIANGLES) {
        return error_fail(error, "it brings the scene to more than %d triangles",
                          GLTF_MAX_TRIANGLES);
    }
    warn_of_no_coordinates(&m, node->name, &m.material->base);
    warn_of_no_coordinates(&m, node->name, &m.material->glow);
    for (const struct aiFace *face = mesh->mFaces; face < mesh->mFaces + mesh->mNumFaces; face++) {
        /* The others are points and lines. */
        if (face->mNumIndices == 3 && !add_face(&m, face, error)) {
            return false;
        }
    }
    return !facets->failed || error_fail(error, "out of memory");
}
