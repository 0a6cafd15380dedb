#include "compiler/modeller.h"

#include "compiler/build.h"
#include "compiler/pictures.h"
#include "compiler/real.h"

#include <stdlib.h>

RompLevelBuilder builder;
Modeller modeller;

enum { STYLE_GLOW, STYLE_SHELL, STYLE_HARD, STYLE_WALL };

static const Transform cells_upright = {{{CELL, 0, 0}, {0, -CELL, 0}, {0, 0, CELL}}, {0, 0, 0}};

void modeller_begin(Facets *facets)
{
    modeller = (Modeller){
        .frame = cells_upright, .facets = facets, .material = {.texture = MESH_UNTEXTURED}};
}

/* Runs a block's body with the modeller so changed. */
static void modeller_run(const Call *call, Modeller changed)
{
    Modeller before = modeller;
    modeller = changed;
    script_run(call->statement->body);
    modeller = before;
}

int32_t modeller_run_model(const Call *call, Modeller changed)
{
    Facets facets = {0};
    double scale = point_length(changed.frame.rows[0]) / CELL;
    changed.frame = cells_upright;
    for (int i = 0; i < 3; i++) {
        changed.frame.rows[i] = point_scale(cells_upright.rows[i], scale);
    }
    changed.facets = &facets;
    modeller_run(call, changed);
    int32_t mesh = romp_builder_add_model(&builder, facets.items, facets.count);
    ARRAY_FREE(&facets);
    return mesh;
}

Vec modeller_place(Point point)
{
    return vec_of(transform_apply(&modeller.frame, point));
}

Box modeller_box(Point corner, Point opposite)
{
    return romp_box_including(romp_box_around(modeller_place(corner), 0), modeller_place(opposite));
}

int32_t modeller_heading(void)
{
    Vec ahead = vec_of(point_scale(transform_turn(&modeller.frame, (Point){0, 0, 1}), CELL));
    return romp_angle_bearing(ahead.x, ahead.z);
}

/* A repeating texture lies along whichever axis the face looks down. */
static void lay_texture(Corner *corner, Point facing)
{
    Point p = point_scale(corner->position, modeller.texture_texels / modeller.repeat_length);
    bool level = fabs(facing.y) > 0.6;
    corner->u = !level && fabs(facing.x) > fabs(facing.z) ? p.z : p.x;
    corner->v = level ? p.z : p.y;
}

void modeller_triangle(Colour colour, Mark a, Mark b, Mark c)
{
    const Mark marks[3] = {a, b, c};
    Facet facet = {.material = romp_builder_material(&builder, modeller.material),
                   .flags = modeller.facet_flags};
    Corner *corners = facet.corners;
    Point outward = {0, 0, 0};
    for (int i = 0; i < 3; i++) {
        corners[i] = (Corner){point_of(modeller_place(marks[i].position)),
                              point_unit(transform_turn(&modeller.frame, marks[i].normal)),
                              marks[i].u * modeller.texture_texels,
                              marks[i].v * modeller.texture_texels, colour};
        outward = point_add(outward, corners[i].normal);
    }
    Point facing = point_cross(point_sub(corners[2].position, corners[0].position),
                               point_sub(corners[1].position, corners[0].position));
    bool under_floor = !modeller.thing && outward.y > 0 && corners[0].position.y == 0 &&
                       corners[1].position.y == 0 && corners[2].position.y == 0;
    if (point_length(facing) == 0 || under_floor) {
        return;
    }
    if (point_dot(facing, outward) < 0) {
        Corner second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
    }
    for (int i = 0; i < 3 && modeller.repeat_length > 0; i++) {
        lay_texture(&corners[i], point_unit(facing));
    }
    ARRAY_PUSH(modeller.facets, facet);
}

void modeller_solid(Point low, Point high, Solidity solidity)
{
    if (modeller.thing) {
        /* A thing's boxes are square to its own frame: this one holds the turned box. */
        Box box = modeller_box(low, high);
        box = romp_box_including(box, modeller_place((Point){low.x, low.y, high.z}));
        romp_builder_give_box(
            &builder, modeller.thing,
            romp_box_including(box, modeller_place((Point){high.x, low.y, low.z})));
        return;
    }
    Placement fixture = romp_builder_placement(
        PLACED_FIXTURE, modeller_place(point_mix(low, high, 0.5)), modeller_heading());
    Vec half = vec_of(point_scale(point_sub(high, low), point_length(modeller.frame.rows[0]) / 2));
    fixture.flags =
        solidity == SOLID_WALL ? PLACED_CLIMBABLE : PLACED_CLIMBABLE | PLACED_CAMERA_IGNORES;
    fixture.surface = modeller.surface;
    romp_builder_give_box(&builder, &fixture, (Box){vec_negate(half), half});
    BUILDER_ADD(&builder, placements, fixture);
}

