#include "games/romp/formats/space.h"

#include "base/trig.h"

/* From this cosine up, a straight blend cannot be told from a spherical one. */
enum { STRAIGHT_BLEND_COSINE = 3841 };

int32_t romp_vec_length(Vec v)
{
    return (int32_t)trig_sqrt((uint64_t)vec_dot(v, v));
}

int32_t romp_vec_level_distance(Vec a, Vec b)
{
    return romp_vec_length(vec_level(vec_sub(a, b)));
}

Vec romp_vec_unit(Vec v)
{
    /* The original takes 16 bits of each component. Halving keeps longer vectors' direction. */
    while (int_max(int_abs(v.x), int_max(int_abs(v.y), int_abs(v.z))) > INT16_MAX) {
        v = vec_scale(v, 1, 2);
    }
    uint64_t squares = (uint64_t)vec_dot(v, v);
    if (squares == 0) {
        return v;
    }
    /* As the original does, it takes the inverse root of the leading eight bits and shifts back. */
    int exponent = (63 - __builtin_clzll(squares)) / 2;
    uint64_t mantissa = (squares * 64) >> (2 * exponent);
    int32_t reciprocal = (int32_t)trig_sqrt((UINT64_C(1) << 30) / mantissa);
    return (Vec){int_shift_down(v.x * reciprocal, exponent),
                 int_shift_down(v.y * reciprocal, exponent),
                 int_shift_down(v.z * reciprocal, exponent)};
}

Vec romp_vec_resize(Vec v, int32_t length)
{
    return vec_scale(romp_vec_unit(v), length, UNIT);
}

Vec romp_vec_along_surface(Vec v, Vec normal)
{
    return vec_sub(v, vec_scale(normal, vec_dot(v, normal), (int64_t)UNIT * UNIT));
}

Vec romp_vec_reflect(Vec v, Vec normal)
{
    return vec_sub(v, vec_scale(normal, 2 * vec_dot(v, normal), (int64_t)UNIT * UNIT));
}

Vec romp_vec_turn(Vec v, int32_t heading)
{
    Matrix turn = romp_matrix_of_heading(heading);
    return romp_matrix_apply(&turn, v);
}

Vec romp_vec_facing(int32_t heading)
{
    Matrix to_world = romp_matrix_body_to_world(heading);
    return romp_matrix_apply(&to_world, (Vec){0, 0, UNIT});
}

Vec romp_vec_clamp(Vec v, Box box)
{
    return (Vec){int_clamp(v.x, box.low.x, box.high.x), int_clamp(v.y, box.low.y, box.high.y),
                 int_clamp(v.z, box.low.z, box.high.z)};
}

static int32_t distance_covered(int32_t velocity, int32_t acceleration, int32_t time)
{
    return int_shift_down(velocity * time + acceleration * time * time / 2, 6);
}

Vec romp_vec_advance(Vec *velocity, Vec acceleration, int32_t time)
{
    Vec move = {distance_covered(velocity->x, acceleration.x, time),
                distance_covered(velocity->y, acceleration.y, time),
                distance_covered(velocity->z, acceleration.z, time)};
    *velocity = vec_add(*velocity, vec_scale(acceleration, time, 1));
    return move;
}

Box romp_box_around(Vec centre, int32_t reach)
{
    return romp_box_grow((Box){centre, centre}, reach);
}

Box romp_box_grow(Box box, int32_t margin)
{
    Vec all_round = {margin, margin, margin};
    return (Box){vec_sub(box.low, all_round), vec_add(box.high, all_round)};
}

Box romp_box_moved(Box box, Vec by)
{
    return (Box){vec_add(box.low, by), vec_add(box.high, by)};
}

Box romp_box_including(Box box, Vec point)
{
    return (Box){
        {int_min(box.low.x, point.x), int_min(box.low.y, point.y), int_min(box.low.z, point.z)},
        {int_max(box.high.x, point.x), int_max(box.high.y, point.y), int_max(box.high.z, point.z)},
    };
}

Vec romp_box_centre(Box box)
{
    return vec_scale(vec_add(box.low, box.high), 1, 2);
}

Vec romp_box_corner(Box box, int corner)
{
    return (Vec){corner & 1 ? box.high.x : box.low.x, corner & 2 ? box.high.y : box.low.y,
                 corner & 4 ? box.high.z : box.low.z};
}

bool romp_box_holds(Box box, Vec point)
{
    return romp_box_overlaps(box, (Box){point, point});
}

