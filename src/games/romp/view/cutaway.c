#include "games/romp/view/cutaway.h"

#include "games/romp/formats/grid.h"

/* In the level's units. What is less far in front of him, or less high, than these is left alone.
 */
enum {
    CENTRE_HEIGHT = 520,
    HALF_WIDTH = 160,
    RADIUS = 1000,
    LEAST_AHEAD = 330,
    LEAST_HEIGHT = 140,
    WALL_PROBE = 160
};
/* The spots lie in a square over his body. With this many hidden, the fade is at its fullest. */
enum { SPOTS_ACROSS = 5, SPOTS_APART_X = 80, SPOTS_APART_Y = 140, SPOTS_FOR_FULL_FADE = 8 };
enum { LEAST_OPACITY = OPAQUE / 4 };
/* Of his own depth. */
static const double CLOSE_SHARE = 0.6;
/* The follow camera sees no further aside or up than these, for each unit of depth. */
static const double VIEW_SLOPE_X = 1.15;
static const double VIEW_SLOPE_Y = 0.39;

void romp_cutaway_begin(Cutaway *cutaway, const RompLevel *level, const ViewCamera *view_camera,
                        Point feet)
{
    cutaway->level = level;
    cutaway->view_camera = view_camera;
    cutaway->centre =
        transform_apply(&view_camera->to_view, (Point){feet.x, feet.y - CENTRE_HEIGHT, feet.z});
    Point way = point_sub(feet, view_camera->eye);
    cutaway->ahead = transform_turn(&view_camera->to_view, point_unit((Point){way.x, 0, way.z}));
    cutaway->feet_y = feet.y;
    /* It shrinks to nothing as a glance takes him out of the picture. */
    double depth = cutaway->centre.z;
    cutaway->close_depth =
        CLOSE_SHARE * fmax(fmin(2 * depth - 4 * fabs(cutaway->centre.x), depth), 0);
    cutaway->faces.count = 0;
}

static Point in_level(const ViewCamera *view_camera, Point view)
{
    const Point *rows = view_camera->to_view.rows;
    Point level = point_add(view_camera->eye, point_scale(rows[0], view.x));
    return point_add(level, point_add(point_scale(rows[1], view.y), point_scale(rows[2], view.z)));
}

/* A bit for each side by which a point is outside the pyramid from the eye to his circle, which
 * ends a little before him. */
static uint32_t sides_outside(const Cutaway *cutaway, Point p)
{
    Point c = cutaway->centre;
    double reach = RADIUS * p.z;
    double x = p.x * c.z - c.x * p.z;
    double y = p.y * c.z - c.y * p.z;
    return (x < -reach ? 1U : 0U) | (x > reach ? 2U : 0U) | (y < -reach ? 4U : 0U) |
           (y > reach ? 8U : 0U) |
           (point_dot(point_sub(c, p), cutaway->ahead) < LEAST_AHEAD ? 16U : 0U);
}

/* The same for the part of the view that is close to the eye. */
static uint32_t sides_outside_close(const Cutaway *cutaway, Point p)
{
    double across = VIEW_SLOPE_X * p.z;
    double down = VIEW_SLOPE_Y * p.z;
    return (p.x < -across ? 1U : 0U) | (p.x > across ? 2U : 0U) | (p.y < -down ? 4U : 0U) |
           (p.y > down ? 8U : 0U) | (p.z > cutaway->close_depth ? 16U : 0U);
}

static bool is_before_him(const Cutaway *cutaway, const Point corners[3])
{
    return !(sides_outside(cutaway, corners[0]) & sides_outside(cutaway, corners[1]) &
             sides_outside(cutaway, corners[2]));
}

static bool is_close(const Cutaway *cutaway, const Point corners[3])
{
    return !(sides_outside_close(cutaway, corners[0]) & sides_outside_close(cutaway, corners[1]) &
             sides_outside_close(cutaway, corners[2]));
}

static bool may_fade(const Cutaway *cutaway, const Point corners[3])
{
    Point a = in_level(cutaway->view_camera, corners[0]);
    Point b = in_level(cutaway->view_camera, corners[1]);
    Point c = in_level(cutaway->view_camera, corners[2]);
    if (fmin(a.y, fmin(b.y, c.y)) > cutaway->feet_y - LEAST_HEIGHT) {
        return false;
    }
    Point middle = point_scale(point_add(a, point_add(b, c)), 1 / 3.0);
    Point inward = point_unit(point_cross(point_sub(b, a), point_sub(c, a)));
    Vec behind = vec_of(point_add(middle, point_scale(inward, WALL_PROBE)));
    Point to_him = point_sub(in_level(cutaway->view_camera, cutaway->centre), middle);
    return point_dot(to_him, inward) > -HALF_WIDTH ||
           romp_grid_query(cutaway->level, behind).answer == GRID_OPEN;
}