static void run_moved(const Call *call, Transform move)
{
    Modeller changed = modeller;
    changed.frame = transform_combine(&modeller.frame, &move);
    modeller_run(call, changed);
}

static void verb_at(const Call *call)
{
    double turns = call_number(call, 3, 0) / 360;
    double scale = call_number(call, 4, 1);
    double s = real_sin(turns) * scale;
    double c = real_cos(turns) * scale;
    run_moved(call, (Transform){{{c, 0, s}, {0, scale, 0}, {-s, 0, c}}, call_point(call, 0)});
}

/* Tips the top towards +z, after rolling it towards +x. */
static void verb_tip(const Call *call)
{
    double s = real_sin(call->numbers[0] / 360);
    double c = real_cos(call->numbers[0] / 360);
    Transform pitch = {.rows = {{1, 0, 0}, {0, c, -s}, {0, s, c}}};
    s = real_sin(call_number(call, 1, 0) / 360);
    c = real_cos(call_number(call, 1, 0) / 360);
    run_moved(call,
              transform_combine(&pitch, &(Transform){.rows = {{c, s, 0}, {-s, c, 0}, {0, 0, 1}}}));
}

static void verb_style(const Call *call)
{
    Modeller changed = modeller;
    if (call->variant == STYLE_GLOW || call->variant == STYLE_SHELL) {
        changed.facet_flags |= call->variant == STYLE_GLOW ? FACET_GLOWS : FACET_ADMITS_SUN;
    } else {
        changed.solidity = call->variant == STYLE_WALL ? SOLID_WALL : SOLID_HARD;
    }
    modeller_run(call, changed);
}

static void verb_texture(const Call *call)
{
    Modeller changed = modeller;
    changed.material.texture = picture_use(call->statement->words[0], &changed.texture_texels);
    changed.repeat_length = call_number(call, 0, 0) * CELL;
    modeller_run(call, changed);
}

static void verb_blend(const Call *call)
{
    Modeller changed = modeller;
    changed.material.blend = call->variant;
    changed.material.opacity = whole_of(call->numbers[0] * OPAQUE);
    changed.facet_flags |= FACET_GLOWS;
    modeller_run(call, changed);
}

static void verb_footing(const Call *call)
{
    Modeller changed = modeller;
    changed.surface = romp_builder_surface(
        &builder, (Surface){call_whole(call, 0, 0), call_whole(call, 1, 100),
                            call_whole(call, 2, 100), call_whole(call, 3, 100)});
    modeller_run(call, changed);
}

static void verb_paint(const Call *call)
{
    const char *const *words = call->statement->words;
    for (size_t i = 0; i < call->statement->word_count; i++) {
        char *end = NULL;
        unsigned long colour = strtoul(words[i], &end, 16);
        if (!call->statement->labels[i] || *end || end - words[i] != 6) {
            build_fail("expected NAME=RRGGBB, not '%s'", words[i]);
        }
        symbol_set(call->statement->labels[i], (double)colour);
    }
}

void modeller_register_verbs(void)
{
    static const Verb verbs[] = {
        {"paint", verb_paint, 1, VERB_ALL_WORDS, VERB_PLAIN, 0, VERB_ALL_WORDS},
        {"at", verb_at, 3, 5, VERB_BLOCK, 0, 0},
        {"tip", verb_tip, 1, 2, VERB_BLOCK, 0, 0},
        {"glow", verb_style, 0, 0, VERB_PREFIX, STYLE_GLOW, 0},
        {"shell", verb_style, 0, 0, VERB_PREFIX, STYLE_SHELL, 0},
        {"hard", verb_style, 0, 0, VERB_PREFIX, STYLE_HARD, 0},
        {"wall", verb_style, 0, 0, VERB_PREFIX, STYLE_WALL, 0},
        {"texture", verb_texture, 1, 2, VERB_BLOCK, 0, 1},
        {"glass", verb_blend, 1, 1, VERB_BLOCK, MESH_BLEND_MIX, 0},
        {"shine", verb_blend, 1, 1, VERB_BLOCK, MESH_BLEND_ADD, 0},
        {"footing", verb_footing, 1, 4, VERB_BLOCK, 0, 0},
    };
    script_register_verbs(verbs, COUNT_OF(verbs));
}
