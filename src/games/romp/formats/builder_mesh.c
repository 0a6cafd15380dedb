/* Lights facets and makes meshes of them. Scenery is first split wherever its light changes, and
 * then parted into pieces that can each be left undrawn. */
#include "games/romp/formats/builder.h"

#include "base/intern.h"
#include "base/random.h"

#include <stdlib.h>

enum { PIECE_BITS = 12, MOST_SPLITS = 20, MOST_TRIANGLES = 1 << 19, NORMAL_STEPS = 64 };
/* An edge of this many details is split even if it looks evenly lit: a shadow may fall between. */
enum { LONGEST_EDGE_DETAILS = 7 };
enum { ROUND_COARSENESS = 5 };
static const double FLAT_COSINE = 0.999;
static const double LIGHT_TOLERANCE = 0.022;

typedef struct {
    MeshVertex vertices[3];
    int32_t material;
    Vec piece;
    uint32_t rooms; /* Equal for triangles that lie in the same rooms. */
    int32_t order;
} Triangle;

typedef struct {
    RompLevelBuilder *builder;
    const Lighting *lighting;
    Occluders occluders;
    bool is_scenery;
    InternTable lit_places; /* Each has its light at the same index of `lights`. */
    ARRAY_OF(Point) lights;
    ARRAY_OF(Triangle) triangles;
} Baker;

static Point light_on(Baker *baker, const Corner *corner)
{
    const Vec key[2] = {vec_of(corner->position),
                        vec_of(point_scale(corner->normal, NORMAL_STEPS))};
    size_t index = intern_add(&baker->lit_places, key, sizeof key) / sizeof key;
    if (index < baker->lights.count) {
        return baker->lights.items[index];
    }
    Point light = romp_daylight_at(baker->lighting, &baker->occluders, corner->position,
                                   point_unit(corner->normal));
    ARRAY_PUSH(&baker->lights, light);
    return light;
}

static MeshVertex lit_vertex(Baker *baker, const Facet *facet, const Corner *corner)
{
    Point light = facet->flags & FACET_GLOWS ? (Point){1, 1, 1} : light_on(baker, corner);
    light = point_mix(light, (Point){1, 1, 1}, facet->own_light);
    if (baker->builder->tables.materials.items[facet->material].texture != MESH_UNTEXTURED) {
        light = point_scale(light, MESH_SHADE_NEUTRAL / 255.0);
    }
    Colour paint = corner->colour;
    Vec lit = vec_of((Point){light.x * (paint >> 16 & 0xFF), light.y * (paint >> 8 & 0xFF),
                             light.z * (paint & 0xFF)});
    Vec place = vec_of(corner->position);
    return (MeshVertex){place.x,
                        place.y,
                        place.z,
                        whole_of(corner->u * MESH_UV_ONE),
                        whole_of(corner->v * MESH_UV_ONE),
                        COLOUR_RGB(int_min(lit.x, 255), int_min(lit.y, 255), int_min(lit.z, 255))};
}

static Corner midway(const Corner *a, const Corner *b)
{
    return (Corner){point_scale(point_add(a->position, b->position), 0.5),
                    point_scale(point_add(a->normal, b->normal), 0.5), (a->u + b->u) / 2,
                    (a->v + b->v) / 2, colour_mix(a->colour, b->colour, OPAQUE / 2)};
}

/* Its length if it should be split, or 0. Only the edge itself decides, so the faces on both of
 * its sides agree. */
static double urge_to_split(Baker *baker, const Corner *a, const Corner *b, double detail)
{
    double length = point_length(point_sub(a->position, b->position));
    if (length < detail) {
        return 0;
    }
    Corner middle = midway(a, b);
    Point expected = point_scale(point_add(light_on(baker, a), light_on(baker, b)), 0.5);
    double error = fabs(light_on(baker, &middle).y - expected.y);
    /* The shorter the edge, the more it must be off to be worth more triangles. */
    double details = length / detail;
    bool is_uneven = error > LIGHT_TOLERANCE * (0.4 + 2 / details);
    return details > LONGEST_EDGE_DETAILS || is_uneven ? length : 0;
}

/* Shadows show on broad, flat things. Whatever is round has many facets already. */
static double detail_for(const Baker *baker, const Facet *facet)
{
    const Corner *c = facet->corners;
    bool is_flat = point_dot(c[0].normal, c[1].normal) > FLAT_COSINE &&
                   point_dot(c[0].normal, c[2].normal) > FLAT_COSINE;
    return baker->lighting->detail * (is_flat ? 1 : ROUND_COARSENESS);
}

static uint32_t rooms_holding(const RompLevelBuilder *builder, const Corner corners[3])
{
    uint32_t key = 0;
    for (int32_t i = 0; i < BUILDER_COUNT(builder, zones); i++) {
        const Zone *zone = &builder->tables.zones.items[i];
        bool holds = true;
        for (int corner = 0; holds && corner < 3; corner++) {
            holds = room_touches(zone, romp_box_around(vec_of(corners[corner].position), 0));
        }
        if (holds) {
            key = random_mix(key + (uint32_t)i + 1);
        }
    }
    return key;
}

