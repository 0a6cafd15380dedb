#include "games/romp/view/gallery.h"

static Exhibit prepare(const Playset *set, const Mesh *mesh, const Texture *textures)
{
    Exhibit exhibit = {.model = {set->vertices + mesh->first_vertex, set->faces + mesh->first_face,
                                 mesh->vertex_count, mesh->face_count, set->materials, textures}};
    Box bounds = box_around(VEC_ZERO, 0);
    for (int32_t i = 0; i < mesh->vertex_count; i++) {
        const MeshVertex *vertex = &exhibit.model.vertices[i];
        Vec place = {vertex->x, vertex->y, vertex->z};
        bounds = i == 0 ? box_around(place, 0) : box_including(bounds, place);
    }
    exhibit.centre = point_of(box_centre(bounds));
    exhibit.radius = vec_length(vec_sub(bounds.high, bounds.low)) / 2.0 + 2;
    for (int32_t i = 0; i < mesh->face_count; i++) {
        bool solid = set->materials[exhibit.model.faces[i].material].blend == MESH_BLEND_NONE;
        exhibit.has_solid |= solid;
        exhibit.has_blended |= !solid;
    }
    return exhibit;
}

const Exhibit *gallery_open(const Playset *set, Arena *arena)
{
    Texture *textures = ARENA_NEW(arena, Texture, (size_t)set->picture_count + 1);
    Exhibit *exhibits = textures ? ARENA_NEW(arena, Exhibit, (size_t)set->mesh_count + 1) : NULL;
    for (int32_t i = 0; exhibits && i < set->picture_count; i++) {
        const Picture *picture = &set->pictures[i];
        if (!texture_prepare(&textures[i], picture->width, picture->height,
                             set->texels + picture->first_texel, arena)) {
            return NULL;
        }
    }
    for (int32_t i = 0; exhibits && i < set->mesh_count; i++) {
        exhibits[i] = prepare(set, &set->meshes[i], textures);
    }
    return exhibits;
}
