#include "games/romp/view/mesh_cache.h"

static CachedMesh prepare(const RompLevel *set, const Mesh *mesh, const Texture *textures)
{
    CachedMesh cached = {.model = {set->vertices + mesh->first_vertex,
                                   set->faces + mesh->first_face, mesh->vertex_count,
                                   mesh->face_count, set->materials, textures}};
    Box bounds = romp_box_around(VEC_ZERO, 0);
    for (int32_t i = 0; i < mesh->vertex_count; i++) {
        const MeshVertex *vertex = &cached.model.vertices[i];
        Vec place = {vertex->x, vertex->y, vertex->z};
        bounds = i == 0 ? romp_box_around(place, 0) : romp_box_including(bounds, place);
    }
    cached.bounds = bounds;
    cached.centre = point_of(romp_box_centre(bounds));
    cached.radius = romp_vec_length(vec_sub(bounds.high, bounds.low)) / 2.0 + 2;
    for (int32_t i = 0; i < mesh->face_count; i++) {
        bool solid = set->materials[cached.model.faces[i].material].blend == MESH_BLEND_NONE;
        cached.has_solid |= solid;
        cached.has_blended |= !solid;
    }
    return cached;
}

const CachedMesh *romp_mesh_cache_open(const RompLevel *set, Arena *arena)
{
    Texture *textures = ARENA_NEW(arena, Texture, (size_t)set->picture_count + 1);
    CachedMesh *cache = textures ? ARENA_NEW(arena, CachedMesh, (size_t)set->mesh_count + 1) : NULL;
    for (int32_t i = 0; cache && i < set->picture_count; i++) {
        const Picture *picture = &set->pictures[i];
        if (!texture_prepare(&textures[i], picture->width, picture->height,
                             set->texels + picture->first_texel, arena)) {
            return NULL;
        }
    }
    for (int32_t i = 0; cache && i < set->mesh_count; i++) {
        cache[i] = prepare(set, &set->meshes[i], textures);
    }
    return cache;
}