static void add_facet(Baker *baker, const Facet *facet, int32_t splits_left)
{
    const Corner *c = facet->corners;
    size_t count = baker->triangles.count;
    if (facet->flags & FACET_IS_UNSEEN) {
        return;
    }
    int split = NONE;
    double most = 0;
    for (int i = 0; i < 3 && splits_left > 0 && count < MOST_TRIANGLES; i++) {
        double urge = urge_to_split(baker, &c[i], &c[(i + 1) % 3], detail_for(baker, facet));
        if (urge > most) {
            split = i;
            most = urge;
        }
    }
    if (split != NONE) {
        for (int half = 0; half < 2; half++) {
            Facet part = *facet;
            part.corners[(split + half) % 3] = midway(&c[split], &c[(split + 1) % 3]);
            add_facet(baker, &part, splits_left - 1);
        }
        return;
    }
    /* Scenery is parted into pieces by place and by room. A model is all one piece. */
    Vec centre = VEC_ZERO;
    if (baker->is_scenery) {
        Point sum = point_add(c[0].position, point_add(c[1].position, c[2].position));
        centre = vec_of(point_scale(sum, 1 / 3.0));
    }
    Triangle triangle = {{lit_vertex(baker, facet, &c[0]), lit_vertex(baker, facet, &c[1]),
                          lit_vertex(baker, facet, &c[2])},
                         facet->material,
                         {int_shift_down(centre.x, PIECE_BITS),
                          int_shift_down(centre.y + CELL, PIECE_BITS),
                          int_shift_down(centre.z, PIECE_BITS)},
                         baker->is_scenery ? rooms_holding(baker->builder, c) : 0,
                         (int32_t)count};
    ARRAY_PUSH(&baker->triangles, triangle);
}

/* Within a piece, last made comes first: floors and walls tend to be made before what hides them.
 */
static int compare_triangles(const void *left, const void *right)
{
    const Triangle *a = left;
    const Triangle *b = right;
    Vec gap = vec_sub(a->piece, b->piece);
    for (int axis = 0; axis < 3; axis++) {
        if (vec_axis(gap, axis) != 0) {
            return int_sign(vec_axis(gap, axis));
        }
    }
    if (a->rooms != b->rooms) {
        return a->rooms < b->rooms ? -1 : 1;
    }
    return int_sign(b->order - a->order);
}

static int32_t add_mesh(Baker *baker, const Triangle *triangles, size_t count)
{
    RompLevelBuilder *builder = baker->builder;
    Mesh mesh = romp_builder_begin_mesh(builder);
    InternTable vertices = {0};
    for (const Triangle *triangle = triangles; triangle < triangles + count; triangle++) {
        MeshFace face = {.material = triangle->material};
        for (int i = 0; i < 3; i++) {
            face.corners[i] =
                (int32_t)(intern_add(&vertices, &triangle->vertices[i], sizeof(MeshVertex)) /
                          sizeof(MeshVertex));
        }
        BUILDER_ADD(builder, faces, face);
    }
    ARRAY_APPEND(&builder->tables.vertices, vertices.bytes.data,
                 vertices.bytes.size / sizeof(MeshVertex));
    builder->tables.vertices.failed |= vertices.bytes.failed;
    intern_free(&vertices);
    mesh.is_scenery = baker->is_scenery;
    return romp_builder_end_mesh(builder, mesh);
}

/* Gives the last mesh made, or NONE. */
static int32_t bake(Baker *baker, const Facet *facets, size_t count)
{
    RompLevelBuilder *builder = baker->builder;
    for (size_t i = 0; i < count && !builder->tables.materials.failed; i++) {
        add_facet(baker, &facets[i],
                  baker->is_scenery && !(facets[i].flags & FACET_GLOWS) ? MOST_SPLITS : 0);
    }
    Triangle *triangles = baker->triangles.items;
    size_t total = baker->triangles.count;
    int32_t mesh = NONE;
    if (total > 0) {
        qsort(triangles, total, sizeof *triangles, compare_triangles);
    }
    for (size_t first = 0, end = 0; first < total; first = end) {
        while (end < total && vec_equal(triangles[end].piece, triangles[first].piece) &&
               triangles[end].rooms == triangles[first].rooms) {
            end++;
        }
        mesh = add_mesh(baker, triangles + first, end - first);
    }
    builder->tables.faces.failed |=
        baker->triangles.failed || baker->lights.failed || baker->lit_places.bytes.failed;
    romp_occluders_free(&baker->occluders);
    intern_free(&baker->lit_places);
    ARRAY_FREE(&baker->lights);
    ARRAY_FREE(&baker->triangles);
    return mesh;
}

int32_t romp_builder_add_model(RompLevelBuilder *builder, const Facet *facets, size_t count)
{
    /* Models turn, so their sun is nearly overhead, and a little to the front. */
    static const Lighting from_above = {{0.15, -0.9, 0.35}, 0x50442C, 0xD0D0DC, 0xB0A0A0, 0};
    return bake(&(Baker){.builder = builder, .lighting = &from_above}, facets, count);
}

void romp_builder_add_scenery(RompLevelBuilder *builder, const Facet *facets, size_t count,
                              const Lighting *lighting)
{
    Baker baker = {.builder = builder, .lighting = lighting, .is_scenery = true};
    if (!romp_occluders_build(&baker.occluders, facets, count, builder->info.bounds)) {
        builder->tables.faces.failed = true;
    }
    bake(&baker, facets, count);
}