bool romp_box_overlaps(Box a, Box b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.z <= b.high.z &&
           b.low.z <= a.high.z && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

Vec romp_matrix_apply(const Matrix *m, Vec v)
{
    return (Vec){unit_floor(vec_dot(m->rows[0], v)), unit_floor(vec_dot(m->rows[1], v)),
                 unit_floor(vec_dot(m->rows[2], v))};
}

Matrix romp_matrix_transpose(Matrix m)
{
    const Vec *r = m.rows;
    return (Matrix){{{r[0].x, r[1].x, r[2].x}, {r[0].y, r[1].y, r[2].y}, {r[0].z, r[1].z, r[2].z}}};
}

Matrix romp_matrix_multiply(const Matrix *a, const Matrix *b)
{
    Matrix columns = romp_matrix_transpose(*b);
    return (Matrix){{romp_matrix_apply(&columns, a->rows[0]),
                     romp_matrix_apply(&columns, a->rows[1]),
                     romp_matrix_apply(&columns, a->rows[2])}};
}

Vec romp_vec_cross(Vec a, Vec b)
{
    return (Vec){unit_floor((int64_t)a.y * b.z - (int64_t)a.z * b.y),
                 unit_floor((int64_t)a.z * b.x - (int64_t)a.x * b.z),
                 unit_floor((int64_t)a.x * b.y - (int64_t)a.y * b.x)};
}

Matrix romp_matrix_square_up(Matrix m)
{
    Vec third = romp_vec_cross(m.rows[0], m.rows[1]);
    Vec first = romp_vec_cross(m.rows[1], third);
    return (Matrix){{romp_vec_unit(first), romp_vec_unit(m.rows[1]), romp_vec_unit(third)}};
}

Matrix romp_matrix_of_heading(int32_t heading)
{
    int32_t sine = romp_angle_sin(heading);
    int32_t cosine = romp_angle_cos(heading);
    return (Matrix){{{cosine, 0, sine}, {0, UNIT, 0}, {-sine, 0, cosine}}};
}

Matrix romp_matrix_body_to_world(int32_t heading)
{
    return romp_matrix_square_up(romp_matrix_of_heading(heading));
}

Matrix romp_matrix_world_to_body(int32_t heading)
{
    return romp_matrix_square_up(romp_matrix_transpose(romp_matrix_of_heading(heading)));
}

static int64_t quat_dot(Quat a, Quat b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z + (int64_t)a.w * b.w;
}

static int32_t twice_over(int64_t products, int64_t squares)
{
    return (int32_t)(products * 2 * UNIT / squares);
}

Matrix romp_matrix_of_quat(Quat q)
{
    int64_t n = quat_dot(q, q);
    if (n == 0) {
        return romp_matrix_of_heading(0);
    }
    int64_t x = q.x;
    int64_t y = q.y;
    int64_t z = q.z;
    int64_t w = q.w;
    return (Matrix){{
        {UNIT - twice_over(y * y + z * z, n), twice_over(x * y - w * z, n),
         twice_over(x * z + w * y, n)},
        {twice_over(x * y + w * z, n), UNIT - twice_over(x * x + z * z, n),
         twice_over(y * z - w * x, n)},
        {twice_over(x * z - w * y, n), twice_over(y * z + w * x, n),
         UNIT - twice_over(x * x + y * y, n)},
    }};
}

Quat romp_quat_multiply(Quat a, Quat b)
{
    return (Quat){(int32_t)(quat_dot(a, (Quat){b.w, b.z, -b.y, b.x}) / UNIT),
                  (int32_t)(quat_dot(a, (Quat){-b.z, b.w, b.x, b.y}) / UNIT),
                  (int32_t)(quat_dot(a, (Quat){b.y, -b.x, b.w, b.z}) / UNIT),
                  (int32_t)(quat_dot(a, (Quat){-b.x, -b.y, -b.z, b.w}) / UNIT)};
}

Quat romp_quat_blend(Quat from, Quat to, int32_t fraction)
{
    int32_t cosine = (int32_t)(quat_dot(from, to) / UNIT);
    int32_t of_from = UNIT - fraction;
    int32_t of_to = fraction;
    if (int_abs(cosine) < STRAIGHT_BLEND_COSINE) {
        int32_t arc = romp_angle_acos(int_abs(cosine));
        of_from = romp_angle_sin(arc * of_from / UNIT) * UNIT / romp_angle_sin(arc);
        of_to = romp_angle_sin(arc * of_to / UNIT) * UNIT / romp_angle_sin(arc);
    }
    if (cosine < 0) {
        of_to = -of_to;
    }
    return (Quat){
        (from.x * of_from + to.x * of_to) / UNIT, (from.y * of_from + to.y * of_to) / UNIT,
        (from.z * of_from + to.z * of_to) / UNIT, (from.w * of_from + to.w * of_to) / UNIT};
}