/* A line from the eye meets a triangle's front if it is on the inner side of all three edges. Its
 * end is beyond the triangle if those three products come to more than a corner's do. */
static uint32_t spots_behind(const Cutaway *cutaway, const Point corners[3])
{
    const Point edges[3] = {point_cross(corners[0], corners[1]),
                            point_cross(corners[1], corners[2]),
                            point_cross(corners[2], corners[0])};
    uint32_t spots = 0;
    for (int i = 0; i < SPOTS_ACROSS * SPOTS_ACROSS; i++) {
        int column = i % SPOTS_ACROSS - SPOTS_ACROSS / 2;
        int row = i / SPOTS_ACROSS - SPOTS_ACROSS / 2;
        Point spot =
            point_add(cutaway->centre, (Point){column * SPOTS_APART_X, row * SPOTS_APART_Y, 0});
        Point sides = {point_dot(spot, edges[0]), point_dot(spot, edges[1]),
                       point_dot(spot, edges[2])};
        if (sides.x > 0 && sides.y > 0 && sides.z > 0 &&
            sides.x + sides.y + sides.z > point_dot(corners[2], edges[0])) {
            spots |= 1U << i;
        }
    }
    return spots;
}

static bool could_be_in_the_way(const Cutaway *cutaway, const CachedMesh *mesh,
                                const Transform *to_view)
{
    Point ball = transform_apply(to_view, mesh->centre);
    Point line = cutaway->centre;
    double share = fmin(fmax(point_dot(ball, line) / point_dot(line, line), 0), 1);
    double nearest = ball.z - mesh->radius;
    return nearest < cutaway->close_depth ||
           (nearest < line.z - LEAST_AHEAD &&
            point_length(point_sub(ball, point_scale(line, share))) < mesh->radius + RADIUS);
}

CutModel romp_cutaway_sort(Cutaway *cutaway, const CachedMesh *mesh, const Transform *to_view)
{
    const RasterModel *model = &mesh->model;
    CutModel cut = {cutaway->faces.count, 0};
    if (cutaway->centre.z <= LEAST_AHEAD || !could_be_in_the_way(cutaway, mesh, to_view) ||
        !ARRAY_RESERVE(&cutaway->vertices, (size_t)model->vertex_count) ||
        !ARRAY_APPEND(&cutaway->faces, model->faces, (size_t)model->face_count)) {
        return cut;
    }
    Point *vertices = cutaway->vertices.items;
    for (int32_t i = 0; i < model->vertex_count; i++) {
        const MeshVertex *v = &model->vertices[i];
        vertices[i] = transform_apply(to_view, (Point){v->x, v->y, v->z});
    }
    MeshFace *sorted = cutaway->faces.items + cut.first_face;
    for (int32_t i = 0; i < model->face_count; i++) {
        const MeshFace *face = &model->faces[i];
        const Point corners[3] = {vertices[face->corners[0]], vertices[face->corners[1]],
                                  vertices[face->corners[2]]};
        bool is_face_close = is_close(cutaway, corners);
        if (model->materials[face->material].blend == MESH_BLEND_NONE &&
            (is_face_close || is_before_him(cutaway, corners)) && may_fade(cutaway, corners)) {
            cutaway->has_close_faces |= is_face_close;
            cutaway->hidden_spots |= spots_behind(cutaway, corners);
            sorted[model->face_count - ++cut.veil_count] = *face;
        } else {
            sorted[i - cut.veil_count] = *face;
        }
    }
    return cut;
}

bool romp_cutaway_is_needed(const Cutaway *cutaway)
{
    return cutaway->hidden_spots != 0 || cutaway->has_close_faces;
}

RasterModel romp_cutaway_part(const Cutaway *cutaway, const CachedMesh *mesh, CutModel cut,
                              bool is_veil)
{
    RasterModel part = mesh->model;
    int32_t veil_count = romp_cutaway_is_needed(cutaway) ? cut.veil_count : 0;
    int32_t kept_count = part.face_count - veil_count;
    if (veil_count > 0) {
        part.faces = cutaway->faces.items + cut.first_face + (is_veil ? kept_count : 0);
    }
    part.face_count = is_veil ? veil_count : kept_count;
    return part;
}

void romp_cutaway_end_fade(const Cutaway *cutaway, Raster *raster)
{
    int32_t hidden = 0;
    for (uint32_t spots = cutaway->hidden_spots; spots; spots &= spots - 1) {
        hidden++;
    }
    int32_t fade =
        (OPAQUE - LEAST_OPACITY) * int_min(hidden, SPOTS_FOR_FULL_FADE) / SPOTS_FOR_FULL_FADE;
    raster_end_fade_over(raster, cutaway->centre, RADIUS, (uint32_t)(OPAQUE - fade),
                         cutaway->close_depth);
}

void romp_cutaway_free(Cutaway *cutaway)
{
    ARRAY_FREE(&cutaway->vertices);
    ARRAY_FREE(&cutaway->faces);
}
